import { present } from '../../../../engine/collections.js';
import { FACES, facing, seenFrom, type Face } from '../../../../engine/geometry/blocks.js';
import { normalise } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import type { Span } from '../../../../engine/geometry/spans.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { arcHolding, isWithin } from './measuring.js';

export const contactRule = book.rule('contact', 'SOURCED', {
  title: en`Base contact`.ru`Контакт подставок`,
  statement: en`Enemies that touch, even corner to corner, are engaged. Their models also touch across a gap in the ranks. All the units linked in this way make one combat.`
    .ru`Враги, которые касаются хотя бы углами, связаны боем. Их модели в контакте и через пустое место в строю. Все связанные так отряды составляют один бой.`,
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

function contactBetween({ tolerance }: Battle, unit: Unit, enemy: Unit): Contact {
  if (unit.isRound || enemy.isRound) {
    return { unit, facing: arcHolding(unit, enemy), enemy, enemyFacing: arcHolding(enemy, unit) };
  }
  const quarters = Math.round(normalise(enemy.heading - unit.heading) / 90);
  const across = (face: Face): Contact => {
    const enemyFacing = present(FACES[(FACES.indexOf(face) + 6 - quarters) % 4]);
    return { unit, facing: face, enemy, enemyFacing };
  };
  const { right, forward } = seenFrom(unit, enemy);
  const [width, depth] = quarters % 2 === 0 ? [enemy.width, enemy.depth] : [enemy.depth, enemy.width];
  const [aside, beyond] = [Math.abs(right) - (unit.width + width) / 2, Math.abs(forward) - (unit.depth + depth) / 2];
  const [lengthways, sideways] = [across(forward >= 0 ? 'FRONT' : 'REAR'), across(right >= 0 ? 'RIGHT' : 'LEFT')];
  if (exceeds(Math.abs(aside - beyond), 2 * tolerance)) return beyond > aside ? lengthways : sideways;
  const weight = (contact: Contact): number => claim(contact) + claim(reversed(contact));
  return weight(sideways) > weight(lengthways) ? sideways : lengthways;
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
  for (const enemy of battle.pieces) {
    if (enemy.side === unit.side || !canEngage(enemy) || !isWithin(unit, enemy, battle.tolerance)) continue;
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

/** How far along a facing, to the right, the other unit's Centre lies. It is the same from either side. */
export const offsetOf = (contact: Contact): number =>
  contact.unit.isRound
    ? seenFrom(facing(contact.enemy, contact.enemyFacing), contact.unit).right
    : seenFrom(facing(contact.unit, contact.facing), contact.enemy).right;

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
