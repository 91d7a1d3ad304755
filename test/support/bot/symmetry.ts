/** Turning and shifting a whole board, and comparing the rulings on either side of it. */
import { ahead, RADIANS, turnBetween } from '../../../src/engine/geometry/points.js';

export const VAST_TABLE = { width: 4000, depth: 4000 };

const middleOf = ({ width, depth }) => ({ x: width / 2, y: depth / 2 });

/** Turns a square table with everything on it. */
export const quarterTurns = (table, count) => ({ from: middleOf(table), to: middleOf(table), angle: 90 * count });

const MIDDLE = middleOf(VAST_TABLE);
const QUARTER_TURN = quarterTurns(VAST_TABLE, 1);
const EDGES = ['TOP', 'RIGHT', 'BOTTOM', 'LEFT'];
const EDGE_FIELDS = ['edge', 'arrivedFrom'];
const HEADINGS = ['heading', 'release', 'bearing'];
const WITHIN = 1e-5;

/** Carries every position and heading in a value, as the point `from` goes to `to` and all turns clockwise round it. */
function carried(value, motion) {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map((item) => carried(item, motion));
  const { from, to, angle } = motion;
  const copy = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, HEADINGS.includes(key) ? item + angle : carried(item, motion)]),
  );
  for (const key of EDGE_FIELDS) if (key in value) copy[key] = EDGES.at((EDGES.indexOf(value[key]) + angle / 90) % 4);
  if (value.of === 'heading') copy.value += angle;
  if (!('x' in value)) return copy;
  const [dx, dy, sin, cos] = [value.x - from.x, value.y - from.y, Math.sin(angle * RADIANS), Math.cos(angle * RADIANS)];
  return { ...copy, x: to.x + dx * cos + dy * sin, y: to.y + dy * cos - dx * sin };
}

function differences(a, b, path = '') {
  if (typeof a === 'object' && typeof b === 'object')
    return Object.keys({ ...a, ...b }).flatMap((key) => differences(a[key], b[key], `${path}/${key}`));
  const numbers = typeof a === 'number' && typeof b === 'number';
  const apart = HEADINGS.some((key) => path.endsWith(`/${key}`)) ? turnBetween(a, b) : a - b;
  return (numbers ? Math.abs(apart) <= WITHIN : a === b)
    ? []
    : [`${path}: ${JSON.stringify(a)} became ${JSON.stringify(b)}`];
}

/** Texts are left out, since they round their numbers. */
const resultOf = ({ status, steps, pending, violations = [], outcome = {}, board }) => ({
  status,
  steps: steps.map((step) => ({
    ...step,
    text: '',
    ...(step.measurement?.of === 'heading' && { measurement: { heading: step.measurement.value } }),
    modifiers: step.modifiers?.map(({ rule, value }) => ({ rule, value })) ?? [],
  })),
  pending: {
    for: pending?.for,
    unit: pending?.unit,
    default: pending?.default,
    options: pending?.options?.map(({ id }) => id),
  },
  violations: violations.map((violation) => ({ ...violation, text: '' })),
  outcome,
  board,
});

/** The sun lies along a table edge, so a board with one turns only by right angles. */
export function randomMotion(random, board) {
  const angle = board.sun ? 90 * random.whole(1, 3) : random.between(0, 360);
  return { from: MIDDLE, to: ahead(MIDDLE, random.between(0, 360), random.between(0, 500)), angle };
}

const citesAnEdge = ({ violations = [] }) => violations.some(({ text }) => text.includes('nearest edge'));

/** How the ruling on the moved board, once moved back, differs from the original. */
export function asymmetriesOf(referee, exchange, ruleset, motion) {
  const { id, request, ruling } = exchange;
  const moved = referee.respond(id, carried(request, motion), ruleset);
  // A piece may have to run for the nearest edge, however far off, so there the table has to turn with the board.
  if (motion !== QUARTER_TURN && [ruling, moved].some(citesAnEdge))
    return asymmetriesOf(referee, exchange, ruleset, QUARTER_TURN);
  const back = { from: motion.to, to: motion.from, angle: -motion.angle };
  return differences(resultOf(ruling), resultOf(carried(moved, back)));
}
