/** What a ruling measured, each with the number of its step. */
import { groupBy, present } from '../../engine/collections.js';
import { ahead, bearing, type Point } from '../../engine/geometry/points.js';
import { circle, gap, polygon, type Shape } from '../../engine/geometry/shapes.js';
import { firstOf, lengthOf } from '../../engine/picture/lines.js';
import { isLine, type AreaKind, type LineKind } from '../../engine/picture/marks.js';
import type { Cited } from '../witness.js';
import type { Bodies } from './bodies.js';
import type { Canvas } from './canvas.js';
import { COST } from './crowding.js';
import { askForLabel, citationOf, isBackground, rimOf } from './mark-labels.js';
import { area, arrowhead, isConvex, stoppedShort, stroke } from './pen.js';
import { drawGhost, posed } from './pieces.js';
import { element, type Attributes, type Content } from './svg.js';

const SHORTEST_ARROW = 16;
const RING_CLEAR = 4;

/** A larger one would tint every piece, and so lies under them. */
const LARGE_TEMPLATE = 70;

/** Washes are slow to paint, and many would hide the table. */
const MOST_WASHES = 12;

const LINES: Readonly<Record<LineKind, { width: number; dashes?: string; head?: number }>> = {
  RULER: { width: 1.6 },
  FIRE: { width: 2, dashes: '9 4', head: 13 },
  PATH: { width: 2.5, head: 14 },
  TURN: { width: 2, head: 10 },
  REWIND: { width: 2.5, dashes: '4 3', head: 12 },
  EDGE: { width: 3.2 },
};

const AREAS: Readonly<Record<Exclude<AreaKind, 'GHOST'>, Attributes>> = {
  RANGE: { 'fill-opacity': 0.03, 'stroke-width': 1.2, 'stroke-dasharray': '2 4', 'stroke-linecap': 'round' },
  ARC: { 'fill-opacity': 0.08, 'stroke-width': 1, 'stroke-opacity': 0.6 },
  LANE: { 'fill-opacity': 0.12, 'stroke-width': 0.8, 'stroke-opacity': 0.5 },
  TEMPLATE: { 'fill-opacity': 0.14, 'stroke-width': 1.8 },
  CULPRIT: { 'stroke-width': 2.5, 'stroke-linejoin': 'round' },
};

function colourOf({ palette }: Canvas, { kind, of, fault }: Cited): string {
  if (fault || kind === 'REWIND') return palette.fault;
  if (of) return palette.livery(of.side).ink;
  return kind === 'RULER' || kind === 'RANGE' || kind === 'ARC' ? palette.measure : palette.template;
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

/** From the bottom: under everything that lies on the table, under the pieces, and over them. */
type Layer = 'under' | 'low' | 'over';

/** A line less the end of it that is within `clearance` of a body, unless that would leave too little. */
function stoppedAt(points: readonly Point[], body: Shape, clearance: number): readonly Point[] {
  const isUnder = (length: number): boolean =>
    gap(circle(present(firstOf(points, length).at(-1)), clearance), body) <= 0;
  let [clear, under] = [SHORTEST_ARROW, lengthOf(points)];
  if (under <= clear || isUnder(clear) || !isUnder(under)) return points;
  while (under - clear > 0.5) {
    const middle = (clear + under) / 2;
    [clear, under] = isUnder(middle) ? [clear, middle] : [middle, under];
  }
  return firstOf(points, clear);
}

/** A path or a shot stops at the piece that it leads to, and goes under the pieces unless one would hide its end. */
function lying({ kind, of, fault, label }: Cited, shape: Shape, bodies: Bodies): { shape: Shape; layer: Layer } {
  if (kind !== 'PATH' && kind !== 'FIRE') {
    return {
      shape,
      layer:
        isLine(kind) ||
        kind === 'CONTACT' ||
        kind === 'CULPRIT' ||
        (kind === 'TEMPLATE' && shape.radius < LARGE_TEMPLATE) ||
        (kind === 'GHOST' && (fault || label))
          ? 'over'
          : 'under',
    };
  }
  const holding = (points: readonly Point[]): ReturnType<Bodies['near']> =>
    bodies.near(circle(present(points.at(-1)), 0.5));
  const goal = holding(shape.points).find(({ id }) => kind === 'FIRE' || id === of?.id);
  const points = goal ? stoppedAt(shape.points, goal.shape, kind === 'PATH' ? 9 : 2) : shape.points;
  return { shape: polygon(points), layer: (fault && kind === 'PATH') || holding(points).length > 0 ? 'over' : 'low' };
}

function drawMark(canvas: Canvas, { kind, pose }: Cited, shape: Shape, colour: string, washed: boolean): Content {
  if (isLine(kind)) return drawLine(canvas, kind, shape.points, colour);
  if (kind === 'CONTACT') return drawContact(canvas, present(shape.points[0]), colour);
  if (kind === 'GHOST') return drawGhost(canvas, [shape], pose && posed(canvas, pose), colour);
  canvas.crowding.outline(shape, COST.rim);
  const clear = kind === 'CULPRIT' && isConvex(shape) ? RING_CLEAR : 0;
  return area(
    { ...shape, radius: shape.radius + clear },
    { fill: washed ? colour : 'none', stroke: colour, ...AREAS[kind] },
  );
}

/** `cited` holds the index of every step that can be found on the picture. */
export function drawMarks(canvas: Canvas, marks: readonly Cited[]): Record<Layer, Content> & { cited: Set<number> } {
  const seen = marks
    .map((mark) => ({ mark, ...lying(mark, canvas.frame.shape(mark.shape), canvas.bodies) }))
    .filter(({ mark, shape }) =>
      mark.kind === 'RANGE' ? rimOf(canvas, shape).length > 0 : canvas.frame.shows([shape]),
    );
  const layers: Record<Layer, Content[]> = { under: [], low: [], over: [] };
  let washes = 0;
  for (const together of groupBy(seen, ({ mark }) => `${mark.index} ${String(mark.fault)}`)) {
    const labelled = together.filter(({ mark }) => mark.label);
    const lead =
      labelled.find(({ mark }) => mark.fault && mark.kind === 'CULPRIT') ??
      labelled.find(({ mark }) => isLine(mark.kind)) ??
      labelled.find(({ mark }) => !isBackground(mark) && mark.kind !== 'GHOST') ??
      labelled[0] ??
      together[0];
    for (const one of together) {
      const { mark, shape, layer } = one;
      const { kind, index } = mark;
      const colour = colourOf(canvas, mark);
      const washed = kind !== 'CULPRIT' && kind in AREAS && washes++ < MOST_WASHES;
      const names = { 'data-mark': kind, ...citationOf(mark) };
      const drawn = element('g', names, drawMark(canvas, mark, shape, colour, washed));
      if (kind === 'GHOST') layers[layer].unshift(drawn);
      else layers[layer].push(drawn);
      if (mark.label ?? (one === lead && index >= 0))
        askForLabel(canvas, mark, shape, colour, one === lead || index < 0);
    }
  }
  const cited = new Set(seen.filter(({ mark }) => !mark.fault).map(({ mark }) => mark.index));
  return { ...layers, cited };
}
