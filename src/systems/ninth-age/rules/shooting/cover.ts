import { unique } from '../../../../engine/collections.js';
import { blockAt, edgeOf, frontCentre } from '../../../../engine/geometry/blocks.js';
import { bearing, type Point } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import type { Edge, Shape } from '../../../../engine/geometry/shapes.js';
import { hiddenSpans, lengthOf, merged, type Span } from '../../../../engine/geometry/spans.js';
import { en, listed, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { arcHolding } from '../general/measuring.js';
import { boundaryHas } from '../general/outlook.js';
import { blocksSight, eyesOf, featuresBefore, screensBefore, type View } from '../general/sight.js';
import { GRAZE, overlaps } from '../general/spacing.js';
import { isMostlyIn, partsOn, wallsDefendedBy } from '../general/terrain.js';

export const coverRule = book.rule('cover', 'SOURCED', {
  title: en`Cover`.ru`Укрытие`,
  statement: en`A target has cover if more than half of the facing that a model shoots at is hidden from it. It is hard behind what blocks sight, in ruins and at a defended wall, and otherwise soft, as is a mixture.`
    .ru`Цель в укрытии, если от стрелка скрыто больше половины стороны, по которой он стреляет. Укрытие надёжное за тем, что закрывает обзор, в руинах и за обороняемой стеной, а иначе лёгкое, как и смешанное.`,
});

/** Weakest first. */
export const COVERS = ['NONE', 'SOFT', 'HARD'] as const;
export type Cover = (typeof COVERS)[number];

/** A target's cover from one model, and the units and features that give it. */
export interface Shelter {
  readonly cover: Cover;
  readonly behind: readonly string[];
}

const IN_THE_OPEN: Shelter = { cover: 'NONE', behind: [] };

/** A round base is judged by its nearest point, which this much of a line stands for. */
const TARGET_POINT = 0.01;

function targetFacing({ outlook: { unit, target }, stand }: View): Edge {
  const from = unit.isRound ? unit : frontCentre(unit.blockOf(stand));
  if (!target.isRound) return edgeOf(target, arcHolding(target, from));
  return edgeOf(blockAt(target, bearing(target, from), { width: TARGET_POINT, depth: target.depth }), 'FRONT');
}

/** What a feature gives, if anything: to the parts that it hides, or only to those that are `inside` it. */
function coverFrom(battle: Battle, target: Unit, feature: Feature, edge: Edge): { cover: Cover; inside?: Span[] } {
  const towers = boundaryHas(target, 'towers');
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
      if (within) return { cover: 'NONE' };
      return { cover: overlaps(target, target, feature, battle.tolerance + GRAZE) ? 'SOFT' : 'HARD' };
    case 'IMPASSABLE':
      return { cover: 'HARD' };
    case 'WATER':
      return { cover: 'NONE' };
  }
}

interface Obstruction {
  readonly id: string;
  readonly shape: Shape;
  readonly cover: Cover;
  readonly inside?: Span[];
}

function obstructionsOf(battle: Battle, view: View, edge: Edge): Obstruction[] {
  const { target, boundary } = view.outlook;
  const giant = [view.stand.pool.piece, target.mainBody].some(({ stats }) => stats.height === 'GIGANTIC');
  const models = screensBefore(battle, view, isMostlyIn(battle, target, 'HILL'))
    .filter(({ stature }) => !giant || stature >= 1)
    .map((screen): Obstruction => {
      return { id: screen.id, shape: screen.shape, cover: blocksSight(screen, view, boundary) ? 'HARD' : 'SOFT' };
    });
  const features = featuresBefore(battle, view).map((feature) =>
    Object.assign({ id: feature.id, shape: feature.shape }, coverFrom(battle, target, feature, edge)),
  );
  return [...models, ...features.filter(({ cover }) => cover !== 'NONE')];
}

/** The shooter looks from whichever end or middle of its front gives the least. */
export function coverOf(battle: Battle, view: View): Shelter {
  if (view.outlook.screens.length + view.outlook.features.length === 0) return IN_THE_OPEN;
  const edge = targetFacing(view);
  const things = obstructionsOf(battle, view, edge);
  const shareHidden = (eye: Point, among: readonly Obstruction[]): number => {
    const shapes = among.map(({ shape }) => shape);
    return lengthOf(merged(hiddenSpans(eye, edge, shapes).concat(...among.map(({ inside = [] }) => inside))));
  };
  const eyes = eyesOf(view);
  const hideMost = (among: readonly Obstruction[]): boolean =>
    among.length > 0 && eyes.every((eye) => exceeds(shareHidden(eye, among), 0.5));
  if (!hideMost(things)) return IN_THE_OPEN;
  const hard = things.filter(({ cover }) => cover === 'HARD');
  const [cover, among] = hideMost(hard) ? (['HARD', hard] as const) : (['SOFT', things] as const);
  const behind = among.filter((thing) => eyes.some((eye) => shareHidden(eye, [thing]) > 0));
  return { cover, behind: unique(behind.map(({ id }) => id)) };
}

export function inWords({ cover, behind }: Shelter): Phrase {
  if (cover === 'NONE') return en`no cover`.ru`укрытия нет`;
  const kind = cover === 'HARD' ? en`hard cover`.ru`надёжное укрытие` : en`soft cover`.ru`лёгкое укрытие`;
  return en`${kind}, with more than half of its facing obscured by ${listed(behind)}`
    .ru`${kind}, больше половины стороны закрывает ${listed(behind)}`;
}
