import { edgeOf } from '../../../../engine/geometry/blocks.js';
import { bearing, distance, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { circle, gap, type Edge, type Shape } from '../../../../engine/geometry/shapes.js';
import { common, isEmpty, lengthOf, spansWithin, type Span } from '../../../../engine/geometry/spans.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { TerrainKind } from '../../model/vocabulary.js';
import { isWithin, mayReach } from './measuring.js';

export const terrainRule = book.rule('terrain', 'SOURCED', {
  title: en`Terrain`.ru`Ландшафт`,
  statement: en`A model is in a feature if its centre is, and a unit if most of its models are. A unit defends a wall that touches more than half of its front.`
    .ru`Модель находится в элементе ландшафта, если там её центр, а отряд, если там большинство моделей. Отряд обороняет стену, которой касается больше половины его фронта.`,
});

export const holds = (feature: Feature, point: Point): boolean =>
  mayReach(point, 0, feature) && atMost(gap(circle(point, 0), feature.shape), 0);

export function shareIn(battle: Battle, unit: Unit, kind: TerrainKind): number {
  const features = battle.features(kind).filter((feature) => mayReach(unit, unit.reach, feature));
  if (features.length === 0) return 0;
  const { stands } = unit.layout;
  return (
    stands.filter((stand) => features.some((feature) => holds(feature, unit.blockOf(stand)))).length / stands.length
  );
}

export const isMostlyIn = (battle: Battle, unit: Unit, kind: TerrainKind): boolean => shareIn(battle, unit, kind) > 0.5;

/** The parts of an edge, from 0 at its start to 1 at its end, that are within `clearance` of a shape. */
export function partsOn([a, b]: Edge, shape: Shape, clearance = 0): Span[] {
  const length = distance(a, b);
  return spansWithin(circle(a, 0), bearing(a, b), shape, clearance)
    .map(({ from, to }) => common({ from: from / length, to: to / length }, { from: 0, to: 1 }))
    .filter((span) => !isEmpty(span));
}

export const wallsDefendedBy = (battle: Battle, unit: Unit): Feature[] =>
  battle
    .features('WALL')
    .filter((wall) => isWithin(unit, wall, battle.tolerance))
    .filter(
      (wall) => unit.isRound || exceeds(lengthOf(partsOn(edgeOf(unit, 'FRONT'), wall.shape, battle.tolerance)), 0.5),
    );
