import { present, unique } from '../../../../engine/collections.js';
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
import { gap, type Edge, type Shape } from '../../../../engine/geometry/shapes.js';
import { common, hiddenSpans, isEmpty, merged, type Span } from '../../../../engine/geometry/spans.js';
import { en, listed, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { mayReach, reachesFrontArc } from './measuring.js';
import { isElevated, outlookOf, statureOf, type Mark, type Outlook, type Screen } from './outlook.js';
import { GRAZE, overlaps } from './spacing.js';
import { partsOn } from './terrain.js';

export const sightRule = book.rule('line-of-sight', 'SOURCED', {
  title: en`Line of sight`.ru`Линия видимости`,
  statement: en`A model sees along a straight line from its front edge, within its own and its unit's front arc, to the target's Boundary or any of its models. Other units' models at least as high as both ends block it. Hills and impassable terrain can be seen into and out of, but not through, and sight to or from a hill passes over models that are off it.`
    .ru`Модель видит по прямой от своего переднего края, в переднем секторе её самой и отряда, до контура цели или любой её модели. Обзор закрывают модели других отрядов не ниже обоих концов линии. Сквозь холмы и непроходимый ландшафт не видно, но видно в них и из них, а линия на холм и с холма проходит над моделями внизу.`,
});

/** One model looking at one unit. */
export interface View {
  readonly outlook: Outlook;
  readonly stand: Stand;
  /** It looks over models that are no higher than itself. */
  readonly overhead?: boolean;
}

const WHOLE: Span = { from: 0, to: 1 };

/** The screens that a model does not look over. */
export function screensBefore(battle: Battle, { outlook, stand, overhead }: View, targetElevated: boolean): Screen[] {
  if (outlook.screens.length === 0) return [];
  const fromAbove = targetElevated || isElevated(battle, outlook.unit.blockOf(stand));
  const own = statureOf(stand.pool.piece);
  return outlook.screens.filter(
    ({ elevated, stature }) => (elevated || !fromAbove) && !(overhead && Math.floor(stature) <= own),
  );
}

export const blocksSight = ({ stature, skirmishing }: Screen, { stand }: View, mark: Mark): boolean =>
  !skirmishing && stature >= Math.max(statureOf(stand.pool.piece), mark.stature);

/** A model ignores a feature that any of its base is in, by more than rounding. */
export function featuresBefore({ tolerance }: Battle, { outlook: { unit, features }, stand }: View): Feature[] {
  const inset = tolerance + GRAZE;
  const base = (): Shape => (unit.isRound ? unit.shapeAt(unit, inset) : outlineOf(unit.blockOf(stand), inset));
  return features.filter((feature) => !mayReach(unit, unit.reach, feature) || gap(base(), feature.shape) > 0);
}

const opaqueBefore = (battle: Battle, view: View): Feature[] =>
  featuresBefore(battle, view).filter(({ kind }) => kind === 'HILL' || kind === 'IMPASSABLE');

/** The middle and the ends of a model's front. A round base looks from the side that is towards the target. */
export function eyesOf({ outlook: { unit, target }, stand }: View): Point[] {
  if (unit.isRound) return [0, -90, 90].map((aside) => ahead(unit, bearing(unit, target) + aside, unit.width / 2));
  const block = unit.blockOf(stand);
  return [frontCentre(block), ...edgeOf(block, 'FRONT')];
}

const MOST_CORNERS = 40;

/** A narrow gap may be seen through from only part of a front. Such parts end where two corners line up. */
function eyesForGaps({ outlook: { unit, target }, stand }: View, blockers: readonly Shape[], ends: Point[]): Point[] {
  const block = unit.isRound
    ? blockAt(unit, bearing(unit, target), { width: unit.width, depth: 0 })
    : unit.blockOf(stand);
  const corners = ranked(
    blockers.flatMap(({ points }) => points),
    (point) => distanceToSegment(point, block, target),
  )
    .slice(0, MOST_CORNERS)
    .concat(target.isRound ? target : ends)
    .map((point) => seenFrom(block, point));
  const cuts = [-block.width / 2, block.width / 2];
  corners.forEach((a, index) => {
    for (const b of corners.slice(index + 1)) {
      const cut = a.right + ((b.right - a.right) * (block.depth / 2 - a.forward)) / (b.forward - a.forward);
      if (Math.abs(cut) < block.width / 2) cuts.push(cut);
    }
  });
  const distinct = unique(cuts.map((cut) => Math.round(cut * 1e4) / 1e4)).sort((a, b) => a - b);
  return distinct
    .slice(1)
    .map((cut, index) => relativeTo(block, (cut + present(distinct[index])) / 2, block.depth / 2));
}

/** What a feature hides of an edge that runs into it: only the parts that are outside. */
function hiddenBeyond(eye: Point, edge: Edge, { shape }: Feature): Span[] {
  const inside = partsOn(edge, shape);
  const outside = [0, ...inside.map(({ to }) => to)].map((from, index) => ({ from, to: inside[index]?.from ?? 1 }));
  return hiddenSpans(eye, edge, [shape])
    .flatMap((shadow) => outside.map((part) => common(shadow, part)))
    .filter(({ from, to }) => !atMost(to, from));
}

function seesMark(battle: Battle, view: View, mark: Mark): boolean {
  const { unit, target, seams } = view.outlook;
  const block = unit.blockOf(view.stand);
  const partInArc = (edge: Edge): Span =>
    unit.isRound ? WHOLE : common(partInQuarter(block, 'FRONT', edge), partInQuarter(unit, 'FRONT', edge));
  if (mark.edges.every((edge) => isEmpty(partInArc(edge)))) return false;

  const screens = screensBefore(battle, view, mark.elevated).filter((screen) => blocksSight(screen, view, mark));
  const opaque = opaqueBefore(battle, view);
  if (screens.length + opaque.length === 0) return true;
  const inArc = mark.edges.map((edge) => ({ edge, part: partInArc(edge) })).filter(({ part }) => !isEmpty(part));
  const entered = opaque.filter((feature) => overlaps(target, target, feature, battle.tolerance + GRAZE));
  const solid = [...screens, ...opaque.filter((feature) => !entered.includes(feature))];
  const sealed = seams.filter(({ ids }) => ids.every((id) => solid.some((thing) => thing.id === id)));
  const blockers = [...solid, ...sealed].map(({ shape }) => shape);
  const seesFrom = (eye: Point): boolean =>
    inArc.some(({ edge, part }) => {
      const hidden = hiddenSpans(eye, edge, blockers).concat(...entered.map((one) => hiddenBeyond(eye, edge, one)));
      return !merged(hidden).some(({ from, to }) => atMost(from, part.from) && atMost(part.to, to));
    });
  const ends = mark.edges.map(([start]) => start);
  const eyes = eyesOf(view);
  if (eyes.some(seesFrom)) return true;
  // What a convex thing hides from both ends of a front it hides from all of it.
  const umbra = (edge: Edge, { shape }: Screen): Span[] =>
    eyes
      .slice(1)
      .map((eye) => hiddenSpans(eye, edge, [shape]))
      .reduce((a, b) => a.flatMap((x) => b.map((y) => common(x, y))));
  const dark = inArc.every(({ edge, part }) =>
    merged(screens.flatMap((screen) => umbra(edge, screen)).filter((span) => !isEmpty(span))).some(
      ({ from, to }) => atMost(from, part.from) && atMost(part.to, to),
    ),
  );
  return !dark && eyesForGaps(view, blockers, ends).some(seesFrom);
}

export const sees = (battle: Battle, view: View): boolean =>
  seesMark(battle, view, view.outlook.boundary) || view.outlook.prominent.some((mark) => seesMark(battle, view, mark));

/** For one model alone. Several share an outlook. */
export const canSee = (battle: Battle, { unit, stand, target }: { unit: Unit; stand: Stand; target: Unit }): boolean =>
  sees(battle, { outlook: outlookOf(battle, unit, target), stand });

/** Whether any model in the first so many ranks can see the target. */
export const anySees = (battle: Battle, outlook: Outlook, ranks = Infinity): boolean =>
  outlook.unit.layout.stands.some((stand) => stand.rank < ranks && sees(battle, { outlook, stand }));

export const unitSees = (battle: Battle, unit: Unit, target: Unit, ranks = 1): boolean =>
  anySees(battle, outlookOf(battle, unit, target), ranks);

/** The ids of what stands between a unit's first rank and a target that is in its arc. */
export function hidersOf(battle: Battle, outlook: Outlook): string[] {
  const { unit, target, boundary } = outlook;
  if (!reachesFrontArc(unit, target)) return [];
  const ids = unit.exposed('FRONT').flatMap(({ stand }) => {
    const view = { outlook, stand };
    const [eye] = eyesOf(view);
    const screens = screensBefore(battle, view, boundary.elevated).filter((one) => blocksSight(one, view, boundary));
    const hides = (edge: Edge, shape: Shape): boolean =>
      hiddenSpans(present(eye), edge, [shape]).length > hiddenSpans(present(eye), edge, []).length;
    return [...screens, ...opaqueBefore(battle, view)]
      .filter(({ shape }) => boundary.edges.some((edge) => hides(edge, shape)))
      .map(({ id }) => id);
  });
  return unique(ids);
}

/** Why a unit's first rank does not see its target. */
export function whyUnseen(battle: Battle, outlook: Outlook): Phrase {
  if (!reachesFrontArc(outlook.unit, outlook.target))
    return en`it is outside the front arc`.ru`цель вне переднего сектора`;
  const ids = hidersOf(battle, outlook);
  return ids.length > 0
    ? en`it is hidden by ${listed(ids)}`.ru`обзор закрывает ${listed(ids)}`
    : en`it is outside the arcs of the models that look`.ru`цель вне секторов самих моделей`;
}
