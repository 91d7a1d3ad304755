import type { ReactElement } from 'react';
import { texts } from '../../shell/text';
import type { Viewport } from './use-camera';

const useText = texts({
  en: {
    view: 'View',
    closer: 'Zoom in',
    further: 'Zoom out',
    pieces: 'Show the pieces',
    table: 'Show the whole table',
  },
  ru: { view: 'Вид', closer: 'Ближе', further: 'Дальше', pieces: 'Показать фигуры', table: 'Показать весь стол' },
});

const ZOOM = 1.4;

export function ViewButtons({ viewport }: { viewport: Viewport }): ReactElement {
  const text = useText();
  const buttons = [
    [text.closer, 'M3 8h10M8 3v10', () => viewport.zoom(ZOOM)],
    [text.further, 'M3 8h10', () => viewport.zoom(1 / ZOOM)],
    [text.pieces, 'M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M7 7h2v2H7z', viewport.showPieces],
    [text.table, 'M1.5 3.5h13v9h-13z', viewport.showTable],
  ] as const;
  return (
    <div className="view-buttons" role="group" aria-label={text.view}>
      {buttons.map(([name, icon, act]) => (
        <button key={name} aria-label={name} title={name} onClick={act}>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
    </div>
  );
}
