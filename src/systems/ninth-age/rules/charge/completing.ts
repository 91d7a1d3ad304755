import { present, unique } from '../../../../engine/collections.js';
import { atMost, ranked } from '../../../../engine/geometry/precision.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import { changed } from '../../../../engine/piece.js';
import { choice, field, model, output, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { rangeBetween } from '../general/measuring.js';
import { pickOne } from '../general/picking.js';
import { canFly } from '../general/rates.js';
import { settlePanic } from '../psychology/panic.js';
import { chargeMoveRule, type Charger } from './approach.js';
import { chargeHome } from './charging-home.js';
import { chargeTarget, whomToCharge } from './eligibility.js';
import { failCharge } from './failing.js';
import { rollRange, type ChargeRoll } from './range.js';

export const ChargeResult = model('NinthAgeChargeResult', 'What came of one charge.', {
  unit: output.text(),
  target: output.text(),
  range: field(output.number(), 'Its dice and its Advance Rate.'),
  result: choice('NinthAgeChargeVerdict', ['CHARGED', 'CAUGHT', 'FAILED']),
});

/** A unit that redirected, and whose second target fled too, now picks between them. */
function settleTarget(battle: Battle, unit: Unit): Unit {
  const { redirectedFrom, ...declared } = present(unit.data.declaredCharge);
  const [target, former] = [present(battle.find(declared.target)), battle.find(redirectedFrom)];
  if (!former?.onTable || !former.fleeing || former.side === unit.side || (target.onTable && !target.fleeing))
    return target;
  const nearest = ranked([target, former], (enemy) => (enemy.onTable ? rangeBetween(unit, enemy) : Number.MAX_VALUE));
  const chosen = pickOne(battle, chargeTarget, unit, whomToCharge(unit), nearest);
  unit.change({ declaredCharge: changed(declared, { target: chosen.id }) });
  return chosen;
}

/** Rolls for a unit's charge, and for all others on its target, and then moves them. */
export function completeCharge(battle: Battle, first: Unit, offset?: number): Static<typeof ChargeResult>[] {
  const target = settleTarget(battle, first);
  const chargers = unique([first, ...battle.units])
    .filter((unit) => unit.data.declaredCharge?.target === target.id && settleTarget(battle, unit) === target)
    .map((unit): Charger => {
      const { facing: face, onFoot, secondary = [] } = present(unit.data.declaredCharge);
      return {
        unit,
        from: poseAt(unit, unit.heading),
        target,
        facing: face,
        flying: !onFoot && canFly(unit),
        mayTouch: ({ id }) => secondary.includes(id) && battle.find(id)?.fleeing === false,
        offset: unit === first ? offset : undefined,
      };
    });
  const rolls = new Map(chargers.map((charger) => [charger, rollRange(battle, charger)]));
  const rollOf = (charger: Charger): ChargeRoll => present(rolls.get(charger));
  const inRange = chargers.filter((charger) => target.onTable && atMost(rollOf(charger).needed, rollOf(charger).range));
  const success = target.fleeing ? 'CAUGHT' : 'CHARGED';
  const fail = (charger: Charger): void => {
    if (inRange.includes(charger)) {
      const { unit } = charger;
      battle.ruling.say(chargeMoveRule, {
        by: unit,
        target,
        text: en`${unit} has no way to reach ${target}.`.ru`У ${unit} нет пути к ${target}.`,
      });
    }
    failCharge(battle, charger, rollOf(charger).highest);
  };
  const arrived = chargeHome(battle, inRange, (charger) => rollOf(charger).range);
  for (const charger of chargers) if (!arrived.includes(charger.unit)) fail(charger);
  settlePanic(battle);
  return chargers.map((charger) => ({
    unit: charger.unit.id,
    target: target.id,
    range: rollOf(charger).range,
    result: arrived.includes(charger.unit) ? success : 'FAILED',
  }));
}
