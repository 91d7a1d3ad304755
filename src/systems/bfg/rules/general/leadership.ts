import { distance } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { YES_OR_NO, type TestRoll } from '../../../../engine/rulebook/parts.js';
import type { GrantedReroll } from '../../../../engine/ruling/attempt.js';
import { totalOf, type Cause, type Marks, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { markOfSlaanesh } from '../special/marks-of-chaos.js';
import type { AboutShip } from './facts.js';
import { unitNow, type Unit } from './squadrons.js';

export const leadershipRule = book.rule('leadership', 'SOURCED', {
  title: en`Leadership`.ru`Лидерство`,
  statement: en`A test passes on a total no higher than the ship's Leadership, which never counts as more than 10. A fleet commander's replaces his ship's, even if lower.`
    .ru`Проверка пройдена, если сумма не выше лидерства корабля, которое не бывает больше 10. Лидерство командующего заменяет лидерство его корабля, даже если оно ниже.`,
});

const rerollsRule = book.rule('fleet-rerolls', 'SOURCED', {
  title: en`Fleet commander's re-rolls`.ru`Перебросы командующего`,
  statement: en`Each re-rolls one failed test, once a game, and no test is re-rolled twice. They are lost with the flagship or its bridge.`
    .ru`Каждый раз за игру перебрасывает одну проваленную проверку; дважды проверку не перебрасывают. Они теряются вместе с флагманом или его мостиком.`,
});

const useReroll = rerollsRule.decision('use-reroll', {
  description: en`Whether to spend a re-roll on a failed test.`.ru`Тратить ли переброс на проваленную проверку.`,
  madeFor: MADE_FOR.unit,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

const marksStack = markOfSlaanesh.rule.setting('marks-of-slaanesh-stack', flag(), {
  default: false,
  basis: 'OUR_READING',
  description: en`Whether each Mark in range takes its 2 Leadership, or only one does.`
    .ru`Отнимает ли по 2 очка лидерства каждая метка поблизости или только одна.`,
});

const MOST_LEADERSHIP = 10;
const DREAD_RANGE = 15;

interface Leadership {
  readonly ship: Ship;
  readonly value: number;
  readonly modifiers: readonly NamedModifier[];
  readonly because: readonly Cause[];
}

function dreadOf(battle: Battle, ship: Ship): NamedModifier[] {
  const marks = battle
    .enemiesOf(ship)
    .filter((enemy) => atMost(distance(ship, enemy) - ship.radius, DREAD_RANGE))
    .flatMap((enemy) => enemy.trait('dread') ?? []);
  return (battle.ruling.setting(marksStack) ? marks : marks.slice(0, 1)).map(({ rule, value }, index) => ({
    rule,
    value: -value,
    because: index > 0 ? [marksStack] : [],
  }));
}

function leadershipOf(battle: Battle, ship: Ship): Leadership {
  const { flagship, leadership: commander } = battle.fleet(ship.side);
  const given =
    (flagship === ship.id ? commander : undefined) ??
    (ship.weaponsOf('SEPULCHRE').length > 0 ? MOST_LEADERSHIP : ship.data.leadership);
  const interference = ship.trait('weatherproof') ? 0 : (battle.sun?.interference ?? 0);
  const modifiers = [
    ...ship.impairments.map(({ name, leadership = 0 }) => ({ rule: leadershipRule, value: leadership, text: name })),
    {
      rule: leadershipRule,
      value: -(ship.data.leadershipLost ?? 0),
      text: en`Leadership lost`.ru`утраченное лидерство`,
    },
    { rule: leadershipRule, value: -interference, text: en`Radiation burst`.ru`всплеск радиации` },
    ...dreadOf(battle, ship),
  ].filter(({ value }) => value !== 0);
  return {
    ship,
    value: given ?? ship.stats.leadership,
    modifiers,
    because: given === undefined ? ship.statsChangedBy('leadership') : [],
  };
}

const effective = ({ value, modifiers }: Leadership): number => value + totalOf(modifiers);

const bestLeadership = (battle: Battle, { ships }: Unit): Leadership =>
  ships
    .map((ship) => leadershipOf(battle, ship))
    .reduce((best, next) => (effective(next) > effective(best) ? next : best));

export const currentLeadership = (battle: Battle, unit: Unit): number => effective(bestLeadership(battle, unit));

function spendsReroll(battle: Battle, unit: Unit): boolean {
  const { rerolls = 0, flagship: id } = battle.fleet(unit.side);
  const flagship = battle.findShip(id);
  if (rerolls === 0 || (flagship && (!flagship.fighting || flagship.has('BRIDGE_SMASHED')))) return false;
  // A radiation burst cuts the commander off from all but his own unit.
  if (flagship && battle.sun?.interference && !unitNow(battle, unit.ships[0]).ships.includes(flagship)) return false;
  const spends = battle.ruling.confirm(useReroll, {
    by: unit,
    default: false,
    text: en`Spend a fleet re-roll (${rerolls} left) on this test for ${unit}?`
      .ru`Потратить переброс флота (осталось ${rerolls}) на эту проверку для ${unit}?`,
  });
  if (spends) battle.changeFleet(unit.side, { rerolls: rerolls - 1 });
  return spends;
}

interface LeadershipTest<Extra> {
  readonly text: Phrase;
  readonly marks?: Marks;
  /** The rest of the roll's subject. */
  readonly about?: Extra;
  readonly dice?: number;
  readonly modifiers?: readonly NamedModifier[];
  readonly rerolls?: readonly GrantedReroll[];
  readonly because?: readonly Cause[];
}

export function testLeadership<Extra extends object = object>(
  battle: Battle,
  roll: TestRoll<AboutShip & Extra>,
  unit: Unit,
  { text, marks, about, dice = 2, modifiers = [], rerolls, because = [] }: LeadershipTest<Extra>,
): boolean {
  const best = bestLeadership(battle, unit);
  return battle.ruling.test(roll, {
    by: unit,
    subject: { ...(about as Extra), ship: best.ship },
    text,
    marks,
    dice,
    value: best.value,
    cap: MOST_LEADERSHIP,
    modifiers: [...best.modifiers, ...modifiers],
    rerolls,
    because: [...best.because, ...because],
    tryAgain: ({ passed }) => !passed && spendsReroll(battle, unit),
  }).passed;
}
