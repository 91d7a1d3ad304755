import { necron } from '../support/bfg-movement.js';
import { attempt, houseRule, issuesOf, ship } from '../support/bfg.js';

describe('a stat that a special rule would leave without effect', () => {
  const measure = (piece) => attempt('measure', [piece], { ship: piece.id, target: piece.id });
  const pointers = (piece) => issuesOf(() => measure(piece)).map(({ pointer }) => pointer);

  it.each([
    ['allAheadFullDice', 'Necron', necron({}, { allAheadFullDice: 2 })],
    ['allAheadFullDice', 'Eldar', ship('shadow', 50, 20, 0, { stats: { allAheadFullDice: 5 } })],
    ['turn', 'Eldar', ship('lunar', 50, 20, 0, { specialRules: ['ELDAR'], stats: { turn: 90 } })],
  ])('is refused: %s on a ship with the %s rule', (stat, _, piece) => {
    expect(pointers(piece)).toEqual([`/board/ships/0/stats/${stat}`]);
  });

  it("is refused in a club's profile", () => {
    const tables = { profiles: { dauntless: { specialRules: ['NECRON'] } } };
    expect(JSON.stringify(issuesOf(() => houseRule({ tables })))).toContain('allAheadFullDice');
  });

  it.each(['NECRON', 'ELDAR'])('is no fault in the profile that a ship adds %s to', (rule) => {
    const piece = ship('dauntless', 50, 20, 0, { specialRules: [rule], stats: { hits: 8 } });
    expect(measure(piece).status).toBe('RESOLVED');
  });
});
