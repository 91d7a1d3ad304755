import { present, type NonEmpty } from '../../../../engine/collections.js';
import { least, NOISE, tidy } from '../../../../engine/geometry/precision.js';
import { fact } from '../../../../engine/rulebook/facts.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { measured, type NamedModifier } from '../../../../engine/ruling/notes.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import type { TestResult } from '../../../../engine/ruling/totals.js';
import { integer, number, oneOf, record } from '../../../../engine/schema/builders.js';
import { en, inches, listed, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FOR_THE_COMMANDER, moveCount } from '../../model/vocabulary.js';
import { leadershipOf } from '../commanders/leadership.js';
import { apart, reachOf } from '../general/distances.js';
import { commanderFacts, unitFacts, type AboutUnit } from '../general/facts.js';

export const ordersRule = book.rule('orders', 'SOURCED', {
  title: en`Orders`.ru`Приказы`,
  statement: en`A commander states an order to units of his division, and throws two dice against his leadership. The farther under he throws, the more moves they get. A failure ends his orders for the turn, and a natural 12 is a blunder.`
    .ru`Командир объявляет приказ отрядам своей дивизии и бросает два кубика против своего рейтинга. Чем ниже результат, тем больше движений. Провал завершает его приказы в этом ходу, а натуральные 12 означают ошибку командира.`,
});

const ORDER_KINDS = ['MOVE', 'CHARGE', 'FOLLOW_ME', 'RALLY', 'EVADE'] as const;
const WAYS = ['ADVANCE', 'RETIRE', 'NEITHER'] as const;

export interface Order {
  /** Absent for a unit that evades, and has no commander. */
  readonly commander: Commander | undefined;
  readonly units: NonEmpty<Unit>;
  readonly kind: (typeof ORDER_KINDS)[number];
  /** A Follow Me that leads a charge. */
  readonly leadsCharge?: boolean;
  readonly way: (typeof WAYS)[number];
}

export interface OrderResult {
  readonly test: TestResult;
  readonly blunder: boolean;
  readonly moves: number;
}

const orderTest = ordersRule.test<Order & AboutUnit & { readonly distance: number }>('order-test', {
  description: en`To give an order, or to evade.`.ru`Отдать приказ или уклониться.`,
  madeFor: en`The unit, or the first of a group.`.ru`Отряд или первый отряд группы.`,
  facts: {
    ...unitFacts,
    ...commanderFacts,
    order: fact.choice(
      en`The kind of order. A Follow Me that charges is both.`
        .ru`Вид приказа. «За мной!» с атакой считается и тем, и другим.`,
      ORDER_KINDS,
      ({ kind, leadsCharge }) => (leadsCharge ? [kind, 'CHARGE'] : kind),
    ),
    direction: fact.choice(
      en`Whether it would end nearer to the enemy, or farther.`.ru`Приблизит ли приказ отряд к врагу или отдалит.`,
      WAYS,
      ({ way }) => way,
    ),
    units: fact.count(en`How many units it is for.`.ru`Скольким отрядам он отдан.`, ({ units }) => units.length),
    distance: fact.number(
      en`Inches from the commander to the farthest unit.`.ru`Дюймов от командира до самого дальнего отряда.`,
      ({ distance: length }) => tidy(length),
    ),
  },
});

const ladder = ordersRule.table('order-moves', record({ moves: integer(0, 6) }), {
  description: en`Moves, by how far under the leadership the dice fall. The last row serves for any more.`
    .ru`Число движений по тому, насколько бросок ниже рейтинга. Последняя строка действует и дальше.`,
  rows: { 0: { moves: 1 }, 1: { moves: 1 }, 2: { moves: 2 }, 3: { moves: 3 } },
});

const blunderOn = ordersRule.setting('blunder-on', integer(2, 13), {
  default: 12,
  description: en`The natural total that is a blunder, with any above it.`
    .ru`С какой натуральной суммы приказ считается ошибкой.`,
});

const distanceRule = book.rule('command-distance', 'SOURCED', {
  title: en`Distance to the commander`.ru`Расстояние до командира`,
  statement: en`Leadership falls by 1 for each 12" after the first. Skirmishers, horse archers and light cavalry ignore this in open order. By our reading, exactly 12" costs nothing.`
    .ru`Рейтинг падает на 1 за каждые 12" после первых. Застрельщики, конные лучники и лёгкая кавалерия в открытой формации этого штрафа не получают. В нашем прочтении ровно 12" штрафа ещё не дают.`,
});

const distanceBand = distanceRule.setting('command-distance', number(0.1, 200), {
  default: 12,
  description: en`The inches that cost a point of leadership.`.ru`Сколько дюймов стоят одного очка рейтинга.`,
});

const rerollRule = book.rule('generals-reroll', 'SOURCED', {
  title: en`The general's re-roll`.ru`Переброс генерала`,
  statement: en`Once a turn the general may re-roll an order test. That it must be his own is unverified.`
    .ru`Раз за ход генерал может перебросить тест приказа. То, что только собственного, не проверено.`,
});

const rerollable = rerollRule.setting(
  'general-rerolls',
  oneOf(['NOTHING', 'FAILURES', 'FAILURES_AND_BLUNDERS', 'ANYTHING']),
  {
    default: 'FAILURES_AND_BLUNDERS',
    basis: 'OUR_READING',
    description: en`Which of his order tests he may re-roll.`.ru`Какие свои тесты приказа он может перебросить.`,
  },
);

const rerollDecision = rerollRule.decision('general-reroll', {
  description: en`Whether the general re-rolls this order test.`.ru`Перебрасывает ли генерал этот тест приказа.`,
  madeFor: FOR_THE_COMMANDER,
  options: YES_OR_NO,
  byDefault: en`Yes, unless the test was passed.`.ru`Да, если тест не пройден.`,
});

