import { present } from '../../../../engine/collections.js';
import { FACES, facing, frontCentre, seenFrom, type Face } from '../../../../engine/geometry/blocks.js';
import { direction, normalise } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, NOISE } from '../../../../engine/geometry/precision.js';
import type { Span } from '../../../../engine/geometry/spans.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { arcHolding, isWithin, mayReach } from './measuring.js';

export const contactRule = book.rule('contact', 'SOURCED', {
  title: en`Base contact`.ru`Контакт подставок`,
  statement: en`Enemies that touch, even corner to corner, are engaged. Their models also touch across a gap in the ranks, and a round base touches every model that it is directly in front of. All the units linked in this way make one combat.`
    .ru`Враги, которые касаются хотя бы углами, связаны боем. Их модели в контакте и через пустое место в строю, а круглая подставка касается всех моделей, прямо перед которыми стоит. Все связанные так отряды составляют один бой.`,
});

export interface Contact {
  readonly unit: Unit;
  readonly facing: Face;
  readonly enemy: Unit;
  readonly enemyFacing: Face;
}

export const reversed = ({ unit, facing, enemy, enemyFacing }: Contact): Contact => ({
  unit: enemy,
  facing: enemyFacing,
  enemy: unit,
  enemyFacing: facing,
});

/** Corner to corner could be either pair of facings. One of them is a front, and if both are, the charger's. */
function claim({ unit, facing, enemy }: Contact): number {
  if (facing !== 'FRONT') return 0;
  return 4 + (unit.data.charged?.includes(enemy.id) ? 2 : 0) + Number(unit.charging) + (unit.id < enemy.id ? 0.5 : 0);
}

/** The room between two units, sideways and lengthways as the first is turned. */
function roomBetween(unit: Unit, enemy: Unit): { aside: number; beyond: number } {
  const { right, forward } = seenFrom(unit, enemy);
  const turn = direction(enemy.heading - unit.heading);
  const sin = Math.abs(turn.x);
  const cos = Math.abs(turn.y);
  return {
    aside: Math.abs(right) - (unit.width + enemy.width * cos + enemy.depth * sin) / 2,
    beyond: Math.abs(forward) - (unit.depth + enemy.width * sin + enemy.depth * cos) / 2,
  };
}

/** The contact, where the enemy lies against one of this unit's facings. */
function contactOn({ tolerance }: Battle, unit: Unit, enemy: Unit): Contact {
  const quarters = Math.round(normalise(enemy.heading - unit.heading) / 90);
  const across = (face: Face): Contact => {
    const enemyFacing = present(FACES[(FACES.indexOf(face) + 6 - quarters) % 4]);
    return { unit, facing: face, enemy, enemyFacing };
  };
  const { right, forward } = seenFrom(unit, enemy);
  const { aside, beyond } = roomBetween(unit, enemy);
  const [lengthways, sideways] = [across(forward >= 0 ? 'FRONT' : 'REAR'), across(right >= 0 ? 'RIGHT' : 'LEFT')];
  if (exceeds(Math.abs(aside - beyond), 2 * tolerance)) return beyond > aside ? lengthways : sideways;
  const weight = (contact: Contact): number => claim(contact) + claim(reversed(contact));
  return weight(sideways) > weight(lengthways) ? sideways : lengthways;
}

/** A round base at a front corner was met by the front, whichever arc its centre is in. */
const facingTowards = (unit: Unit, enemy: Unit): Face =>
  exceeds(seenFrom(unit, enemy).forward, unit.depth / 2) ? 'FRONT' : arcHolding(unit, enemy);

/** Both units must read it alike, so where they are not quite flush it is read from the one whose edge is touched. */
function contactBetween(battle: Battle, unit: Unit, enemy: Unit): Contact {
  if (unit.isRound || enemy.isRound) {
    return { unit, facing: facingTowards(unit, enemy), enemy, enemyFacing: facingTowards(enemy, unit) };
  }
  const [own, theirs] = [roomBetween(unit, enemy), roomBetween(enemy, unit)];
  const lead = Math.max(own.aside, own.beyond) - Math.max(theirs.aside, theirs.beyond);
  const isTouched = Math.abs(lead) > NOISE ? lead > 0 : unit.id < enemy.id;
  return isTouched ? contactOn(battle, unit, enemy) : reversed(contactOn(battle, enemy, unit));
}

/** A broken unit is still in contact; one that has taken flight is not. */
const canEngage = (unit: Unit): boolean => unit.onTable && !unit.host && !unit.data.fleeing;

export function contactsOf(battle: Battle, unit: Unit): readonly Contact[] {
  const { tick } = battle.clock;
  const known = battle.contacts.get(unit);
  if (known?.tick === tick) return known.found;
  const contacts: Contact[] = [];
  battle.contacts.set(unit, { tick, found: contacts });
  if (!canEngage(unit)) return contacts;
  const reach = unit.reach + battle.tolerance;
  for (const enemy of battle.pieces) {
    if (enemy.side === unit.side || !mayReach(unit, reach, enemy)) continue;
    if (!canEngage(enemy) || !isWithin(unit, enemy, battle.tolerance)) continue;
    contacts.push(contactBetween(battle, unit, enemy));
  }
  return contacts;
}

export const isEngaged = (battle: Battle, unit: Unit): boolean => contactsOf(battle, unit.host ?? unit).length > 0;

/** Every unit linked to these by contact, in the board's order. */
export function combatOf(battle: Battle, ...units: Unit[]): Unit[] {
  const linked = new Set(units);
  for (const unit of linked) for (const { enemy } of contactsOf(battle, unit)) linked.add(enemy);
  return battle.pieces.filter((unit) => linked.has(unit));
}

/**
 * How far along a facing, to the right, the middle of the other's lies. It is the same from either side, and is taken
 * where they meet, so that a rounded heading does not shift a deep unit's models.
 */
function offsetOf(contact: Contact): number {
  const { unit, facing: face, enemy, enemyFacing } = contact.unit.isRound ? reversed(contact) : contact;
  const middle = enemy.isRound ? enemy : frontCentre(facing(enemy, enemyFacing));
  return unit.isRound ? 0 : seenFrom(facing(unit, face), middle).right;
}

/** Whether two opposed stretches of facing meet, with the Centres so far apart along them. */
export const opposed = (own: Span, theirs: Span, offset: number, tolerance: number): boolean =>
  atMost(own.from + theirs.from - offset, tolerance) && atMost(offset - own.to - theirs.to, tolerance);

/** Each of the unit's models in this contact, with the enemy models that it touches. */
export function modelsInContact({ tolerance }: Battle, contact: Contact): { stand: Stand; foes: Stand[] }[] {
  const offset = offsetOf(contact);
  const theirs = contact.enemy.exposed(contact.enemyFacing);
  return contact.unit
    .exposed(contact.facing)
    .map((own) => ({
      stand: own.stand,
      foes: theirs.filter((foe) => opposed(own, foe, offset, tolerance)).map(({ stand }) => stand),
    }))
    .filter(({ foes }) => foes.length > 0);
}

/** The unit's models that touch any enemy. */
export function standsInContact(battle: Battle, unit: Unit): Set<Stand> {
  const stands = new Set<Stand>();
  for (const contact of contactsOf(battle, unit))
    for (const { stand } of modelsInContact(battle, contact)) stands.add(stand);
  return stands;
}
