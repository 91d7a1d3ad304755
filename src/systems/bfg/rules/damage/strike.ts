/** The order in which hits on one ship are dealt with: shields, saves, hull, criticals. */
import { sum } from '../../../../engine/collections.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { checkCriticals, takeCriticals } from './criticals.js';
import { loseHits } from './hull.js';
import { pastSaves } from './saves.js';
import { absorb } from './shields.js';

/** Hits that are alike. */
export interface Blow {
  readonly hits: number;
  readonly criticalOn?: number;
}

/** For hits that are past any shields and saves. A ship that they finish makes no critical checks. */
export function landHits(battle: Battle, ship: Ship, blows: readonly Blow[]): void {
  const points = sum(blows.map(({ hits }) => hits));
  if (ship.isHulk && points > 0) battle.wrecks.set(ship, (battle.wrecks.get(ship) ?? 0) + points);
  loseHits(battle, ship, points);
  if (!ship.fighting) return;
  const criticals = blows.map(({ hits, criticalOn }) =>
    hits > 0 ? checkCriticals(battle, ship, hits, criticalOn) : 0,
  );
  takeCriticals(battle, ship, sum(criticals));
}

/** For hits that shields cannot stop. */
export function strikeHull(battle: Battle, ship: Ship, blows: readonly Blow[]): void {
  landHits(
    battle,
    ship,
    blows.map(({ hits, criticalOn }) => ({ hits: pastSaves(battle, ship, hits), criticalOn })),
  );
}

/** Shields take the blows in the order given. */
export function strike(battle: Battle, ship: Ship, blows: readonly Blow[], direction: number | undefined): void {
  let stopped = absorb(battle, ship, sum(blows.map(({ hits }) => hits)), direction);
  const through = blows.map(({ hits, criticalOn }) => {
    const lost = Math.min(hits, stopped);
    stopped -= lost;
    return { hits: hits - lost, criticalOn };
  });
  strikeHull(battle, ship, through);
}
