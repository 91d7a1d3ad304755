/** What a ruling measured, each with the number of its step. */
import { present } from '../../engine/collections.js';
import { ahead, bearing, distance, type Point } from '../../engine/geometry/points.js';
import { circle, edgesOf, gap, nearestOnOutline, type Shape } from '../../engine/geometry/shapes.js';
import { along, firstOf, lengthOf } from '../../engine/picture/lines.js';
import type { AreaKind, LineKind } from '../../engine/picture/marks.js';
import type { Cited } from '../witness.js';
import { RANK, type Canvas } from './canvas.js';
import { COST } from './crowding.js';
import { boxAround, middleOf } from './frame.js';
import { wrapped } from './lettering.js';
import { area, arrowhead, stoppedShort, stroke } from './pen.js';
import { drawGhost, posed, type Change } from './pieces.js';
import { element, type Attributes, type Content } from './svg.js';

const LABEL = { size: 12, bold: true };
const LABEL_WIDTH = 190;
const SHORTEST_ARROW = 16;

/** Washes are slow to paint, and many would hide the table. */
const MOST_WASHES = 12;

const LINES: Readonly<Record<LineKind, { width: number; dashes?: string; head?: number }>> = {
  RULER: { width: 1.6 },
  FIRE: { width: 2, dashes: '9 4', head: 13 },
  PATH: { width: 2.5, head: 14 },
  TURN: { width: 2, head: 10 },
  REWIND: { width: 2.5, dashes: '4 3', head: 12 },
  EDGE: { width: 4 },
};

const AREAS: Readonly<Record<Exclude<AreaKind, 'GHOST'>, Attributes>> = {
  RANGE: { 'fill-opacity': 0.04, 'stroke-width': 1.2, 'stroke-dasharray': '2 4', 'stroke-linecap': 'round' },
  ARC: { 'fill-opacity': 0.1, 'stroke-width': 1, 'stroke-opacity': 0.6 },
  LANE: { 'fill-opacity': 0.12, 'stroke-width': 0.8, 'stroke-opacity': 0.5 },
  TEMPLATE: { 'fill-opacity': 0.2, 'stroke-width': 1.8 },
  CULPRIT: { 'fill-opacity': 0, 'stroke-width': 2.5, 'stroke-linejoin': 'round' },
};

const isLine = (kind: Cited['kind']): kind is LineKind => kind in LINES;

/** A violation is lettered, so as not to be taken for a step. */
export const numberOf = (index: number, fault: boolean): string =>
  fault ? String.fromCharCode(65 + (index % 26)) : String(index + 1);

function colourOf({ palette }: Canvas, { kind, of, fault }: Cited): string {
  if (fault || kind === 'REWIND' || kind === 'CULPRIT') return palette.fault;
  if (of) return palette.livery(of.side).ink;
  return kind === 'TEMPLATE' || kind === 'CONTACT' || kind === 'EDGE' ? palette.template : palette.measure;
}

function drawLine({ palette, crowding }: Canvas, kind: LineKind, points: readonly Point[], colour: string): Content {
  const { width, dashes, head: fullHead } = LINES[kind];
  const length = lengthOf(points);
  const [start, tip] = [present(points[0]), present(points.at(-1))];
  if (length < 0.5) return false;
  crowding.trace(points, COST.line);
  const head = fullHead && Math.min(fullHead, Math.max(7, length));
  const shaft = head ? stoppedShort(points, head * 0.6) : points;
  const way = bearing(head ? present(shaft.at(-1)) : start, tip);
  const ticks = kind === 'RULER' ? [start, tip].map((end) => [ahead(end, way + 90, 5), ahead(end, way - 90, 5)]) : [];
  const casing = { stroke: palette.ground, 'stroke-opacity': 0.85, 'stroke-linejoin': 'round' };
  return [
    [shaft, ...ticks].map((line) => stroke(line, { ...casing, 'stroke-width': width + 2.5 })),
    head !== undefined && arrowhead(tip, way, head, { ...casing, 'stroke-width': 2.5 }),
    stroke(shaft, { stroke: colour, 'stroke-width': width, 'stroke-dasharray': dashes, 'stroke-linejoin': 'round' }),
    ticks.map((line) => stroke(line, { stroke: colour, 'stroke-width': width })),
    head !== undefined && arrowhead(tip, way, head, { fill: colour }),
  ];
}

function drawContact({ palette, crowding }: Canvas, at: Point, colour: string): Content {
  crowding.fill(circle(at, 8), COST.label);
  return [
    area(circle(at, 6.5), { fill: palette.ground, stroke: colour, 'stroke-width': 2.5 }),
    area(circle(at, 2.2), { fill: colour }),
  ];
}

