/** Checks on an action that its schema cannot make. */
import { quote, reject, unknownName } from './bad-input.js';

export function rejectRepeats(ids: readonly string[], pointer: (index: number) => string): void {
  const repeat = ids.findIndex((id, index) => ids.indexOf(id) < index);
  if (repeat >= 0) reject(pointer(repeat), `${quote(ids[repeat])} is named twice.`);
}

/** At most one of these fields may be given. */
export function rejectTogether<Action extends object>(action: Action, ...names: (keyof Action & string)[]): void {
  const [first, second] = names.filter((name) => action[name] !== undefined);
  if (first && second) reject(`/action/${second}`, `Give "${first}" or "${second}", not both.`);
}

/** The piece that an action names. One that is not there is a malformed request. */
export function named<T extends { readonly id: string }>(
  what: string,
  pieces: readonly T[],
  id: string,
  pointer: string,
): T {
  const known = (): string[] => pieces.map((piece) => piece.id);
  return pieces.find((piece) => piece.id === id) ?? reject(pointer, unknownName(what, id, known()));
}
