/** The ways in which one unit can stand flush against a facing of another. */
import { clamp, present } from '../../../../engine/collections.js';
import { blockAt, FACES, facing, type Block, type Face } from '../../../../engine/geometry/blocks.js';
import { direction, relativeTo, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, ranked } from '../../../../engine/geometry/precision.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import { rectangle } from '../../../../engine/geometry/shapes.js';
import { common, spansWithin, whileBetween, type Span } from '../../../../engine/geometry/spans.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { isFlank } from '../../model/vocabulary.js';
import { opposed } from '../general/contact.js';
import { mayReach } from '../general/measuring.js';
import { GRAZE, isEnemyOf } from '../general/spacing.js';

const MOST_THOROUGH = 100;

export interface Placing {
  /** Of the unit's Centre, along the facing, to the right as the other looks out. */
  readonly offset: number;
  /** How far that is from the offset that is preferred. */
  readonly astray: number;
  readonly pose: Pose;
  /** In contact, on both sides, leaving out the other's models that were already. */
  readonly models: number;
  readonly touched: readonly Stand[];
  /** Very wide units have so many placings that only some are searched with every wheel. */
  readonly thorough: boolean;
}

export interface Meeting {
  readonly unit: Unit;
  readonly facing: Face;
  readonly other: Unit;
  readonly otherFacing: Face;
  /** The other unit, with the facing that is met as its front. */
  readonly frame: Block;
  /** Among equals, the offset nearest to this comes first. */
  readonly preferred: number;
  /** Where going straight on leads, if that is not the preferred offset. */
  readonly natural?: number;
  readonly obstacles: readonly Obstacle[];
  readonly taken?: ReadonlySet<Stand>;
}

/** A round base is met at one point, by a unit that keeps its heading. */
export const frameOf = (target: Unit, face: Face, heading: number): Block =>
  target.isRound ? blockAt(target, heading + 180, { width: 0, depth: target.depth }) : facing(target, face);

function flushAt({ unit, facing: face, frame }: Meeting, offset: number): Pose {
  const depth = isFlank(face) ? unit.width : unit.depth;
  return poseAt(relativeTo(frame, offset, (frame.depth + depth) / 2), frame.heading + 180 - 90 * FACES.indexOf(face));
}

/** The offsets at which sliding along the facing brings the unit up against something, or to the table edge. */
function stops(battle: Battle, meeting: Meeting, limit: number): number[] {
  const { unit, frame } = meeting;
  const middle = flushAt(meeting, 0);
  const way = frame.heading + 90;
  const { width, depth } = facing(unit, meeting.facing);
  const body = rectangle(poseAt(middle, frame.heading), width, depth - 2 * GRAZE);
  const found: number[] = [];
  for (const obstacle of meeting.obstacles) {
    if (!mayReach(middle, unit.reach + limit + battle.tolerance, obstacle)) continue;
    for (const clearance of isEnemyOf(unit, obstacle) ? [0, battle.tolerance + JUST_BEYOND] : [0]) {
      for (const { from, to } of spansWithin(body, way, obstacle.shape, clearance)) found.push(from, to);
    }
  }
  const { x, y } = direction(way);
  let room: Span = { from: -Infinity, to: Infinity };
  for (const corner of body.points) {
    room = common(
      room,
      common(whileBetween(corner.x, x, 0, battle.table.width), whileBetween(corner.y, y, 0, battle.table.depth)),
    );
  }
  return [...found, room.from, room.to];
}

export function placingAt(meeting: Meeting, offset: number, thorough = true): Placing {
  const { unit, frame, taken } = meeting;
  const across = (width: number): Span => ({ from: -width / 2, to: width / 2 });
  const [ownSpan, otherSpan] = [across(facing(unit, meeting.facing).width), across(frame.width)];
  const touched = meeting.other
    .exposed(meeting.otherFacing)
    .filter((foe) => !taken?.has(foe.stand) && opposed(ownSpan, foe, offset, 0))
    .map(({ stand }) => stand);
  const own = unit.exposed(meeting.facing).filter((span) => opposed(span, otherSpan, offset, 0));
  const astray = Math.abs(offset - meeting.preferred);
  return { offset, astray, pose: flushAt(meeting, offset), models: own.length + touched.length, touched, thorough };
}

/** Every offset at which anything changes, and one between each pair, with the most models in contact first. */
export function placingsOf(battle: Battle, meeting: Meeting): Placing[] {
  const { unit, frame } = meeting;
  const [own, theirs] = [unit.exposed(meeting.facing), meeting.other.exposed(meeting.otherFacing)];
  const [half, otherHalf] = [facing(unit, meeting.facing).width / 2, frame.width / 2];
  const limit = half + otherHalf;
  const preferred = clamp(meeting.preferred, -limit, limit);
  const marks = [preferred, meeting.natural ?? preferred, ...stops(battle, meeting, limit)];
  for (const { from, to } of own) marks.push(from - otherHalf, to + otherHalf);
  for (const { from, to } of theirs) marks.push(from - half, to + half);
  const edges = marks
    .filter((offset) => atMost(Math.abs(offset), limit))
    .sort((a, b) => a - b)
    .filter((offset, index, all) => exceeds(offset, all[index - 1] ?? -Infinity));
  const offsets = edges.concat(edges.slice(1).map((offset, index) => (offset + present(edges[index])) / 2));

  const stride = Math.ceil(offsets.length / MOST_THOROUGH);
  const placings = offsets.map((offset, index) => {
    const fromEnd = index < edges.length ? Math.min(index, edges.length - 1 - index) : 1;
    return placingAt(meeting, offset, fromEnd % stride === 0);
  });
  return ranked(placings, ({ astray }) => astray).sort((a, b) => b.models - a.models);
}
