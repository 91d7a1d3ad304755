import { sum } from '../../../../engine/collections.js';
import { inBrackets, totalOf, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { counted } from '../../../../engine/text/nouns.js';
import { en, listed, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { markersTouching } from '../general/blast-markers.js';
import { turretsOf } from '../ordnance/turrets.js';
import { SPECIAL_RULES } from '../special/index.js';

const valueRule = book.rule('boarding-value', 'SOURCED', {
  title: en`Boarding value`.ru`Абордажная сила`,
  statement: en`It is the hits that a ship has left, and a defender adds its remaining turrets.`
    .ru`Это оставшаяся прочность корабля; обороняющийся добавляет оставшиеся турели.`,
});

const turretsAfterDraw = valueRule.setting('turrets-count-after-a-draw', flag(), {
  default: true,
  basis: 'OUR_READING',
  description: en`Whether the defender still adds its turrets in the rounds after a draw.`
    .ru`Добавляет ли обороняющийся турели в раундах после ничьей.`,
});

const modifiersRule = book.rule('boarding-modifiers', 'SOURCED', {
  title: en`Boarding modifiers`.ru`Модификаторы абордажа`,
  statement: en`A higher value gives +1, or +2, +3 or +4 at that many times the enemy's. An enemy with a blast marker on its own base gives +1, crippled +2, and on an order +1. These add up with the best crew's bonus, each once.`
    .ru`Большая сила даёт +1, а превосходство вдвое, втрое и вчетверо — +2, +3 и +4. Враг с бласт-маркером у собственной базы даёт +1, искалеченный — +2, на приказе — +1. Всё это складывается с бонусом лучшей команды, каждое по разу.`,
});

const MOST_RATIO = 4;

export function boardingValue(
  { ruling }: Battle,
  ships: readonly [Ship, ...Ship[]],
  round: number,
  defending: boolean,
): number {
  const [lead] = ships;
  const hits = sum(ships.map(({ hitsLeft }) => hitsLeft));
  const modifiers = ships.flatMap((ship): NamedModifier[] => {
    const change = ship.trait('boardingValue');
    return change ? [{ rule: change.rule, value: change.value(ship.hitsLeft) - ship.hitsLeft }] : [];
  });
  const turrets = (counted: boolean): number => (defending && (round === 1 || counted) ? turretsOf(lead) : 0);
  const added = turrets(ruling.setting(turretsAfterDraw));
  if (added > 0)
    modifiers.push({
      rule: valueRule,
      value: added,
      text: en`Turrets`.ru`турели`,
      because: lead.statsChangedBy('turrets'),
    });
  const value = hits + totalOf(modifiers);
  ruling.say(valueRule, {
    by: lead,
    measurement: { of: 'boarding-value', value, scale: 'COUNT' },
    modifiers,
    because: [...ruling.ifChanged(turretsAfterDraw, turrets), ...ships.flatMap((ship) => ship.statsChangedBy('hits'))],
    text: en`${listed(ships)}: ${counted(hits, 'hit')} left${inBrackets(modifiers)}, for a boarding value of ${value}.`
      .ru`${listed(ships)}: прочность ${hits}${inBrackets(modifiers)}, абордажная сила ${value}.`,
  });
  return value;
}

export interface Party {
  readonly ships: readonly [Ship, ...Ship[]];
  readonly value: number;
}

export function boardingModifiers(battle: Battle, own: Party, enemy: Party, round: number): NamedModifier[] {
  const named = (applies: boolean, value: number, text: Phrase): NamedModifier[] =>
    applies ? [{ rule: modifiersRule, value, text }] : [];
  const crews = own.ships
    .flatMap(({ specialRules }) => specialRules.map((name) => SPECIAL_RULES[name]))
    .flatMap(({ rule, crewBonus }) => (crewBonus ? [{ rule, value: crewBonus(round) }] : []))
    .sort((a, b) => b.value - a.value);
  const ratio = Math.min(MOST_RATIO, Math.floor(own.value / enemy.value));
  return [
    ...named(
      own.value > enemy.value,
      ratio,
      en`Value ${own.value} against ${enemy.value}`.ru`сила ${own.value} против ${enemy.value}`,
    ),
    ...named(
      enemy.ships.some((ship) => markersTouching(battle, ship) > 0),
      1,
      en`Enemy in blast markers`.ru`враг в бласт-маркерах`,
    ),
    ...named(
      enemy.ships.some(({ crippled }) => crippled),
      2,
      en`Enemy crippled`.ru`враг искалечен`,
    ),
    ...named(
      enemy.ships.some(({ order }) => order),
      1,
      en`Enemy on an order`.ru`враг на приказе`,
    ),
    ...crews.slice(0, 1),
  ];
}
