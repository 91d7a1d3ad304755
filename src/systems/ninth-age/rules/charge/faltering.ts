/** Panic at losses to Dangerous Terrain, which may keep a unit from getting where it was going. */
import { poseAt } from '../../../../engine/geometry/routes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { Entry } from '../damage/entering.js';
import { panicRule } from '../psychology/alarms.js';
import { flee, headingAway } from '../psychology/flight.js';
import { panics } from '../psychology/panic.js';

/** Takes any Panic Test that the unit owes as from its entry. True if it fails, and it is then left there. */
export function panicsAt(battle: Battle, unit: Unit, { pose }: Entry): boolean {
  const alarm = battle.alarms.find((one) => one.unit === unit);
  if (!alarm) return false;
  const arrived = poseAt(unit, unit.heading);
  unit.moveTo(pose, pose.heading);
  if (panics(battle, alarm)) return true;
  unit.moveTo(arrived, arrived.heading);
  return false;
}

function fleeFrom(battle: Battle, unit: Unit, { feature }: Entry, goal: Unit | Phrase, target?: Unit): void {
  battle.ruling.say(panicRule, {
    by: unit,
    target,
    text: en`${unit} panics on its way, so it never reaches ${goal}, and flees from where it entered ${feature}.`
      .ru`${unit} паникует по пути, поэтому не доходит до ${goal} и бежит с того места, где вошёл в ${feature}.`,
  });
  flee(battle, unit, headingAway(battle, unit));
}

export function fleeShortOf(battle: Battle, unit: Unit, entry: Entry, target?: Unit): void {
  fleeFrom(battle, unit, entry, target ?? en`the table edge`.ru`края стола`, target);
}

/** For a march or a failed charge. A war machine that panics does not flee, so it is left to test where it stands. */
export function falter(battle: Battle, unit: Unit, entry: Entry | undefined): void {
  if (!entry || unit.trait('warMachine') || !panicsAt(battle, unit, entry)) return;
  fleeFrom(battle, unit, entry, en`the end of its move`.ru`конца пути`);
}