/** Points of an area's rim that are on the picture, from its middle outwards. */
function rimOf({ frame }: Canvas, { kind }: Cited, shape: Shape): Point[] {
  const box = boxAround([shape]);
  const [middle, out] = [middleOf(box), box.width + box.height];
  const rim = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((hour) =>
    nearestOnOutline(shape, ahead(middle, hour * 30, out)),
  );
  const far =
    kind === 'ARC'
      ? [shape.points[Math.floor(shape.points.length / 2)], ...shape.points.filter((_, index) => index % 4 === 2)]
      : rim;
  const inside = (point: Point | undefined): point is Point =>
    point !== undefined && point.x > 0 && point.y > 0 && point.x < frame.width && point.y < frame.height;
  const centre = { x: frame.width / 2, y: frame.height / 2 };
  const seen = far.filter(inside);
  if (seen.length > 0) return kind === 'ARC' ? seen : seen.sort((a, b) => distance(a, centre) - distance(b, centre));
  // The rim is off the picture, so the label goes on what can be seen of the sides.
  return edgesOf(shape)
    .flatMap((side) => [0.6, 0.4, 0.25, 0.12].map((share) => along(side, share)))
    .filter(inside);
}

function askForLabel(canvas: Canvas, mark: Cited, shape: Shape, colour: string): void {
  const { kind, label, index, fault } = mark;
  const room = Math.min(LABEL_WIDTH, canvas.frame.width / 2.5);
  const lines = wrapped(label?.in(canvas.locale) ?? '', LABEL, room, 3).map((text) => ({ ...LABEL, text, colour }));
  const spots = isLine(kind)
    ? [0.5, 0.65, 0.35, 0.8, 0.2].map((share) => along(shape.points, share))
    : kind === 'RANGE' || kind === 'ARC'
      ? rimOf(canvas, mark, shape)
      : undefined;
  const anchors = spots?.slice(0, 6).map((spot) => circle(spot, 2)) ?? [
    kind === 'CONTACT' ? { ...shape, radius: 8 } : shape,
  ];
  const badge = index < 0 ? undefined : { text: numberOf(index, fault), colour };
  const on = kind === 'GHOST' ? { shape, cost: COST.ghost } : undefined;
  canvas.labels.push({ lines, badge, anchors, on, rank: fault ? RANK.fault : RANK.mark });
}

/** A path stops at the piece that it leads to, so as not to hide it, unless that would leave too little. */
function shapeOf({ frame }: Canvas, { kind, shape, of }: Cited, changes: readonly Change[]): Shape {
  const whole = frame.shape(shape);
  const piece = kind === 'PATH' ? changes.find(({ now }) => now.id === of?.id)?.now : undefined;
  const body = piece?.outline[0] && frame.shape(piece.outline[0]);
  if (!body) return whole;
  const isUnder = (length: number): boolean => gap(circle(present(firstOf(whole.points, length).at(-1)), 9), body) <= 0;
  let [clear, under] = [SHORTEST_ARROW, lengthOf(whole.points)];
  if (under <= clear || isUnder(clear) || !isUnder(under)) return whole;
  while (under - clear > 0.5) {
    const middle = (clear + under) / 2;
    [clear, under] = isUnder(middle) ? [clear, middle] : [middle, under];
  }
  return { points: firstOf(whole.points, clear), radius: 0 };
}

/** A path goes under the pieces, unless one would hide where it ends. */
function liesLow({ frame }: Canvas, { kind, fault }: Cited, { points }: Shape, changes: readonly Change[]): boolean {
  if (kind !== 'PATH' || fault) return false;
  const tip = circle(present(points.at(-1)), 2);
  return changes.every(
    ({ now }) => now.gone !== undefined || now.outline.every((part) => gap(tip, frame.shape(part)) > 0),
  );
}

/** Areas go under the pieces, and lines over them. */
export function drawMarks(
  canvas: Canvas,
  marks: readonly Cited[],
  changes: readonly Change[],
): { under: Content; over: Content } {
  const [under, low, over]: [Content[], Content[], Content[]] = [[], [], []];
  let washes = 0;
  for (const mark of marks) {
    const { kind, index, fault } = mark;
    const shape = shapeOf(canvas, mark, changes);
    if (!canvas.frame.shows([shape])) continue;
    const colour = colourOf(canvas, mark);
    const group = (content: Content): Content =>
      element('g', { 'data-mark': kind, [fault ? 'data-violation' : 'data-step']: index >= 0 && index }, content);
    if (isLine(kind))
      (liesLow(canvas, mark, shape, changes) ? low : over).push(group(drawLine(canvas, kind, shape.points, colour)));
    else if (kind === 'CONTACT') over.push(group(drawContact(canvas, present(shape.points[0]), colour)));
    else if (kind === 'GHOST')
      under.push(group(drawGhost(canvas, [shape], mark.pose && posed(canvas, mark.pose), colour)));
    else {
      if (kind !== 'CULPRIT') canvas.crowding.outline(shape, COST.rim);
      const fill = kind !== 'CULPRIT' && washes++ < MOST_WASHES ? colour : 'none';
      (kind === 'CULPRIT' || kind === 'TEMPLATE' ? over : under).push(
        group(area(shape, { fill, stroke: colour, ...AREAS[kind] })),
      );
    }
    const named = marks.filter((other) => other.index === index && other.fault === fault);
    if (mark.label ?? (index >= 0 && named[0] === mark && !named.some(({ label }) => label)))
      askForLabel(canvas, mark, shape, colour);
  }
  return { under: [under, low], over };
}
