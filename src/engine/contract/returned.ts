/** What a ruling returns must be valid in the next request, so one that would take it past a limit is refused. */
import { LIMIT_EXCEEDED, LIMITS, pastLimit } from '../limits.js';
import { BadInput } from '../schema/bad-input.js';
import type { TObject, TSchema } from '../schema/builders.js';
import { checkerOf, issuesIn } from '../schema/validator.js';
import type { Replay } from './request.js';

type Board = Readonly<Record<string, unknown>>;
type Comparison = (before: unknown, after: unknown) => boolean;

/** What was submitted has been checked already, and most of a list comes back as the same objects. */
function validChangesTo(schema: TSchema): Comparison {
  const { items, maxItems = Infinity } = schema as { items?: TSchema; maxItems?: number };
  const isValid = checkerOf(items ?? schema);
  if (!items) return (_, after) => isValid(after);
  return (before, after) => {
    const was = (before ?? []) as unknown[];
    const is = after as unknown[];
    return is.length <= maxItems && is.every((item, index) => item === was[index] || isValid(item));
  };
}

/** Gives back the board that a ruling has made of the one submitted. */
export function boardCheckOf(schema: TObject): (before: unknown, after: unknown) => unknown {
  const fields = Object.entries(schema.properties).map(([name, field]) => ({ name, valid: validChangesTo(field) }));
  return (before, after) => {
    for (const { name, valid } of fields) {
      const was = (before as Board)[name];
      const is = (after as Board)[name];
      if (is === was || is === undefined || valid(was, is)) continue;
      const issues = issuesIn(schema, after).map(({ pointer, message }) => ({
        pointer: `/board${pointer}`,
        message: `This action would take it past a limit. ${message}`,
      }));
      throw new BadInput(issues, LIMIT_EXCEEDED);
    }
    return after;
  };
}

type Rolls = NonNullable<NonNullable<Replay['dice']>['rolls']>;

/** Entries with the same `for` and `unit` form one queue, so a long one may be cut anywhere. */
function inShortEntries(rolls: Rolls): Rolls {
  const { most } = LIMITS.dice;
  if (rolls.every(({ faces }) => faces.length <= most)) return rolls;
  return rolls.flatMap((roll) =>
    Array.from({ length: Math.ceil(roll.faces.length / most) }, (_, index) => ({
      ...roll,
      faces: roll.faces.slice(index * most, (index + 1) * most),
    })),
  );
}

export function sendable(replay: Replay): Replay {
  const { dice, decisions = [] } = replay;
  if (decisions.length > LIMITS.decisions.most) pastLimit(LIMITS.decisions, '/decisions', 'Defaults count too.');
  if (dice?.rolls) dice.rolls = inShortEntries(dice.rolls);
  if (dice?.rolls && dice.rolls.length > LIMITS.rolls.most) pastLimit(LIMITS.rolls, '/dice/rolls');
  return replay;
}
