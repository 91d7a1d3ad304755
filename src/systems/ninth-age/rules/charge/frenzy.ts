import { changed } from '../../../../engine/piece.js';
import type { Objection } from '../../../../engine/ruling/notes.js';
import { number } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { BoardTurn } from '../../model/board.js';
import { disciplineTest, testDiscipline } from '../general/discipline.js';
import { isWithin, reachesFrontArc } from '../general/measuring.js';
import { canFly, rateOf } from '../general/rates.js';
import { whyHeld } from '../psychology/shaken.js';
import { PSYCHOLOGY } from '../special/psychology.js';
import type { Approach } from './approach.js';
import { declareCharge } from './declaring.js';
import { chargesOpenTo, chargeTarget, weighCharge, whomToCharge } from './eligibility.js';
import { chargingRate } from './range.js';

export const frenzyRule = PSYCHOLOGY.FRENZY.rule;

const frenzyReach = frenzyRule.setting('frenzy-reach', number(0, 100), {
  default: 7,
  description: en`An enemy within its Advance Rate and this many inches tests a frenzied unit.`
    .ru`Враг в пределах скорости и стольких дюймов вызывает тест на бешенство.`,
});

const frenzyTest = disciplineTest(
  frenzyRule,
  'frenzy-test',
  en`A Discipline test not to charge.`.ru`Тест дисциплины, чтобы не напасть.`,
);

/** Takes the Frenzy Tests with which a Charge Phase opens, unless that has been done. */
export function openCharges(battle: Battle): void {
  const { turn, ruling } = battle;
  if (!turn || turn.stage) return;
  battle.turn = changed(turn, { stage: 'DECLARING' });
  for (const unit of battle.units) {
    if (unit.side !== turn.activeSide || !unit.anyHas('frenzied') || whyHeld(battle, unit)) continue;
    const range =
      Math.max(rateOf(unit, 'advance'), rateOf(unit, 'advance', canFly(unit))) + ruling.setting(frenzyReach);
    const enemy = battle.enemiesOf(unit).find((other) => isWithin(unit, other, range) && reachesFrontArc(unit, other));
    if (!enemy) continue;
    const text = en`${unit} has ${enemy} within ${inches(range)} ahead, and tests not to charge`
      .ru`Перед ${unit} в пределах ${inches(range)} стоит ${enemy}: тест, чтобы не напасть`;
    if (!testDiscipline(battle, frenzyTest, unit, { text, maximised: [frenzyRule], because: [frenzyReach] }))
      unit.mark('MUST_CHARGE');
  }
}

/** The same charge on foot or in flight, if that is faster and a failed Frenzy Test leaves the unit no choice. */
export function fasterWay(
  battle: Battle,
  { charger: { unit, target, flying = false } }: Approach,
): Approach | undefined {
  if (!unit.did('MUST_CHARGE') || !canFly(unit) || chargingRate(unit, !flying) <= chargingRate(unit, flying))
    return undefined;
  const prospect = weighCharge(battle, unit, target, flying);
  return 'approach' in prospect ? prospect.approach : undefined;
}

export const mustHurry = (unit: Unit): Objection => ({
  by: unit,
  text: en`${unit} failed its Frenzy Test, and must charge at the higher of its Advance Rates.`
    .ru`${unit} провалил тест на бешенство и обязан нападать с большей из своих скоростей.`,
});

/** Ends the declarations, making those that Frenzy compels. */
export function closeDeclarations(battle: Battle): void {
  openCharges(battle);
  if (battle.turn?.stage !== 'DECLARING') return;
  for (const unit of battle.units) {
    const open = unit.onTable && unit.did('MUST_CHARGE') && !unit.did('CHARGE') ? chargesOpenTo(battle, unit) : [];
    if (open.length === 0) continue;
    battle.ruling.say(frenzyRule, {
      by: unit,
      text: en`${unit} failed its Frenzy Test, and must charge.`
        .ru`${unit} провалил тест на бешенство и обязан напасть.`,
    });
    declareCharge(battle, battle.ruling.pick(chargeTarget, unit, whomToCharge(unit), open).approach);
  }
  battle.turn = changed<BoardTurn>(battle.turn, { stage: 'MOVING_CHARGERS' });
}
