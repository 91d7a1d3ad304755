import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { en, inches, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { awayFrom, contactsOf } from '../general/contact.js';
import { disorder } from '../general/disorder.js';
import type { Reach } from '../general/distances.js';
import { after, barredOn, edgeOn, unitsCrossed } from '../movement/passages.js';
import { breakTestRule, type Verdict } from './break-table.js';
import { takeBreakTest } from './break-test.js';
import { giveGround, isLostGivingGround } from './giving-ground.js';
import { abandonTrain, breaksIfMoved } from './guns-and-wagons.js';
import { destroy } from './losing-units.js';
import { isLostRetreating, retreat } from './retreating.js';

/** The way that a unit goes if it is driven back, and who goes with it. */
export interface Recoil {
  readonly heading: number;
  readonly supports: readonly Unit[];
  /** Carries out the result of a unit that it tramples, for a caller that keeps track of who was driven back. */
  readonly drive?: (victim: Unit, verdict: Verdict, recoil: Recoil) => void;
}

/** Whether `submit` would lose the unit, if nothing else moved first. */
export function isFatal(battle: Battle, unit: Unit, { result }: Verdict, recoil: Recoil): boolean {
  if (result === 'HOLD') return false;
  if (result === 'BREAK' || breaksIfMoved(battle.ruling, unit)) return true;
  if (unit.trait('immobile')) return false;
  return result === 'RETREAT'
    ? isLostRetreating(battle, unit, recoil.heading)
    : isLostGivingGround(battle, unit, recoil);
}

function stampede(
  battle: Battle,
  unit: Unit,
  { heading, drive }: Recoil,
  { length, because }: Reach,
  rule: RuleEntry,
): void {
  const whole = { from: unit.block, heading, length };
  const gone = Math.min(length, edgeOn(battle, whole), barredOn(battle, unit, whole)[0]?.from ?? Infinity);
  const trampled = unitsCrossed(battle, { ...whole, length: gone }, battle.others(unit)).map(({ what }) => what);
  const over = trampled.length > 0 ? en`, trampling ${listed(trampled)}`.ru`, топча ${listed(trampled)}` : '';
  battle.place(unit, after(whole, gone));
  destroy(battle, unit, rule, {
    because,
    text: en`${unit} runs back ${inches(gone)}${over}, and is removed.`
      .ru`${unit} бежит назад на ${inches(gone)}${over}, и снимается со стола.`,
  });
  for (const victim of trampled) {
    if (!victim.onTable) continue;
    const [contact] = contactsOf(battle, victim);
    const recoil = { heading: contact ? awayFrom(victim, contact.face) : heading, supports: [] };
    const verdict = takeBreakTest(battle, victim, {
      cause: 'MELEE',
      why: en`trampled`.ru`потоптан слоном`,
      modifiers: [],
      isFatal: (one) => isFatal(battle, victim, one, recoil),
    });
    if (drive) drive(victim, verdict, recoil);
    else submit(battle, victim, verdict, recoil);
  }
}

/** Carries out a break test's result. Returns true if the unit gave ground. */
export function submit(battle: Battle, unit: Unit, verdict: Verdict, recoil: Recoil): boolean {
  const { ruling } = battle;
  const { result, disordered } = verdict;
  const rooted = result === 'HOLD' ? undefined : unit.trait('immobile');
  if (result === 'BREAK') {
    destroy(battle, unit, breakTestRule, {
      text: en`${unit} is broken, and is removed.`.ru`${unit} разбит и снимается со стола.`,
    });
  } else if (result !== 'HOLD' && abandonTrain(battle, unit)) {
    return false;
  } else if (rooted) {
    const text = en`${unit} cannot move in this formation, and stays.`
      .ru`${unit} не может двигаться в этой формации и остаётся.`;
    ruling.say(rooted.rule, { by: unit, text });
  } else if (result === 'GIVE_GROUND') {
    const wild = unit.trait('stampedes');
    const reach = wild?.value(battle, unit);
    if (!wild || !reach) return giveGround(battle, unit, verdict, recoil);
    stampede(battle, unit, recoil, reach, wild.rule);
  } else if (result === 'RETREAT') retreat(battle, unit, recoil.heading);
  if (disordered && unit.onTable) disorder(battle, unit, breakTestRule);
  return false;
}
