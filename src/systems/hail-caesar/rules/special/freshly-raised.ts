import { flag, integer, record, type Static } from '../../../../engine/schema/builders.js';
import { en, listed, signed, type Phrase } from '../../../../engine/text/phrase.js';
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

function nameOf({ hitsAtBest, disordered, extraDice }: Static<typeof Nerve>): Phrase {
  const effects = [
    hitsAtBest > 1 && en`it hits only on ${hitsAtBest}+`.ru`попадает только на ${hitsAtBest}+`,
    disordered && en`disorder`.ru`беспорядок`,
    extraDice !== 0 && en`attacks ${signed(extraDice)}`.ru`атаки ${signed(extraDice)}`,
  ].filter((effect) => effect !== false);
  return effects.length > 0 ? listed(effects) : en`no effect`.ru`без последствий`;
}

export const freshlyRaised: SpecialRule = {
  rule,
  beforeRound: (battle, unit, mettle) => {
    if (unit.hasSpent('FRESHLY_RAISED')) return;
    unit.spend('FRESHLY_RAISED');
    if (!unit.firstRound) return;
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
