/** Keeps the last picture of a board in step with the pieces, until the server has drawn the next. */
import type { Picture } from '../picture';
import { pointerTo, poseOf, type Piece, type Point } from '../scene/pieces';

export interface DrawnBoard extends Picture {
  /** As they stood when it was drawn. */
  readonly pieces: readonly Piece[];
}

const NAMING = ['data-piece', 'data-terrain', 'data-marker', 'data-label'];
const NAMED = NAMING.map((name) => `[${name}]`).join();

export function drawnIdOf(element: Element): string | undefined {
  const named = element.closest(NAMED);
  return NAMING.map((name) => named?.getAttribute(name) ?? undefined).find((id) => id !== undefined);
}

/** A piece that has been renamed is known by its place. */
export const sameAs = (piece: Piece, others: readonly Piece[], itsOwn: readonly Piece[]): Piece | undefined =>
  others.find(({ id }) => id === piece.id) ??
  others.find((other) => pointerTo(other) === pointerTo(piece) && !itsOwn.some(({ id }) => id === other.id));

export function keepInStep(drawn: DrawnBoard, pieces: readonly Piece[], selected: Piece | undefined): void {
  const { svg, view } = drawn;
  const scale = Number(svg.getAttribute('width')) / view.width;
  const pixelOf = ({ x, y }: Point): Point => ({ x: (x - view.x) * scale, y: (view.y + view.height - y) * scale });
  for (const element of svg.querySelectorAll<SVGElement>(NAMED)) {
    const id = drawnIdOf(element);
    const was = drawn.pieces.find((piece) => piece.id === id);
    if (!was) continue;
    const now = sameAs(was, pieces, drawn.pieces);
    const isLabel = element.hasAttribute('data-label');
    element.classList.toggle('removed', !now);
    element.classList.toggle('selected', now === selected && !isLabel);
    if (!now) continue;
    const [from, to] = [poseOf(was), poseOf(now)];
    const [a, b] = [pixelOf(from), pixelOf(to)];
    const turn = isLabel ? 0 : to.heading - from.heading;
    element.setAttribute('transform', `translate(${b.x - a.x} ${b.y - a.y}) rotate(${turn} ${a.x} ${a.y})`);
  }
}
