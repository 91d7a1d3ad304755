/** Steps 1 and 2 of a Pursuit Move: what a pursuer's front edge meets. Nothing is moved here. */
import { frontCentre, isOnTable } from '../../../../engine/geometry/blocks.js';
import type { Pose } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { mayPassWithin, poseAt, slide } from '../../../../engine/geometry/routes.js';
import { firstTouch } from '../../../../engine/geometry/sweep.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { frontEdgeAt } from '../general/measuring.js';
import { toTableEdge } from '../general/spacing.js';

export const pursuitRule = book.rule('pursuit-move', 'SOURCED', {
  title: en`Pursuit Move`.ru`Движение преследования`,
  statement: en`The pursuer pivots to the heading of its quarry and goes its roll straight ahead. Only its front edge counts: the table edge takes it off the table, a fresh enemy is charged, and an obstruction stops it. Obstructions are impassable terrain, enemies that fled this combat, and friends that were not in it.`
    .ru`Преследующий разворачивается по курсу бегущего и идёт прямо на выпавшую дистанцию. Учитывается только его фронт: край стола уводит со стола, на нового врага он нападает, перед препятствием останавливается. Препятствия: непроходимый ландшафт, враги, бежавшие из этого боя, и свои, которые в нём не были.`,
});

export const atTableEdge = pursuitRule.setting('pursuit-at-table-edge', oneOf(['LEAVES', 'STOPS']), {
  default: 'LEAVES',
  description: en`Whether a pursuer leaves the table, or stops at its edge and may pivot.`
    .ru`Уходит ли преследующий со стола или встаёт у края и может развернуться.`,
});

export const pivotPriority = pursuitRule.setting('pursuit-pivot-priority', oneOf(['TABLE_EDGE', 'ENEMY']), {
  default: 'TABLE_EDGE',
  description: en`Which counts, when the pivot puts the front on both the table edge and an enemy.`
    .ru`Что важнее, если после разворота фронт задевает и край стола, и врага.`,
});

/** One unit's Pursuit Move, with its dice rolled. */
export interface Chase {
  readonly unit: Unit;
  readonly heading: number;
  readonly roll: number;
  /** An overrun has no step 1. */
  readonly pivots: boolean;
  /** Enemies that it cannot charge after all, and so obstructions. */
  readonly barred: Set<Unit>;
  /** Terrain that it has tested for, on a charge that was then taken back. */
  readonly tested: Set<Obstacle>;
}

/** The combat that pursuers leave. */
export interface Scene {
  readonly combat: readonly Unit[];
  readonly fled: readonly Unit[];
  /** A Random Movement, which stays on the table and takes no harm from terrain unless it charges. */
  readonly random?: boolean;
}

export type Sighting = { readonly onPivot: boolean; readonly after: number; readonly because?: readonly Cause[] } & (
  | { readonly meets: 'NOTHING' | 'TABLE_EDGE' }
  | { readonly meets: 'ENEMY'; readonly enemies: readonly Unit[] }
  | { readonly meets: 'OBSTRUCTION'; readonly obstacle: Obstacle }
);

export const pivoted = ({ unit, heading }: Chase): Pose => poseAt(unit, heading);

export const friendsIn = ({ combat }: Scene, { side }: Unit): Unit[] => combat.filter((other) => other.side === side);

export function lookAhead(battle: Battle, scene: Scene, chase: Chase): Sighting {
  const { unit, roll, barred, pivots } = chase;
  const start = pivoted(chase);
  const front = frontEdgeAt(unit, start);
  const lane = slide(poseAt(frontCentre(unit.at(start)), start.heading), roll);
  const friends: Obstacle[] = friendsIn(scene, unit);
  const met = battle
    .obstaclesTo(unit)
    .filter((obstacle) => mayPassWithin(lane, obstacle, unit.width / 2 + obstacle.reach) && !friends.includes(obstacle))
    .map((obstacle) => ({ obstacle, after: firstTouch(front, lane, obstacle.shape) }));
  const overhangs = !isOnTable(front, battle.table, isOnTable(unit.shape, battle.table) ? 0 : battle.tolerance);
  const edge = overhangs ? 0 : toTableEdge(battle, unit, start);
  const after = Math.min(roll, edge, ...met.map((one) => one.after));
  const first = met.filter((one) => atMost(one.after, after)).map(({ obstacle }) => obstacle);
  const onPivot = pivots && atMost(after, 0) && (overhangs || first.length > 0);

  const enemies = battle
    .enemiesOf(unit)
    .filter((enemy) => first.includes(enemy) && !scene.fled.includes(enemy) && !barred.has(enemy));
  const contested = onPivot && enemies.length > 0 && atMost(edge, 0);
  const enemyFirst = contested && battle.ruling.setting(pivotPriority) === 'ENEMY';
  if (atMost(edge, after) && !enemyFirst) return { meets: 'TABLE_EDGE', onPivot: pivots && overhangs, after };
  if (enemies.length > 0)
    return { meets: 'ENEMY', onPivot, after, enemies, because: enemyFirst ? [pivotPriority] : [] };
  const [obstacle] = first;
  return obstacle ? { meets: 'OBSTRUCTION', onPivot, after, obstacle } : { meets: 'NOTHING', onPivot, after };
}
