import { hits } from '../../src/engine/text/nouns.js';
import { phrase } from '../../src/engine/text/phrase.js';

it('declines counted nouns', () => {
  expect([1, 2].map((count) => hits(count).in('en'))).toEqual(['1 hit', '2 hits']);
  expect([0, 1, 3, 11, 14, 21, 22].map((count) => hits(count).in('ru'))).toEqual([
    '0 попаданий',
    '1 попадание',
    '3 попадания',
    '11 попаданий',
    '14 попаданий',
    '21 попадание',
    '22 попадания',
  ]);
});

it('never rounds a measurement onto the limit that it breaks', () => {
  expect([22.0907, 30.004, 12.4999, 30.00000001].map((value) => phrase`${value}`.in('en'))).toEqual([
    '22.09',
    '30.004',
    '12.4999',
    '30',
  ]);
  expect(phrase`${12.5}`.in('ru')).toBe('12,5');
});
