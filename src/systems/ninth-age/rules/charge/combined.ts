/** Several chargers on one facing: the order and the places that let the most of them, and then of models, in. */
import { present, sum, unique } from '../../../../engine/collections.js';
import { facing, seenFrom } from '../../../../engine/geometry/blocks.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle } from '../../battle/unit.js';
import { MOST_FILES, MOST_MODELS } from '../../model/unit.js';
import { approachesOf, firstApproach, groundFor, type Approach, type Charger, type Ground } from './approach.js';

/** How many of a charger's placings are tried while others are still to come, by the number of chargers. */
const BREADTH = [0, 0, 40, 9, 4];
const NARROWEST = 3;
/** Once an order has tried this many routes, those still to move take the best that is left to them. */
const MOST_ROUTES = 400;

function ordersOf(chargers: readonly Charger[]): (readonly Charger[])[] {
  if (chargers.length < 2) return [chargers];
  if (chargers.length <= 3) {
    return chargers.flatMap((first) =>
      ordersOf(chargers.filter((other) => other !== first)).map((rest) => [first, ...rest]),
    );
  }
  const { target, facing: face } = present(chargers[0]);
  const across = ranked(chargers, ({ from }) => seenFrom(facing(target, face), from).right);
  return [
    ranked(chargers, ({ from }) => Math.abs(seenFrom(facing(target, face), from).right)),
    across,
    across.toReversed(),
  ];
}

/** The best, the outermost on each side, which leave the most room, and others in order of merit. */
function shortlist(approaches: Approach[], breadth: number): Approach[] {
  const across = ranked(approaches, ({ placing }) => placing?.offset ?? 0);
  const outermost = [across[0], across.at(-1)].filter((approach) => approach !== undefined);
  return unique([...approaches.slice(0, 1), ...outermost, ...approaches]).slice(0, breadth);
}

function meritOf(plan: readonly Approach[]): number {
  const models = sum(plan.map(({ placing }) => placing?.models ?? 0));
  const others = sum(plan.map((approach) => approach.others.length));
  return (plan.length * MOST_FILES - others) * MOST_MODELS * 2 + models;
}

function groundAfter(ground: Ground, plan: readonly Approach[], effort: Ground['effort']): Ground {
  const taken = new Set(ground.taken);
  for (const { placing } of plan) for (const stand of placing?.touched ?? []) taken.add(stand);
  const obstacles = ground.obstacles.map((obstacle): Obstacle => {
    const moved = plan.find(({ charger }) => charger.unit === obstacle);
    if (!moved) return obstacle;
    const { id, side, reach } = obstacle;
    return { id, side, reach, x: moved.end.x, y: moved.end.y, shape: moved.charger.unit.shapeAt(moved.end) };
  });
  return { obstacles, taken, effort };
}

/** The moves of those that get in, in the order in which they are made. */
export function arrange(battle: Battle, chargers: readonly Charger[]): readonly Approach[] {
  const grounds = new Map(chargers.map((charger) => [charger, groundFor(battle, charger)]));
  let best: readonly Approach[] = [];
  const effort = { routes: 0 };
  const extend = (plan: readonly Approach[], [charger, ...rest]: readonly Charger[]): void => {
    if (!charger) {
      if (meritOf(plan) > meritOf(best)) best = plan;
      return;
    }
    const ground = groundAfter(present(grounds.get(charger)), plan, effort);
    const greedy = rest.length === 0 || charger.target.isRound || effort.routes > MOST_ROUTES;
    const options = greedy
      ? [firstApproach(battle, charger, ground)].filter((approach) => approach !== undefined)
      : shortlist([...approachesOf(battle, charger, ground)], BREADTH[chargers.length] ?? NARROWEST);
    options.forEach((approach, index) => {
      const outermost = plan.length === 0 && index < NARROWEST;
      if (index === 0 || outermost || effort.routes <= MOST_ROUTES) extend([...plan, approach], rest);
    });
    if (options.length === 0) extend(plan, rest);
  };
  for (const order of ordersOf(chargers)) {
    effort.routes = 0;
    extend([], order);
  }
  return best;
}
