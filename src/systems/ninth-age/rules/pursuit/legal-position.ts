import { keysOf, present } from '../../../../engine/collections.js';
import { normalise, turnBetween } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { poseAt, slide, type Slide } from '../../../../engine/geometry/routes.js';
import { tableOutline } from '../../../../engine/geometry/shapes.js';
import { spansWithin } from '../../../../engine/geometry/spans.js';
import { criticalTurns } from '../../../../engine/geometry/turning.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { flag, number } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { inDegrees } from '../../model/vocabulary.js';
import { MADE_FOR } from '../general/facts.js';
import { mayReach } from '../general/measuring.js';
import {
  barredAlong,
  clearanceFrom,
  closeTo,
  crowding,
  fitsOnTable,
  GRAZE,
  isEnemyOf,
  nearestFree,
  overlaps,
} from '../general/spacing.js';

export const legalPositionRule = book.rule('legal-position', 'SOURCED', {
  title: en`Legal position`.ru`Легальная позиция`,
  statement: en`A pursuer must end on the table and more than 1 inch from every unit and all impassable terrain, friends from its combat too. If it does not, its move is rewound by the least that makes it so.`
    .ru`Преследующий должен оказаться на столе и дальше 1 дюйма от всех отрядов и непроходимого ландшафта, включая своих из того же боя. Иначе его движение откатывается на наименьшее нужное расстояние.`,
});

export const blockedPivotRule = book.rule('blocked-pivot', 'OUR_READING', {
  title: en`Blocked pivot`.ru`Заблокированный разворот`,
  statement: en`If the pivot puts its front on an obstruction, a pursuer takes the legal heading nearest to the one that it wanted, and goes no farther. A rewind that finds no legal spot goes on back into the pivot. With no legal heading nearer than its own, the unit stays as it stood.`
    .ru`Если после разворота фронт попадает на препятствие, преследующий берёт легальный курс, ближайший к нужному, и дальше не идёт. Откат, не нашедший легального места, продолжается в разворот. Если нет легального курса ближе нынешнего, отряд остаётся как стоял.`,
});

export const pursuitGap = legalPositionRule.setting('pursuit-gap', number(0, 6), {
  default: 1,
  description: en`A pursuer ends more than this many inches from other things.`
    .ru`Преследующий останавливается дальше стольких дюймов от всего прочего.`,
});

const stayingClose = legalPositionRule.setting('pursuers-stay-close', flag(), {
  default: false,
  basis: 'OUR_READING',
  description: en`Whether a pursuer may end too near a friend or terrain that it has been too near all along its path.`
    .ru`Может ли преследующий остановиться слишком близко к своему или ландшафту, рядом с которым он шёл весь путь.`,
});

const pivotSense = blockedPivotRule.decision('pivot-direction', {
  description: en`Which of two legal headings a pursuer takes, when they are equally near the one that it wanted.`
    .ru`Какой из двух легальных курсов берёт преследующий, если они одинаково близки к нужному.`,
  madeFor: MADE_FOR.unit,
  options: ['LEFT', 'RIGHT'],
  byDefault: en`The one nearer the heading that it had, and then the right.`
    .ru`Тот, что ближе к прежнему курсу, а при равенстве правый.`,
});

/** A heading is tried this many degrees past each limit: the second is for limits that are met at a tangent. */
const PAST_LIMIT = [0.005, 0.05];

/** The friends and terrain that it is too near already, and that a house rule lets it stay near. */
const excusable = (battle: Battle, unit: Unit, allowed: boolean): Obstacle[] =>
  allowed ? closeTo(battle, unit).filter((thing) => !isEnemyOf(unit, thing)) : [];

interface Stop {
  /** Negative if no point is legal. */
  readonly at: number;
  readonly cleared?: Obstacle;
}

function lastClear(battle: Battle, unit: Unit, run: Slide, spacing: number, stayClose: boolean): Stop {
  const close = excusable(battle, unit, stayClose);
  const barred = barredAlong(battle, unit, run, spacing).flatMap((span) => {
    const { obstacle } = span;
    if (!close.includes(obstacle) || exceeds(span.from, 0)) return [span];
    const entered = spansWithin(unit.shapeAt(run.from, GRAZE), run.heading, obstacle.shape);
    return entered.map(({ from, to }) => ({ from, to, obstacle }));
  });
  const { at, cleared } = nearestFree(barred, run.length, -1);
  const reached = at > -JUST_BEYOND + NOISE ? Math.max(0, at) : at;
  // The front is on the table all the way, so an overhang at the back only grows as the move is rewound.
  const fits = reached >= 0 && fitsOnTable(battle, unit, slide(run.from, reached).to);
  return { at: fits ? reached : -1, cleared };
}

