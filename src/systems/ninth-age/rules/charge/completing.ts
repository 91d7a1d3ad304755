import { present, unique } from '../../../../engine/collections.js';
import { atMost, ranked } from '../../../../engine/geometry/precision.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import type { Measure } from '../../../../engine/measures.js';
import { changed } from '../../../../engine/piece.js';
import { choice, field, model, output, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { rangeBetween } from '../general/measuring.js';
import { canFly } from '../general/rates.js';
import { settlePanic } from '../psychology/panic.js';
import { chargeMoveRule, type Charger } from './approach.js';
import { chargeHome } from './charging-home.js';
import { chargerIn, chargingOutOf, standingApart } from './charging-out.js';
import { chargeTarget, whomToCharge } from './eligibility.js';
import { failCharge } from './failing.js';
import { rollRange } from './range.js';

export const ChargeResult = model('NinthAgeChargeResult', 'What came of one charge.', {
  unit: output.text(),
  target: output.text(),
  range: field(output.number(), 'Its dice and its Advance Rate.'),
  result: field(
    choice('NinthAgeChargeVerdict', ['CHARGED', 'CAUGHT', 'FAILED', 'DESTROYED']),
    '`CAUGHT`: it ran down a fleeing target. `DESTROYED`: Dangerous Terrain killed the charger on its way in.',
  ),
});

export const chargeRange: Measure = {
  name: 'range',
  text: en`Charge range, in inches`.ru`Дальность нападения в дюймах`,
  isSettledEarly: true,
};

type Result = Static<typeof ChargeResult>;

/** A unit that redirected, and whose second target fled too, now picks between them. */
function settleTarget(battle: Battle, unit: Unit): Unit {
  const { redirectedFrom, ...declared } = present(unit.data.declaredCharge);
  const [target, former] = [present(battle.find(declared.target)), battle.find(redirectedFrom)];
  if (!former?.onTable || !former.fleeing || former.side === unit.side || (target.onTable && !target.fleeing))
    return target;
  const nearest = ranked([target, former], (enemy) => (enemy.onTable ? rangeBetween(unit, enemy) : Number.MAX_VALUE));
  const chosen = battle.ruling.pick(chargeTarget, unit, whomToCharge(unit), nearest);
  unit.change({ declaredCharge: changed(declared, { target: chosen.id }) });
  return chosen;
}

export function chargerFor(battle: Battle, unit: Unit, target: Unit, offset?: number): Charger {
  const { facing: face, onFoot, secondary = [] } = present(unit.data.declaredCharge);
  return {
    unit,
    from: poseAt(unit, unit.heading),
    target,
    facing: face,
    declared: true,
    flying: !onFoot && canFly(unit),
    mayTouch: ({ id }) => secondary.includes(id) && battle.find(id)?.fleeing === false,
    offset,
  };
}

/** Panic from another's move may end a charge that has been rolled for. */
const isRouted = ({ unit }: Charger): boolean => unit.fleeing || !unit.onTable;

function rollAndMove(battle: Battle, first: Unit, offset: number | undefined): Result[] {
  const target = settleTarget(battle, first);
  const rolled = unique([first, ...battle.units])
    .filter((unit) => unit.data.declaredCharge?.target === target.id && settleTarget(battle, unit) === target)
    .map((unit) => {
      const charger = chargerFor(battle, unit, target, unit === first ? offset : undefined);
      const roll = rollRange(battle, charger);
      battle.ruling.tally(chargeRange, unit, roll.range);
      const blockedRange = unit.data.declaredCharge?.blockedPath ? roll.range : undefined;
      return {
        charger: { ...charger, blockedRange },
        roll,
        inRange: target.onTable && atMost(roll.needed, roll.range),
      };
    });
  battle.ruling.settle(chargeRange);
  const success = target.fleeing ? 'CAUGHT' : 'CHARGED';
  const [arrived, thinned]: [Unit[], Unit[]] = [[], []];
  const waiting = (): typeof rolled =>
    rolled.filter(({ charger, inRange }) => inRange && !arrived.includes(charger.unit) && !isRouted(charger));
  const moveIn = (): void => {
    const chargers = waiting().flatMap(({ charger }) => (thinned.includes(charger.unit) ? [] : [charger]));
    // Those that chase a fleeing unit go one at a time, and the rest take their places together.
    for (const group of target.fleeing ? chargers.map((one) => [one]) : [chargers]) {
      if (group.every(isRouted) || !target.onTable) continue;
      const moved = chargeHome(battle, group);
      arrived.push(...moved.arrived);
      thinned.push(...moved.thinned);
      settlePanic(battle);
    }
  };
  const fail = ({ charger, roll, inRange }: (typeof rolled)[number]): void => {
    if (isRouted(charger)) return;
    const { unit } = charger;
    if ((inRange && !thinned.includes(unit)) || !target.onTable) {
      const text = target.onTable
        ? en`${unit} has the range, but no way to reach ${target}.`
            .ru`Дальности ${unit} хватает, но пути к ${target} нет.`
        : en`${target} is no longer there for ${unit} to charge.`.ru`${target} уже нет, и ${unit} не на кого нападать.`;
      battle.ruling.say(chargeMoveRule, { by: unit, target, text });
    }
    failCharge(battle, charger, roll.highest);
    settlePanic(battle);
  };
  moveIn();
  const short = rolled.filter(({ inRange }) => !inRange);
  short.forEach(fail);
  // Those that fell short may have cleared the way for others.
  if (short.length > 0) moveIn();
  waiting().forEach(fail);
  return rolled.map(({ charger: { unit }, roll }) => ({
    unit: unit.id,
    target: target.id,
    range: roll.range,
    result: arrived.includes(unit) && !unit.fleeing ? (unit.onTable ? success : 'DESTROYED') : 'FAILED',
  }));
}

/** Rolls for the charge that a unit holds, and for all others on its target, and then moves them. */
export function completeCharge(battle: Battle, holder: Unit, offset?: number): Result[] {
  const first = chargerIn(holder);
  return standingApart(chargingOutOf(battle.units), () => rollAndMove(battle, first, offset));
}
