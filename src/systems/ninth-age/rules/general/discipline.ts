import { present } from '../../../../engine/collections.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { YES_OR_NO, type RuleEntry, type TestRoll } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import { measured, totalOf, type Cause, type Marks, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { number } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { PSYCHOLOGY } from '../special/psychology.js';
import { contactsOf, modelsInContact, reversed } from './contact.js';
import { MADE_FOR, unitFacts, type AboutUnit } from './facts.js';
import { isWithin, modelOf, rangeBetween } from './measuring.js';

export const disciplineRule = book.rule('discipline', 'SOURCED', {
  title: en`Discipline`.ru`Дисциплина`,
  statement: en`A unit passes a test if 2D6 come to no more than its best Discipline, which is never above 10.`
    .ru`Отряд проходит тест, если сумма 2D6 не больше его лучшей дисциплины, а она не бывает выше 10.`,
});

const generalRule = book.rule('commanding-presence', 'SOURCED', {
  title: en`Commanding Presence`.ru`Присутствие командира`,
  statement: en`Friends within 12 inches may use the General's Discipline, while he is on the table and not fleeing.`
    .ru`Свои в пределах 12 дюймов могут брать дисциплину генерала, пока он на столе и не бежит.`,
});

export const battleStandardRule = book.rule('rally-around-the-flag', 'SOURCED', {
  title: en`Battle Standard`.ru`Армейское знамя`,
  statement: en`Friends within 12 inches may re-roll failed Discipline tests, while its bearer is on the table and not fleeing.`
    .ru`Свои в пределах 12 дюймов могут перебрасывать проваленные тесты дисциплины, пока знаменосец на столе и не бежит.`,
});

const RANGES = {
  general: generalRule.setting('general-range', number(0, 100), {
    default: 12,
    description: en`How far the General's Discipline reaches, in inches.`.ru`Дальность дисциплины генерала в дюймах.`,
  }),
  battleStandard: battleStandardRule.setting('battle-standard-range', number(0, 100), {
    default: 12,
    description: en`How far the Battle Standard reaches, in inches.`.ru`Дальность армейского знамени в дюймах.`,
  }),
};

const standardReroll = battleStandardRule.decision('battle-standard-reroll', {
  description: en`Whether to re-roll a failed Discipline test.`.ru`Перебрасывать ли проваленный тест дисциплины.`,
  madeFor: MADE_FOR.unit,
  options: YES_OR_NO,
  byDefault: en`Yes.`.ru`Да.`,
});

const HIGHEST_DISCIPLINE = 10;

type Role = keyof typeof RANGES;

function leaderOf(battle: Battle, unit: Unit, role: Role): Unit | undefined {
  const leader = battle.find(battle.army(unit.side)?.[role]);
  return leader?.onTable && leader.models > 0 && !(leader.host ?? leader).fleeing && unit.onTable ? leader : undefined;
}

const reachOf = (leader: Unit, range: number): number => range + (leader.trait('auraBonus')?.value ?? 0);

export function leaderNear(
  battle: Battle,
  unit: Unit,
  role: Role,
  range = battle.ruling.setting(RANGES[role]),
): Unit | undefined {
  const leader = leaderOf(battle, unit, role);
  return leader && isWithin(modelOf(leader), unit, reachOf(leader, range)) ? leader : undefined;
}

/** The house rule, if any, that has put the unit in or out of this leader's reach. */
export const reachChangedBy = (battle: Battle, unit: Unit, role: Role): Cause[] =>
  battle.ruling.ifChanged(RANGES[role], (range) => leaderNear(battle, unit, role, range) !== undefined);

function describeReach({ ruling }: Battle, leader: Unit, unit: Unit, role: Role): Phrase {
  const [apart, reach] = [rangeBetween(modelOf(leader), unit), reachOf(leader, ruling.setting(RANGES[role]))];
  const who =
    role === 'general'
      ? en`The General, ${leader},`.ru`Генерал ${leader}`
      : en`The Battle Standard Bearer, ${leader},`.ru`Армейский знаменосец ${leader}`;
  return unit.members.includes(leader)
    ? en`${who} is part of the unit.`.ru`${who} стоит в самом отряде.`
    : en`${who} reaches ${inches(reach)}, and ${unit} is ${inches(apart)} away.`
        .ru`${who} действует на ${inches(reach)}, а до ${unit} ${inches(apart)}.`;
}

