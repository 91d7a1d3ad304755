import { isNonEmpty, type NonEmpty } from '../../../../engine/collections.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FACE_NAMES } from '../../model/vocabulary.js';
import { hasFlanks } from '../general/buildings.js';
import { awayFrom, contactRule, contactsOf, isEngaged, touching, type Contact } from '../general/contact.js';
import type { Mettle } from '../special/special-rule.js';

export const meleeRule = book.rule('melee', 'SOURCED', {
  title: en`Melee`.ru`Рукопашная`,
  statement: en`All units linked by contact fight one round together, with clash dice in their first round and sustained dice after. Both sides strike at once, and the side that causes more casualties wins.`
    .ru`Все отряды, связанные контактом, ведут один общий раунд: в первом раунде кубиками столкновения, затем кубиками затяжного боя. Стороны бьют одновременно, и побеждает нанёсшая больше потерь.`,
});

/** A unit that is in contact with the enemy, for the length of one round. */
export interface Fighter extends Mettle {
  readonly unit: Unit;
  /** Those to its front first, and then the widest first. */
  readonly contacts: NonEmpty<Contact>;
  /** It has an enemy on a flank or its rear, and that matters to it. */
  readonly flanked: boolean;
  /** The way back from its chief enemy. */
  readonly recoil: number;
  /** Left, right, and then rear. */
  readonly supports: Unit[];
  readonly commanders: { commander: Commander; attacks: number }[];
  closedRanks: boolean;
}

/** Every unit that contact links to these, in the board's order. */
export function linkedTo(battle: Battle, units: readonly Unit[]): Fighter[] {
  const linked = new Set(units.filter(({ onTable }) => onTable));
  const fighters: Fighter[] = [];
  for (const unit of linked) {
    const contacts = ranked(contactsOf(battle, unit), ({ face }) => (face === 'FRONT' ? 0 : 1));
    if (!isNonEmpty(contacts)) continue;
    for (const { other } of contacts) linked.add(other);
    const flanked = contacts.some(({ face }) => face !== 'FRONT') && hasFlanks(battle, unit);
    const recoil = awayFrom(unit, contacts[0].face);
    fighters.push({
      unit,
      contacts,
      flanked,
      recoil,
      supports: [],
      commanders: [],
      extraDice: [],
      because: [],
      closedRanks: false,
    });
  }
  return fighters.sort((a, b) => battle.units.indexOf(a.unit) - battle.units.indexOf(b.unit));
}

/** The engaged friends that it stands beside or behind. */
export const friendsInMelee = (battle: Battle, unit: Unit): Unit[] =>
  touching(battle, unit, battle.others(unit))
    .filter(({ other, otherFace }) => other.side === unit.side && otherFace !== 'FRONT' && isEngaged(battle, other))
    .map(({ other }) => other);

/** The combat that a unit fights in or, failing that, stands in support of: for choice, one still to be fought. */
export function combatOf(battle: Battle, unit: Unit): Fighter[] {
  const own = linkedTo(battle, [unit]);
  if (own.length > 0) return own;
  const friends = ranked(friendsInMelee(battle, unit), (friend) => (friend.did('FIGHT') ? 1 : 0));
  return linkedTo(battle, friends.slice(0, 1));
}

/** Says who touches whom, each pair once. */
export function sayContacts({ ruling }: Battle, fighters: readonly Fighter[]): void {
  const told = new Set<Unit>();
  for (const { unit, contacts } of fighters) {
    told.add(unit);
    for (const { other, face, otherFace, width } of contacts) {
      if (face !== 'FRONT' || (otherFace === 'FRONT' && told.has(other))) continue;
      ruling.say(contactRule, {
        by: unit,
        target: other,
        measurement: measured('contact', width),
        marks: () => show.seam(unit, face, other.outline, inches(width)),
        text: en`The front of ${unit} touches the ${FACE_NAMES[otherFace]} of ${other}, along ${inches(width)}.`
          .ru`Фронт ${unit} касается ${other} (${FACE_NAMES[otherFace]}) на протяжении ${inches(width)}.`,
      });
    }
  }
}
