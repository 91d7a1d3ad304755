import { unique } from '../../../../engine/collections.js';
import { isOnTable } from '../../../../engine/geometry/blocks.js';
import { lift, mayPassWithin, meetsAfter, poseAt, slide, type Motion } from '../../../../engine/geometry/routes.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { reject } from '../../../../engine/schema/bad-input.js';
import { model, number, optional, type Static } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FileNumber } from '../../model/unit.js';
import { isLight } from '../general/ranks.js';
import {
  entersAfter,
  GRAZE,
  keepsFrontOnTable,
  overlaps,
  passingDistance,
  spacingRule,
  unitSpacing,
} from '../general/spacing.js';
import { MOST_WHEEL, wheel, wheelCost } from './wheeling.js';

export const movingRule = book.rule('moving', 'SOURCED', {
  title: en`Advancing and marching`.ru`Шаг и марш`,
  statement: en`A unit advances up to its Advance Rate forwards, or half that backwards or sideways, or marches up to its March Rate forwards. A wheel costs the distance between its outer corner's two places. No model may end farther than the rate from its start. A lone model pivots freely.`
    .ru`Отряд идёт шагом вперёд на свою скорость, назад или вбок на половину, либо маршем вперёд на скорость марша. Захождение стоит столько, на сколько сместился внешний угол. Ни одна модель не может оказаться дальше этой скорости от своего места. Одиночная модель разворачивается свободно.`,
});

const Reach = number(0, 1000);

export const LegSchema = model('NinthAgeLeg', 'Exactly one of these.', {
  forward: optional(Reach, 'Inches straight ahead.'),
  backward: optional(Reach),
  sideways: optional(number(-1000, 1000), 'Positive is to the right.'),
  wheel: optional(number(-MOST_WHEEL, MOST_WHEEL), 'Degrees about a front corner. Positive is to the right.'),
  pivot: optional(number(-180, 180), 'Degrees about the Centre, for a lone model or Light Troops.'),
  files: optional(FileNumber, 'A free reform, for Light Troops.'),
});

export type Leg = Static<typeof LegSchema>;

export function checkLegs(path: readonly Leg[]): void {
  const index = path.findIndex((leg) => Object.keys(leg).length !== 1);
  if (index >= 0)
    reject(`/action/path/${index}`, `A leg is exactly one of: ${Object.keys(LegSchema.properties).join(', ')}.`);
}

export const movesLightly = (unit: Unit): boolean => unit.members.every((piece) => isLight(piece, unit));

function wayOf({ forward, backward, sideways = 0, wheel: degrees }: Leg): string | undefined {
  if (forward || degrees) return 'FORWARD';
  if (backward) return 'BACKWARD';
  return sideways === 0 ? undefined : sideways > 0 ? 'RIGHT' : 'LEFT';
}

/** Objects to legs that this unit cannot make. Returns the share of its rate that such a path may use. */
export function checkManner({ ruling }: Battle, unit: Unit, path: readonly Leg[], marching: boolean): number {
  const light = movesLightly(unit);
  const ways = unique(path.map(wayOf).filter((way) => way !== undefined));
  const forwards = ways.every((way) => way === 'FORWARD');
  const faults: [boolean, Phrase][] = [
    [
      light && path.some((leg) => leg.wheel),
      en`Light Troops pivot, and do not wheel`.ru`лёгкие войска разворачиваются, а не заходят`,
    ],
    [
      !light && path.some((leg) => leg.files),
      en`only Light Troops reform as they move`.ru`на ходу перестраиваются только лёгкие войска`,
    ],
    [
      !light && unit.headcount > 1 && path.some((leg) => leg.pivot),
      en`only a lone model or Light Troops may pivot`.ru`разворот доступен лишь одиночной модели и лёгким войскам`,
    ],
    [!light && ways.length > 1, en`a move keeps to one direction`.ru`двигаться можно только в одну сторону`],
    [!light && marching && !forwards, en`a march goes forwards`.ru`марш идёт только вперёд`],
  ];
  for (const [found, why] of faults) {
    if (found)
      ruling.object(movingRule, 'BAD_PATH', {
        by: unit,
        text: en`${unit} cannot move so: ${why}.`.ru`${unit} не может так двигаться: ${why}.`,
      });
  }
  return light || forwards ? 1 : 0.5;
}

