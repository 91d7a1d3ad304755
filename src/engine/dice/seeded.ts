import { hash } from 'node:crypto';

const FACES_IN_DIGEST = 8;

/** The digest is a string of bytes, which Node makes faster than it does a buffer. */
function wordOf(digest: string, index: number): number {
  let word = 0;
  for (let byte = 4 * index; byte < 4 * index + 4; byte++) word = word * 256 + digest.charCodeAt(byte);
  return word;
}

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
      digest = hash('sha256', JSON.stringify([seed, queue.for, queue.unit ?? null, block]), 'binary');
    }
    faces.push(1 + Math.floor((wordOf(digest, word) * queue.sides) / 2 ** 32));
  }
  return faces;
}
