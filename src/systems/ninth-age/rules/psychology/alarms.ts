/** What makes a unit owe a Panic Test. */
import { integer, number } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MOST_HEALTH } from '../../model/unit.js';
import { healthPoints } from '../../model/vocabulary.js';
import { chargingOutOf } from '../charge/charging-out.js';
import { isEngaged } from '../general/contact.js';
import { isWithin } from '../general/measuring.js';

export const panicRule = book.rule('panic', 'SOURCED', {
  title: en`Panic`.ru`Паника`,
  statement: en`A unit tests when a friend within 6 inches breaks or is destroyed, when a friend flees through it, or when it loses a quarter of its Health Points in a phase. It flees if it fails. It does not test if engaged or fleeing, or after passing in that phase.`
    .ru`Отряд проходит тест, когда свой в пределах 6 дюймов разгромлен или уничтожен, когда свой бежит сквозь него или когда он теряет четверть очков здоровья за фазу. При провале он бежит. Теста нет в бою, в бегстве и после успешного теста в этой фазе.`,
});

const panicRange = panicRule.setting('panic-range', number(0, 100), {
  default: 6,
  description: en`How far panic spreads from a friend, in inches.`
    .ru`Как далеко от своего расходится паника, в дюймах.`,
});

const panicLosses = panicRule.setting('panic-losses', integer(1, 100), {
  default: 25,
  description: en`The percentage of Health Points whose loss in one phase causes a test.`
    .ru`Процент очков здоровья, потеря которого за фазу вызывает тест.`,
});

export function alarmFriends(battle: Battle, source: Unit, reason: Phrase): void {
  const range = battle.ruling.setting(panicRange);
  const { units } = battle;
  for (const unit of units.concat(chargingOutOf(units))) {
    if (unit === source || unit.side !== source.side || !isWithin(unit, source, range)) continue;
    if (!isEngaged(battle, unit)) battle.alarms.push({ unit, reason, because: [panicRange] });
  }
}

/** It was bought as one model, and has had no company this phase. */
const isLoneModel = (unit: Unit, phaseHealth: number): boolean =>
  (unit.data.startingModels ?? unit.models) === 1 &&
  unit.headcount === 1 &&
  unit.members.every(({ stats }) => phaseHealth <= stats.health);

/** `lost` leaves out what was lost in combat. */
export function noteLosses(battle: Battle, unit: Unit, healthBefore: number, lost: number, from?: Unit): void {
  const { phaseHealth = healthBefore, phaseLosses: earlier = 0 } = unit.thisTurn;
  const phaseLosses = Math.min(MOST_HEALTH, earlier + lost);
  unit.remember({ phaseHealth, phaseLosses });
  if (
    lost === 0 ||
    isLoneModel(unit, phaseHealth) ||
    phaseLosses * 100 < phaseHealth * battle.ruling.setting(panicLosses)
  )
    return;
  battle.alarms.push({
    unit,
    from,
    because: [panicLosses],
    reason: en`it has lost ${phaseLosses} of ${healthPoints(phaseHealth)} this phase`
      .ru`за фазу потеряно очков здоровья: ${phaseLosses} из ${phaseHealth}`,
  });
}
