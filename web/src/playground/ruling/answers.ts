/** How a paused request goes on. */
import type { RulingRequest } from '../../../../src/engine/contract/request';
import type { Pending, RulingResponse } from '../../../../src/engine/contract/response';

/** A choice, dice from the table, or a seed for all the dice that remain. */
export type Answer = { readonly choose: string } | { readonly faces: number[] } | { readonly seed: string };

export const freshSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => byte.toString(16).padStart(2, '0')).join('');

const gistOf = ({ kind, for: id, unit, subject, count, sides, options }: Pending): string =>
  JSON.stringify([kind, id, unit, subject, count, sides, options?.map((option) => option.id)]);

export const isSameQuestion = (a: Pending | undefined, b: Pending | undefined): boolean =>
  a !== undefined && b !== undefined && gistOf(a) === gistOf(b);

export function answered(request: RulingRequest, { pending, replay }: RulingResponse, answer: Answer): RulingRequest {
  if (!pending) return request;
  const { dice, decisions = [] } = replay;
  const next = { ...request, ...replay };
  const asked = { for: pending.for, ...(pending.unit !== undefined && { unit: pending.unit }) };
  if ('seed' in answer) return { ...next, dice: { ...dice, ...answer } };
  if ('choose' in answer) return { ...next, decisions: [...decisions, { ...asked, ...answer }] };
  return { ...next, dice: { ...dice, rolls: [...(dice?.rolls ?? []), { ...asked, ...answer }] } };
}

/** The faces in what was typed. Those of an ordinary die need nothing between them. */
export const facesIn = (typed: string, sides: number): number[] =>
  (typed.match(sides < 10 ? /[^\s,;]/gu : /[^\s,;]+/g) ?? []).map((face) => (/^\d+$/.test(face) ? Number(face) : NaN));