function sayReach(battle: Battle, unit: Unit, role: Role): void {
  const leader = present(leaderOf(battle, unit, role));
  const from = modelOf(leader);
  battle.ruling.say(RANGES[role].rule, {
    by: leader,
    target: unit,
    because: [RANGES[role]],
    measurement: measured('range', rangeBetween(from, unit)),
    marks: () =>
      !unit.members.includes(leader) && [
        show.range(from.shape, reachOf(leader, battle.ruling.setting(RANGES[role]))),
        show.apart(from, unit, rangeBetween(from, unit)),
      ],
    text: describeReach(battle, leader, unit, role),
  });
}

export const facesFear = (battle: Battle, unit: Unit): boolean =>
  contactsOf(battle, unit).some(
    (contact) =>
      contact.enemy.anyHas('causesFear') &&
      modelsInContact(battle, reversed(contact)).some(({ stand }) => stand.pool.piece.trait('causesFear')),
  );

/** The best that the unit can call on. Fear counts once, whether it is the unit's or the General's. */
function disciplineOf(battle: Battle, unit: Unit): { source: Unit; afraid: boolean } {
  const general = leaderNear(battle, unit, 'general');
  const frightened = facesFear(battle, unit);
  const options = unit.members.map((source) => ({ source, afraid: frightened && !source.trait('ignoresFear') }));
  if (general) {
    const own = !general.trait('ignoresFear') && facesFear(battle, general.host ?? general);
    options.push({ source: general, afraid: own || options.every(({ afraid }) => afraid) });
  }
  return present(ranked(options, ({ source, afraid }) => Number(afraid) - source.stats.discipline)[0]);
}

export const disciplineTest = (rule: Rule, id: string, description: Phrase): TestRoll<AboutUnit> =>
  rule.test(id, { description, madeFor: MADE_FOR.unit, facts: unitFacts });

interface Test {
  readonly text: Phrase;
  readonly marks?: Marks;
  readonly modifiers?: readonly NamedModifier[];
  readonly maximised?: readonly RuleEntry[];
  /** The rule that halves its Discipline. */
  readonly halved?: RuleEntry;
  readonly because?: readonly Cause[];
}

export function testDiscipline(battle: Battle, roll: TestRoll<AboutUnit>, unit: Unit, test: Test): boolean {
  const { ruling } = battle;
  const { source, afraid } = disciplineOf(battle, unit);
  const value = source.stats.discipline;
  const modifiers = [...(test.modifiers ?? [])];
  if (afraid) modifiers.push({ rule: PSYCHOLOGY.FEAR.rule, value: -1 });
  if (test.halved) modifiers.push({ rule: test.halved, value: -Math.floor((value + totalOf(modifiers)) / 2) });
  if (!unit.members.includes(source) || reachChangedBy(battle, unit, 'general').length > 0)
    sayReach(battle, unit, 'general');
  const bearer = leaderNear(battle, unit, 'battleStandard');
  const { passed } = ruling.test(roll, {
    by: unit,
    subject: { unit },
    dice: 2,
    value,
    cap: HIGHEST_DISCIPLINE,
    modifiers,
    maximised: test.maximised,
    marks: test.marks,
    because: [...(test.because ?? []), ...source.statsChangedBy('discipline')],
    text:
      source === unit
        ? test.text
        : en`${test.text}, on the Discipline of ${source}`.ru`${test.text}, с дисциплиной ${source}`,
    tryAgain: (first) => {
      if (first.passed || !bearer) return false;
      const reach = describeReach(battle, bearer, unit, 'battleStandard');
      const text = en`${reach} Does ${unit} re-roll?`.ru`${reach} ${unit} перебрасывает?`;
      return ruling.confirm(standardReroll, { by: unit, default: true, because: [RANGES.battleStandard], text });
    },
  });
  if (!passed && !bearer && reachChangedBy(battle, unit, 'battleStandard').length > 0)
    sayReach(battle, unit, 'battleStandard');
  return passed;
}
