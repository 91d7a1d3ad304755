/** What a unit meets on a straight line, and where it has room to stand. */
import {
  blockAt,
  isOnTable,
  mayBeWithin,
  outlineOf,
  overlapOf,
  overlapSpan,
  type Block,
} from '../../../../engine/geometry/blocks.js';
import { ahead } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { circle } from '../../../../engine/geometry/shapes.js';
import { isEmpty, spansWithin, type Span } from '../../../../engine/geometry/spans.js';
import { leavesTable } from '../../../../engine/geometry/sweep.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { contactsOf } from '../general/contact.js';
import { goingOf, holds } from '../general/terrain.js';

export interface Slide {
  readonly from: Block;
  readonly heading: number;
  readonly length: number;
}

/** The stretch of a slide, from first touch to last, in which the unit passes through something. */
export interface Passage<T> extends Span {
  readonly what: T;
}

export const after = ({ from, heading }: Slide, length: number): Block =>
  blockAt(ahead(from, heading, length), from.heading, from);

const isOn = ({ length }: Slide, span: Span): boolean =>
  !isEmpty(span) && exceeds(span.to, 0) && exceeds(length, span.from);

/** Rubbing past a unit, within the board's tolerance, is not passing through it. */
export function unitsCrossed(battle: Battle, slide: Slide, units: readonly Unit[]): Passage<Unit>[] {
  const { from, heading, length } = slide;
  const passages: Passage<Unit>[] = [];
  for (const what of units) {
    if (!mayBeWithin(from, what, length)) continue;
    if (!isOn(slide, overlapSpan(from, heading, what, battle.tolerance + 3 * NOISE))) continue;
    const span = overlapSpan(from, heading, what);
    passages.push({ what, from: Math.max(0, span.from), to: span.to });
  }
  return ranked(passages, (passage) => passage.from);
}

/** `inside` marks a feature that the unit is in as it sets out. */
export function featuresCrossed(battle: Battle, slide: Slide): (Passage<Feature> & { readonly inside: boolean })[] {
  if (battle.terrain.length === 0) return [];
  const [outline, core] = [outlineOf(slide.from), outlineOf(slide.from, battle.tolerance + JUST_BEYOND)];
  const passages = battle.terrain.flatMap((what) =>
    spansWithin(core, slide.heading, what.shape)
      .filter((span) => isOn(slide, span))
      .map((span) => {
        const whole = spansWithin(outline, slide.heading, what.shape).find(({ to }) => atMost(span.to, to)) ?? span;
        // Along a wall that it already touches, the unit is stopped by the turn in the wall, not by the touch.
        const from = atMost(0, whole.from) ? whole.from : span.from - battle.tolerance - JUST_BEYOND;
        return { what, from: Math.max(0, from), to: whole.to, inside: atMost(span.from, 0) };
      }),
  );
  return ranked(passages, ({ from }) => from);
}

const takesCentreInto = (slide: Slide, feature: Feature): boolean =>
  !holds(feature, slide.from) &&
  spansWithin(circle(slide.from, 0), slide.heading, feature.shape).some((span) => isOn(slide, span));

/** A unit that stands in such terrain may still leave it, but one that only clips it may not go on through. */
export const barredOn = (battle: Battle, unit: Unit, slide: Slide): Passage<Feature>[] =>
  featuresCrossed(battle, slide).filter(
    ({ what, inside }) => goingOf(battle, unit, what).going === 'BARRED' && (!inside || takesCentreInto(slide, what)),
  );

function overhangOf({ table }: Battle, block: Block): number {
  return Math.max(0, ...outlineOf(block).points.map(({ x, y }) => -Math.min(x, y, table.width - x, table.depth - y)));
}

/** A unit that a board shows partly off the table may stay so, but may go no farther off. */
export const fitsTable = (battle: Battle, at: Block, was: Block): boolean =>
  atMost(overhangOf(battle, at), Math.max(battle.tolerance, overhangOf(battle, was))) &&
  isOnTable(circle(at, 0), battle.table, -NOISE);

/** How far a slide goes before the table's edge stops it. Infinity if it does not. */
export function edgeOn(battle: Battle, slide: Slide): number {
  if (fitsTable(battle, after(slide, slide.length), slide.from)) return Infinity;
  return Math.min(...outlineOf(slide.from).points.map((corner) => leavesTable(corner, slide.heading, battle.table)));
}

export const overlapping = (battle: Battle, at: Block, units: readonly Unit[]): Unit[] =>
  units.filter((other) => mayBeWithin(at, other, 0) && exceeds(overlapOf(at, other), battle.tolerance + 4 * NOISE));

/** The unit that keeps this one from standing at `at`: one that it would overlap, or an enemy that it would engage. */
export const crowdedBy = (battle: Battle, unit: Unit, at: Block): Unit | undefined =>
  overlapping(battle, at, battle.others(unit))[0] ?? contactsOf(battle, unit, at)[0]?.other;
