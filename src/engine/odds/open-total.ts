/** A total's dice, as every set of faces that fits what the rules have read of them so far. */
import { present, repeat, sum } from '../collections.js';
import type { TotalThrow } from '../dice/thrower.js';
import { throwTotal, type TotalPlan } from '../dice/throws.js';
import type { Spread } from './distribution.js';
import type { Trail } from './open-count.js';
import type { Walk } from './walk.js';

interface Fall {
  readonly faces: readonly number[];
  readonly wasRerolled: boolean;
  readonly chance: number;
}

const MOST_FALLS = 70_000;

/** How many sets of faces there are, in no order. */
const setsOf = (dice: number, sides: number): number =>
  repeat(dice, (index) => (sides + index) / (index + 1)).reduce((product, factor) => product * factor, 1);

export const canList = ({ dice, sides, rerolls }: TotalPlan): boolean =>
  setsOf(dice, sides) ** (rerolls.length > 0 ? 2 : 1) <= MOST_FALLS;

function merged(falls: readonly Fall[]): Fall[] {
  const alike = new Map<string, Fall>();
  for (const { faces, wasRerolled, chance } of falls) {
    const sorted = faces.toSorted((a, b) => a - b);
    const key = `${sorted.join()} ${wasRerolled}`;
    alike.set(key, { faces: sorted, wasRerolled, chance: chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}

const plain = new Map<string, readonly Fall[]>();

function plainFalls(dice: number, sides: number): readonly Fall[] {
  if (dice === 0) return [{ faces: [], wasRerolled: false, chance: 1 }];
  const key = `${dice}D${sides}`;
  const falls =
    plain.get(key) ??
    merged(
      plainFalls(dice - 1, sides).flatMap(({ faces, chance }) =>
        repeat(sides, (index) => ({ faces: [...faces, index + 1], wasRerolled: false, chance: chance / sides })),
      ),
    );
  plain.set(key, falls);
  return falls;
}

/** Each first throw and each re-roll goes through the code that a ruling's dice go through. */
function fallsOf(plan: TotalPlan): readonly Fall[] {
  const firsts = plainFalls(plan.dice, plan.sides);
  if (plan.rerolls.length === 0) return firsts;
  return merged(
    firsts.flatMap((first) => {
      const thrownWith = (again: (count: number) => number[]): ReturnType<typeof throwTotal> =>
        throwTotal({ throw: () => [...first.faces], throwAgain: again }, plan);
      const count = thrownWith((dice) => repeat(dice, () => 1)).again.length;
      return plainFalls(count, plan.sides).map(({ faces, chance }) => ({
        faces: thrownWith(() => [...faces]).final,
        wasRerolled: count > 0,
        chance: first.chance * chance,
      }));
    }),
  );
}

interface Sorted<T> {
  readonly value: T;
  readonly falls: Fall[];
}

function sortedBy<T>(falls: readonly Fall[], reading: (fall: Fall) => T): Spread<Sorted<T>> {
  const groups = new Map<T, Sorted<T>>();
  for (const fall of falls) {
    const value = reading(fall);
    if (!groups.has(value)) groups.set(value, { value, falls: [] });
    present(groups.get(value)).falls.push(fall);
  }
  const chanceOf = (some: readonly Fall[]): number => sum(some.map(({ chance }) => chance));
  const [values, all] = [[...groups.values()], chanceOf(falls)];
  return { values, chances: values.map((group) => chanceOf(group.falls) / all) };
}

export class OpenTotal implements TotalThrow {
  private readonly walk: Walk;
  private falls: readonly Fall[] | undefined = undefined;

  constructor(
    private readonly trail: Trail,
    private readonly plan: TotalPlan,
  ) {
    this.walk = trail.walk;
  }

  get wasRerolled(): boolean {
    return this.plan.rerolls.length > 0 && this.sort(({ wasRerolled }) => wasRerolled);
  }

  read<T>(reading: (faces: readonly number[]) => T): T {
    return this.sort(({ faces }) => reading(faces));
  }

  private sort<T>(reading: (fall: Fall) => T): T {
    this.trail.require(this.walk);
    const { value, falls } = this.walk.pick(() => sortedBy(this.falls ?? fallsOf(this.plan), reading));
    this.falls = falls;
    return value;
  }
}
