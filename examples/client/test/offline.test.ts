import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEngine } from 'umpire';
import { broadside, opening } from '../src/broadside.js';

const engine = createEngine({ rulesets: { 'watch/winter': 'winter.yaml' } });

test('with no server, the odds say that veterans do harm more often', () => {
  const chanceOfNone = (ruleset?: string): number => {
    const { board, action } = broadside(opening);
    const { measures } = engine.odds('bfg', 'shoot', { board, action, ruleset, measures: ['damage'] });
    return measures.find(({ unit }) => unit === 'agrippa')?.distribution[0].probability ?? NaN;
  };
  // The shields stop two hits, so it is the chance of at most two in seven dice.
  const atMostTwo = (p: number): number => (1 - p) ** 7 + 7 * p * (1 - p) ** 6 + 21 * p ** 2 * (1 - p) ** 5;
  assert.ok(Math.abs(chanceOfNone() - atMostTwo(1 / 6)) < 0.02);
  assert.ok(Math.abs(chanceOfNone('watch/winter') - atMostTwo(2 / 6)) < 0.02);
});

test('and the table can be drawn', () => {
  const svg: string = engine.boardPicture('bfg', { board: opening });
  const png: Uint8Array = engine.boardPicture('bfg', { board: opening }, { format: 'PNG' });
  assert.match(svg, /data-piece="agrippa"/);
  assert.equal(new TextDecoder().decode(png.subarray(1, 4)), 'PNG');
});
