/** What is settled as a round begins, before any blow. */
import { repeat, unique } from '../../../../engine/collections.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { FOR_THE_COMMANDER, FOR_THE_UNIT, type Formation } from '../../model/vocabulary.js';
import { impactOf } from '../charges/who-may-charge.js';
import { testForDisorder } from '../general/disorder.js';
import { modifier, MODIFIES } from '../general/modifiers.js';
import { destroy } from '../morale/losing-units.js';
import type { Impact } from '../special/special-rule.js';
import type { Fighter } from './combat.js';

const closeRanksRule = book.rule('close-ranks', 'SOURCED', {
  title: en`Closed ranks`.ru`Сомкнутые щиты`,
  statement: en`Heavy infantry may close ranks, to save at +1 and hit at -1. By our reading they must be in line, not charging, and have enemies only to their front.`
    .ru`Тяжёлая пехота может сомкнуть щиты: +1 к спасброску и -1 на попадание. В нашем прочтении она должна стоять в линии, не атаковать и иметь врага только перед собой.`,
});

export const closedRanksSave = modifier(closeRanksRule, 'close-ranks-save', 1, MODIFIES.save);
export const closedRanksToHit = modifier(closeRanksRule, 'close-ranks-to-hit', -1, MODIFIES.attacks);

const closeRanks = closeRanksRule.decision('close-ranks', {
  description: en`Whether to close ranks for this round.`.ru`Смыкать ли щиты в этом раунде.`,
  madeFor: FOR_THE_UNIT,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

const fightingRule = book.rule('commander-attacks', 'SOURCED', {
  title: en`A commander's attacks`.ru`Атаки командира`,
  statement: en`A commander with a fighting unit adds up to three dice to its attacks, unless he is wounded. By our reading he adds at least one.`
    .ru`Командир в сражающемся отряде добавляет ему до трёх кубиков, если не ранен. В нашем прочтении не меньше одного.`,
});

const usualAttacks = fightingRule.setting('commander-attacks', integer(0, 20), {
  default: 3,
  description: en`The most attacks of a commander who is given none.`
    .ru`Наибольшее число атак командира, если оно не указано.`,
});

const howManyAttacks = fightingRule.decision('commander-attacks', {
  description: en`How many attacks he adds, as a number. Each after the first adds to his risk.`
    .ru`Сколько атак он добавляет, числом. Каждая после первой повышает риск.`,
  madeFor: FOR_THE_COMMANDER,
  byDefault: en`All that he has.`.ru`Все, что у него есть.`,
});

const LINES: readonly Formation[] = ['BATTLE_LINE', 'WARBAND', 'PHALANX', 'PIGS_HEAD'];

export const numbered = (from: number, to: number): { id: string; text: Phrase }[] =>
  repeat(to - from + 1, (index) => ({ id: String(from + index), text: phrase`${from + index}` }));

export const impactsOf = (battle: Battle, { unit, contacts }: Fighter): Impact[] =>
  contacts.map(({ other, face, otherFace }) => impactOf(battle, unit, other, otherFace, face === 'FRONT'));

/** A charger may be gone before it strikes. */
export function dropThoseThatMiss(battle: Battle, fighters: readonly Fighter[]): boolean {
  const gone = fighters.filter(({ unit, contacts }) => {
    const fizzle = unit.trait('comesToNothing');
    if (
      !fizzle?.value(
        battle,
        unit,
        contacts.map(({ other }) => other),
      )
    )
      return false;
    const text = en`${unit} runs harmlessly through, and is removed.`
      .ru`${unit} проносится без вреда и снимается со стола.`;
    destroy(battle, unit, fizzle.rule, { text });
    return true;
  });
  return gone.length > 0;
}

export function meetTheEnemy(battle: Battle, fighter: Fighter): void {
  const { unit } = fighter;
  const perils = unit.charging
    ? impactsOf(battle, fighter).flatMap((impact) =>
        impact.defender.traits('disordersCharger').map(({ value }) => value(impact)),
      )
    : [];
  for (const failsOn of unique(perils)) if (failsOn && !unit.disordered) testForDisorder(battle, unit, failsOn);
  for (const { value } of unit.traits('beforeRound')) value(battle, unit, fighter);
}

export function makeChoices(battle: Battle, fighter: Fighter): void {
  const { ruling } = battle;
  const { unit, contacts } = fighter;
  const onlyInFront = contacts.every(({ face }) => face === 'FRONT');
  if (unit.troop.row.closesRanks && LINES.includes(unit.formation) && !unit.charging && onlyInFront) {
    const text = en`Does ${unit} close ranks?`.ru`Смыкает ли ${unit} щиты?`;
    fighter.closedRanks = ruling.confirm(closeRanks, {
      by: unit,
      text,
      default: false,
      because: unit.troop.changedBy('closesRanks'),
    });
  }
  for (const commander of battle.commandersWith(unit)) {
    const most = commander.wounded ? 0 : (commander.data.attacks ?? ruling.setting(usualAttacks));
    const attacks = Number(
      ruling.decide(howManyAttacks, {
        by: commander,
        text: en`How many attacks does ${commander} add?`.ru`Сколько атак добавляет ${commander}?`,
        options: numbered(Math.min(1, most), most),
        default: String(most),
      }),
    );
    fighter.commanders.push({ commander, attacks });
    if (commander.data.attacks === undefined && !commander.wounded) fighter.because.push(usualAttacks);
    if (attacks > 0) fighter.extraDice.push({ rule: fightingRule, value: attacks, text: phrase`${commander}` });
  }
}
