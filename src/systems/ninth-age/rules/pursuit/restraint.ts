import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { contactsOf, isEngaged } from '../general/contact.js';
import { disciplineTest, testDiscipline } from '../general/discipline.js';
import { MADE_FOR } from '../general/facts.js';
import { requireEnemy, requireInPlay } from '../general/in-play.js';
import { rangeBetween } from '../general/measuring.js';
import { hasShakenModels, SHAKEN } from '../psychology/shaken.js';

export const restraintRule = book.rule('pursuing', 'SOURCED', {
  title: en`Pursuit and restraint`.ru`Преследование и сдерживание`,
  statement: en`A unit that touches a broken enemy and no unbroken one may pursue one of them. To hold back it must pass a Discipline test. Shaken units and war machines never pursue.`
    .ru`Отряд, который касается разгромленного врага и не касается неразгромленных, может преследовать одного из них. Чтобы остаться, нужно пройти тест дисциплины. Потрясённые отряды и боевые машины не преследуют.`,
});

export const overrunRule = book.rule('overrun', 'SOURCED', {
  title: en`Overrun`.ru`Прорыв`,
  statement: en`A charger whose foes are all wiped out in or before its First Round may pursue straight ahead, with no pivot. It needs no test to stay.`
    .ru`Нападавший, чьи противники уничтожены в его первом раунде или раньше, может преследовать прямо вперёд, без разворота. Чтобы остаться, тест не нужен.`,
});

export const restraint = restraintRule.setting('restraint', oneOf(['TEST', 'FREE_CHOICE']), {
  default: 'TEST',
  description: en`FREE_CHOICE: there is no test, a winner chooses after the flee roll, and Frenzy must pursue.`
    .ru`FREE_CHOICE: теста нет, победитель выбирает после броска отступления, а бешеные преследуют всегда.`,
});

const restraintTest = disciplineTest(
  restraintRule,
  'restraint-test',
  en`A Discipline test not to pursue.`.ru`Тест дисциплины, чтобы не преследовать.`,
);

const pursuitChoice = restraintRule.decision('pursue', {
  description: en`Where restraint is a free choice, whether a winner that the action left out pursues after all.`
    .ru`При свободном выборе: преследует ли всё же победитель, не названный в действии.`,
  madeFor: MADE_FOR.unit,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

const pursuitTarget = restraintRule.decision('pursuit-target', {
  description: en`Which broken enemy is pursued by a unit that did not hold back.`
    .ru`Кого из разгромленных преследует не сдержавшийся отряд.`,
  madeFor: MADE_FOR.unit,
  byDefault: en`The first on the board.`.ru`Первого в списке.`,
});

export interface Pursuit {
  readonly unit: Unit;
  /** An overrun has none. */
  readonly target?: Unit;
}

export const brokenFoes = (battle: Battle, unit: Unit): Unit[] =>
  contactsOf(battle, unit)
    .map(({ enemy }) => enemy)
    .filter(({ data }) => data.broken);

function whyStill(unit: Unit): Phrase | undefined {
  if (unit.fleeing) return en`it is fleeing`.ru`он бежит`;
  if (unit.trait('warMachine')) return en`it is a war machine`.ru`это боевая машина`;
  return hasShakenModels(unit) ? SHAKEN : undefined;
}

export function whyNoPursuit(battle: Battle, unit: Unit): Phrase | undefined {
  const foe = contactsOf(battle, unit).find(({ enemy }) => !enemy.data.broken)?.enemy;
  return whyStill(unit) ?? (foe && en`it is still engaged with ${foe}`.ru`он ещё связан боем с ${foe}`);
}

export const mayOverrun = (battle: Battle, unit: Unit): boolean =>
  (unit.data.postCombat?.includes('OVERRUN') ?? unit.charging) && !whyStill(unit) && !isEngaged(battle, unit);

export function checkPursuit(battle: Battle, { unit, target }: Pursuit): void {
  const { ruling } = battle;
  requireInPlay(battle, unit);
  if (!target) {
    if (mayOverrun(battle, unit)) return;
    const why =
      whyStill(unit) ??
      en`only a charger with no foes left does. To pursue, name the target`
        .ru`это может лишь нападавший, у которого не осталось противников. Для преследования укажите цель`;
    ruling.object(overrunRule, 'CANNOT_OVERRUN', {
      by: unit,
      text: en`${unit} cannot overrun: ${why}.`.ru`${unit} не может прорываться: ${why}.`,
    });
    return;
  }
  requireEnemy(battle, unit, target);
  const why = whyNoPursuit(battle, unit);
  if (!target.data.broken) {
    ruling.object(restraintRule, 'NOT_BROKEN', {
      by: unit,
      text: en`${target} has not broken.`.ru`${target} не разгромлен.`,
    });
  } else if (!brokenFoes(battle, unit).includes(target)) {
    ruling.object(restraintRule, 'NOT_IN_CONTACT', {
      by: unit,
      limit: { measured: rangeBetween(unit, target), allowed: battle.tolerance, scale: 'INCHES' },
      text: en`${unit} is not in contact with ${target}.`.ru`${unit} не в контакте с ${target}.`,
    });
  } else if (why) {
    ruling.object(restraintRule, 'CANNOT_PURSUE', {
      by: unit,
      text: en`${unit} cannot pursue: ${why}.`.ru`${unit} не может преследовать: ${why}.`,
    });
  }
}

function holdsBack(battle: Battle, unit: Unit): boolean {
  const { ruling } = battle;
  const frenzy = unit.anyHas('frenzied');
  if (ruling.setting(restraint) === 'TEST') {
    const text = en`${unit} tests to restrain`.ru`${unit} проходит тест, чтобы сдержаться`;
    return testDiscipline(battle, restraintTest, unit, { text, maximised: frenzy ? [frenzy.rule] : [] });
  }
  const because = [restraint];
  if (!frenzy)
    return !ruling.confirm(pursuitChoice, {
      by: unit,
      default: false,
      because,
      text: en`Does ${unit} pursue?`.ru`${unit} преследует?`,
    });
  ruling.say(frenzy.rule, {
    by: unit,
    because,
    text: en`${unit} is frenzied, and must pursue.`.ru`${unit} в бешенстве и обязан преследовать.`,
  });
  return false;
}

/** The pursuits of those that would rather stay, and do not. */
export function restrain(battle: Battle, units: readonly Unit[]): Pursuit[] {
  return units
    .filter((unit) => !holdsBack(battle, unit))
    .map((unit) => {
      const text = en`Whom does ${unit} pursue?`.ru`Кого преследует ${unit}?`;
      return { unit, target: battle.ruling.pick(pursuitTarget, unit, text, brokenFoes(battle, unit)) };
    });
}
