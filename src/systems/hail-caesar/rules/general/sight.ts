import { present } from '../../../../engine/collections.js';
import {
  facing,
  frontCentre,
  outlineOf,
  partInQuarter,
  quartersHolding,
  radiusOf,
  type Block,
  type Face,
} from '../../../../engine/geometry/blocks.js';
import { bearing, distanceToSegment, turnBetween, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, ranked } from '../../../../engine/geometry/precision.js';
import { circle, edgesOf, gap, type Edge, type Shape } from '../../../../engine/geometry/shapes.js';
import { hiddenSpans, isEmpty, lengthOf } from '../../../../engine/geometry/spans.js';
import { number } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { intrudes, terrainTable } from './terrain.js';

export const sightRule = book.rule('sight', 'UNVERIFIED', {
  title: en`Sight and quarters`.ru`Обзор и секторы`,
  statement: en`Lines at 45 degrees from a unit's corners mark its four quarters. Its leader sees into the front one, and not through other units, woods, hills or buildings.`
    .ru`Линии под 45 градусов из углов отряда делят пространство на четыре сектора. Лидер видит передний сектор, но не сквозь отряды, лес, холмы и здания.`,
});

const hiddenShare = sightRule.setting('partly-hidden-share', number(0, 1), {
  default: 0.5,
  basis: 'OUR_READING',
  description: en`A target is partly hidden when more than this share of it is out of sight.`
    .ru`Цель частично скрыта, когда не видно больше этой её доли.`,
});

export interface View {
  /** The face that looks. */
  readonly face: Face;
  /** From the middle of that face to the target's nearest point. */
  readonly range: number;
  readonly inArc: boolean;
  readonly visible: boolean;
  readonly partlyHidden: boolean;
  /** The first thing that hides any of it. */
  readonly hiddenBy: { readonly id: string } | undefined;
}

/** The line between the two corners that bound a block, as seen from a point. */
function silhouetteOf(block: Block, eye: Point): Edge {
  const centre = bearing(eye, block);
  const corners = ranked(outlineOf(block).points, (corner) => turnBetween(centre, bearing(eye, corner)));
  return [present(corners[0]), present(corners[3])];
}

function screensBetween(battle: Battle, unit: Unit, target: Unit, eye: Point): { id: string; shape: Shape }[] {
  const spread = radiusOf(target);
  const units = battle.units
    .filter((other) => other !== unit && other !== target && other.onTable)
    .filter((other) => distanceToSegment(other, eye, target) <= spread + radiusOf(other))
    .map((other) => ({ id: other.id, shape: other.outline }));
  const features = battle.terrain.filter(
    (feature) =>
      battle.ruling.row(terrainTable, feature.kind).row.blocksSight &&
      !intrudes(battle, unit, feature) &&
      !intrudes(battle, target, feature),
  );
  return [...units, ...features];
}

export const isInQuarter = (unit: Block, face: Face, target: Unit): boolean =>
  edgesOf(target.outline).some((edge) => !isEmpty(partInQuarter(unit, face, edge)));

export const rangeFrom = (unit: Unit, face: Face, target: Unit): number =>
  Math.max(0, gap(circle(frontCentre(facing(unit, face)), 0), target.outline));

/** On a dividing line, the front or the rear. */
export const quarterOf = (block: Block, point: Point): Face => present(quartersHolding(block, point)[0]);

export function viewOf(battle: Battle, unit: Unit, target: Unit, face: Face = 'FRONT'): View {
  const eye = frontCentre(facing(unit, face));
  const range = rangeFrom(unit, face, target);
  const inArc = isInQuarter(unit, face, target);
  const view = { face, range, inArc, visible: inArc, partlyHidden: false, hiddenBy: undefined };
  const screens = inArc && exceeds(range, battle.tolerance) ? screensBetween(battle, unit, target, eye) : [];
  if (screens.length === 0) return view;

  const silhouette = silhouetteOf(target, eye);
  const shapes = screens.map(({ shape }) => shape);
  const hidden = hiddenSpans(eye, silhouette, shapes);
  const inQuarter = partInQuarter(unit, face, silhouette);
  // Only a near corner may reach into the quarter, and then any gap in the screens will do.
  const arc = isEmpty(inQuarter) ? { from: 0, to: 1 } : inQuarter;
  return {
    ...view,
    visible: !hidden.some(({ from, to }) => atMost(from, arc.from) && atMost(arc.to, to)),
    partlyHidden: exceeds(lengthOf(hidden), battle.ruling.setting(hiddenShare)),
    hiddenBy: screens.find(({ shape }) => hiddenSpans(eye, silhouette, [shape]).length > 0),
  };
}
