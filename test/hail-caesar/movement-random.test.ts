/** Crowded boards at odd angles: whatever is ordered, rolled and answered, the board that comes back is sound. */
import { attempt, blue, red, referee } from '../support/hail-caesar.js';
import { led, patch } from '../support/hail-caesar-movement.js';

const PROFILES = ['heavy-infantry', 'medium-archers', 'skirmishers', 'medium-cavalry', 'horse-archers', 'elephant'];
const KINDS = ['WOODS', 'ROUGH', 'OBSTACLE', 'BUILDING', 'HILL'];

function situation(seed) {
  let state = seed * 7919;
  const random = (low, high) => low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647;
  const pick = (list) => list[Math.floor(random(0, list.length))];
  const spots = [4, 12, 20].flatMap((x) => [4, 12, 20].map((y) => ({ x, y, order: random(0, 1) })));
  spots.sort((one, other) => one.order - other.order);
  const units = ['a', 'b', 'f', 'c', 'g'].map((id, index) => {
    const { x, y } = spots[index];
    const heading = random(0, 360);
    return (index % 2 ? blue : red)(id, pick(PROFILES), x + random(-0.8, 0.8), y + random(-0.8, 0.8), { heading });
  });
  const [x, y] = [random(0, 24), random(0, 24)];
  const terrain = [patch(pick(KINDS), x, y, x + random(0.2, 6), y + random(0.2, 6))];
  const leg = () => pick([{ forward: random(-6, 12) }, { turn: random(-90, 90) }, { sideways: random(-3, 3) }]);
  const move = pick([{ charge: 'b' }, { charge: 'b' }, { path: [leg()], charge: 'b' }, { path: [leg(), leg()] }]);
  return {
    board: led({ units, terrain, table: { width: 30, depth: 30 } }),
    action: { units: [{ unit: 'a', ...move }] },
  };
}

function expectSound(board, action, ...script) {
  const ruling = attempt('order', board, action, ...script, { undecided: 'ASK' });
  const { status, pending, steps, outcome } = ruling;
  if (status === 'PENDING') {
    const answers = pending.options.map(({ id }) => ({
      decisions: [{ for: pending.for, unit: pending.unit, choose: id }],
    }));
    return answers.flatMap((answer) => expectSound(board, action, ...script, answer));
  }
  if (status === 'ILLEGAL') return [];
  referee.checkBoard(ruling.board);
  expect(steps.map(({ text }) => text).join()).not.toMatch(/NaN|Infinity|undefined/);
  const [{ charged }] = outcome.units;
  expect(charged !== undefined).toBe(ruling.piece('a').charging === true);
  return ruling.stepsFor('charge-reaction').map(({ choose }) => choose);
}

it('600 random orders leave valid boards, whichever response is chosen', () => {
  const responses = Array.from({ length: 600 }, (_, index) => {
    const { board, action } = situation(index + 1);
    return expectSound(board, action, { seed: String(index) });
  });
  expect([...new Set(responses.flat())].sort()).toEqual([
    'CLOSING_SHOTS',
    'COUNTERCHARGE',
    'EVADE',
    'STAND',
    'TURN_TO_FACE',
  ]);
});
