import type { Replay } from '../../generated/api.js';
import type { Finished, PendingDecision, PendingRoll } from './types.js';

/** Each is also given the paused ruling, whose `steps` so far can be shown and whose `replay` can be saved. */
export interface Players<Ruling> {
  /** Gives the `pending.count` faces. With this callback, a request that has no `dice` asks for every roll. */
  readonly roll?: (pending: PendingRoll, ruling: Ruling) => readonly number[] | Promise<readonly number[]>;
  /** Gives the id of one of `pending.options`. */
  readonly decide?: (pending: PendingDecision, ruling: Ruling) => string | Promise<string>;
}

/** The least that a GraphQL operation must select. */
export interface Resumable {
  readonly status: string;
  readonly pending?: { readonly kind: string; readonly for: string; readonly unit?: string | null } | null;
  readonly replay: Replay;
}

async function answered<Ruling extends Resumable>(ruling: Ruling, players: Players<Ruling>): Promise<Replay> {
  const { pending, replay } = ruling as Partial<Resumable>;
  if (!pending?.kind || !pending.for || !replay) {
    throw new TypeError('To go on, a ruling needs `replay` and `pending { kind for unit }`. Select them.');
  }
  const entry = { for: pending.for, ...(typeof pending.unit === 'string' && { unit: pending.unit }) };
  if (pending.kind === 'DECISION') {
    if (!players.decide) {
      throw new TypeError(
        `"${pending.for}" must be decided. Give a \`decide\` callback, or send undecided: "DEFAULT".`,
      );
    }
    const choose: unknown = await players.decide(pending as PendingDecision, ruling);
    if (typeof choose !== 'string') throw new TypeError(`\`decide\` must give an option's id for "${pending.for}".`);
    return { ...replay, decisions: [...(replay.decisions ?? []), { ...entry, choose }] };
  }
  if (!players.roll) throw new TypeError(`"${pending.for}" must be rolled. Give a \`roll\` callback, or a seed.`);
  const { count } = pending as PendingRoll;
  const faces: unknown = await players.roll(pending as PendingRoll, ruling);
  // With no face the same question would come for ever, and a spare one would be spent on a later roll.
  if (!Array.isArray(faces) || faces.length === 0 || faces.length > count) {
    throw new TypeError(`\`roll\` must give a list of ${count} for "${pending.for}", not ${JSON.stringify(faces)}.`);
  }
  const rolls = [...(replay.dice?.rolls ?? []), { ...entry, faces: [...(faces as number[])] }];
  return { ...replay, dice: { ...replay.dice, rolls } };
}

/** Sends a request, and again with each answer that the players give, until it is `RESOLVED` or `ILLEGAL`. */
export async function playOut<Request extends object, Ruling extends Resumable>(
  send: (request: Request) => Ruling | Promise<Ruling>,
  request: Request,
  players: Players<Ruling>,
): Promise<Finished<Ruling>> {
  const { dice } = request as Replay;
  const throwsOwnDice = players.roll && !dice?.seed && !dice?.rolls;
  let ruling = await send(throwsOwnDice ? { ...request, dice: { ...dice, rolls: [] } } : request);
  while (ruling.status === 'PENDING') ruling = await send({ ...request, ...(await answered(ruling, players)) });
  return ruling as Finished<Ruling>;
}
