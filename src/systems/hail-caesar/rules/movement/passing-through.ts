import { outlineOf, type Block } from '../../../../engine/geometry/blocks.js';
import { relativeTo } from '../../../../engine/geometry/points.js';
import { exceeds, JUST_BEYOND } from '../../../../engine/geometry/precision.js';
import { circle, type Shape } from '../../../../engine/geometry/shapes.js';
import { spansWithin } from '../../../../engine/geometry/spans.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { disordersOn, testForDisorder } from '../general/disorder.js';
import { unitsCrossed, type Slide } from './passages.js';

const passingRule = book.rule('passing-through', 'SOURCED', {
  title: en`Passing through friends`.ru`Проход сквозь своих`,
  statement: en`Both units test for disorder when a move takes either across the other's leader. That open order is exempt is unverified. The score is our own, and by our reading a unit that fails still finishes its move or charge.`
    .ru`Если при движении один отряд задевает лидера другого, оба проходят тест на беспорядок. Исключение для открытой формации не проверено. Нужный результат выбран нами, и в нашем прочтении проваливший тест отряд всё же завершает движение или атаку.`,
});

const failsOn = disordersOn(passingRule, 'passing-disorder-on', 'OUR_READING');

const looseExempt = passingRule.setting('open-order-passes-freely', flag(), {
  default: true,
  basis: 'UNVERIFIED',
  description: en`There is no test if either unit is in open order.`
    .ru`Тест не нужен, если хотя бы один из отрядов в открытой формации.`,
});

function crossesLeader({ tolerance }: Battle, slide: Slide, friend: Unit): boolean {
  const meets = (moving: Shape, still: Shape): boolean =>
    spansWithin(moving, slide.heading, still).some(({ from, to }) => exceeds(to, 0) && exceeds(slide.length, from));
  const inset = tolerance + JUST_BEYOND;
  const leaderOf = (block: Block): Shape => circle(relativeTo(block, 0, block.depth / 2 - inset), 0);
  return meets(outlineOf(slide.from, inset), leaderOf(friend)) || meets(leaderOf(slide.from), outlineOf(friend, inset));
}

function whyNoTest(battle: Battle, unit: Unit, slide: Slide, friend: Unit): Phrase | undefined {
  if ((unit.openOrder || friend.openOrder) && battle.ruling.setting(looseExempt))
    return en`open order lets others by`.ru`открытая формация не мешает проходу`;
  const [own, other] = [unit, friend].map((one) => one.trait('passesThroughItsKind'));
  if (own && other) return en`both have the rule ${own.rule.title}`.ru`у обоих есть правило «${own.rule.title}»`;
  return crossesLeader(battle, slide, friend) ? undefined : en`neither leader is crossed`.ru`лидеры не задеты`;
}

/** `passed` holds the friends already tested with in this move. */
export function passThroughFriends(battle: Battle, unit: Unit, slide: Slide, passed: Set<Unit>): void {
  const friends = battle.others(unit).filter((other) => other.side === unit.side && !passed.has(other));
  for (const { what: friend, to } of unitsCrossed(battle, slide, friends)) {
    const why = whyNoTest(battle, unit, slide, friend);
    // A later leg may yet cross a leader.
    if (why && exceeds(to, slide.length + battle.tolerance)) continue;
    const verdict = why ? en`with no test: ${why}`.ru`тест не нужен: ${why}` : en`across a leader`.ru`задевая лидера`;
    const text = en`${unit} passes through ${friend}, ${verdict}.`.ru`${unit} проходит сквозь ${friend}, ${verdict}.`;
    const because = unit.openOrder || friend.openOrder ? [looseExempt] : [];
    battle.ruling.say(passingRule, { by: unit, target: friend, because, text });
    if (why) continue;
    passed.add(friend);
    for (const one of [unit, friend]) if (!one.disordered) testForDisorder(battle, one, failsOn);
  }
}
