import { en } from '../../../../engine/text/phrase.js';
import type { Alarm, Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { chargingOutOf, partCompany, standingApart } from '../charge/charging-out.js';
import { isEngaged } from '../general/contact.js';
import { disciplineTest, testDiscipline } from '../general/discipline.js';
import { panicRule } from './alarms.js';
import { flee, headingAway } from './flight.js';
import { shake } from './shaken.js';

const panicTest = disciplineTest(
  panicRule,
  'panic-test',
  en`A Discipline test against panic.`.ru`Тест дисциплины против паники.`,
);

/** Takes the test, if the unit is one that does. True if it fails. */
export function panics(battle: Battle, { unit, reason, because }: Alarm): boolean {
  if (!unit.onTable || unit.fleeing || unit.thisTurn.panicPassed || isEngaged(battle, unit)) return false;
  const fearless = unit.mostHave('neverPanics');
  if (fearless)
    battle.ruling.say(fearless.rule, {
      by: unit,
      text: en`${unit} does not panic, though ${reason}.`.ru`${unit} не паникует, хотя ${reason}.`,
    });
  const text = en`${unit} tests for panic, as ${reason}`.ru`${unit} проходит тест на панику: ${reason}`;
  if (!fearless && !testDiscipline(battle, panicTest, unit, { text, because })) return true;
  unit.remember({ panicPassed: true });
  return false;
}

function spreadPanic(battle: Battle, beforeFlight?: (routed: Unit[]) => void): void {
  const failed = new Set<Unit>();
  for (let wave = 0; battle.alarms.length > 0; wave++) {
    const routed = battle.alarms
      .splice(0)
      .filter((alarm) => !failed.has(alarm.unit) && panics(battle, alarm) && failed.add(alarm.unit));
    if (wave === 0) beforeFlight?.([...failed]);
    for (const { unit, from } of routed) {
      partCompany(battle, unit);
      if (unit.trait('warMachine')) shake(battle, unit, 1);
      else if (unit.onTable) flee(battle, unit, headingAway(battle, unit, from));
    }
  }
}

/**
 * Takes the tests that are owed, all before anyone moves, and then those that the flights cause. Nobody fails twice.
 * `beforeFlight` is told who failed the first of them.
 */
export function settlePanic(battle: Battle, beforeFlight?: (routed: Unit[]) => void): void {
  if (battle.alarms.length === 0) return;
  standingApart(chargingOutOf(battle.units), () => {
    spreadPanic(battle, beforeFlight);
  });
}