/** The last legal point of a straight move, with what it had to clear. */
export function lastLegal(battle: Battle, unit: Unit, run: Slide): Stop & { readonly because: Cause[] } {
  const { ruling } = battle;
  const [spacing, stayClose] = [ruling.setting(pursuitGap), ruling.setting(stayingClose)];
  const because = [
    ...ruling.ifChanged(pursuitGap, (other) => lastClear(battle, unit, run, other, stayClose).at),
    ...ruling.ifChanged(stayingClose, (other) => lastClear(battle, unit, run, spacing, other).at),
  ];
  return { ...lastClear(battle, unit, run, spacing, stayClose), because };
}

/**
 * The legal heading nearest to `wanted`, about the unit's Centre. With `backOnly` it must lie on the way back to the
 * heading that the unit has, which is also the answer where none nearer is legal.
 */
export function nearestLegalHeading(
  battle: Battle,
  unit: Unit,
  wanted: number,
  backOnly: boolean,
): { heading: number; legal: boolean; near: Obstacle[]; because: Cause[] } {
  const spacing = battle.ruling.setting(pursuitGap);
  const close = excusable(battle, unit, battle.ruling.setting(stayingClose));
  const near = battle
    .obstaclesTo(unit)
    .filter((thing) => mayReach(unit, unit.reach + spacing + battle.tolerance, thing));
  const because = [...(near.length > 0 ? [pursuitGap] : []), ...(close.length > 0 ? [stayingClose] : [])];
  const shape = unit.shapeAt(poseAt(unit, wanted));
  const back = turnBetween(wanted, unit.heading);
  const limits = criticalTurns(shape, unit, tableOutline(battle.table));
  for (const thing of near) {
    const clearance = close.includes(thing) ? 0 : clearanceFrom(battle, unit, thing, spacing);
    limits.push(...criticalTurns(shape, unit, thing.shape, clearance));
  }
  const turns = [0, back];
  for (const limit of limits)
    for (const past of PAST_LIMIT) turns.push(turnBetween(0, limit - past), turnBetween(0, limit + past));

  // A unit that a charge left too near something may stay so, and need not turn farther off course to get clear.
  const isOpen = (turn: number): boolean =>
    atMost(Math.abs(turn), Math.abs(back)) && (!backOnly || atMost(180, Math.abs(back)) || turn * back >= 0);
  const isLegal = (turn: number): boolean => {
    const pose = poseAt(unit, wanted + turn);
    const tooNear = crowding(battle, unit, pose, near, spacing);
    return (
      fitsOnTable(battle, unit, pose) && tooNear.every((thing) => close.includes(thing) && !overlaps(unit, pose, thing))
    );
  };
  const inOrder = ranked(turns.filter(isOpen), Math.abs);
  const nearest = inOrder.find(isLegal);
  if (nearest === undefined) return { heading: unit.heading, legal: false, near, because };
  const tied =
    exceeds(Math.abs(nearest), 0) && inOrder.some((turn) => atMost(Math.abs(turn + nearest), 0) && isLegal(turn));
  if (!tied) return { heading: wanted + nearest, legal: true, near, because };

  const headings = { LEFT: wanted - Math.abs(nearest), RIGHT: wanted + Math.abs(nearest) };
  const sense = battle.ruling.decide(pivotSense, {
    by: unit,
    text: en`Two legal headings are equally near. Which does ${unit} take?`
      .ru`Два легальных курса одинаково близки. Какой берёт ${unit}?`,
    options: keysOf(headings).map((id) => ({ id, text: inDegrees(normalise(headings[id])) })),
    default: present(ranked(['RIGHT', 'LEFT'] as const, (id) => Math.abs(turnBetween(unit.heading, headings[id])))[0]),
  });
  return { heading: headings[sense], legal: true, near, because };
}
