import { flag, integer, record, type Static } from '../../../../engine/schema/builders.js';
import { en, signed, type Phrase } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { FOR_THE_UNIT } from '../../model/vocabulary.js';
import { disorder } from '../general/disorder.js';
import { unitFacts } from '../general/facts.js';
import { Score } from '../general/modifiers.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('freshly-raised', 'SOURCED', {
  title: en`Freshly Raised`.ru`Новобранцы`,
  statement: en`As its first melee of the game begins, a die shows how it behaves in that round.`
    .ru`В начале первой за игру рукопашной кубик определяет, как отряд поведёт себя в этом раунде.`,
});

const Nerve = record({ hitsAtBest: Score, disordered: flag(), extraDice: integer(-20, 20) });
const steady = { hitsAtBest: 1, disordered: false, extraDice: 0 };
const panicky = { ...steady, hitsAtBest: 6 };

const table = rule.table('freshly-raised', Nerve, {
  description: en`Its first round, by the die.`.ru`Первый раунд отряда по результату кубика.`,
  rows: {
    1: { ...panicky, disordered: true },
    2: panicky,
    3: panicky,
    4: steady,
    5: steady,
    6: { ...steady, extraDice: 1 },
  },
});

const roll = rule.total('freshly-raised', {
  description: en`How it meets its first melee.`.ru`Как отряд встретит первую рукопашную.`,
  madeFor: FOR_THE_UNIT,
  facts: unitFacts,
});

function nameOf({ hitsAtBest, extraDice }: Static<typeof Nerve>): Phrase {
  if (hitsAtBest > 1) return en`it hits only on ${hitsAtBest}+`.ru`попадает только на ${hitsAtBest}+`;
  return extraDice === 0
    ? en`no effect`.ru`без последствий`
    : en`attacks ${signed(extraDice)}`.ru`атаки ${signed(extraDice)}`;
}

export const freshlyRaised: SpecialRule = {
  rule,
  beforeRound: (battle, unit, mettle) => {
    if (unit.hasSpent('FRESHLY_RAISED')) return;
    unit.spend('FRESHLY_RAISED');
    const entry = battle.ruling.lookUp(roll, table, {
      by: unit,
      subject: { unit },
      dice: 1,
      name: nameOf,
      text: en`${unit} is Freshly Raised, and meets its first melee`
        .ru`${unit} (Новобранцы) вступает в первую рукопашную`,
    });
    const { hitsAtBest, disordered, extraDice } = entry.row;
    mettle.because.push(...entry.changedBy('hitsAtBest', 'extraDice'));
    if (hitsAtBest > 1) mettle.hitsAtBest = { value: hitsAtBest, rule };
    if (extraDice !== 0) mettle.extraDice.push({ rule, value: extraDice });
    if (disordered) disorder(battle, unit, rule, entry.changedBy('disordered'));
  },
};
