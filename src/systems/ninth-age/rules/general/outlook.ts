/** What lies between two units. It is found once, for all the models that look. */
import { flatMap, sum } from '../../../../engine/collections.js';
import { distanceToSegment, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { edgesOf, gap, polygon, shortestLine, type Edge, type Shape } from '../../../../engine/geometry/shapes.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { HEIGHTS } from '../../model/vocabulary.js';
import { edgesFacing, isWithin } from './measuring.js';
import { holds, shareIn } from './terrain.js';

/** Models of another unit that may lie in the way. */
export interface Screen {
  /** Their unit's. */
  readonly id: string;
  readonly shape: Shape;
  readonly stature: number;
  readonly skirmishing: boolean;
  readonly elevated: boolean;
}

/** Something to draw sight to: the target's Boundary, or a model that stands out of it. */
export interface Mark {
  readonly edges: readonly Edge[];
  readonly stature: number;
  readonly elevated: boolean;
}

/** Closes the slit that rounded coordinates leave between two things that touch. */
interface Seam {
  readonly ids: readonly string[];
  readonly shape: Shape;
}

export interface Outlook {
  readonly unit: Unit;
  readonly target: Unit;
  readonly screens: readonly Screen[];
  readonly features: readonly Feature[];
  readonly seams: readonly Seam[];
  readonly boundary: Mark;
  readonly prominent: readonly Mark[];
}

const TALL = 0.5;

/** A Tall model ranks between its own Height and the next. */
export const statureOf = (piece: Unit, tall = piece.trait('tall') !== undefined): number =>
  HEIGHTS.indexOf(piece.stats.height) + (tall ? TALL : 0);

/** A Unit Boundary takes these from half of its models, where other rules ask for more than half. */
export const boundaryHas = (unit: Unit, name: 'tall' | 'towers'): boolean =>
  sum(unit.members.map((piece) => (piece.trait(name) ? piece.models : 0))) * 2 >= unit.headcount;

export const isElevated = ({ terrain }: Battle, point: Point): boolean =>
  terrain.some((feature) => feature.kind === 'HILL' && holds(feature, point));

function screensIn(battle: Battle, unit: Unit): Screen[] {
  const { id, models, files, skirmishing } = unit;
  const onHill = shareIn(battle, unit, 'HILL');
  const solid = unit.characters.length === 0 && (models <= files || models % files === 0);
  if (skirmishing || (solid && Number.isInteger(onHill))) {
    return [{ id, shape: unit.shape, stature: statureOf(unit), skirmishing, elevated: onHill > 0.5 }];
  }
  return unit.layout.stands.map((stand) => ({
    id,
    shape: unit.shapeOf(stand),
    stature: statureOf(stand.pool.piece),
    skirmishing,
    elevated: onHill > 0 && isElevated(battle, unit.blockOf(stand)),
  }));
}

function seamsAmong({ tolerance }: Battle, things: readonly Obstacle[]): Seam[] {
  const polygons = things.filter(({ shape }) => shape.radius === 0);
  return flatMap(polygons, (a, index) =>
    polygons
      .slice(index + 1)
      .filter((b) => isWithin(a, b, tolerance) && exceeds(gap(a.shape, b.shape), 0))
      .map((b) => ({ ids: [a.id, b.id], shape: polygon(shortestLine(a.shape, b.shape)) })),
  );
}

function prominentIn(battle: Battle, target: Unit, boundary: Mark): Mark[] {
  const marks: Mark[] = [];
  for (const stand of target.layout.stands) {
    const [stature, elevated] = [statureOf(stand.pool.piece), isElevated(battle, target.blockOf(stand))];
    if (stature > boundary.stature || elevated !== boundary.elevated)
      marks.push({ edges: edgesOf(target.shapeOf(stand)), stature, elevated });
  }
  return marks;
}

export function outlookOf(battle: Battle, unit: Unit, target: Unit): Outlook {
  const mayLieBetween = (thing: Obstacle): boolean =>
    atMost(distanceToSegment(thing, unit, target), thing.reach + Math.max(unit.reach, target.reach));
  // A Character that charges out is a target of its own while it still stands in its unit, which is no screen to it.
  const others = battle.units.filter(
    (other) => other !== unit && other !== target && other.id !== target.data.joined && mayLieBetween(other),
  );
  const features = battle.terrain.filter(mayLieBetween);
  const boundary = {
    edges: edgesFacing(target, unit),
    stature: statureOf(target.mainBody, boundaryHas(target, 'tall')),
    elevated: shareIn(battle, target, 'HILL') === 1,
  };
  return {
    unit,
    target,
    features,
    boundary,
    screens: flatMap(others, (other) => screensIn(battle, other)),
    seams: seamsAmong(battle, [...others, ...features]),
    prominent: others.length > 0 ? prominentIn(battle, target, boundary) : [],
  };
}
