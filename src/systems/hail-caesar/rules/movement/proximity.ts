import { mayBeWithin } from '../../../../engine/geometry/blocks.js';
import { bearing, turnBetween, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, least } from '../../../../engine/geometry/precision.js';
import { spansWithin } from '../../../../engine/geometry/spans.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { Inches, isWithin, nearestOf, reachOf } from '../general/distances.js';
import type { Slide } from './passages.js';
import type { Halt } from './route.js';

const proximityRule = book.rule('proximity', 'UNVERIFIED', {
  title: en`Proximity`.ru`Близость врага`,
  statement: en`Within 12" of an enemy, a unit moves only into its own front or rear quarter, and turns only towards an enemy. Open order, artillery and wagons do not pin formed units.`
    .ru`В пределах 12" от врага отряд движется только в свой передний или задний сектор и поворачивает только к врагу. Открытая формация, артиллерия и повозки не сковывают отряды в строю.`,
});

const pinsWithin = proximityRule.setting('proximity-distance', Inches, {
  default: 12,
  basis: 'SOURCED',
  description: en`How near an enemy must be to pin a unit. 0 turns the rule off.`
    .ru`На каком расстоянии враг сковывает отряд. 0 отключает правило.`,
});

const pinners = (battle: Battle, unit: Unit): Unit[] =>
  battle.enemiesOf(unit).filter((enemy) => unit.openOrder || !(enemy.openOrder || enemy.isTrain));

const offAxis = (heading: number, to: number): number => Math.abs(turnBetween(heading, to));

export const isRearward = (unit: Pose, heading: number): boolean => atMost(offAxis(unit.heading + 180, heading), 45);

export function pinnedFromSliding(battle: Battle, unit: Unit, slide: Slide): { at: number; halt: Halt } | undefined {
  const { length, because } = reachOf(battle.ruling, pinsWithin);
  if (length === 0 || atMost(offAxis(unit.heading, slide.heading), 45) || isRearward(unit, slide.heading))
    return undefined;
  const stops = pinners(battle, unit)
    .filter((enemy) => mayBeWithin(unit, enemy, length + slide.length))
    .flatMap((enemy) =>
      spansWithin(unit.outline, slide.heading, enemy.outline, length)
        .filter(({ from, to }) => exceeds(to, 0) && exceeds(slide.length, from))
        .map(({ from }) => ({ enemy, at: Math.max(0, from) })),
    );
  const [first] = least(stops, ({ at }) => at);
  if (!first) return undefined;
  const text = en`${unit} may not move sideways within ${inches(length)} of ${first.enemy}.`
    .ru`${unit} не может двигаться вбок в пределах ${inches(length)} от ${first.enemy}.`;
  return { at: first.at, halt: { rule: proximityRule, code: 'PINNED', because, text } };
}

/** A turn must leave some pinning enemy to its front, or nearer to its front than before. */
export function pinnedFromTurning(battle: Battle, unit: Unit, heading: number): Halt | undefined {
  const { length, because } = reachOf(battle.ruling, pinsWithin);
  const near = pinners(battle, unit).filter((enemy) => length > 0 && isWithin(unit, enemy, length));
  const faces = (enemy: Unit): boolean =>
    atMost(offAxis(heading, bearing(unit, enemy)), Math.max(45, offAxis(unit.heading, bearing(unit, enemy))));
  const enemy = nearestOf(near, unit);
  if (!enemy || near.some(faces)) return undefined;
  const text = en`${unit} may not turn away from ${enemy}, which is within ${inches(length)}.`
    .ru`${unit} не может отвернуться от ${enemy}: враг в пределах ${inches(length)}.`;
  return { rule: proximityRule, code: 'PINNED', because, text };
}
