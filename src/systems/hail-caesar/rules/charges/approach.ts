import { blockAt, frontCentre, type Block, type Face } from '../../../../engine/geometry/blocks.js';
import { bearing, distance } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { shortestLine } from '../../../../engine/geometry/shapes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { FACE_NAMES } from '../../model/vocabulary.js';
import { isInQuarter, quarterOf, sightRule, viewOf, type View } from '../general/sight.js';
import { cornerTravel, wholeMoves, type March } from '../movement/march.js';
import { after, unitsCrossed, type Slide } from '../movement/passages.js';
import type { Arrival } from '../movement/plotting.js';
import { stageAfter, type Halt } from '../movement/route.js';
import { arrivalAt } from './lining-up.js';
import { chargingRule, whyNotCharge } from './who-may-charge.js';

export type Run = Omit<Slide, 'from'>;

const faceFrom = (charger: Block, target: Unit): Face => quarterOf(target, frontCentre(charger));

const viewFrom = ({ battle, unit }: March, at: Block, target: Unit): View =>
  battle.supposing([unit], () => {
    unit.moveTo(at, at.heading);
    return viewOf(battle, unit, target);
  });

/** For a run that begins within its last move, or sooner. It looks from one move off, or from the start if nearer. */
function whyNotSee(march: March, target: Unit, slide: Slide): Halt | undefined {
  const { unit } = march;
  const { visible, hiddenBy } = viewFrom(march, after(slide, Math.max(0, slide.length - march.pace)), target);
  if (visible || (!hiddenBy && isInQuarter(slide.from, 'FRONT', target))) return undefined;
  const text = hiddenBy
    ? en`${hiddenBy} hides ${target} from ${unit} as its last move begins.`
        .ru`${hiddenBy} закрывает ${target} от ${unit} в начале последнего движения.`
    : en`${target} is not to the front of ${unit} as its last move begins.`
        .ru`${target} не находится перед фронтом ${unit} в начале последнего движения.`;
  return {
    rule: sightRule,
    code: 'NOT_IN_SIGHT',
    text,
    marks: () => [show.hindrance(march.battle, hiddenBy, show.BLOCKS_SIGHT), show.quarter(slide.from, 'FRONT', target)],
  };
}

/** A move that began out of sight of the target, or off another of its faces, cannot be the one that charges home. */
function whyNotInThisMove(march: March, target: Unit, { length }: Run): Halt | undefined {
  const { battle, unit, spent } = march;
  const arrivesAt = spent + Math.max(0, length - battle.tolerance) / march.pace;
  const lastBegins = wholeMoves(arrivesAt) - 1;
  if (march.stages.length === 0 || atMost(spent, lastBegins)) return undefined;
  const face = faceFrom(unit, target);
  const origins = [lastBegins, arrivesAt - 1].map((moves) => stageAfter(march, moves).block);
  const seeing = origins.filter((at) => viewFrom(march, at, target).visible);
  if (seeing.some((at) => faceFrom(at, target) === face)) return undefined;
  const text =
    seeing.length === 0
      ? en`${unit} could not see ${target} as this move began, and needs another to charge it.`
          .ru`${unit} не видел ${target} в начале этого движения, и для атаки нужно ещё одно.`
      : en`${unit} did not begin this move off the ${FACE_NAMES[face]} of ${target}, and needs another to charge it there.`
          .ru`${unit} начал это движение в другом секторе ${target}, и для атаки (${FACE_NAMES[face]}) нужно ещё одно.`;
  return { rule: chargingRule, text };
}

/** The straight run that ends a charge. Where it begins settles the face struck. */
export function runIn(march: March, target: Unit, run: Run): Arrival | undefined {
  const { battle, unit } = march;
  const slide = { from: unit.block, ...run };
  const face = faceFrom(unit, target);
  march.halt ??= whyNotCharge(battle, unit, target, face);
  const wait = march.halt ? undefined : whyNotInThisMove(march, target, run);
  if (wait) march.endMove(wait);
  march.slide(run.heading, run.length, { target });
  if (march.halt) return undefined;
  const arrival = whyNotSee(march, target, slide) ?? arrivalAt(march, target, face);
  if ('berth' in arrival) return arrival;
  march.halt = { ...arrival, by: target };
  return undefined;
}

/** As much of a run as brings the unit against its target, if it gets there. */
export function partToContact({ battle, unit }: March, { heading, length }: Run, target: Unit): Run | undefined {
  const [met] = unitsCrossed(battle, { from: unit.block, heading, length: Infinity }, [target]);
  return met && atMost(met.from, length + battle.tolerance) ? { heading, length: met.from } : undefined;
}

/** Takes a march on to its target by the shortest way, turning first if the target is not to its front. */
export function approach(march: March, target: Unit): Arrival | undefined {
  const { battle, unit } = march;
  if (unit.trait('cannotCharge')) march.halt = whyNotCharge(battle, unit, target, faceFrom(unit, target));
  if (!isInQuarter(unit, 'FRONT', target)) {
    const heading = bearing(unit, target);
    march.turn(heading, cornerTravel(unit, blockAt(unit, heading, unit)), { target });
  }
  const [from, to] = shortestLine(unit.outline, target.outline);
  const heading = bearing(from, to);
  return runIn(march, target, { heading, length: distance(from, to) });
}
