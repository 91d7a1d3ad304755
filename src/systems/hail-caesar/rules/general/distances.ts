import { mayBeWithin } from '../../../../engine/geometry/blocks.js';
import { atMost, least } from '../../../../engine/geometry/precision.js';
import { gap, type Shape } from '../../../../engine/geometry/shapes.js';
import type { Setting } from '../../../../engine/rulebook/parts.js';
import type { Cause, Objection } from '../../../../engine/ruling/notes.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { number } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';

export const Inches = number(0, 200);

export const measuringRule = book.rule('distances', 'OUR_READING', {
  title: en`Distances`.ru`Расстояния`,
  statement: en`Distances run between nearest points, and "within" includes the limit. Range and sight run from a unit's leader, at the middle of its front.`
    .ru`Расстояния измеряются между ближайшими точками, и «в пределах» включает границу. Дальность стрельбы и обзор считаются от лидера отряда в середине фронта.`,
});

export const distanceScale = measuringRule.setting('distance-scale', number(0.05, 10), {
  default: 1,
  description: en`Multiplies every distance in the rules. Positions and bases stay as they are.`
    .ru`Множитель всех расстояний в правилах. Координаты и базы не меняются.`,
});

/** One of the rules' distances, at the club's scale. */
export interface Reach {
  readonly length: number;
  readonly because: readonly Cause[];
}

export const scaled = (ruling: Ruling, length: number, because: readonly Cause[] = []): Reach => ({
  length: length * ruling.setting(distanceScale),
  because: [...because, distanceScale],
});

export const reachOf = (ruling: Ruling, setting: Setting<number>): Reach =>
  scaled(ruling, ruling.setting(setting), [setting]);

export const apart = (a: { readonly outline: Shape }, b: { readonly outline: Shape }): number =>
  Math.max(0, gap(a.outline, b.outline));

export const isWithin = (a: Unit, b: Unit, length: number): boolean =>
  mayBeWithin(a, b, length) && atMost(apart(a, b), length);

export const nearestOf = (units: readonly Unit[], to: { readonly outline: Shape }): Unit | undefined =>
  least(units, (unit) => apart(unit, to))[0];

export const beyond = (length: number, allowed: number): NonNullable<Objection['limit']> => ({
  measured: length,
  allowed,
  scale: 'INCHES',
});
