/** What a mark's label says, and where along the mark it may stand. */
import { present, repeat } from '../../engine/collections.js';
import { ahead, distance, type Point } from '../../engine/geometry/points.js';
import { circle, edgesOf, nearestOnOutline, type Shape } from '../../engine/geometry/shapes.js';
import { along, firstOf } from '../../engine/picture/lines.js';
import { isLine } from '../../engine/picture/marks.js';
import type { Cited } from '../witness.js';
import { RANK, type Canvas } from './canvas.js';
import { COST } from './crowding.js';
import { boxAround, middleOf } from './frame.js';
import { wrapped } from './lettering.js';
import type { Attributes } from './svg.js';

const LABEL_WIDTH = 190;
const MOST_SPOTS = 12;
const RIM_STEP = 30;

/** A violation is lettered, so as not to be taken for a step. */
export const numberOf = (index: number, fault: boolean): string =>
  fault ? String.fromCharCode(65 + (index % 26)) : String(index + 1);

export const citationOf = ({ index, fault }: Cited): Attributes => ({
  [fault ? 'data-violation' : 'data-step']: index >= 0 && index,
});

/** The background to a measurement, which may reach far beyond it. */
export const isBackground = ({ kind }: Cited): boolean => kind === 'RANGE' || kind === 'ARC' || kind === 'LANE';

/** Some points of an area's rim that are on the picture, those nearest to its middle first. */
export function rimOf({ frame }: Canvas, shape: Shape): Point[] {
  const box = boxAround([shape]);
  const rim =
    shape.radius > 0
      ? repeat(72, (step) => nearestOnOutline(shape, ahead(middleOf(box), step * 5, box.width + box.height)))
      : edgesOf(shape).flatMap((side, index, sides) => {
          const outwards = index === 0 || index < sides.length - 2 ? side : side.toReversed();
          const steps = Math.min(60, Math.ceil(distance(...side) / RIM_STEP));
          return repeat(steps, (step) => present(firstOf(outwards, (step + 0.5) * RIM_STEP).at(-1)));
        });
  const seen = rim.filter((point) => frame.shows([circle(point, 0)]));
  const every = Math.ceil(seen.length / MOST_SPOTS);
  const centre = { x: frame.width / 2, y: frame.height / 2 };
  return seen.filter((_, index) => index % every === 0).sort((a, b) => distance(a, centre) - distance(b, centre));
}

function anchorsOf(canvas: Canvas, mark: Cited, shape: Shape): Shape[] {
  if (mark.kind === 'CONTACT') return [{ ...shape, radius: 8 }];
  if (isBackground(mark)) return rimOf(canvas, shape).map((spot) => circle(spot, 0));
  if (!isLine(mark.kind)) return [shape];
  const shares = mark.kind === 'EDGE' ? [1, 0, 0.8, 0.2] : [0.5, 0.65, 0.35, 0.8, 0.2];
  return shares.map((share) => circle(along(shape.points, share), 2));
}

/** A `numbered` one leads the reader to its step or violation. The others are in a lighter hand. */
export function askForLabel(canvas: Canvas, mark: Cited, shape: Shape, colour: string, numbered: boolean): void {
  const { kind, label, index, fault } = mark;
  const font = numbered ? { size: 12, bold: true } : { size: 11.5 };
  const room = Math.min(LABEL_WIDTH, canvas.frame.width / 3);
  canvas.labels.push({
    lines: wrapped(label?.in(canvas.locale) ?? '', font, room, 4).map((text) => ({ ...font, text, colour })),
    badge: numbered && index >= 0 ? { text: numberOf(index, fault), colour } : undefined,
    anchors: anchorsOf(canvas, mark, shape),
    on: kind === 'GHOST' ? { shape, cost: COST.ghost } : undefined,
    within: kind === 'ARC' || kind === 'LANE' ? shape : undefined,
    attributes: citationOf(mark),
    rank: fault ? RANK.fault : numbered ? RANK.mark : RANK.aside,
  });
}
