/** Puts each label near what it names, where it hides least. */
import { clamp, repeat, sum } from '../../engine/collections.js';
import { direction, distance, type Point } from '../../engine/geometry/points.js';
import { circle, gap, nearestOnOutline, rectangle, type Shape } from '../../engine/geometry/shapes.js';
import type { Canvas } from './canvas.js';
import { COST } from './crowding.js';
import { boxAround, middleOf, type Box } from './frame.js';
import { widthOf, type Font } from './lettering.js';
import { stroke } from './pen.js';
import { element, type Attributes, type Markup } from './svg.js';

export const MOST_LABELS = 250;
/** A label farther than this from what it names has a line to it. */
const NEAR = 9;
const NOSE_ROOM = 5;
const ASTRAY = 80;
const LEADING = 1.25;
const DISTANCES = [3, 16, 34, 58, 90, 130];
const WAYS = [0, 180, 90, 270, 45, 315, 135, 225, 20, 340, 160, 200, 70, 290, 110, 250].map(direction);
export const BADGE = 18;

export interface Line extends Font {
  readonly text: string;
  readonly colour: string;
}

export interface Label {
  readonly lines: readonly Line[];
  /** A step's number, in a disc. */
  readonly badge?: { readonly text: string; readonly colour: string };
  /** What it may stand beside, best first. */
  readonly anchors: readonly Shape[];
  /** It is written on this, in this colour, if it fits. */
  readonly on?: { readonly shape: Shape; readonly fill?: string; readonly cost: number };
  /** It leaves room for a nose, and has a line to its piece if it could be taken for another's. */
  readonly ofPiece?: boolean;
  /** It would rather be inside this. */
  readonly within?: Shape;
  /** Lowest first. */
  readonly rank: number;
  readonly attributes?: Attributes;
}

type Size = Pick<Box, 'width' | 'height'>;

export const badgeWidth = (text: string): number => Math.max(BADGE, widthOf(text, { size: 11, bold: true }) + 7);

/** From its top left. */
export function badge({ x, y }: Point, text: string, fill: string, ink: string): Markup[] {
  const width = badgeWidth(text);
  const letters = { 'font-size': 11, 'font-weight': 'bold', 'text-anchor': 'middle', fill: ink };
  return [
    element('rect', { x, y, width, height: BADGE, rx: BADGE / 2, fill }),
    element('text', { x: x + width / 2, y: y + 13, ...letters }, text),
  ];
}

const indentOf = ({ badge: number, lines }: Label): number =>
  number ? badgeWidth(number.text) + (lines.length > 0 ? 4 : 0) : 0;

const heightOf = (lines: readonly Line[]): number => sum(lines.map(({ size }) => size * LEADING));

const sizeOf = (label: Label): Size => ({
  width: indentOf(label) + Math.max(0, ...label.lines.map((line) => widthOf(line.text, line))) + 4,
  height: Math.max(label.badge ? BADGE : 0, heightOf(label.lines)),
});

const centredOn = ({ x, y }: Point, size: Size): Box => ({ x: x - size.width / 2, y: y - size.height / 2, ...size });

const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.x, box.x + box.width),
  y: clamp(y, box.y, box.y + box.height),
});

function placeOn({ crowding, frame }: Canvas, { on }: Label, size: Size): Box | undefined {
  if (!on) return undefined;
  const middle = middleOf(boxAround([on.shape]));
  const shifts = [
    { x: 0, y: 0 },
    ...WAYS.slice(0, 4).flatMap(({ x, y }) =>
      [0.7, 1.1].map((by) => ({ x: x * by * size.width * 0.6, y: y * by * size.height })),
    ),
  ];
  return shifts
    .map(({ x, y }) => centredOn({ x: middle.x + x, y: middle.y + y }, size))
    .find((box) => {
      const corners = repeat(4, (index) =>
        circle({ x: box.x + (index % 2) * box.width, y: box.y + Number(index > 1) * box.height }, 0),
      );
      return (
        crowding.isClear(box, on.cost) && corners.every((corner) => frame.shows([corner]) && gap(corner, on.shape) <= 0)
      );
    });
}

