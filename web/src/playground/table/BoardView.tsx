import { useLayoutEffect, type DOMAttributes, type ReactElement } from 'react';
import { useMounted } from '../picture';
import { canTurn, isInPlay, poseOf, type Piece } from '../scene/pieces';
import type { Lens } from './camera';
import { keepInStep, sameAs, type DrawnBoard } from './drawn';
import type { Viewport } from './use-camera';
import { knobOf } from './use-gestures';

function Handle({ piece, lens }: { piece: Piece; lens: Lens }): ReactElement {
  const pose = poseOf(piece);
  const [centre, knob] = [lens.toScreen(pose), knobOf(pose, lens)];
  return (
    <g className="handle">
      {canTurn(piece) && (
        <>
          <line x1={centre.x} y1={centre.y} x2={knob.x} y2={knob.y} />
          <g className="knob" transform={`translate(${knob.x} ${knob.y})`}>
            <circle r="10" />
            <path d="M4.5 1.5a4.7 4.7 0 1 1-1.6-5.2M3.6-6.6v3.4h-3.4" />
          </g>
        </>
      )}
      <circle cx={centre.x} cy={centre.y} r="3.5" />
    </g>
  );
}

interface BoardViewProps {
  readonly viewport: Viewport;
  readonly drawn: DrawnBoard | undefined;
  readonly pieces: readonly Piece[];
  readonly selected: Piece | undefined;
  readonly gestures: DOMAttributes<HTMLElement>;
  readonly busy: boolean;
}

/** The server's picture of the whole table, seen through the camera, with the page's own handles over it. */
export function BoardView({ viewport, drawn, pieces, selected, gestures, busy }: BoardViewProps): ReactElement {
  const { ref, lens } = viewport;
  const holder = useMounted(drawn);
  useLayoutEffect(() => {
    if (drawn) keepInStep(drawn, pieces, selected);
  }, [drawn, pieces, selected]);
  const { x = 0, y = 0, width = 0, height = 0 } = drawn?.view ?? {};
  const corner = lens.toScreen({ x, y: y + height });
  const undrawn = pieces.filter((piece) => isInPlay(piece) && !sameAs(piece, drawn?.pieces ?? [], pieces));
  const beyond = drawn?.svg.querySelector(':scope > rect')?.getAttribute('fill') ?? undefined;

  return (
    <div className="board" ref={ref} style={{ background: beyond }} aria-busy={busy} {...gestures}>
      <div
        className="board-picture"
        ref={holder}
        style={{ left: corner.x, top: corner.y, width: width * lens.scale, height: height * lens.scale }}
      />
      <svg className="board-handles" aria-hidden="true">
        {!busy &&
          undrawn.map((piece) => {
            const spot = lens.toScreen(poseOf(piece));
            return <circle key={`${piece.list} ${piece.index}`} className="undrawn" cx={spot.x} cy={spot.y} r="12" />;
          })}
        {selected && <Handle piece={selected} lens={lens} />}
      </svg>
    </div>
  );
}
