/** Crowded melees at any angle, fought out with random dice and choices. Each must end on a valid board. */
import { asking, attempt, blue, red, referee } from '../support/hail-caesar.js';
import { box, turned } from '../support/hail-caesar-melee.js';

const PROFILES = [
  'heavy-infantry',
  'warband',
  'medium-cavalry',
  'skirmishers',
  'elephant',
  'light-artillery',
  'heavy-pikemen',
];
const FORMATIONS = ['SQUARE', 'COLUMN', 'WEDGE', 'PIGS_HEAD', 'TESTUDO', 'OPEN_ORDER'];

function pickerFor(seed) {
  let state = seed * 7919 + 1;
  return (values) => {
    state = (state * 48271) % 2147483647;
    return values[Math.floor(state / 7) % values.length];
  };
}

function boardFor(pick) {
  const units = [];
  const add = (make, x, y, more = {}) => {
    const profile = pick(PROFILES);
    const formation = profile === 'heavy-infantry' ? pick([undefined, undefined, ...FORMATIONS]) : undefined;
    const state = { casualties: pick([0, 0, 3]), disordered: pick([false, false, true]), formation };
    units.push(make(`u${units.length}`, profile, x, y, { ...state, ...more }));
  };
  const shift = pick([0, 0, 1.5, 3]);
  for (const [make, ranks, from] of [
    [red, [20, 18, 14, 12], 24],
    [blue, [22, 24, 28, 30], 24 + shift],
  ]) {
    for (const y of ranks)
      for (const x of [0, 6, 12]) if (pick([true, y > 19 && y < 23, false, x === 6])) add(make, from + x, y);
  }
  if (pick([true, false])) add(blue, 20, 18, { heading: 90 });
  const terrain = pick([[], [], [box('wood', 'WOODS', 10, 31, 50, 40)], [box('rock', 'IMPASSABLE', 10, 2, 50, 9)]]);
  const degrees = pick([0, 0, 23.4, 90, 211]);
  return {
    table: { width: 72, depth: pick([34, 48]) },
    units: turned(units, degrees),
    terrain: degrees === 0 ? terrain : [],
    ...(pick([true, false]) && { turn: { activeSide: 'red', phase: 'MELEE' } }),
  };
}

function fightOut(board, unit, pick, seed) {
  const decisions = [];
  for (;;) {
    const ruling = attempt('fight', board, { unit }, { seed }, asking, { decisions });
    const { pending } = ruling;
    if (!pending) return ruling;
    decisions.push({ for: pending.for, unit: pending.unit, choose: pick(pending.options).id });
  }
}

it('no melee leaves units overlapping, off the table or over their stamina', () => {
  let rounds = 0;
  for (let seed = 0; seed < 40; seed++) {
    const pick = pickerFor(seed);
    let board = boardFor(pick);
    for (const { id } of board.units) {
      const ruling = fightOut(board, id, pick, `${seed}-${id}`);
      if (ruling.status !== 'RESOLVED') continue;
      expect(ruling.warnings).toEqual([]);
      referee.checkBoard((board = ruling.board));
      rounds += ruling.outcome.rounds.length;
    }
  }
  expect(rounds).toBeGreaterThan(40);
});
