/** Charges on the other enemies that a charger cannot avoid touching. */
import { unique } from '../../../../engine/collections.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../general/facts.js';
import { approachesOf, type Approach } from './approach.js';
import { groundAhead } from './eligibility.js';

export const secondaryRule = book.rule('multiple-charges', 'SOURCED', {
  title: en`Multiple Charges`.ru`Нападение на несколько целей`,
  statement: en`Unless its target flees, a charger that cannot avoid touching other enemies declares secondary charges on as few of them as it can, and each reacts.`
    .ru`Если цель не убежала, а других врагов нельзя не задеть, отряд объявляет побочные нападения на как можно меньшее их число, и каждый из них реагирует.`,
});

const secondaryTarget = secondaryRule.decision('secondary-target', {
  description: en`Whom a unit charges next, of the other enemies that it must touch.`
    .ru`На кого из других врагов, которых нельзя не задеть, отряд нападает следующим.`,
  madeFor: MADE_FOR.unit,
  byDefault: en`One that it touches with the most models in contact with its target.`
    .ru`На того, кого он заденет при наибольшем числе моделей в контакте с целью.`,
});

const MOST_SECONDARY = 16;

/** Each smallest set of other enemies that would let this charge in. */
export function secondaryChoices(battle: Battle, approach: Approach): Unit[][] {
  const { charger, others: fewest } = approach;
  if (fewest.length === 0) return [];
  const sets = [fewest];
  for (const { others } of approachesOf(battle, charger, { ...groundAhead(battle, charger), hasty: true })) {
    if (others.length > fewest.length) break;
    sets.push(others);
  }
  return sets.map((set) => battle.units.filter((unit) => set.includes(unit)).slice(0, MOST_SECONDARY));
}

/** The targets, one at a time, so that each reacts before the next is named, for as long as the first target `stands`. */
export function* secondaryTargets(
  { ruling }: Battle,
  unit: Unit,
  choices: readonly Unit[][],
  stands: () => boolean,
): Generator<Unit> {
  const text = en`${unit} cannot avoid other enemies. Whom does it charge too?`
    .ru`${unit} не может не задеть других врагов. На кого ещё он нападает?`;
  for (let left = choices; left.flat().length > 0 && unit.data.declaredCharge && stands();) {
    const chosen = ruling.pick(secondaryTarget, unit, text, unique(left.flat()));
    left = left.filter((set) => set.includes(chosen)).map((set) => set.filter((other) => other !== chosen));
    if (chosen.onTable) yield chosen;
  }
}
