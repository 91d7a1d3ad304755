import { clamp, sum } from '../../../../engine/collections.js';
import {
  blockAt,
  facing,
  mayBeWithin,
  outlineOf,
  overlapOf,
  overlapSpan,
  seenFrom,
  type Block,
  type Face,
} from '../../../../engine/geometry/blocks.js';
import { ahead, normalise, relativeTo } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, least } from '../../../../engine/geometry/precision.js';
import { edgesOf, polygon, tableOutline } from '../../../../engine/geometry/shapes.js';
import { isEmpty, spansWithin } from '../../../../engine/geometry/spans.js';
import { number } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { FACE_NAMES } from '../../model/vocabulary.js';
import { contactsOf } from '../general/contact.js';
import { barredAt } from '../general/terrain.js';
import { sizes } from '../general/troop-types.js';
import type { March } from '../movement/march.js';
import { fitsTable, overlapping } from '../movement/passages.js';
import type { Arrival } from '../movement/plotting.js';
import { standOffOf, type Halt } from '../movement/route.js';
import { chargingRule, whyNotCharge } from './who-may-charge.js';

const roomOnFace = chargingRule.setting('chargers-per-face', number(0.25, 20), {
  default: 1,
  description: en`How many standard units may engage one face. A small unit counts as half, and a large target has room for twice as many.`
    .ru`Сколько стандартных отрядов может атаковать одну сторону. Малый отряд считается за половину, а у большой цели места вдвое больше.`,
});

/** A neighbour that only clips the face takes up none of it. */
function isFull(battle: Battle, unit: Unit, target: Unit, face: Face, room: number): boolean {
  const { ruling } = battle;
  const bulk = (one: Unit): number => ruling.row(sizes, one.size).row.frontage;
  const length = facing(target, face).width;
  const engaged = contactsOf(battle, target)
    .filter((contact) => contact.face === face && contact.other !== unit)
    .filter(({ other, width }) => atMost(Math.min(other.width, length) / 2, width))
    .map(({ other }) => other);
  const taken = sum([unit, ...engaged].map((one) => Math.min(1, bulk(one))));
  return engaged.length > 0 && exceeds(taken, room * Math.max(1, bulk(target)));
}

/** Flush against the face with the widest contact that there is room for, and then as near as can be to where it is. */
function berthOf({ battle, unit, start }: March, target: Unit, face: Face): Block | undefined {
  const wall = facing(target, face);
  const along = wall.heading + 90;
  const centred = blockAt(relativeTo(wall, 0, (wall.depth + unit.depth) / 2), normalise(wall.heading + 180), unit);
  const at = (offset: number): Block => blockAt(ahead(centred, along, offset), centred.heading, unit);
  const [widest, farthest] = [Math.abs(wall.width - unit.width) / 2, (wall.width + unit.width) / 2];
  const arrived = seenFrom(wall, unit).right;

  const near = battle.others(unit).filter((other) => other !== target && mayBeWithin(centred, other, farthest));
  const leaning = blockAt(ahead(centred, centred.heading, standOffOf(battle)), centred.heading, unit);
  const walls = [...battle.terrain.map(({ shape }) => shape), ...edgesOf(tableOutline(battle.table)).map(polygon)];
  const isOpen = (block: Block): boolean =>
    overlapping(battle, block, near).length === 0 &&
    fitsTable(battle, block, start.block) &&
    barredAt(battle, unit, block).length === 0 &&
    contactsOf(battle, unit, block).some(({ other }) => other === target) &&
    contactsOf(battle, unit, block).every(({ other, otherFace }) => !whyNotCharge(battle, unit, other, otherFace));

  const isExact = (offset: number): boolean => near.every((other) => atMost(overlapOf(at(offset), other), 0));

  const best = clamp(arrived, -widest, widest);
  if (isExact(best) && isOpen(at(best))) return at(best);
  const offsets = [
    ...near.flatMap((other) => [overlapSpan(centred, along, other), overlapSpan(leaning, along, other)]),
    ...walls.flatMap((shape) => spansWithin(outlineOf(centred), along, shape)),
  ]
    .filter((span) => !isEmpty(span))
    .flatMap(({ from, to }) => [from, to])
    .filter((offset) => Math.abs(offset) < farthest && isOpen(at(offset)));
  // The tolerance is for reading boards. It is not spent here where a nudge would avoid the overlap.
  const nudged = offsets.find((offset) => atMost(Math.abs(offset - best), 2 * battle.tolerance) && isExact(offset));
  if (isOpen(at(best))) return at(nudged ?? best);
  const broadest = least(offsets, (offset) => Math.max(widest, Math.abs(offset)));
  const [offset] = least(
    broadest.sort((a, b) => a - b),
    (one) => Math.abs(one - arrived),
  );
  return offset === undefined ? undefined : at(offset);
}

/** For a unit that has reached its target: where it lines up, or why it cannot. */
export function arrivalAt(march: March, target: Unit, face: Face): Arrival | Halt {
  const { battle, unit } = march;
  const refusal = whyNotCharge(battle, unit, target, face);
  if (refusal) return refusal;
  const fullWith = (room: number): boolean => isFull(battle, unit, target, face, room);
  const because = battle.ruling.ifChanged(roomOnFace, fullWith);
  if (fullWith(battle.ruling.setting(roomOnFace))) {
    const text = en`The ${FACE_NAMES[face]} of ${target} is engaged by all that it has room for, so ${unit} may not join in.`
      .ru`${unit} не может атаковать ${target} (${FACE_NAMES[face]}): с этой стороны все места в бою заняты.`;
    return { rule: chargingRule, code: 'NO_ROOM', because, text };
  }
  const berth = berthOf(march, target, face);
  if (berth) return { target, face, berth, because };
  const text = en`${unit} has no room to line up against the ${FACE_NAMES[face]} of ${target}.`
    .ru`${unit} негде встать в контакт с ${target} (${FACE_NAMES[face]}).`;
  return { rule: chargingRule, code: 'NO_ROOM', text };
}
