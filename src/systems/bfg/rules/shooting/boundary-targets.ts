/** A firer picks one side for an enemy on the line between its arcs, and all its weapons then abide by that. */
import { distance } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import type { Weapon } from '../../model/stats.js';
import type { Arc } from '../../model/vocabulary.js';
import { arcsHolding } from '../general/arcs.js';
import { findUnit } from '../general/squadrons.js';
import type { Fire } from './fire-plan.js';
import { firingArcs, obstacleTo, type Mark } from './targets.js';

/** The fire that is yet to be made: what comes before the one in question, and the rest. */
export interface Plan {
  readonly before: readonly Fire[];
  readonly rest: readonly Fire[];
}

interface Aim {
  readonly weapon: Weapon;
  readonly target: string;
}

const firedBy = ({ thisTurn, stats }: Ship): Aim[] =>
  (thisTurn.fired ?? []).flatMap(({ weapon: id, range, target }) =>
    stats.weapons.filter((weapon) => weapon.id === id && weapon.range === range).map((weapon) => ({ weapon, target })),
  );

const plannedBy = (ship: Ship, fires: readonly Fire[]): Aim[] =>
  fires.filter(({ gun }) => gun.ship === ship).map(({ gun, target }) => ({ weapon: gun.weapon, target: target.id }));

function passesOver(battle: Battle, ship: Ship, { weapon, target }: Aim, piece: Mark): boolean {
  const farther = findUnit(battle, target)?.ships.every((other) =>
    exceeds(distance(ship, other), distance(ship, piece)),
  );
  return farther === true && !obstacleTo(battle, { ship, weapon }, piece);
}

/** The arcs in which a ship may still count a piece, given the weapons that it aims at it and past it. */
export function arcsStillOpen(battle: Battle, ship: Ship, piece: Mark, { before, rest }: Plan): readonly Arc[] {
  let open: readonly Arc[] = arcsHolding(ship, piece);
  if (open.length === 1) return open;
  const narrow = ({ weapon }: Aim, covered: boolean): void => {
    const left = open.filter((arc) => firingArcs({ ship, weapon }, piece).includes(arc) === covered);
    if (left.length > 0) open = left;
  };
  const earlier = [...firedBy(ship), ...plannedBy(ship, before)];
  for (const aim of [...earlier, ...plannedBy(ship, rest)]) if (aim.target === piece.id) narrow(aim, true);
  for (const aim of earlier) if (passesOver(battle, ship, aim, piece)) narrow(aim, false);
  return open;
}
