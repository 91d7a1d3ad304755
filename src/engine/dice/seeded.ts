import { hash } from 'node:crypto';

const FACES_IN_DIGEST = 8;

/**
 * Faces `start` onwards of one roll's queue. The derivation is frozen, since clients pin tests to it: face i takes the
 * (i mod 8)th big-endian 32-bit word w of SHA-256 over the JSON `[seed, roll, unit or null, floor(i / 8)]`, and is
 * 1 + floor(w * sides / 2^32).
 */
export function seededFaces(
  seed: string,
  queue: { readonly for: string; readonly unit?: string; readonly sides: number },
  start: number,
  count: number,
): number[] {
  const faces: number[] = [];
  let digest = '';
  for (let index = start; index < start + count; index++) {
    const word = index % FACES_IN_DIGEST;
    if (word === 0 || index === start) {
      const block = Math.floor(index / FACES_IN_DIGEST);
      digest = hash('sha256', JSON.stringify([seed, queue.for, queue.unit ?? null, block]));
    }
    faces.push(1 + Math.floor((parseInt(digest.slice(word * 8, word * 8 + 8), 16) * queue.sides) / 2 ** 32));
  }
  return faces;
}
