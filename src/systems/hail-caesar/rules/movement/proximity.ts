import { blockAt, mayBeWithin, quartersHolding } from '../../../../engine/geometry/blocks.js';
import { bearing, turnBetween, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, least } from '../../../../engine/geometry/precision.js';
import { spansWithin } from '../../../../engine/geometry/spans.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { Inches, isWithin, nearestOf, reachOf, scaled } from '../general/distances.js';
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

const allPin = proximityRule.setting('every-enemy-pins', flag(), {
  default: false,
  description: en`Open order, artillery and wagons pin formed units too.`
    .ru`Открытая формация, артиллерия и повозки тоже сковывают отряды в строю.`,
});

const usuallyPins = (enemy: Unit, unit: Unit): boolean => unit.openOrder || !(enemy.openOrder || enemy.isTrain);

const pinners = (battle: Battle, unit: Unit): Unit[] =>
  battle.enemiesOf(unit).filter((enemy) => usuallyPins(enemy, unit) || battle.ruling.setting(allPin));

const offAxis = (heading: number, to: number): number => Math.abs(turnBetween(heading, to));

export const isRearward = (unit: Pose, heading: number): boolean => atMost(offAxis(unit.heading + 180, heading), 45);

/** What proximity makes of a slide or a turn. `because` credits a house rule, whether it pins the unit or frees it. */
export interface Pinning {
  readonly stop?: { readonly at: number; readonly halt: Halt };
  readonly because: readonly Cause[];
}

interface Pin {
  readonly enemy: Unit;
  readonly at: number;
}

function pinning(
  { ruling }: Battle,
  unit: Unit,
  pinWithin: (length: number) => Pin | undefined,
  words: (enemy: Unit, within: Phrase) => Phrase,
): Pinning {
  const pinAt = (setting: number): Pin | undefined =>
    setting > 0 ? pinWithin(scaled(ruling, setting).length) : undefined;
  const pin = pinAt(ruling.setting(pinsWithin));
  if (!pin) return { because: ruling.ifChanged(pinsWithin, (setting) => pinAt(setting) === undefined) };
  const { length, because: reach } = reachOf(ruling, pinsWithin);
  const because = usuallyPins(pin.enemy, unit) ? reach : [...reach, allPin];
  const halt = {
    rule: proximityRule,
    code: 'PINNED',
    because,
    text: words(pin.enemy, inches(length)),
    marks: () => show.within(pin.enemy, length, en`pins within ${inches(length)}`.ru`сковывает в ${inches(length)}`),
  };
  return { stop: { at: pin.at, halt }, because };
}

export function pinnedFromSliding(battle: Battle, unit: Unit, slide: Slide): Pinning {
  if (atMost(offAxis(unit.heading, slide.heading), 45) || isRearward(unit, slide.heading)) return { because: [] };
  const pinWithin = (length: number): Pin | undefined => {
    const pins = pinners(battle, unit)
      .filter((enemy) => mayBeWithin(unit, enemy, length + slide.length))
      .flatMap((enemy) =>
        spansWithin(unit.outline, slide.heading, enemy.outline, length)
          .filter(({ from, to }) => exceeds(to, 0) && exceeds(slide.length, from))
          .map(({ from }) => ({ enemy, at: Math.max(0, from) })),
      );
    return least(pins, ({ at }) => at)[0];
  };
  return pinning(
    battle,
    unit,
    pinWithin,
    (enemy, within) =>
      en`${unit} may not move sideways within ${within} of ${enemy}.`
        .ru`${unit} не может двигаться вбок в пределах ${within} от ${enemy}.`,
  );
}

/** A turn must leave some near enemy to its front, or nearer to its front than before. Any `target` of a charge will do. */
export function pinnedFromTurning(battle: Battle, unit: Unit, heading: number, target?: Unit): Pinning {
  const faces = (enemy: Unit): boolean =>
    quartersHolding(blockAt(unit, heading, unit), enemy).includes('FRONT') ||
    atMost(offAxis(heading, bearing(unit, enemy)), Math.max(45, offAxis(unit.heading, bearing(unit, enemy))));
  const pinWithin = (length: number): Pin | undefined => {
    if (target && isWithin(unit, target, length)) return undefined;
    const near = pinners(battle, unit).filter((enemy) => isWithin(unit, enemy, length));
    const enemy = nearestOf(near, unit);
    return enemy && !near.some(faces) ? { enemy, at: 0 } : undefined;
  };
  return pinning(
    battle,
    unit,
    pinWithin,
    (enemy, within) =>
      en`${unit} may not turn away from ${enemy}, which is within ${within}.`
        .ru`${unit} не может отвернуться от ${enemy}: враг в пределах ${within}.`,
  );
}
