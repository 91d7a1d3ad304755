import { groupBy, isNonEmpty, type NonEmpty } from '../../../../engine/collections.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { inContact } from '../general/contact.js';
import { boardingRule, fightBoarding } from './boarding.js';
import { crewOf } from '../general/squadrons.js';

const boardTogether = boardingRule.decision('board-together', {
  description: en`Whether ships that board one target fight as one. If not, each capital ship and each escort squadron fights by itself.`
    .ru`Сражаются ли как одно целое корабли, берущие на абордаж одну цель. Если нет, каждый крупный корабль и каждый отряд эскортов сражается сам по себе.`,
  madeFor: en`The first of the attackers.`.ru`Первый из атакующих.`,
  options: YES_OR_NO,
  byDefault: en`Yes.`.ru`Да.`,
});

function partiesOf({ ruling }: Battle, attackers: NonEmpty<Ship>, defender: Ship): NonEmpty<Ship>[] {
  const apart = groupBy(attackers, crewOf);
  const together =
    apart.length === 1 ||
    ruling.confirm(boardTogether, {
      by: attackers[0],
      default: true,
      text: en`Do ${listed(attackers)} board ${defender} together?`
        .ru`Идут ли ${listed(attackers)} на абордаж ${defender} вместе?`,
    });
  return together ? [attackers] : apart;
}

/** Fights what is declared or locked, and not yet fought this turn. */
export function fightOutstanding(battle: Battle, activeSide: string): void {
  const due = (ship: Ship): boolean => ship.fighting && ship.data.boarding !== undefined && !ship.did('BOARD');
  for (const group of groupBy(battle.ships.filter(due), ({ data }) => data.boarding?.target)) {
    const defender = battle.findShip(group[0].data.boarding?.target);
    const able = (ship: Ship): boolean =>
      defender?.fighting === true &&
      inContact(battle, ship, defender) &&
      (ship.side === activeSide || Boolean(ship.data.boarding?.rounds));
    for (const ship of group.filter(due).filter((one) => !able(one))) {
      ship.change({ boarding: undefined });
      battle.ruling.say(boardingRule, {
        by: ship,
        text: en`${ship} can no longer make its boarding action.`.ru`${ship} больше не может провести свой абордаж.`,
      });
    }
    const attackers = group.filter(due);
    if (!defender || !isNonEmpty(attackers)) continue;
    for (const party of partiesOf(battle, attackers, defender)) {
      // An earlier party may have finished the defender, or been caught in an explosion with this one.
      const left = party.filter(due);
      if (isNonEmpty(left)) fightBoarding(battle, left, defender);
    }
  }
}