export function motionOf(unit: Unit, { forward, backward, sideways, wheel: degrees, pivot = 0 }: Leg): Motion {
  if (forward !== undefined) return slide(unit, forward);
  if (backward !== undefined) return slide(unit, backward, unit.heading + 180);
  if (sideways !== undefined) return slide(unit, Math.abs(sideways), unit.heading + Math.sign(sideways) * 90);
  return degrees === undefined ? lift(unit, poseAt(unit, unit.heading + pivot)) : wheel(unit, unit, degrees);
}

export const costOf = (unit: Unit, motion: Motion): number =>
  motion.kind === 'SLIDE' ? motion.length : motion.kind === 'SWING' ? wheelCost(unit, motion.degrees) : 0;

/**
 * Objects if a motion passes too near anything. What the unit is `close` to, it need only keep out of.
 * Returns the house rule, if any, without which it could not have passed.
 */
export function checkPassage(
  battle: Battle,
  unit: Unit,
  motion: Motion,
  obstacles: readonly Obstacle[],
  close: readonly Obstacle[],
): Cause[] {
  const { ruling } = battle;
  const [passing, spacing] = [ruling.setting(passingDistance), ruling.setting(unitSpacing)];
  const clearance = Math.min(passing, spacing);
  const enters = (obstacle: Obstacle): boolean =>
    motion.kind === 'LIFT'
      ? overlaps(unit, motion.to, obstacle, GRAZE + battle.tolerance)
      : entersAfter(battle, unit, motion, [obstacle]) < Infinity;
  const blockerAt = (wanted: number): Obstacle | undefined =>
    obstacles.find((obstacle) =>
      close.includes(obstacle) || wanted <= GRAZE
        ? enters(obstacle)
        : mayPassWithin(motion, obstacle, unit.reach + obstacle.reach + wanted) &&
          meetsAfter((pose) => unit.shapeAt(pose), motion, obstacle.shape, wanted - GRAZE) < Infinity,
    );
  const blocker = blockerAt(clearance);
  if (blocker) {
    ruling.forbid(spacingRule, 'PATH_BLOCKED', {
      by: unit,
      because: [passing <= spacing ? passingDistance : unitSpacing],
      marks: () => [
        show.trying(unit, [motion]),
        show.culprit(blocker.shape, show.IN_THE_WAY),
        !enters(blocker) && show.spacing(blocker, clearance),
      ],
      text: enters(blocker)
        ? en`${unit} would run into ${blocker}.`.ru`${unit} наткнулся бы на ${blocker}.`
        : en`${unit} would pass nearer to ${blocker} than ${inches(clearance)}.`
            .ru`${unit} прошёл бы мимо ${blocker} ближе, чем на ${inches(clearance)}.`,
    });
  }
  const onTable = movesLightly(unit)
    ? isOnTable(unit.shapeAt(motion.to), battle.table, battle.tolerance)
    : keepsFrontOnTable(battle, unit, motion);
  if (!onTable)
    ruling.forbid(spacingRule, 'BAD_PLACE', {
      by: unit,
      marks: () => show.trying(unit, [motion]),
      text: en`${unit} would move off the table.`.ru`${unit} вышел бы за край стола.`,
    });
  return [
    ...ruling.ifChanged(passingDistance, (wanted) => !blockerAt(Math.min(wanted, spacing))),
    ...ruling.ifChanged(unitSpacing, (wanted) => !blockerAt(Math.min(wanted, passing))),
  ];
}
