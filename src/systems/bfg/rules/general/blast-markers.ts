import { distance, distanceToSegment, type Point } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { circle, gap, segment, type Shape } from '../../../../engine/geometry/shapes.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { number, oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { neighboursOf, overlapping, touching } from './contact.js';

export const blastMarkersRule = book.rule('blast-markers', 'SOURCED', {
  title: en`Blast markers`.ru`Бласт-маркеры`,
  statement: en`Wherever a marker touches a base, it affects the whole ship, and any ship overlapping that one, but no further. A gas cloud counts as one marker.`
    .ru`Маркер, касающийся базы, действует со всех сторон корабля и на корабль, перекрывающий его базу, но не дальше. Газовое облако считается одним маркером.`,
});

export const markerSize = blastMarkersRule.setting('blast-marker-size', number(5, 60), {
  default: 25,
  basis: 'UNVERIFIED',
  description: en`A blast marker's diameter, in millimetres.`.ru`Диаметр бласт-маркера в миллиметрах.`,
});

const sharing = blastMarkersRule.setting('blast-marker-sharing', oneOf(['OVERLAP', 'CONTACT']), {
  default: 'OVERLAP',
  description: en`Whether a ship shares a neighbour's markers only when their bases overlap, or whenever they touch.`
    .ru`Делит ли корабль маркеры соседа только при перекрытии баз или при любом касании.`,
});

export const markerRadius = ({ ruling }: Battle): number => ruling.setting(markerSize) / 20;

export function markerShapes(battle: Battle): Shape[] {
  const radius = markerRadius(battle);
  return battle.blastMarkers.map((marker) => circle(marker, radius));
}

/** Every blast marker and gas cloud. */
export const obscurants = (battle: Battle): Shape[] => [
  ...markerShapes(battle),
  ...battle.features('GAS_CLOUD').map(({ shape }) => shape),
];

function countOn(battle: Battle, ships: readonly Ship[], size: number): number {
  const reach = size / 20 + battle.tolerance;
  const markers = battle.blastMarkers.filter((marker) =>
    ships.some((ship) => atMost(distance(ship, marker), ship.radius + reach)),
  );
  const clouds = battle
    .features('GAS_CLOUD')
    .filter(({ shape }) => ships.some(({ base }) => touching(battle, base, shape)));
  return markers.length + clouds.length;
}

/** Those that touch the base itself. */
export const markersTouching = (battle: Battle, ship: Ship): number =>
  countOn(battle, [ship], battle.ruling.setting(markerSize));

export interface MarkerCount {
  readonly count: number;
  readonly because: readonly Cause[];
}

const NONE: MarkerCount = { count: 0, because: [] };

/** Those that count against a ship, shared ones included. */
export function markersOn(battle: Battle, ship: Ship): MarkerCount {
  if (battle.blastMarkers.length === 0 && battle.terrain.length === 0) return NONE;
  const { ruling } = battle;
  const neighbours = neighboursOf(battle, ship);
  const count = (share = ruling.setting(sharing), size = ruling.setting(markerSize)): number =>
    countOn(
      battle,
      [ship, ...neighbours.filter((other) => share === 'CONTACT' || overlapping(battle, ship, other))],
      size,
    );
  return {
    count: count(),
    because: [...ruling.ifChanged(sharing, count), ...ruling.ifChanged(markerSize, (size) => count(undefined, size))],
  };
}

export function markersBetween(battle: Battle, from: Point, to: Point): MarkerCount {
  const clouds = battle.features('GAS_CLOUD').filter(({ shape }) => atMost(gap(segment(from, to), shape), 0));
  const count = (size: number): number =>
    clouds.length +
    battle.blastMarkers.filter((marker) => atMost(distanceToSegment(marker, from, to), size / 20)).length;
  return {
    count: count(battle.ruling.setting(markerSize)),
    because: battle.ruling.ifChanged(markerSize, (size) => count(size) > 0),
  };
}
