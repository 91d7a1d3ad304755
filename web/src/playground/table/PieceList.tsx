import { useId, type KeyboardEvent, type ReactElement, type RefObject } from 'react';
import { problemsAt, type FieldProblem } from '../../forms';
import { own } from '../../forms/schema';
import { texts } from '../../shell/text';
import { clamp } from '../picture';
import { isInPlay, pointerTo, poseOf, type Piece, type Pose, type Table } from '../scene/pieces';

const useText = texts({
  en: {
    pieces: 'Pieces',
    none: 'The table is empty. Add a piece to begin.',
    pointer: 'Drag a piece to move it, and its handle to turn it.',
    keys: 'Or use the arrow keys, Q and E to turn, Shift for small steps, and Delete.',
    faulty: 'has a problem',
  },
  ru: {
    pieces: 'Фигуры',
    none: 'Стол пуст. Для начала добавьте фигуру.',
    pointer: 'Тяните фигуру, чтобы передвинуть, и её ручку, чтобы повернуть.',
    keys: 'С клавиатуры: стрелки, Q и E для поворота, Shift для мелкого шага и Delete.',
    faulty: 'есть ошибка',
  },
});

/** By the key's place, so that they work in any layout. */
const NUDGES: Readonly<Record<string, Partial<Pose>>> = {
  ArrowLeft: { x: -1 },
  ArrowRight: { x: 1 },
  ArrowUp: { y: 1 },
  ArrowDown: { y: -1 },
  KeyQ: { heading: -1 },
  KeyE: { heading: 1 },
};

const STEPS = { usual: { move: 1, turn: 15 }, small: { move: 0.1, turn: 1 } };

interface PieceListProps {
  readonly holder: RefObject<HTMLDivElement>;
  readonly table: Table;
  readonly pieces: readonly Piece[];
  readonly selected: Piece | undefined;
  readonly problems: readonly FieldProblem[];
  readonly onSelect: (piece: Piece | undefined) => void;
  readonly onMove: (piece: Piece, to: Pose) => void;
  readonly onRemove: (piece: Piece) => void;
}

/** A button for each piece, which is also where the keyboard moves it from. */
export function PieceList(props: PieceListProps): ReactElement {
  const { holder, table, pieces, selected, problems, onSelect, onMove, onRemove } = props;
  const text = useText();
  const help = useId();

  const press = (piece: Piece, event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') onSelect(undefined);
    if (event.key === 'Delete' || event.key === 'Backspace') onRemove(piece);
    const nudge = own(NUDGES, event.code) ?? own(NUDGES, event.key);
    if (!nudge) return;
    event.preventDefault();
    const { move, turn } = event.shiftKey ? STEPS.small : STEPS.usual;
    const { x, y, heading } = poseOf(piece);
    onSelect(piece);
    onMove(piece, {
      x: clamp(x + (nudge.x ?? 0) * move, 0, table.width),
      y: clamp(y + (nudge.y ?? 0) * move, 0, table.depth),
      heading: heading + (nudge.heading ?? 0) * turn,
    });
  };

  return (
    <>
      <div className="row pieces" role="group" aria-label={text.pieces} ref={holder}>
        {pieces.map((piece) => {
          const faulty = problemsAt(problems, pointerTo(piece)).length > 0;
          return (
            <button
              key={pointerTo(piece)}
              data-place={pointerTo(piece)}
              className={`small ${isInPlay(piece) ? '' : 'gone'} ${faulty ? 'danger' : ''}`}
              aria-pressed={piece === selected}
              aria-describedby={help}
              onClick={() => onSelect(piece === selected ? undefined : piece)}
              onKeyDown={(event) => press(piece, event)}
            >
              {piece.id}
              {faulty && <span className="visually-hidden">, {text.faulty}</span>}
            </button>
          );
        })}
      </div>
      <p className="muted" id={help}>
        {pieces.length === 0 ? text.none : text.pointer}{' '}
        {pieces.length > 0 && <span className="keys">{text.keys}</span>}
      </p>
    </>
  );
}
