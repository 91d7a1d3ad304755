import { present } from '../../../../engine/collections.js';
import {
  blockAt,
  edgeOf,
  frontCentre,
  outlineOf,
  partInQuarter,
  seenFrom,
} from '../../../../engine/geometry/blocks.js';
import { ahead, bearing, distanceToSegment, relativeTo, type Point } from '../../../../engine/geometry/points.js';
import { atMost, ranked } from '../../../../engine/geometry/precision.js';
import { gap, type Shape } from '../../../../engine/geometry/shapes.js';
import { hiddenSpans, isEmpty } from '../../../../engine/geometry/spans.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { HEIGHTS } from '../../model/vocabulary.js';
import { edgesFacing, mayReach } from './measuring.js';
import { GRAZE, overlaps } from './spacing.js';
import { holds, shareIn } from './terrain.js';

export const sightRule = book.rule('line-of-sight', 'SOURCED', {
  title: en`Line of sight`.ru`Линия видимости`,
  statement: en`A model sees along a straight line from its front edge, within its front arc, to the target's Boundary. Hills, impassable terrain and other units' models at least as high as both ends block it.`
    .ru`Модель видит по прямой от своего переднего края, в переднем секторе, до контура цели. Обзор закрывают холмы, непроходимый ландшафт и модели других отрядов не ниже обоих концов линии.`,
});

/** One model looking at one unit. */
export interface View {
  readonly unit: Unit;
  readonly stand: Stand;
  readonly target: Unit;
  /** It looks over models that are no higher than itself. */
  readonly overhead?: boolean;
}

/** Models of another unit that may lie in the way. */
export interface Screen {
  readonly shape: Shape;
  readonly piece: Unit;
  readonly blocks: boolean;
  readonly elevated: boolean;
}

/** A Tall model ranks between its own Height and the next. */
const statureOf = (piece: Unit): number => HEIGHTS.indexOf(piece.stats.height) + (piece.trait('tall') ? 0.5 : 0);

export const isElevated = (battle: Battle, point: Point): boolean =>
  battle.features('HILL').some((hill) => holds(hill, point));

export const mayLieBetween = ({ unit, target }: View, thing: Obstacle): boolean =>
  atMost(distanceToSegment(thing, unit, target), thing.reach + Math.max(unit.reach, target.reach));

export function screensOf(battle: Battle, view: View): Screen[] {
  const { unit, target, overhead } = view;
  const looker = view.stand.pool.piece;
  const sightline = Math.max(statureOf(looker), statureOf(target.mainBody));
  const screens: Screen[] = [];
  const add = (piece: Unit, shape: Shape, elevated: boolean): void => {
    if (overhead && Math.floor(statureOf(piece)) <= statureOf(looker)) return;
    screens.push({ shape, piece, elevated, blocks: statureOf(piece) >= sightline && !piece.trait('skirmishes') });
  };
  for (const other of battle.units) {
    if (other === unit || other === target || !mayLieBetween(view, other)) continue;
    const onHill = shareIn(battle, other, 'HILL');
    const solid = other.characters.length === 0 && (other.models <= other.files || other.models % other.files === 0);
    if (other.trait('skirmishes') || (solid && Number.isInteger(onHill))) add(other, other.shape, onHill > 0.5);
    else {
      for (const stand of other.layout.stands) {
        add(stand.pool.piece, other.shapeOf(stand), onHill > 0 && isElevated(battle, other.blockOf(stand)));
      }
    }
  }
  return screens;
}

/** The ends and the middle of a model's front. A round base looks from the side that is towards the target. */
export function eyesOf({ unit, stand, target }: View): Point[] {
  if (unit.isRound) return [0, -90, 90].map((aside) => ahead(unit, bearing(unit, target) + aside, unit.width / 2));
  const block = unit.blockOf(stand);
  return [frontCentre(block), ...edgeOf(block, 'FRONT')];
}

const MOST_CORNERS = 40;

/** A narrow gap may be seen through from only part of a front. Such parts end where two corners line up. */
function eyesForGaps(view: View, blockers: readonly Shape[]): Point[] {
  const { unit, stand, target } = view;
  const block = unit.isRound
    ? blockAt(unit, bearing(unit, target), { width: unit.width, depth: 0 })
    : unit.blockOf(stand);
  const corners = ranked(
    blockers.flatMap(({ points }) => points),
    (point) => distanceToSegment(point, block, target),
  )
    .slice(0, MOST_CORNERS)
    .concat(target.shape.points)
    .map((point) => seenFrom(block, point));
  const cuts = [-block.width / 2, block.width / 2];
  corners.forEach((a, index) => {
    for (const b of corners.slice(index + 1)) {
      const cut = a.right + ((b.right - a.right) * (block.depth / 2 - a.forward)) / (b.forward - a.forward);
      if (Math.abs(cut) < block.width / 2) cuts.push(cut);
    }
  });
  cuts.sort((a, b) => a - b);
  return cuts.slice(1).map((cut, index) => relativeTo(block, (cut + present(cuts[index])) / 2, block.depth / 2));
}

export function canSee(battle: Battle, view: View): boolean {
  const { unit, stand, target } = view;
  const block = unit.blockOf(stand);
  const inArc = edgesFacing(target, block)
    .map((edge) => ({ edge, part: unit.isRound ? { from: 0, to: 1 } : partInQuarter(block, 'FRONT', edge) }))
    .filter(({ part }) => !isEmpty(part));
  if (inArc.length === 0) return false;
  const fromAbove = isElevated(battle, block) || shareIn(battle, target, 'HILL') > 0;
  const blockers = screensOf(battle, view)
    .filter(({ blocks, elevated }) => blocks && (elevated || !fromAbove))
    .map(({ shape }) => shape);
  for (const feature of battle.terrain) {
    if ((feature.kind !== 'HILL' && feature.kind !== 'IMPASSABLE') || !mayLieBetween(view, feature)) continue;
    if (!standsIn(view, feature) && !overlaps(target, target, feature, battle.tolerance + GRAZE))
      blockers.push(feature.shape);
  }
  if (blockers.length === 0) return true;
  const seesFrom = (eye: Point): boolean =>
    inArc.some(
      ({ edge, part }) =>
        !hiddenSpans(eye, edge, blockers).some(({ from, to }) => atMost(from, part.from) && atMost(part.to, to)),
    );
  return eyesOf(view).some(seesFrom) || eyesForGaps(view, blockers).some(seesFrom);
}

/** A model ignores the feature that it is in. */
export const standsIn = ({ unit, stand }: View, feature: Feature): boolean =>
  mayReach(unit, unit.reach, feature) &&
  atMost(gap(unit.isRound ? unit.shapeAt(unit, GRAZE) : outlineOf(unit.blockOf(stand), GRAZE), feature.shape), 0);

/** Whether any model in the first so many ranks can see the target. */
export const unitSees = (battle: Battle, unit: Unit, target: Unit, ranks = 1): boolean =>
  unit.layout.stands.some((stand) => stand.rank < ranks && canSee(battle, { unit, stand, target }));
