/** What lies in the way of one charge, and how much work may go into finding a way through. */
import { distanceToSegment, type Point } from '../../../../engine/geometry/points.js';
import { exceeds, ranked } from '../../../../engine/geometry/precision.js';
import { mayPassWithin, type Motion } from '../../../../engine/geometry/routes.js';
import { widened } from '../../../../engine/geometry/shapes.js';
import { spend } from '../../../../engine/work.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle } from '../../battle/unit.js';
import { entersAfter, GRAZE, isEnemyOf, keepsFrontOnTable } from '../general/spacing.js';
import type { Charger, Ground } from './approach.js';

/** The routes whose last stretch has this point dead ahead of the spot `aside` to the right of the middle of the front. */
export interface Lane {
  readonly point: Point;
  readonly aside: number;
}

/** Work is counted in sweeps of one rectangle against another, so that a ruling never depends on the clock. */
const MOST_FOR_ONE_SEARCH = 10_000;
const MOST_FOR_CARE = 45_000;
const MOST_FOR_A_RULING = 60_000;
const MOST_CORNERS = 32;

/** What a sweep costs the ruling, beyond the geometry that counts itself. */
const SWEEP_WORK = 80;

export const workDone = (battle: Battle): number => battle.searched;

export function swollen({ id, side, x, y, shape, reach }: Obstacle, margin: number): Obstacle {
  return { id, side, x, y, reach: reach + margin, shape: widened(shape, margin) };
}

export const isWheel = (motion: Motion): boolean => motion.kind === 'SWING' && exceeds(Math.abs(motion.degrees), 0);

export class Course {
  /** A charger may brush past friends and terrain, but not past enemies, so those are a hair bigger here. */
  private readonly obstacles: readonly { readonly bare: Obstacle; readonly kept: Obstacle }[];
  private spent = 0;
  private lanes: Lane[] | undefined = undefined;

  constructor(
    readonly battle: Battle,
    readonly charger: Charger,
    readonly ground: Ground,
  ) {
    const { unit, flying, through = [] } = charger;
    this.obstacles = (flying ? [] : ground.obstacles)
      .filter(({ id }) => id !== unit.data.joined && !through.some((other) => other.id === id))
      .map((bare) => ({ bare, kept: isEnemyOf(unit, bare) ? swollen(bare, 2 * GRAZE) : bare }));
    this.spend(ground.obstacles.length / 10);
  }

  /** Which wheels can still be afforded: all of them, one in every few degrees, or only those with a closed form. */
  get care(): 'FINE' | 'COARSE' | 'BARE' {
    if (workDone(this.battle) > MOST_FOR_CARE || this.spent > 2 * MOST_FOR_ONE_SEARCH) return 'BARE';
    return this.ground.hasty || this.spent > MOST_FOR_ONE_SEARCH ? 'COARSE' : 'FINE';
  }

  get exhausted(): boolean {
    return workDone(this.battle) > MOST_FOR_A_RULING;
  }

  /** The lanes that just clear a corner of something in the way. */
  get grazingLanes(): Lane[] {
    const { unit, from, target } = this.charger;
    return (this.lanes ??= ranked(
      this.obstacles.flatMap(({ kept: { shape } }) => shape.points.map((point) => ({ point, radius: shape.radius }))),
      ({ point, radius }) => distanceToSegment(point, from, target) - radius,
    )
      .slice(0, MOST_CORNERS)
      .flatMap(({ point, radius }) => [-1, 1].map((side) => ({ point, aside: side * (unit.width / 2 + radius) }))));
  }

  spend(amount: number): void {
    this.spent += amount;
    spend(Math.ceil(SWEEP_WORK * amount));
    this.battle.searched += amount;
  }

  /** Names the first thing that stops a route, and on which leg; undefined if it is open. */
  hitchOn(route: readonly Motion[], touching: readonly Obstacle[] = []): string | undefined {
    const { battle, charger, ground } = this;
    if (charger.wheeled && route.some(isWheel)) return 'wheel';
    for (const [leg, motion] of route.entries()) {
      if (!ground.edgeless && !keepsFrontOnTable(battle, charger.unit, motion)) return `${leg}`;
      const met = this.meets(motion, charger.target) ? charger.target : this.blocker(motion, touching);
      if (met) return `${leg} ${met.id}`;
    }
    return undefined;
  }

  /** Something besides the target that a motion would enter. */
  blocker(motion: Motion, touching: readonly Obstacle[] = []): Obstacle | undefined {
    this.spend(this.obstacles.length / 50);
    return this.obstacles.find(({ bare, kept }) => this.meets(motion, touching.includes(bare) ? bare : kept))?.bare;
  }

  private meets(motion: Motion, obstacle: Obstacle): boolean {
    const { unit, from } = this.charger;
    if (!mayPassWithin(motion, obstacle, unit.reach + obstacle.reach)) return false;
    this.spend(Math.max(1, obstacle.shape.points.length / 4));
    return entersAfter(this.battle, unit, motion, [obstacle], from) < Infinity;
  }
}
