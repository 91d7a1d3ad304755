/** Several chargers on one target: the order and the places that let the most of them, and then of models, in. */
import { groupBy, present, sum, unique } from '../../../../engine/collections.js';
import { facing, seenFrom } from '../../../../engine/geometry/blocks.js';
import { least, ranked } from '../../../../engine/geometry/precision.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle } from '../../battle/unit.js';
import { MOST_FILES, MOST_MODELS } from '../../model/unit.js';
import { approachesOf, firstApproach, groundFor, type Approach, type Charger, type Ground } from './approach.js';
import { workDone } from './course.js';
import type { Placing } from './placings.js';
import { modelsOpposite, wantedAside } from './routes.js';

/** The moves of those that get in, in the order in which they are made. */
export type Plan = readonly Approach[];

/** How many of a charger's placings are tried while others are still to come, by the number of chargers. */
const BREADTH = [0, 0, 40, 9, 4];
const NARROWEST = 3;
/** More chargers than this simply go in from the middle outwards. */
const MOST_COMPARED = 8;
/** Once an order has had this much work, those still to move take the best that is left to them. */
const MOST_FOR_AN_ORDER = 6000;

function ordersOf(chargers: readonly Charger[]): (readonly Charger[])[] {
  if (chargers.length < 2) return [chargers];
  if (chargers.length <= 3) {
    return chargers.flatMap((first) =>
      ordersOf(chargers.filter((other) => other !== first)).map((rest) => [first, ...rest]),
    );
  }
  const aside = ({ target, facing: face, from }: Charger): number => seenFrom(facing(target, face), from).right;
  const across = ranked(chargers, aside);
  return [ranked(chargers, (charger) => Math.abs(aside(charger))), across, across.toReversed()];
}

/** A round base has no facing to be placed along, so the charger's own front serves. */
function placeOf({
  placing,
  charger: { unit, from, target, offset: asked },
  end,
}: Approach): Pick<Placing, 'offset' | 'astray' | 'models'> {
  if (placing) return placing;
  const offset = seenFrom(end, target).right;
  return {
    offset,
    astray: Math.abs(offset - wantedAside(from, target, asked)),
    models: modelsOpposite(unit, target, offset),
  };
}

const astrayOf = (plan: Plan): number => sum(plan.map((approach) => placeOf(approach).astray));

/** The best, the outermost on each side, which leave the most room, others in order of merit, and the straightest. */
function shortlist(approaches: Approach[], breadth: number): Approach[] {
  const across = ranked(approaches, (approach) => placeOf(approach).offset);
  const outermost = [across[0], across.at(-1)].filter((approach) => approach !== undefined);
  const straightest = least(approaches, (approach) => astrayOf([approach])).slice(0, 1);
  const promising = unique([...approaches.slice(0, 1), ...outermost, ...approaches]).slice(0, breadth);
  return unique([...promising, ...straightest]);
}

function meritOf(plan: Plan): number {
  const models = sum(plan.map((approach) => placeOf(approach).models));
  const others = sum(plan.map((approach) => approach.others.length));
  return (plan.length * MOST_FILES - others) * MOST_MODELS * 2 + models;
}

function groundAfter(ground: Ground, plan: Plan, hasty: boolean): Ground {
  const taken = new Set(ground.taken);
  for (const { placing } of plan) for (const stand of placing?.touched ?? []) taken.add(stand);
  // One that set out too far away to be an obstacle is one now.
  const moves = new Map<Obstacle, Approach>(plan.map((approach) => [approach.charger.unit, approach]));
  const obstacles = unique([...ground.obstacles, ...moves.keys()]).map((obstacle): Obstacle => {
    const moved = moves.get(obstacle);
    if (!moved) return obstacle;
    const { id, side, reach } = obstacle;
    return { id, side, reach, x: moved.end.x, y: moved.end.y, shape: moved.charger.unit.shapeAt(moved.end) };
  });
  return { obstacles, taken, hasty };
}

/** Among plans of equal merit, an offset that was asked for comes first, and then going straight on. */
function bestOf(plans: readonly Plan[]): Plan {
  const best = least(plans, (plan) => -meritOf(plan));
  const asked = least(best, (plan) => astrayOf(plan.filter(({ charger }) => charger.offset !== undefined)));
  return present(least(asked, astrayOf)[0]);
}

export function arrange(battle: Battle, all: readonly Charger[]): Plan {
  const grounds = new Map(all.map((charger) => [charger, groundFor(battle, charger)]));
  const groundOf = (charger: Charger, plan: Plan, hasty: boolean): Ground =>
    groundAfter(present(grounds.get(charger)), plan, hasty);
  /** Each in turn takes the best that is left to it. */
  const oneByOne = (start: Plan, order: readonly Charger[], hasty: boolean): Plan =>
    order.reduce((plan, charger) => {
      const approach = firstApproach(battle, charger, groundOf(charger, plan, hasty));
      return approach ? [...plan, approach] : plan;
    }, start);
  const extend = (plan: Plan, order: readonly Charger[], breadth: number, limit: number, top = false): Plan => {
    const [charger, ...rest] = order;
    if (!charger || rest.length === 0 || workDone(battle) > limit) return oneByOne(plan, order, true);
    const options = shortlist([...approachesOf(battle, charger, groundOf(charger, plan, true))], breadth);
    const plans: Plan[] = options.length === 0 ? [extend(plan, rest, breadth, limit)] : [];
    for (const [index, approach] of options.entries()) {
      if (index >= (top ? NARROWEST : 1) && workDone(battle) > limit) break;
      plans.push(extend([...plan, approach], rest, breadth, limit));
    }
    return bestOf(plans);
  };
  const search = (start: Plan, chargers: readonly Charger[]): Plan => {
    if (chargers.length === 1) return oneByOne(start, chargers, false);
    const breadth = BREADTH[chargers.length] ?? NARROWEST;
    const orders = ordersOf(chargers);
    if (chargers.length > MOST_COMPARED) return oneByOne(start, present(orders[0]), true);
    const quick = bestOf(
      orders.map((order) => extend(start, order, breadth, workDone(battle) + MOST_FOR_AN_ORDER, true)),
    );
    const left = chargers.filter((charger) => !quick.some((approach) => approach.charger === charger));
    return oneByOne(quick, left, false);
  };
  const facings = groupBy(all, (charger) => charger.facing);
  const separately = facings.reduce<Plan>(search, []);
  // A unit that overhangs one facing may shut another out of the next.
  return facings.length > 1 ? bestOf([separately, search([], all)]) : separately;
}
