import { blockAt, frontCentre, type Face } from '../../../../engine/geometry/blocks.js';
import { bearing, distance, RADIANS } from '../../../../engine/geometry/points.js';
import { shortestLine } from '../../../../engine/geometry/shapes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Unit } from '../../battle/unit.js';
import { isInQuarter, quarterOf, sightRule, viewOf } from '../general/sight.js';
import { cornerTravel, type March } from '../movement/march.js';
import { after, type Slide } from '../movement/passages.js';
import type { Arrival } from '../movement/plotting.js';
import type { Halt } from '../movement/route.js';
import { arrivalAt } from './lining-up.js';
import { whyNotCharge } from './who-may-charge.js';

function whyNotSee(march: March, target: Unit, slide: Slide | undefined): Halt | undefined {
  const { battle, unit } = march;
  const view = battle.supposing([unit], () => {
    if (slide) unit.moveTo(after(slide, Math.max(0, slide.length - march.pace)));
    return viewOf(battle, unit, target);
  });
  if (view.visible || !view.hiddenBy) return undefined;
  const text = en`${view.hiddenBy} would hide ${target} from ${unit} as its last move began.`
    .ru`${view.hiddenBy} закрыл бы ${target} от ${unit} в начале последнего движения.`;
  return { rule: sightRule, code: 'NOT_IN_SIGHT', text };
}

/** Takes a march on to its target by the shortest way, turning first if the target is not to its front. */
export function approach(march: March, target: Unit): Arrival | undefined {
  const { battle, unit } = march;
  const faceStruck = (): Face => quarterOf(target, frontCentre(unit));
  const refused = (): boolean => (march.halt ??= whyNotCharge(battle, unit, target, faceStruck())) !== undefined;
  if (unit.trait('cannotCharge') && refused()) return undefined;
  if (!isInQuarter(unit, 'FRONT', target)) {
    const heading = bearing(unit, target);
    march.turn(heading, cornerTravel(unit, blockAt(unit, heading, unit)), { target });
  }
  if (refused()) return undefined;

  const face = faceStruck();
  const [from, to] = shortestLine(unit.outline, target.outline);
  const before = march.stages.length;
  march.slide(Math.atan2(to.x - from.x, to.y - from.y) / RADIANS, distance(from, to), { target });
  if (march.halt) return undefined;
  const arrival = whyNotSee(march, target, march.stages[before]?.slide) ?? arrivalAt(battle, unit, target, face);
  if ('berth' in arrival) return arrival;
  march.halt = { ...arrival, by: target };
  return undefined;
}
