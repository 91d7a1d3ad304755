import { hash } from 'node:crypto';

/** A repeatable stream of choices. */
export function randomFrom(seed) {
  let drawn = 0;
  const next = () => parseInt(hash('sha256', `${seed}/${drawn++}`).slice(0, 12), 16) / 2 ** 48;
  const between = (low, high) => low + next() * (high - low);
  return {
    between,
    whole: (low, high) => Math.floor(between(low, high + 1)),
    chance: (share) => next() < share,
    pick: (values) => values[Math.floor(next() * values.length)],
    shuffled: (values) =>
      values
        .map((value) => ({ value, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ value }) => value),
  };
}
