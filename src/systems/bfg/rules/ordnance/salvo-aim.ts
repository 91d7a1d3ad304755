/** How far a salvo runs, and what it is pointed at. */
import { ahead, bearing, turnBetween } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { leavesCircle } from '../../../../engine/geometry/sweep.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { HALF_ARC } from '../general/arcs.js';
import { concerns } from './attack-run.js';
import { reachOfTerrain } from './hazards.js';
import { shapesOf, travelUntil } from './markers.js';
import { arcVerdict } from './salvoes.js';

const ownHulksRule = book.rule('aiming-at-own-hulks', 'OUR_READING', {
  title: en`Aiming at a friendly hulk`.ru`Прицеливание в свой остов`,
  statement: en`Only Necrons may aim at their own hulks. A salvo counts as aimed at one that its first move would strike, unless an enemy lies within 45° of its heading.`
    .ru`Целиться в свои остовы могут только некроны. Залп считается нацеленным в остов, который он задел бы в первое движение, если в пределах 45° от его курса нет врагов.`,
});

const USUAL_SPEED = 30;

export const speedOf = (salvo: Ordnance): number => salvo.data.speed ?? USUAL_SPEED;

/** On its first move, a combined salvo ends no farther than its speed from any of its launchers. */
export function runOf(salvo: Ordnance): number {
  const { justLaunched, origins = [] } = salvo.data;
  const speed = speedOf(salvo);
  return Math.min(
    speed,
    ...(justLaunched ? origins.map((origin) => leavesCircle(salvo, salvo.heading, origin, speed)) : []),
  );
}

export const showRun = (salvo: Ordnance): show.Shown => show.shot(salvo, ahead(salvo, salvo.heading, runOf(salvo)));

/** The ships that a salvo's next move would attack, if nothing but terrain stopped it. */
export function shipsInPath(battle: Battle, salvo: Ordnance): Ship[] {
  const way = { heading: salvo.heading, length: runOf(salvo) };
  const own = shapesOf(battle, salvo);
  const end = Math.min(...battle.terrain.map((feature) => reachOfTerrain(battle, salvo, way, feature)));
  return battle.ships.filter((ship) => {
    const after = concerns(battle, salvo, ship) ? travelUntil(battle, own, way, [ship.base]) : Infinity;
    return after < Infinity && exceeds(end, after) && arcVerdict(battle, salvo, ship).inArc;
  });
}

export function checkOwnHulks(battle: Battle, launcher: Ship, salvo: Ordnance): void {
  if (launcher.trait('scuttles')) return;
  const hulk = shipsInPath(battle, salvo).find(({ isHulk, side }) => isHulk && side === salvo.side);
  const isAhead = (piece: Ship | Ordnance): boolean =>
    piece.onTable &&
    piece.side !== salvo.side &&
    atMost(Math.abs(turnBetween(salvo.heading, bearing(salvo, piece))), HALF_ARC);
  if (!hulk || [...battle.ships, ...battle.ordnance].some(isAhead)) return;
  battle.ruling.object(ownHulksRule, 'FRIENDLY_TARGET', {
    by: launcher,
    marks: () => [showRun(salvo), show.culprit(hulk.base)],
    text: en`The salvo would strike the friendly hulk ${hulk}, and no enemy lies within ${HALF_ARC}° of its heading.`
      .ru`Залп попал бы в свой остов ${hulk}, а в пределах ${HALF_ARC}° от его курса врагов нет.`,
  });
}
