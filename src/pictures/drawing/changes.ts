/** What a ruling did to each piece, found by comparing the scenes, and the part of the table where it happened. */
import { clamp, groupBy } from '../../engine/collections.js';
import { distance, turnBetween } from '../../engine/geometry/points.js';
import { circle, tableOutline, type Shape } from '../../engine/geometry/shapes.js';
import { lengthOf } from '../../engine/picture/lines.js';
import { culprit, path, turn } from '../../engine/picture/marks.js';
import type { Figure } from '../../engine/picture/scene.js';
import { listed } from '../../engine/text/phrase.js';
import type { Sketch } from '../sketch.js';
import { placeOf, type Cited } from '../witness.js';
import { Bodies } from './bodies.js';
import { boxAround, middleOf, type Box } from './frame.js';
import { isBackground } from './mark-labels.js';
import type { Change } from './pieces.js';

/** Shares of the table's width. */
const NARROWEST_VIEW = 0.2;
const FARTHEST_OFF_TABLE = 0.25;

const wordsOf = ({ status, gone }: Figure): string => (gone ?? listed(status)).in('en');

const frontageOf = ({ outline: [shape] }: Figure): number => lengthOf(shape?.points.slice(0, 2) ?? []);

/** Casualties shift a unit's centre and leave its front where it was, which is no move. */
export function hasMoved({ now, was }: Change): boolean {
  if (!was || Math.abs(turnBetween(was.pose.heading, now.pose.heading)) > 0.01) return was !== undefined;
  if (now.strength?.left === was.strength?.left && Math.abs(frontageOf(now) - frontageOf(was)) > 0.01) return true;
  const [from, to] = [was, now].map(({ outline: [shape], pose }) =>
    middleOf(boxAround([{ points: shape?.points.slice(0, 2) ?? [pose], radius: 0 }])),
  );
  return distance(was.pose, now.pose) > 0.01 && distance(from ?? was.pose, to ?? now.pose) > 0.01;
}

/** Whether a piece is ringed, has a range drawn from it, or is at the end of a ruler. */
function markedBy(marks: readonly Cited[]): (figure: Figure) => boolean {
  const core = ({ points }: Shape): string => placeOf({ points, radius: 0 });
  const cores = new Set(
    marks.filter(({ kind }) => kind === 'CULPRIT' || kind === 'RANGE').map(({ shape }) => core(shape)),
  );
  const ends = new Bodies();
  for (const { kind, shape } of marks)
    if (kind === 'RULER') for (const end of shape.points) ends.add(circle(end, 0.01), kind);
  return ({ outline }) =>
    marks.length > 0 && outline.some((part) => cores.has(core(part)) || ends.near(part).length > 0);
}

export function changesIn({ before, after, marks, ruling }: Sketch): Change[] {
  const earlier = new Map(before.figures.map((figure) => [figure.id, figure]));
  const named = new Set([
    ...(ruling?.steps ?? []).flatMap(({ unit, target }) => [unit, target]),
    ...(ruling?.violations ?? []).map(({ unit }) => unit),
    ...(ruling?.pending?.options ?? []).map(({ id }) => id),
    ruling?.pending?.unit,
    ...marks.map(({ of }) => of?.id),
    ...(ruling?.named ?? []),
  ]);
  const isMarked = markedBy(marks);
  const changes = after.figures.map((now): Change => {
    const old = earlier.get(now.id);
    const change = { now, was: old?.gone ? undefined : old, involved: false };
    if (!ruling) return change;
    // Ordnance that is launched and spent in one ruling was on the table too.
    if (!old && now.gone) return { now, was: now, involved: true };
    const involved = named.has(now.id) || !old || hasMoved(change) || wordsOf(old) !== wordsOf(now) || isMarked(now);
    return { ...change, involved };
  });
  const hosts = new Bodies();
  for (const { now, involved } of changes) if (involved) for (const part of now.outline) hosts.add(part, now.id);
  const rides = ({ carried, pose }: Figure): boolean => carried === true && hosts.near(circle(pose, 0)).length > 0;
  return changes.map((change) => (!change.involved && rides(change.now) ? { ...change, involved: true } : change));
}

