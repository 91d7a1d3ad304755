import { fact } from '../../../../engine/rulebook/facts.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { FOR_THE_UNIT } from '../../model/vocabulary.js';
import { excessOf } from '../general/casualties.js';
import { unitFacts, type AboutUnit } from '../general/facts.js';
import type { Troop } from '../general/troop-types.js';
import {
  breakTable,
  breakTestRule,
  reasonFor,
  resultFor,
  RESULTS,
  type BreakColumn,
  type Verdict,
} from './break-table.js';
import { breaksIfMoved } from './guns-and-wagons.js';

export interface Trial {
  readonly cause: 'SHOOTING' | 'MELEE';
  /** Why it tests, in a few words. */
  readonly why: Phrase;
  readonly modifiers: readonly NamedModifier[];
  readonly because?: readonly Cause[];
  /** The rule that makes it throw its higher die again. */
  readonly rerollsHighest?: RuleEntry;
  /** Whether a result would take it off the table, as things stand. */
  readonly isFatal: (verdict: Verdict) => boolean;
}

const roll = breakTestRule.total<AboutUnit & Pick<Trial, 'cause'>>('break-test', {
  description: en`The row of the break table.`.ru`Строка таблицы брейк-теста.`,
  madeFor: FOR_THE_UNIT,
  facts: {
    ...unitFacts,
    cause: fact.choice(en`What caused the test.`.ru`Причина теста.`, ['SHOOTING', 'MELEE'], ({ cause }) => cause),
  },
});

const holdOrRetreat = breakTestRule.decision('hold-or-retreat', {
  description: en`Where the table offers both: to hold disordered, or to retreat in good order.`
    .ru`Когда таблица даёт выбор: остаться в беспорядке или отступить в порядке.`,
  madeFor: FOR_THE_UNIT,
  options: ['HOLD', 'RETREAT'],
  byDefault: en`Hold.`.ru`Остаться.`,
});

const excessRule = book.rule('excess-casualties', 'SOURCED', {
  title: en`Casualties above its stamina`.ru`Потери сверх стойкости`,
  statement: en`Each is taken off a break test for shooting.`.ru`Каждая вычитается из брейк-теста от стрельбы.`,
});

export const excessPenalty = (unit: Unit): NamedModifier[] =>
  excessOf(unit) > 0 ? [{ rule: excessRule, value: -excessOf(unit) }] : [];

const COLUMNS: Record<Troop['breakTest'], Record<Trial['cause'], BreakColumn>> = {
  INFANTRY: { SHOOTING: 'shotInfantry', MELEE: 'meleeInfantry' },
  CAVALRY: { SHOOTING: 'shotCavalry', MELEE: 'meleeCavalry' },
  SKIRMISHERS: { SHOOTING: 'shotSkirmishers', MELEE: 'meleeSkirmishers' },
};

const TROOPS: Record<Troop['breakTest'], Phrase> = {
  INFANTRY: en`infantry`.ru`пехоты`,
  CAVALRY: en`cavalry`.ru`кавалерии`,
  SKIRMISHERS: en`skirmishers`.ru`застрельщиков`,
};

const looseAsSkirmishers = breakTestRule.setting('open-order-tests-as-skirmishers', flag(), {
  default: true,
  basis: 'UNVERIFIED',
  description: en`Off, a unit in open order keeps the column of its troop type.`
    .ru`Если выключено, отряд в открытой формации читает столбец своего типа войск.`,
});

const troopsIf = (loose: boolean, unit: Unit): Troop['breakTest'] =>
  loose && unit.openOrder ? 'SKIRMISHERS' : unit.troop.row.breakTest;

export const testsAs = (ruling: Ruling, unit: Unit): Troop['breakTest'] =>
  troopsIf(ruling.setting(looseAsSkirmishers), unit);

export const HOLDS: Verdict = RESULTS.HOLD;

/** It goes by what the result would do to this unit: one with no way back is lost, and a square stays. */
function rerollsResult(battle: Battle, unit: Unit, verdict: Verdict, isFatal: Trial['isFatal']): boolean {
  if (!unit.trait('rerollsBreakTest')) return false;
  const { result, disordered } = verdict;
  const wouldBreak = isFatal(verdict);
  const harmless = !wouldBreak && !disordered && (result === 'HOLD' || unit.trait('immobile') !== undefined);
  return !harmless && unit.traits('rerollsBreakTest').some(({ value }) => value(battle, unit, wouldBreak));
}

export function takeBreakTest(
  battle: Battle,
  unit: Unit,
  { cause, why, modifiers, because = [], rerollsHighest, isFatal }: Trial,
): Verdict {
  const { ruling } = battle;
  const troops = testsAs(ruling, unit);
  const column = COLUMNS[troops][cause];
  const firm = cause === 'MELEE' ? unit.trait('holdsInMelee') : undefined;
  const tabled = (score: number): keyof typeof RESULTS => resultFor(ruling.row(breakTable, score).row[column], unit);
  const resultAt = (score: number): keyof typeof RESULTS =>
    firm && tabled(score) !== 'BREAK' ? 'HOLD' : tabled(score);
  const score = ruling.total(roll, {
    by: unit,
    subject: { unit, cause },
    dice: 2,
    modifiers,
    rerolls: rerollsHighest && [{ which: 'HIGHEST', rule: rerollsHighest }],
    because,
    text: en`${unit} takes a break test (${why})`.ru`${unit} проходит брейк-тест (${why})`,
    tryAgain: (first) => rerollsResult(battle, unit, RESULTS[resultAt(first)], isFatal),
  });
  const result = resultAt(score);
  const instead = firm && result !== tabled(score) ? firm.rule : undefined;
  const entry = ruling.row(breakTable, score);
  const reason = instead ? phrase` (${instead.title})` : reasonFor(entry.row[column], unit);
  ruling.say(instead ?? breakTestRule, {
    by: unit,
    because: [
      ...entry.changedBy(column),
      ...(troops === unit.troop.row.breakTest ? unit.troop.changedBy('breakTest') : []),
      ...ruling.ifChanged(looseAsSkirmishers, (loose) => troopsIf(loose, unit)),
    ],
    text: en`On a score of ${score} for ${TROOPS[troops]}, ${unit} ${RESULTS[result].text}${reason}.`
      .ru`При итоге ${score} по столбцу ${TROOPS[troops]} отряд ${unit} ${RESULTS[result].text}${reason}.`,
  });
  if (result !== 'HOLD_DISORDERED_OR_RETREAT') return RESULTS[result];

  const choice = ruling.decide(holdOrRetreat, {
    by: unit,
    text: en`What does ${unit} do?`.ru`Что делает ${unit}?`,
    options: [
      { id: 'HOLD', text: en`Hold, disordered`.ru`Остаться в беспорядке` },
      ...(breaksIfMoved(ruling, unit) || unit.trait('immobile')
        ? []
        : [{ id: 'RETREAT', text: en`Retreat in good order`.ru`Отступить в порядке` }]),
    ],
    default: 'HOLD',
  });
  return choice === 'HOLD' ? RESULTS.HOLD_DISORDERED : RESULTS.RETREAT;
}
