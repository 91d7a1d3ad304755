/** Seeded mutations of a game's examples. */
import fc from 'fast-check';
import { BadInput } from '../../src/engine/schema/bad-input.js';

export const isNested = (value) => typeof value === 'object' && value !== null;
const pathsIn = (value) =>
  isNested(value)
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];
const at = (value, path) => path.reduce((inner, key) => inner?.[key], value);

export const ODD_VALUES = [null, 0, -1, 1, 7, 0.001, 50, 100, 1e9, '', '__proto__', true, [], {}];

export function mutate(request, [kind, first, second], { list, oddStates }) {
  const paths = pathsIn(request);
  // An earlier mutation may have emptied it.
  if (paths.length === 0) return;
  const path = paths[first % paths.length];
  const [parent, key] = [at(request, path.slice(0, -1)), path.at(-1)];
  const alike = paths
    .map((other) => at(request, other))
    .filter((value) => typeof value === typeof parent[key] && !isNested(value));
  const pieces = Array.isArray(request.board?.[list]) ? request.board[list].filter(isNested) : [];
  const [piece, other] = [pieces[first % pieces.length], pieces[second % pieces.length]];
  if (kind === 0) parent[key] = structuredClone(ODD_VALUES[second % ODD_VALUES.length]);
  else if (kind === 1) parent[key] = alike[second % alike.length] ?? null;
  else if (piece && kind === 2) Object.assign(piece, { x: other.x, y: other.y });
  else if (piece) {
    const states = oddStates(other);
    Object.assign(piece, structuredClone(states[second % states.length]));
  }
}

/**
 * Throws unless each mutant gives a ruling with a valid board, or a clear error. Returns the statuses seen.
 * `oddStates(other)` lists fields to lay over a piece in `list`.
 */
export function statusesOfMutants({ respond, checkBoard }, { action, request }, game) {
  const statuses = new Set();
  const mutations = fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 });
  const property = fc.property(mutations, fc.nat(), (changes, seed) => {
    const mutant = structuredClone({ board: request.board, action: request.action });
    for (const change of changes) mutate(mutant, change, game);
    let ruling;
    try {
      ruling = respond(action, { ...mutant, dice: { seed: `${seed}` }, undecided: 'DEFAULT' });
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      statuses.add('MALFORMED');
      return;
    }
    statuses.add(ruling.status);
    expect(JSON.stringify([ruling.steps, ruling.violations])).not.toMatch(/NaN|undefined|Infinity(?! Circuit)/);
    if (ruling.board[game.list].length > 0) checkBoard(ruling.board);
  });
  fc.assert(property, { seed: 3, numRuns: Number(process.env.MUTATIONS ?? 150) });
  return [...statuses];
}
