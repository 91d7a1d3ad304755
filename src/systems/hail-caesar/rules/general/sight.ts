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
import { bearing, distanceToSegment, relativeTo, turnBetween, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, least, ranked } from '../../../../engine/geometry/precision.js';
import { circle, edgesOf, gap, type Edge, type Shape } from '../../../../engine/geometry/shapes.js';
import { hiddenSpans, isEmpty, lengthOf } from '../../../../engine/geometry/spans.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { flag, number } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { holds, intrudes, terrainTable } from './terrain.js';

export const sightRule = book.rule('sight', 'UNVERIFIED', {
  title: en`Sight and quarters`.ru`Обзор и секторы`,
  statement: en`Lines at 45 degrees from a unit's corners mark its four quarters. Its leader sees into the front one, and not through other units, woods, hills or buildings. By our reading, he sees out of a feature that he or his unit is in, and into one that the target is in.`
    .ru`Линии под 45 градусов из углов отряда делят пространство на четыре сектора. Лидер видит передний сектор, но не сквозь отряды, лес, холмы и здания. В нашем прочтении местность не мешает обзору, если в ней стоит он сам, его отряд или цель.`,
});

const hiddenShare = sightRule.setting('partly-hidden-share', number(0, 1), {
  default: 0.5,
  basis: 'OUR_READING',
  description: en`A target is partly hidden when more than this share of it is behind units or terrain.`
    .ru`Цель частично скрыта, когда отряды и местность закрывают больше этой её доли.`,
});

const looseBlocks = sightRule.setting('open-order-blocks-sight', flag(), {
  default: true,
  description: en`Off, a unit in open order hides nothing behind it.`
    .ru`Если выключено, отряды в открытой формации никому не закрывают обзор.`,
});

export interface View {
  /** The face that looks. */
  readonly face: Face;
  /** From the middle of that face to the target's nearest point. */
  readonly range: number;
  readonly inArc: boolean;
  readonly visible: boolean;
  readonly partlyHidden: boolean;
  /** What hides most of it. */
  readonly hiddenBy: { readonly id: string } | undefined;
  readonly because: readonly Cause[];
}

interface Screen {
  readonly id: string;
  readonly shape: Shape;
  /** What it hides altogether. Absent for a feature that the target reaches into, and so can be glimpsed in. */
  readonly solid: Shape | undefined;
}

/** The line between the two corners that bound a block, as seen from a point. */
function silhouetteOf(block: Block, eye: Point): Edge {
  const centre = bearing(eye, block);
  const corners = ranked(outlineOf(block).points, (corner) => turnBetween(centre, bearing(eye, corner)));
  return [present(corners[0]), present(corners[3])];
}

function unitsBetween(battle: Battle, unit: Unit, target: Unit, eye: Point): { screens: Screen[]; because: Cause[] } {
  const spread = radiusOf(target) + battle.tolerance;
  const between = battle.units
    .filter((other) => other !== unit && other !== target && other.onTable)
    .filter((other) => distanceToSegment(other, eye, target) <= spread + radiusOf(other));
  const seesThrough = (other: Unit): boolean => other.openOrder && !battle.ruling.setting(looseBlocks);
  const mattered = between.some(
    (other) => seesThrough(other) && hiddenSpans(eye, silhouetteOf(target, eye), [other.outline]).length > 0,
  );
  // Bases within the tolerance touch, so nothing is seen through the crack between them.
  const screens = between
    .filter((other) => !seesThrough(other))
    .map((other) => ({ id: other.id, shape: other.outline, solid: outlineOf(other, -battle.tolerance) }));
  return { screens, because: mattered ? [looseBlocks] : [] };
}

function terrainBetween(battle: Battle, unit: Unit, target: Unit, eye: Point): { screens: Screen[]; because: Cause[] } {
  const screens: Screen[] = [];
  const because: Cause[] = [];
  for (const feature of battle.terrain) {
    const { id, kind, shape } = feature;
    const entry = battle.ruling.row(terrainTable, kind);
    const changedBy = entry.changedBy('blocksSight');
    if (!entry.row.blocksSight && changedBy.length === 0) continue;
    if ([unit, eye, target].some((point) => holds(feature, point))) continue;
    if (hiddenSpans(eye, silhouetteOf(target, eye), [shape]).length === 0) continue;
    because.push(...changedBy);
    if (entry.row.blocksSight)
      screens.push({ id, shape, solid: intrudes(battle, target, feature) ? undefined : shape });
  }
  return { screens, because };
}

export const isInQuarter = (unit: Block, face: Face, target: Unit): boolean =>
  edgesOf(target.outline).some((edge) => !isEmpty(partInQuarter(unit, face, edge)));

export const rangeFrom = (unit: Unit, face: Face, target: Unit): number =>
  Math.max(0, gap(circle(frontCentre(facing(unit, face)), 0), target.outline));

/** On a dividing line, the front or the rear. */
export const quarterOf = (block: Block, point: Point): Face => present(quartersHolding(block, point)[0]);

export function viewOf(battle: Battle, unit: Unit, target: Unit, face: Face = 'FRONT'): View {
  const range = rangeFrom(unit, face, target);
  const inArc = isInQuarter(unit, face, target);
  const view = { face, range, inArc, visible: inArc, partlyHidden: false, hiddenBy: undefined, because: [] };
  if (!inArc || atMost(range, battle.tolerance)) return view;

  // From just inside the base, so that terrain which the face only touches is ahead of the eye, and not around it.
  const turned = facing(unit, face);
  const eye = relativeTo(turned, 0, turned.depth / 2 - battle.tolerance - JUST_BEYOND);
  const [troops, features] = [unitsBetween(battle, unit, target, eye), terrainBetween(battle, unit, target, eye)];
  const [screens, because] = [troops.screens.concat(features.screens), troops.because.concat(features.because)];
  if (screens.length === 0) return { ...view, because };

  const silhouette = silhouetteOf(target, eye);
  const inQuarter = partInQuarter(unit, face, silhouette);
  // Only a near corner may reach into the quarter, and then any gap in the screens will do.
  const arc = isEmpty(inQuarter) ? { from: 0, to: 1 } : inQuarter;
  const solids = screens.map(({ solid }) => solid).filter((solid) => solid !== undefined);
  const visible = !hiddenSpans(eye, silhouette, solids).some(
    ({ from, to }) => atMost(from, arc.from) && atMost(arc.to, to),
  );
  const shareBehind = (some: readonly Screen[]): number =>
    lengthOf(
      hiddenSpans(
        eye,
        silhouette,
        some.map(({ shape, solid }) => (visible ? shape : solid)).filter((shape) => shape !== undefined),
      ),
    );
  const share = shareBehind(screens);
  const hidesMoreThan = (limit: number): boolean => exceeds(share, limit);
  return {
    ...view,
    visible,
    partlyHidden: hidesMoreThan(battle.ruling.setting(hiddenShare)),
    hiddenBy: share > 0 ? least(screens, (screen) => -shareBehind([screen]))[0] : undefined,
    because: [...because, ...battle.ruling.ifChanged(hiddenShare, hidesMoreThan)],
  };
}