export const mostOrderedMoves = (ruling: Ruling): number =>
  Math.max(...Object.keys(ladder.rows).map((key) => ruling.row(ladder, key).row.moves));

function usesReroll({ ruling }: Battle, { commander, kind }: Order, { test, blunder }: OrderResult): boolean {
  if (!commander?.data.general || commander.did('REROLL') || kind === 'EVADE') return false;
  const allowed = {
    NOTHING: false,
    FAILURES: !test.passed && !blunder,
    FAILURES_AND_BLUNDERS: !test.passed,
    ANYTHING: true,
  };
  if (!allowed[ruling.setting(rerollable)]) {
    const because = ruling.ifChanged(rerollable, (value) => allowed[value]);
    const text = en`${commander} may not re-roll that.`.ru`${commander} не может перебросить этот тест.`;
    if (because.length > 0) ruling.say(rerollRule, { by: commander, because, text });
    return false;
  }
  const text = en`Does ${commander} use the general's re-roll?`.ru`Использует ли ${commander} переброс генерала?`;
  const uses = ruling.confirm(rerollDecision, { by: commander, text, default: !test.passed, because: [rerollable] });
  if (uses) commander.mark('REROLL');
  return uses;
}

/** What lets a unit ignore the distance, if anything does. */
const exemptionOf = (unit: Unit): Phrase | undefined =>
  unit.openOrder && unit.troop.row.independent
    ? en`light troops in open order`.ru`лёгкие войска в открытой формации`
    : unit.trait('ignoresDistance')?.rule.title;

function distancePenalty(
  { ruling }: Battle,
  commander: Commander,
  units: NonEmpty<Unit>,
): { length: number; penalty: NamedModifier[] } {
  const farthest = present(least(units, (unit) => -apart(commander, unit))[0]);
  const length = apart(commander, farthest);
  const band = reachOf(ruling, distanceBand);
  const bands = Math.max(0, Math.ceil((length - NOISE) / band.length) - 1);
  const exempt = bands > 0 && units.every(exemptionOf) ? exemptionOf(farthest) : undefined;
  const effect = exempt
    ? en`, and ignores the distance (${exempt})`.ru`, но штрафа за расстояние нет (${exempt})`
    : en`, and each ${inches(band.length)} begun after the first costs 1 leadership`
        .ru`; каждые начатые ${inches(band.length)} после первых снижают рейтинг на 1`;
  ruling.say(distanceRule, {
    by: commander,
    target: farthest,
    because: [...band.because, ...units.flatMap((unit) => unit.troop.changedBy('independent'))],
    measurement: measured('distance', length),
    marks: () => [
      show.within(
        commander,
        band.length,
        en`no penalty within ${inches(band.length)}`.ru`без штрафа в ${inches(band.length)}`,
      ),
      show.apart(commander, farthest),
    ],
    text: en`${farthest} is ${inches(length)} from ${commander}${bands > 0 ? effect : ''}.`
      .ru`От ${commander} до ${farthest} ${inches(length)}${bands > 0 ? effect : ''}.`,
  });
  return {
    length,
    penalty: bands > 0 && !exempt ? [{ rule: distanceRule, value: -bands, because: band.because }] : [],
  };
}

function attemptAt({ commander, units, kind }: Order): Phrase {
  const [unit] = units;
  if (!commander || kind === 'EVADE') return en`${unit} tries to evade`.ru`${unit} пытается уклониться`;
  if (kind === 'RALLY') return en`${commander} tries to rally ${unit}`.ru`${commander} пытается сплотить ${unit}`;
  if (kind === 'FOLLOW_ME') {
    return en`${commander} calls on ${unit} to follow him`.ru`${commander} зовёт ${unit} за собой`;
  }
  return en`${commander} gives an order to ${listed(units)}`.ru`${commander} отдаёт приказ ${listed(units)}`;
}

/** Rolls for an order, unless none of its units needs a roll. */
export function testOrder(battle: Battle, order: Order): OrderResult {
  const { ruling } = battle;
  const { commander, units, kind } = order;
  const [unit] = units;
  const leadership = leadershipOf(ruling, commander);
  if (kind !== 'RALLY' && units.every((one) => one.trait('needsNoOrderTest')?.value(ruling))) {
    return { test: { passed: true, total: leadership.value, needed: leadership.value }, blunder: false, moves: 0 };
  }
  const { length, penalty } = commander ? distancePenalty(battle, commander, units) : { length: 0, penalty: [] };
  const failsFrom = ruling.setting(blunderOn);
  const resultOf = (test: TestResult): OrderResult => ({
    test,
    blunder: test.total >= failsFrom && kind !== 'EVADE',
    moves: test.passed ? ruling.row(ladder, test.needed - test.total).row.moves : 0,
  });
  const test = ruling.test(orderTest, {
    by: unit,
    subject: { ...order, unit, distance: length },
    dice: 2,
    value: leadership.value,
    failsFrom,
    modifiers: [...leadership.modifiers, ...penalty],
    because: [
      blunderOn,
      ...leadership.because,
      ...Object.keys(ladder.rows).flatMap((key) => ruling.row(ladder, key).changedBy()),
    ],
    text: attemptAt(order),
    meaning: (first) => {
      const { blunder, moves } = resultOf(first);
      if (blunder) return en`a blunder`.ru`ошибка командира`;
      if (!first.passed) return en`failed`.ru`провал`;
      return kind === 'RALLY' || kind === 'FOLLOW_ME' ? en`passed`.ru`успех` : moveCount(moves);
    },
    tryAgain: (first) => usesReroll(battle, order, resultOf(first)),
  });
  return resultOf(test);
}
