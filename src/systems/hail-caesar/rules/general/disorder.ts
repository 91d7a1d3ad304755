import type { RuleEntry, Setting } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { FOR_THE_UNIT, successes } from '../../model/vocabulary.js';
import { unitFacts } from './facts.js';

export const disorderRule = book.rule('disorder', 'SOURCED', {
  title: en`Disorder`.ru`Беспорядок`,
  statement: en`A disordered unit hits at -1, takes no orders, and moves on its own initiative only to withdraw, and only if it is in open order or of a broken division.`
    .ru`Отряд в беспорядке попадает с -1, не получает приказов, а по инициативе может лишь отходить, если он в открытой формации или из разбитой дивизии.`,
});

const disorderTest = disorderRule.pool('disorder-test', {
  description: en`To keep order, after passing through friends or charging spears, pikes or elephants.`
    .ru`Сохранить порядок после прохода сквозь своих или атаки на копья, пики или слонов.`,
  madeFor: FOR_THE_UNIT,
  success: successes,
  facts: unitFacts,
});

export const disordersOn = (rule: Rule, id: string, basis = rule.basis): Setting<number> =>
  rule.setting(id, integer(0, 6), {
    default: 3,
    basis,
    description: en`The disorder test fails on this or less.`
      .ru`Тест на беспорядок провален при этом результате и ниже.`,
  });

export function disorder({ ruling }: Battle, unit: Unit, rule: RuleEntry, because?: readonly Cause[]): void {
  unit.mark('DISORDERED');
  if (unit.disordered) return;
  unit.change({ disordered: true });
  ruling.say(rule, { by: unit, because, text: en`${unit} is disordered.`.ru`${unit} приходит в беспорядок.` });
}

export function testForDisorder(battle: Battle, unit: Unit, failsOn: Setting<number>): void {
  const { ruling } = battle;
  const { title } = failsOn.rule;
  const { successes: kept } = ruling.pool(disorderTest, {
    by: unit,
    subject: { unit },
    dice: 1,
    need: ruling.setting(failsOn) + 1,
    because: [failsOn],
    text: en`${unit} tests to keep its order (${title})`.ru`${unit} пытается сохранить порядок (${title})`,
  });
  if (kept === 0) disorder(battle, unit, failsOn.rule);
}

export function regainOrder({ ruling }: Battle, unit: Unit, rule: RuleEntry, because?: readonly Cause[]): void {
  unit.change({ disordered: false });
  ruling.say(rule, {
    by: unit,
    because,
    text: en`${unit} is no longer disordered.`.ru`${unit} восстанавливает порядок.`,
  });
}
