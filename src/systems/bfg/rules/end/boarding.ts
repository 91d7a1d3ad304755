import { present, type NonEmpty } from '../../../../engine/collections.js';
import { fact } from '../../../../engine/rulebook/facts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { flag, integer, record } from '../../../../engine/schema/builders.js';
import { en, listed, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { criticalHits, MADE_FOR } from '../../model/vocabulary.js';
import { becomeHulk, settleWrecks } from '../damage/catastrophic.js';
import { takeCriticals } from '../damage/criticals.js';
import { pastField } from '../damage/field-saves.js';
import { loseHits } from '../damage/hull.js';
import { directionOf } from '../general/arcs.js';
import { shipFacts, type AboutShip } from '../general/facts.js';
import { boardingModifiers, boardingValue, type Party } from './boarding-strength.js';

export const boardingRule = book.rule('boarding', 'SOURCED', {
  title: en`Boarding`.ru`Абордаж`,
  statement: en`Declared on base contact after moving, and fought in the End Phase on a D6 each. The loser takes the difference as damage, with no saves, and both sides risk a critical. A draw locks the ships together until one has no hits left.`
    .ru`Объявляется при контакте баз после движения и разыгрывается в заключительной фазе, по D6 с каждой стороны. Проигравший получает разницу как урон без спасбросков, и обе стороны рискуют критическим повреждением. Ничья сцепляет корабли, пока у одного не кончится прочность.`,
});

const fieldSavesBoarder = boardingRule.setting('fields-save-the-boarder', flag(), {
  default: false,
  basis: 'OUR_READING',
  description: en`Whether a ship's field saves against the damage of a boarding action that it began itself.`
    .ru`Спасает ли поле корабля от урона в абордаже, который он начал сам.`,
});

const [ALWAYS, NEVER] = [1, 7];
const Score = integer(ALWAYS, NEVER);

const results = boardingRule.table('boarding-results', record({ loserCritical: Score, winnerCritical: Score }), {
  description: en`By the difference in scores, the D6 that gives each side a critical. 1 is always, and 7 never.`
    .ru`По разнице результатов: D6, на котором каждая сторона получает критическое повреждение. 1 — всегда, 7 — никогда.`,
  rows: {
    1: { loserCritical: 5, winnerCritical: 5 },
    2: { loserCritical: 4, winnerCritical: 5 },
    3: { loserCritical: 3, winnerCritical: 6 },
    4: { loserCritical: 2, winnerCritical: 6 },
    5: { loserCritical: ALWAYS, winnerCritical: NEVER },
  },
});

const RESULT_NAMES = [
  en`Stalemate`.ru`равный бой`,
  en`Heavy Fighting`.ru`тяжёлый бой`,
  en`Driven Back`.ru`враг оттеснён`,
  en`Stormed`.ru`штурм`,
  en`Overwhelmed`.ru`разгром`,
];

const boardingRoll = boardingRule.total<AboutShip & { defending: boolean }>('boarding-roll', {
  description: en`Each side's D6, the attacker's first.`.ru`D6 каждой стороны, сначала атакующего.`,
  madeFor: en`The defender, or the first of the attackers.`.ru`Обороняющийся или первый из атакующих.`,
  facts: {
    ...shipFacts,
    defending: fact.flag(en`Whether it is the one boarded.`.ru`Его ли берут на абордаж.`, ({ defending }) => defending),
  },
});

const boardingCritical = boardingRule.pool('boarding-critical', {
  description: en`One die for each ship that fought, the losers first.`
    .ru`По кубику за каждый сражавшийся корабль, сначала проигравшие.`,
  madeFor: MADE_FOR.ship,
  success: criticalHits,
  facts: shipFacts,
});

const shareDamage = boardingRule.decision('boarding-damage', {
  description: en`Which of several beaten attackers takes the next point of damage.`
    .ru`Кто из нескольких проигравших атакующих получает следующее очко урона.`,
  madeFor: en`The first of the attackers.`.ru`Первый из атакующих.`,
  byDefault: en`The one with the most hits left.`.ru`Тот, у кого осталось больше прочности.`,
});

function takeDamage(battle: Battle, ships: Party['ships'], points: number): void {
  const shares = new Map(ships.map((ship) => [ship, 0]));
  const left = (ship: Ship): number => ship.hitsLeft - (shares.get(ship) ?? 0);
  for (let point = 1; point <= points; point++) {
    const able = ships.filter((ship) => left(ship) > 0);
    const sturdiest = able.toSorted((a, b) => left(b) - left(a))[0];
    if (!sturdiest) break;
    // There is nothing to choose if what remains is enough to finish them all.
    const doomed = points - point + 1 >= able.reduce((hits, ship) => hits + left(ship), 0);
    const id = battle.ruling.decide(shareDamage, {
      by: ships[0],
      subject: `${point}`,
      options: (doomed ? [sturdiest] : able).map((ship) => ({ id: ship.id, text: phrase`${ship}` })),
      default: sturdiest.id,
      text: en`Who takes point ${point} of ${points}?`.ru`Кто получает очко урона ${point} из ${points}?`,
    });
    const ship = present(able.find((one) => one.id === id));
    shares.set(ship, (shares.get(ship) ?? 0) + 1);
  }
  for (const [ship, share] of shares) {
    loseHits(battle, ship, share, boardingRule);
    if (battle.wrecks.has(ship)) becomeHulk(battle, ship, 'DRIFTING_HULK');
  }
}

function riskCriticals(battle: Battle, ships: readonly Ship[], need: number, because: readonly Cause[]): void {
  for (const ship of ships.filter(({ fighting }) => fighting)) {
    const text = en`${ship} risks a critical hit`.ru`${ship} рискует критическим повреждением`;
    const rolled = need > ALWAYS && need < NEVER;
    const count = rolled
      ? battle.ruling.pool(boardingCritical, { by: ship, subject: { ship }, dice: 1, limit: 1, need, because, text })
          .successes
      : Number(need === ALWAYS);
    takeCriticals(battle, ship, count);
  }
}

function settle(
  battle: Battle,
  winners: Party['ships'],
  losers: Party['ships'],
  margin: number,
  attackersLost: boolean,
): void {
  const { ruling } = battle;
  const entry = ruling.row(results, margin);
  const name = present(RESULT_NAMES[Math.min(margin, RESULT_NAMES.length) - 1]);
  ruling.say(boardingRule, {
    by: winners[0],
    measurement: { of: 'difference', value: margin, scale: 'COUNT' },
    because: entry.changedBy(),
    text: en`The round goes to ${listed(winners)} by ${margin}: ${name}.`
      .ru`Раунд за ${listed(winners)} с разницей ${margin}: ${name}.`,
  });
  const screened = attackersLost && ruling.setting(fieldSavesBoarder);
  const [first, ...others] = losers.filter(
    (ship) => !screened || pastField(battle, ship, 1, directionOf(ship, winners[0]), [fieldSavesBoarder]) > 0,
  );
  if (first) {
    takeDamage(battle, [first, ...others], margin);
    riskCriticals(battle, [first, ...others], entry.row.loserCritical, entry.changedBy('loserCritical'));
  }
  riskCriticals(battle, winners, entry.row.winnerCritical, entry.changedBy('winnerCritical'));
}

export const BOARDING_RESULTS = ['ATTACKERS_WIN', 'DEFENDER_WINS', 'DRAW', 'EVADED'] as const;

export interface BoardingResult {
  readonly result: (typeof BOARDING_RESULTS)[number];
  readonly difference: number;
}

/** One round, fought by attackers who act together. */
export function fightBoarding(battle: Battle, attackers: Readonly<NonEmpty<Ship>>, defender: Ship): BoardingResult {
  const { ruling } = battle;
  const round =
    1 +
    Math.max(...attackers.map(({ data }) => (data.boarding?.target === defender.id ? (data.boarding.rounds ?? 0) : 0)));
  for (const ship of attackers) {
    ship.mark('BOARD');
    ship.change({ boarding: undefined });
  }
  if (round === 1 && pastField(battle, defender, 1, directionOf(defender, attackers[0])) === 0)
    return { result: 'EVADED', difference: 0 };

  const attack = { ships: attackers, value: boardingValue(battle, attackers, round, false) };
  const defence = { ships: [defender] as const, value: boardingValue(battle, [defender], round, true) };
  const score = (own: Party, enemy: Party): number =>
    ruling.total(boardingRoll, {
      by: own.ships[0],
      subject: { ship: own.ships[0], defending: own === defence },
      dice: 1,
      modifiers: boardingModifiers(battle, own, enemy, round),
      marks: () =>
        own === attack && own.ships.map((ship) => show.touch(ship.base, defender.base, en`boarding`.ru`абордаж`)),
      text: en`Round ${round} of boarding, for ${listed(own.ships)}`
        .ru`Раунд абордажа ${round}, за ${listed(own.ships)}`,
    });
  const lead = score(attack, defence) - score(defence, attack);
  if (lead === 0 || round > 1)
    for (const ship of attackers) ship.change({ boarding: { target: defender.id, rounds: Math.min(round, 10_000) } });

  if (lead > 0) settle(battle, attackers, defence.ships, lead, false);
  else if (lead < 0) settle(battle, defence.ships, attackers, -lead, true);
  else {
    ruling.say(boardingRule, {
      by: defender,
      text: en`A draw: the ships are locked together, and fight on in every End Phase.`
        .ru`Ничья: корабли сцеплены и сражаются в каждой заключительной фазе.`,
    });
  }
  settleWrecks(battle);
  return { result: lead > 0 ? 'ATTACKERS_WIN' : lead < 0 ? 'DEFENDER_WINS' : 'DRAW', difference: Math.abs(lead) };
}
