import { clamp, present, unique } from '../../../../engine/collections.js';
import {
  edgeOf,
  FACES,
  facing,
  mayBeWithin,
  outlineOf,
  overlapOf,
  quartersHolding,
  seenFrom,
  type Block,
  type Face,
} from '../../../../engine/geometry/blocks.js';
import { normalise, type Point } from '../../../../engine/geometry/points.js';
import { exceeds, JUST_BEYOND, NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { areWithin, polygon } from '../../../../engine/geometry/shapes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';

export const contactRule = book.rule('contact', 'OUR_READING', {
  title: en`Contact`.ru`Контакт`,
  statement: en`Enemies are engaged when the front of one touches the other. Corner to corner is not contact.`
    .ru`Противники связаны боем, когда фронт одного касается другого. Касание углами контактом не считается.`,
});

export interface Touch {
  /** Of the first block. */
  readonly face: Face;
  readonly otherFace: Face;
  /** How far the two faces run along each other. */
  readonly width: number;
}

export interface Contact extends Touch {
  readonly other: Unit;
}

/** A face's ends are left out, so that a corner alone touches nothing. */
function faceTouching(block: Block, other: Block, tolerance: number): Face | undefined {
  const outline = outlineOf(other);
  const margin = 4 * tolerance + JUST_BEYOND;
  return quartersAndRest(block, other).find((face) => {
    const { x, y, heading, width, depth } = facing(block, face);
    const edge = edgeOf({ x, y, heading, width: Math.max(0, width - margin), depth }, 'FRONT');
    return areWithin(polygon(edge), outline, tolerance);
  });
}

/** The likeliest face first. */
const quartersAndRest = (block: Block, other: Point): Face[] => unique([...quartersHolding(block, other), ...FACES]);

/** The face of a block that looks most nearly back at a face of another. */
function faceAgainst(block: Block, other: Block, otherFace: Face): Face {
  const turn = normalise(facing(other, otherFace).heading + 180 - block.heading);
  return present(FACES[Math.round(turn / 90 - NOISE) % 4]);
}

export function touchOf({ tolerance }: Battle, a: Block, b: Block): Touch | undefined {
  if (!mayBeWithin(a, b, tolerance) || exceeds(-overlapOf(a, b), tolerance)) return undefined;
  const own = faceTouching(a, b, tolerance);
  const otherFace = own ? faceAgainst(b, a, own) : faceTouching(b, a, tolerance);
  if (!otherFace) return undefined;
  const face = own ?? faceAgainst(a, b, otherFace);
  const turned = facing(a, face);
  const ends = edgeOf(b, otherFace).map((end) =>
    clamp(seenFrom(turned, end).right, -turned.width / 2, turned.width / 2),
  );
  return { face, otherFace, width: Math.max(...ends) - Math.min(...ends) };
}

/** The units among these that it touches, or would if it stood at `at`. The widest contact is first. */
export function touching(battle: Battle, at: Block, units: readonly Unit[]): Contact[] {
  const contacts: Contact[] = [];
  for (const other of units) {
    const touch = touchOf(battle, at, other);
    if (touch) contacts.push({ other, face: touch.face, otherFace: touch.otherFace, width: touch.width });
  }
  return ranked(contacts, ({ width }) => -width);
}

/** The enemies that it is engaged with, or would be if it stood at `at`. */
export const contactsOf = (battle: Battle, unit: Unit, at: Block = unit.block): Contact[] =>
  touching(battle, at, battle.enemiesOf(unit)).filter(
    ({ face, otherFace }) => face === 'FRONT' || otherFace === 'FRONT',
  );

export const isEngaged = (battle: Battle, unit: Unit): boolean => unit.onTable && contactsOf(battle, unit).length > 0;

/** The heading that leads straight away from an enemy on this face. */
export const awayFrom = (unit: Unit, face: Face): number => normalise(facing(unit, face).heading + 180);

/** A unit that is no longer engaged starts its next combat afresh. */
export function forgetCombatIfFree(battle: Battle, unit: Unit): void {
  const { charging, roundsFought, wonLastRound } = unit.data;
  if (!charging && !roundsFought && !wonLastRound) return;
  if (!isEngaged(battle, unit)) unit.change({ charging: undefined, roundsFought: undefined, wonLastRound: undefined });
}
