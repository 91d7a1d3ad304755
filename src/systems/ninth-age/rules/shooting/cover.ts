import { blockAt, edgeOf, frontCentre } from '../../../../engine/geometry/blocks.js';
import { bearing, type Point } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import type { Edge, Shape } from '../../../../engine/geometry/shapes.js';
import { hiddenSpans, lengthOf, merged, type Span } from '../../../../engine/geometry/spans.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import { book } from '../../book.js';
import { arcHolding } from '../general/measuring.js';
import { eyesOf, isElevated, mayLieBetween, screensOf, standsIn, type View } from '../general/sight.js';
import { overlaps } from '../general/spacing.js';
import { isMostlyIn, partsOn, wallsDefendedBy } from '../general/terrain.js';

export const coverRule = book.rule('cover', 'SOURCED', {
  title: en`Cover`.ru`Укрытие`,
  statement: en`A target has cover if more than half of the facing that a model shoots at is hidden from it. It is hard behind what blocks sight, in ruins and at a defended wall, and otherwise soft, as is a mixture.`
    .ru`Цель в укрытии, если от стрелка скрыто больше половины стороны, по которой он стреляет. Укрытие надёжное за тем, что закрывает обзор, в руинах и за обороняемой стеной, а иначе лёгкое, как и смешанное.`,
});

/** Weakest first. */
export const COVERS = ['NONE', 'SOFT', 'HARD'] as const;
export type Cover = (typeof COVERS)[number];

/** A round base is judged by its nearest point, which this much of a line stands for. */
const TARGET_POINT = 0.01;

function targetFacing({ unit, stand, target }: View): Edge {
  const from = unit.isRound ? unit : frontCentre(unit.blockOf(stand));
  if (!target.isRound) return edgeOf(target, arcHolding(target, from));
  return edgeOf(blockAt(target, bearing(target, from), { width: TARGET_POINT, depth: target.depth }), 'FRONT');
}

/** What a feature gives, if anything: to the parts that it hides, or only to those that are `inside` it. */
function coverFrom(battle: Battle, { target }: View, feature: Feature, edge: Edge): { cover: Cover; inside?: Span[] } {
  const towers = target.mostHave('towers') !== undefined;
  const inside = partsOn(edge, feature.shape);
  const within = exceeds(lengthOf(inside), 0.5);
  switch (feature.kind) {
    case 'FOREST':
      return { cover: 'SOFT', inside };
    case 'FIELD':
    case 'RUINS':
      return within && !towers ? { cover: feature.kind === 'RUINS' ? 'HARD' : 'SOFT', inside } : { cover: 'NONE' };
    case 'WALL':
      return { cover: !towers && wallsDefendedBy(battle, target).includes(feature) ? 'HARD' : 'NONE' };
    case 'HILL':
      return { cover: within ? 'NONE' : overlaps(target, target, feature) ? 'SOFT' : 'HARD' };
    case 'IMPASSABLE':
      return { cover: 'HARD' };
    case 'WATER':
      return { cover: 'NONE' };
  }
}

/** The shooter looks from whichever end or middle of its front gives the least. */
export function coverOf(battle: Battle, view: View): Cover {
  const { unit, stand, target } = view;
  const screens = screensOf(battle, view);
  const features = battle.terrain.filter((feature) => mayLieBetween(view, feature) && !standsIn(view, feature));
  if (screens.length + features.length === 0) return 'NONE';

  const edge = targetFacing(view);
  const fromAbove = isElevated(battle, unit.blockOf(stand)) || isMostlyIn(battle, target, 'HILL');
  const giant = [stand.pool.piece, target.mainBody].some(({ stats }) => stats.height === 'GIGANTIC');
  const things: { shape: Shape; cover: Cover; inside?: Span[] }[] = [
    ...screens
      .filter(({ elevated, piece }) => (elevated || !fromAbove) && !(giant && piece.stats.height === 'STANDARD'))
      .map(({ shape, blocks }) => ({ shape, cover: blocks ? ('HARD' as const) : ('SOFT' as const) })),
    ...features.map((feature) => Object.assign({ shape: feature.shape }, coverFrom(battle, view, feature, edge))),
  ].filter(({ cover }) => cover !== 'NONE');

  const hidesMost = (eye: Point, among: typeof things): boolean => {
    const hidden = hiddenSpans(
      eye,
      edge,
      among.map(({ shape }) => shape),
    ).concat(...among.map(({ inside = [] }) => inside));
    return among.length > 0 && exceeds(lengthOf(merged(hidden)), 0.5);
  };
  const eyes = eyesOf(view);
  if (!eyes.every((eye) => hidesMost(eye, things))) return 'NONE';
  const hard = things.filter(({ cover }) => cover === 'HARD');
  return eyes.every((eye) => hidesMost(eye, hard)) ? 'HARD' : 'SOFT';
}
