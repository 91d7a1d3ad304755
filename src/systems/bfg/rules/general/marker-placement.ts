import { flatMap, repeat } from '../../../../engine/collections.js';
import {
  ahead,
  bearing,
  distance,
  RADIANS,
  turnBetween,
  type Point,
  type Pose,
} from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { markerRadius } from './blast-markers.js';
import { inContact } from './contact.js';

export const placementRule = book.rule('blast-marker-placement', 'SOURCED', {
  title: en`Placing blast markers`.ru`Размещение бласт-маркеров`,
  statement: en`The first touches the base where the shot came in, or lies between the ship and a neighbour that it touches. Others fan out beside it, clear of ships not in contact, and stack only when there is no room.`
    .ru`Первый кладётся к базе на линии огня или между кораблём и соседом, которого он касается. Остальные ложатся рядом веером, не задевая корабли вне контакта, и друг на друга — только если нет места.`,
});

/** The directions from a ship in which a marker against its base would come too near something. */
interface Sector {
  readonly centre: number;
  readonly half: number;
}

function sectorNear(ship: Ship, orbit: number, other: Point, clearance: number): Sector[] {
  const apart = distance(ship, other);
  if (apart >= orbit + clearance) return [];
  if (atMost(apart, 0)) return exceeds(clearance, orbit) ? [{ centre: ship.heading, half: Infinity }] : [];
  const cosine = (orbit ** 2 + apart ** 2 - clearance ** 2) / (2 * orbit * apart);
  if (cosine >= 1) return [];
  return [{ centre: bearing(ship, other), half: cosine <= -1 ? Infinity : Math.acos(cosine) / RADIANS }];
}

const edgesOf = (sectors: readonly Sector[]): number[] =>
  flatMap(
    sectors.filter(({ half }) => half < Infinity),
    ({ centre, half }) => [centre + half, centre - half],
  );

/** Clockwise wins a tie. */
const nearestTo = (wanted: number, directions: readonly number[]): number | undefined =>
  ranked(directions, (direction) => Math.abs(turnBetween(wanted + 10 * NOISE, direction)))[0];

function nearestFree(wanted: number, sectors: readonly Sector[]): number | undefined {
  if (sectors.some(({ half }) => half === Infinity)) return undefined;
  const isFree = (direction: number): boolean =>
    sectors.every(({ centre, half }) => atMost(half, Math.abs(turnBetween(centre, direction))));
  return isFree(wanted) ? wanted : nearestTo(wanted, edgesOf(sectors).filter(isFree));
}

/** Places markers against a ship's base, starting from the direction that the attack came from. */
export function placeAgainst(battle: Battle, ship: Ship, direction: number, count = 1): void {
  const radius = markerRadius(battle);
  const orbit = ship.radius + radius;
  const wedges: Sector[] = [];
  const bystanders: Sector[] = [];
  for (const other of battle.ships) {
    const reach = other.radius + radius;
    const clearance = reach + battle.tolerance + JUST_BEYOND;
    if (other === ship || distance(ship, other) > orbit + clearance || !other.onTable) continue;
    if (inContact(battle, ship, other)) wedges.push(...sectorNear(ship, orbit, other, reach));
    else bystanders.push(...sectorNear(ship, orbit, other, clearance));
  }
  const wanted = nearestTo(direction, edgesOf(wedges)) ?? direction;
  for (let placed = 0; placed < count; placed++) {
    const markers = flatMap(battle.blastMarkers, (marker) => sectorNear(ship, orbit, marker, 2 * radius));
    const free =
      nearestFree(wanted, [...markers, ...bystanders, ...wedges]) ??
      nearestFree(wanted, [...markers, ...bystanders]) ??
      nearestFree(wanted, bystanders) ??
      wanted;
    battle.addBlastMarker(ahead(ship, free, orbit));
  }
}

/** One marker against the base in exactly this direction, whatever else is there. */
export function placeTowards(battle: Battle, ship: Ship, direction: number): void {
  battle.addBlastMarker(ahead(ship, direction, ship.radius + markerRadius(battle)));
}

const MOST_RINGS = 12;

/** The centres of touching markers in the hexagonal ring this many steps out. */
const ring = (centre: Pose, steps: number, spacing: number): Point[] =>
  repeat(6 * steps, (index) => {
    const side = centre.heading + 60 * Math.floor(index / steps);
    return ahead(ahead(centre, side, steps * spacing), side + 120, (index % steps) * spacing);
  });

/** One marker on the spot, and the rest packed round it without overlapping any. */
export function placeCluster(battle: Battle, centre: Pose, count: number): void {
  if (count === 0) return;
  const spacing = 2 * markerRadius(battle);
  battle.addBlastMarker(centre);
  let left = count - 1;
  for (let steps = 1; left > 0; steps++) {
    const near =
      steps < MOST_RINGS
        ? battle.blastMarkers.filter((marker) => distance(marker, centre) < (steps + 1) * spacing)
        : [];
    for (const spot of ring(centre, steps, spacing)) {
      if (left === 0 || near.some((marker) => exceeds(spacing, distance(marker, spot)))) continue;
      battle.addBlastMarker(spot);
      left--;
    }
  }
}
