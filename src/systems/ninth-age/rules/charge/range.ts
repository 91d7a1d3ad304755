import { sum } from '../../../../engine/collections.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import type { HouseRuleSource } from '../../../../engine/rulebook/ruleset.js';
import { inBrackets, measured } from '../../../../engine/ruling/notes.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { MADE_FOR, targetFacts, type AboutTarget } from '../general/facts.js';
import { rangeBetween } from '../general/measuring.js';
import { swiftnessOf } from '../general/rates.js';
import { isMostlyIn, shareIn } from '../general/terrain.js';
import type { Charger } from './approach.js';

export const chargeRangeRule = book.rule('charge-range', 'SOURCED', {
  title: en`Charge range`.ru`Дальность нападения`,
  statement: en`A charge succeeds if 2D6 and the unit's lowest Advance Rate come to the distance. One from on a hill at a unit off it re-rolls a failure.`
    .ru`Нападение удаётся, если 2D6 и наименьшая скорость отряда покрывают расстояние. С холма на отряд вне холма неудача перебрасывается.`,
});

const chargeRoll = chargeRangeRule.total<AboutTarget>('charge-range', {
  description: en`The inches that are added to the charger's Advance Rate.`
    .ru`Дюймы, которые добавляются к скорости нападающего.`,
  madeFor: MADE_FOR.unit,
  facts: targetFacts,
});

export const chargingRate = (unit: Unit, flying: boolean): number =>
  Math.min(
    ...unit.members.map(
      ({ stats }) => ((flying ? stats.fly : undefined) ?? stats).advance + (stats.devastatingCharge?.advance ?? 0),
    ),
  );

export function bestRange(
  { ruling }: Battle,
  { unit, target, flying = false }: Charger,
): { allowed: number; because: HouseRuleSource[] } {
  const added = ruling.houseModifiers(chargeRoll, { unit, target });
  return {
    allowed: chargingRate(unit, flying) + 12 + sum(added.map(({ bonus, dice }) => bonus + 6 * dice)),
    because: [...unit.statsChangedBy('advance'), ...added.map(({ source }) => source)],
  };
}

export interface ChargeRoll {
  readonly range: number;
  readonly needed: number;
  readonly highest: number;
}

export function rollRange(battle: Battle, { unit, target, flying = false }: Charger): ChargeRoll {
  const { ruling } = battle;
  const [rate, needed] = [chargingRate(unit, flying), rangeBetween(unit, target)];
  const champion = unit.hasChampion ? unit.trait('champion') : undefined;
  const rangeFor = (total: number): number => rate + Math.max(total, champion?.value.leastChargeRoll ?? 0);
  const downhill = isMostlyIn(battle, unit, 'HILL') && shareIn(battle, target, 'HILL') < 0.5;
  const slope = downhill ? en` downhill`.ru` с холма` : '';
  const { total, highest } = ruling.totalInDetail(chargeRoll, {
    by: unit,
    target,
    subject: { unit, target },
    dice: 2,
    maximised: swiftnessOf(unit),
    tryAgain: (first) => downhill && target.onTable && exceeds(needed, rangeFor(first)),
    text: en`${unit} rolls to charge ${target}${slope}`.ru`${unit} бросает на нападение на ${target}${slope}`,
  });
  const range = rangeFor(total);
  const raised = range - rate - total;
  const modifiers = champion && raised > 0 ? [{ rule: champion.rule, value: raised }] : [];
  const pace = flying ? en`flying Advance Rate`.ru`лётной скоростью` : en`Advance Rate`.ru`скоростью`;
  const verdict = atMost(needed, range) ? en`enough`.ru`хватает` : en`too short`.ru`не хватает`;
  if (target.onTable) {
    ruling.say(chargeRangeRule, {
      by: unit,
      target,
      modifiers,
      because: unit.statsChangedBy('advance'),
      measurement: measured('charge-range', range),
      figures: { passed: atMost(needed, range) },
      marks: () => [
        show.range(unit.shape, range, en`charge range ${inches(range)}`.ru`дальность нападения ${inches(range)}`),
        show.apart(unit, target, needed),
      ],
      text: en`With its ${pace} of ${inches(rate)} and a roll of ${total}${inBrackets(modifiers)}, the range of ${unit} is ${inches(range)}, and ${target} is ${inches(needed)} away: ${verdict}.`
        .ru`При броске ${total}${inBrackets(modifiers)} отряд ${unit}, обладая ${pace} ${inches(rate)}, достаёт на ${inches(range)}, а до ${target} ${inches(needed)}: ${verdict}.`,
    });
  }
  return { range, needed, highest };
}