/** An arrow for each move or turn whose way no rule gave, and a ring on each piece that is refused with nothing to show. */
export function impliedMarks({ marks, ruling }: Sketch, changes: readonly Change[]): Cited[] {
  const traced = new Set(marks.filter(({ kind }) => kind === 'PATH' || kind === 'TURN').map(({ of }) => of?.id));
  const arrows = changes.flatMap((change) => {
    const { now, was } = change;
    if (!was || !hasMoved(change) || traced.has(now.id) || (now.carried && was.carried)) return [];
    const angle = turnBetween(was.pose.heading, now.pose.heading);
    const { width, height } = boxAround(now.outline);
    const onTheSpot = distance(was.pose, now.pose) < Math.min(width, height) / 4;
    if (onTheSpot && Math.abs(angle) < 0.5) return [];
    const mark = onTheSpot
      ? turn(now, was.pose, angle, Math.hypot(width, height) * 0.58)
      : path(now, [was.pose, now.pose]);
    return { ...mark, index: -1, fault: false };
  });
  const rings = (ruling?.violations ?? []).flatMap(({ unit }, index) => {
    const shape = changes.find(({ now }) => now.id === unit && !now.gone)?.now.outline[0];
    if (!shape || marks.some((mark) => mark.fault && mark.index === index && !isBackground(mark))) return [];
    return { ...culprit(shape), index, fault: true };
  });
  return [...arrows, ...rings];
}

/** A ghost is left out where its piece arrived, and one with nothing to say wherever a piece is drawn. */
export function withoutEchoes(marks: readonly Cited[], changes: readonly Change[]): Cited[] {
  if (!marks.some(({ kind }) => kind === 'GHOST')) return [...marks];
  const arrived = new Set(changes.filter(hasMoved).flatMap(({ now }) => now.outline.map(placeOf)));
  const stood = new Set(changes.flatMap(({ now, was }) => (was ?? now).outline.map(placeOf)));
  return marks.filter(({ kind, label, shape }) => {
    if (kind !== 'GHOST') return true;
    return !arrived.has(placeOf(shape)) && (label !== undefined || !stood.has(placeOf(shape)));
  });
}

/** With nothing singled out, it is every piece on the table, or else the table. */
export function closeUp({ before, after }: Sketch, changes: readonly Change[], marks: readonly Cited[]): Box {
  const shown = changes.filter(({ now, was }) => !now.gone || was);
  const { table } = after;
  const involved = shown.filter((change) => change.involved);
  const markers = groupBy([...before.markers, ...after.markers], ({ id }) => id).filter((same) => same.length === 1);
  const shapes: Shape[] = [
    ...(involved.length + markers.length > 0 ? involved : shown).flatMap(({ now, was }) => [
      ...now.outline,
      ...(was?.outline ?? []),
    ]),
    ...markers.map(([{ shape }]) => shape),
    ...marks.filter((mark) => !isBackground(mark)).map(({ shape }) => shape),
  ];
  if (shapes.length === 0) return boxAround([tableOutline(table)]);
  const { x, y, width, height } = boxAround(shapes);
  const beyond = table.width * FARTHEST_OFF_TABLE;
  const corners = [
    { x, y },
    { x: x + width, y: y + height },
  ].map((corner) =>
    circle(
      { x: clamp(corner.x, -beyond, table.width + beyond), y: clamp(corner.y, -beyond, table.depth + beyond) },
      table.width / 72,
    ),
  );
  const middle = middleOf(boxAround(corners));
  const half = (Math.min(table.width, 2 * table.depth) * NARROWEST_VIEW) / 2;
  return boxAround([...corners, { points: [-half, half].map((by) => ({ x: middle.x + by, y: middle.y })), radius: 0 }]);
}