function placeBeside(
  { crowding, frame }: Canvas,
  { anchors, within, ofPiece }: Label,
  size: Size,
): { box: Box; anchor: Point; far: boolean } | undefined {
  let best: { box: Box; anchor: Point; far: boolean } | undefined;
  let least = COST.label * 12;
  for (const apart of DISTANCES.map((one) => one + (ofPiece ? NOSE_ROOM : 0))) {
    anchors.forEach((shape, order) => {
      const around = boxAround([shape]);
      const anchor = middleOf(around);
      WAYS.forEach(({ x, y }, turn) => {
        const penalty = apart * 1.2 + order * 3 + turn * 0.5;
        if (penalty >= least) return;
        const [across, down] = [(around.width + size.width) / 2 + apart, (around.height + size.height) / 2 + apart];
        const stretch = 1 / Math.max(Math.abs(x), Math.abs(y));
        const box = centredOn({ x: anchor.x + x * stretch * across, y: anchor.y + y * stretch * down }, size);
        if (box.x < 2 || box.y < 2 || box.x + box.width > frame.width - 2 || box.y + box.height > frame.height - 2)
          return;
        const hidden = crowding.costOf(box, least - penalty);
        if (penalty + hidden >= least) return;
        const touch = nearestOnOutline(shape, nearestIn(box, anchor));
        const away = distance(touch, nearestIn(box, touch));
        const astray = within && gap(circle(middleOf(box), 0), within) > 0 ? ASTRAY : 0;
        const crossing = away > NEAR ? crowding.crossingOf(touch, nearestIn(box, touch)) : 0;
        const cost = penalty + hidden + astray + crossing + Math.max(0, away - apart);
        if (cost < least) [least, best] = [cost, { box, anchor: touch, far: away > NEAR }];
      });
    });
  }
  return best;
}

function written({ palette }: Canvas, label: Label, box: Box, fill: string | undefined): Markup[] {
  const indent = indentOf(label);
  let top = box.y + (box.height - heightOf(label.lines)) / 2;
  const place = label.badge ? { x: box.x + indent } : { x: box.x + box.width / 2, 'text-anchor': 'middle' };
  const halo = {
    stroke: fill ?? palette.ground,
    'stroke-width': 3.5,
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  };
  return [
    ...(label.badge
      ? badge({ x: box.x, y: box.y + (box.height - BADGE) / 2 }, label.badge.text, label.badge.colour, palette.ground)
      : []),
    ...label.lines.map(({ text, size, bold, colour }) => {
      top += size * LEADING;
      const font = { 'font-size': size, 'font-weight': bold && 'bold', fill: fill ? '#fff' : colour };
      return element('text', { ...place, y: top - size * 0.28, ...font, ...halo }, text);
    }),
  ];
}

function isAmongOthers({ bodies }: Canvas, box: Box): boolean {
  const room = rectangle({ ...middleOf(box), heading: 0 }, box.width, box.height);
  return bodies.near(room, 2 * NEAR).length > 1;
}

/** One that could only go over another label is left out. */
export function drawLabels(canvas: Canvas): Markup[] {
  const labels = canvas.labels.toSorted((a, b) => a.rank - b.rank).slice(0, MOST_LABELS);
  return labels.flatMap((label) => {
    const size = sizeOf(label);
    const inside = placeOn(canvas, label, size);
    const beside = inside ? undefined : placeBeside(canvas, label, size);
    const box = inside ?? beside?.box;
    if (!box) return [];
    canvas.crowding.cover(box, COST.label);
    const leader =
      beside && (beside.far || (label.ofPiece && isAmongOthers(canvas, box)))
        ? [beside.anchor, nearestIn(box, beside.anchor)]
        : [];
    canvas.crowding.trace(leader, COST.line);
    const colour = label.badge?.colour ?? label.lines[0]?.colour;
    return element(
      'g',
      label.attributes ?? {},
      leader.length > 0 && stroke(leader, { stroke: colour, 'stroke-width': 1 }),
      written(canvas, label, box, inside && label.on?.fill),
    );
  });
}
