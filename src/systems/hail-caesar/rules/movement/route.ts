/** A move worked out in advance, as a run of stages. A mark is a place on it: 1.5 is halfway through the second. */
import { present, sum } from '../../../../engine/collections.js';
import type { Block } from '../../../../engine/geometry/blocks.js';
import { atMost, exceeds, JUST_BEYOND } from '../../../../engine/geometry/precision.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { type Cause, type Marks } from '../../../../engine/ruling/notes.js';
import { number } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stance, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { Inches, reachOf } from '../general/distances.js';
import { after, crowdedBy, fitsTable, unitsCrossed, type Slide } from './passages.js';

export const movingRule = book.rule('moving', 'UNVERIFIED', {
  title: en`Moving`.ru`Движение`,
  statement: en`In one move, no corner of a unit goes farther than its allowance. A unit may pass through friends that are not engaged, and must end clear of them. It touches an enemy only by charging. By our reading, no turn on the spot costs more than one move.`
    .ru`За одно движение ни один угол отряда не уходит дальше его нормы. Сквозь не связанных боем своих проходить можно, но остановиться нужно вне их. Врага касаются только атакой. В нашем прочтении поворот на месте стоит не больше одного движения.`,
});

export const dearestTurn = movingRule.setting('turn-costs-at-most', number(0, 6), {
  default: 1,
  basis: 'OUR_READING',
  description: en`The most moves that a turn on the spot costs. 0 makes turns free.`
    .ru`Наибольшая цена поворота на месте, в движениях. 0 делает повороты бесплатными.`,
});

export const standOff = movingRule.setting('stand-off', Inches, {
  default: 1,
  basis: 'OUR_READING',
  description: en`How far short a unit stops of an enemy that it cannot charge.`
    .ru`На каком расстоянии отряд останавливается перед врагом, которого не может атаковать.`,
});

export const standOffOf = ({ ruling, tolerance }: Battle): number =>
  Math.max(reachOf(ruling, standOff).length, 4 * tolerance + JUST_BEYOND);

/** The rest of a move, given up so far along a slide: at a wall, or to start a charge afresh. */
export interface Toll {
  readonly at: number;
  readonly moves: number;
}

export interface RouteStage {
  /** Absent for a turn or a change of formation, which is made whole or not at all. */
  readonly slide?: Slide;
  readonly stance: Stance;
  readonly block: Block;
  /** Moves used by its end. */
  readonly spent: number;
  readonly tolls?: readonly Toll[];
  /** The settings that allowed it, or set its cost. */
  readonly because?: readonly Cause[];
}

/** Why a unit got no farther. With a `code`, a player may not plan for it. */
export interface Halt {
  readonly rule: RuleEntry;
  readonly text: Phrase;
  readonly code?: string;
  readonly because?: readonly Cause[];
  /** The unit in the way. */
  readonly by?: Unit;
  readonly atEdge?: true;
  readonly marks?: Marks;
}

export interface Route {
  readonly unit: Unit;
  readonly start: RouteStage;
  readonly stages: readonly RouteStage[];
  readonly halt?: Halt;
  /** The moves that it has in all, which rough ground may have cut. */
  readonly most: number;
}

export const placesOn = ({ start, stages }: Route): Block[] => [start, ...stages].map(({ block }) => block);

const paidBy = ({ tolls = [] }: RouteStage, length: number): number =>
  sum(tolls.filter(({ at }) => atMost(at, length)).map(({ moves }) => moves));

export function stageAt({ start, stages }: Route, mark: number): RouteStage {
  const index = Math.floor(mark);
  const [last, next] = [stages[index - 1] ?? start, stages[index]];
  if (!next?.slide || mark === index) return last;
  const length = next.slide.length * (mark - index);
  const block = after(next.slide, length);
  const spent = last.spent + (next.spent - last.spent - paidBy(next, Infinity)) * (mark - index) + paidBy(next, length);
  return { stance: { ...next.stance, x: block.x, y: block.y }, block, spent };
}

/** Where a unit stood when it had used so many moves. */
export function stageAfter(route: Route, moves: number): RouteStage {
  const index = route.stages.findIndex(({ spent }) => exceeds(spent, moves));
  if (index < 0) return stageAt(route, route.stages.length);
  const [from, to] = [stageAt(route, index).spent, stageAt(route, index + 1).spent];
  return stageAt(route, atMost(moves, from) ? index : index + (moves - from) / (to - from));
}

/** The mark so far short of the route's end, going back no farther than its last stage. */
export function shortOfEnd({ stages }: Route, length: number): number {
  const slide = stages.at(-1)?.slide;
  return slide ? stages.length - Math.min(1, length / slide.length) : stages.length;
}

export const hasRoomAt = (battle: Battle, { unit, start }: Route, at: Block): boolean =>
  !crowdedBy(battle, unit, at) && fitsTable(battle, at, start.block);

/** The farthest mark, up to this one, at which the unit has room to stop. */
export function lastRoom(battle: Battle, route: Route, mark: number): number {
  for (let index = Math.ceil(mark) - 1; index >= 0; index--) {
    const { slide } = present(route.stages[index]);
    const share = Math.min(1, mark - index);
    const marks = slide || share === 1 ? [index + share] : [];
    if (slide) {
      const far = slide.length * share;
      const stops = unitsCrossed(battle, slide, battle.others(route.unit)).map(({ from }) => from);
      const places = [...stops, ...[...stops, far].map((stop) => stop - standOffOf(battle))];
      marks.push(...places.filter((at) => exceeds(at, 0) && at < far).map((at) => index + at / slide.length));
    }
    const found = marks.sort((a, b) => b - a).find((one) => hasRoomAt(battle, route, stageAt(route, one).block));
    if (found !== undefined) return found;
  }
  return 0;
}
