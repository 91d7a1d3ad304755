import fc from 'fast-check';
import { examplesOf } from '../../src/discovery/examples.js';
import { BadInput } from '../../src/engine/schema/bad-input.js';
import { bfg } from '../../src/systems/bfg/index.js';
import { respond } from '../support/bfg.js';

const isNested = (value) => typeof value === 'object' && value !== null;
const pathsIn = (value) =>
  isNested(value)
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
    : [];
const at = (value, path) => path.reduce((inner, key) => inner?.[key], value);

const ODD_VALUES = [null, 0, -1, 1, 7, 0.001, 50, 100, 1e9, '', '__proto__', true, [], {}];

/** Valid by the schema, but seldom together. */
const ODD_STATES = [
  ...['DRIFTING_HULK', 'BLAZING_HULK', 'DESTROYED', 'OFF_TABLE'].map((state) => ({ state })),
  ...['ALL_AHEAD_FULL', 'BRACE_FOR_IMPACT', 'BURN_RETROS'].map((order) => ({ order })),
  ...['ELDAR', 'DARK_ELDAR', 'NECRON', 'HOLOFIELD'].map((flag) => ({ specialRules: [flag] })),
  ...['ESCORT', 'DEFENCE', 'BATTLESHIP'].map((type) => ({ stats: { type } })),
  { stats: { hits: 1, speed: 0, weapons: [] } },
  { criticals: ['FIRE', 'SUPERSTRUCTURE_DAMAGED', 'ORBIT_LOST', 'WEAPONS_SYSTEMS_DAMAGED'] },
  { squadron: 'pack' },
  { x: 0, y: 0 },
  { warpExit: 0 },
  { terrified: true },
];

function mutate(request, [kind, first, second]) {
  const paths = pathsIn(request);
  const path = paths[first % paths.length];
  const [parent, key] = [at(request, path.slice(0, -1)), path.at(-1)];
  const alike = paths
    .map((other) => at(request, other))
    .filter((value) => typeof value === typeof parent[key] && !isNested(value));
  const ships = Array.isArray(request.board?.ships) ? request.board.ships.filter(isNested) : [];
  const [ship, other] = [ships[first % ships.length], ships[second % ships.length]];
  if (kind === 0) parent[key] = structuredClone(ODD_VALUES[second % ODD_VALUES.length]);
  else if (kind === 1) parent[key] = alike[second % alike.length] ?? null;
  else if (ship && kind === 2) Object.assign(ship, { x: other.x, y: other.y });
  else if (ship && kind === 3) ship.boarding = { target: other.id, rounds: second % 2 };
  else if (ship) Object.assign(ship, structuredClone(ODD_STATES[second % ODD_STATES.length]));
}

it.each(examplesOf(bfg))(
  'mutations of $id give a ruling with a valid board, or a clear error',
  ({ action, request }) => {
    const statuses = new Set();
    const mutations = fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat()), { minLength: 1, maxLength: 3 });
    const property = fc.property(mutations, fc.nat(), (changes, seed) => {
      const mutant = structuredClone({ board: request.board, action: request.action });
      for (const change of changes) mutate(mutant, change);
      let ruling;
      try {
        ruling = respond(action, { ...mutant, dice: { seed: `${seed}` }, undecided: 'DEFAULT' });
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        statuses.add('MALFORMED');
        return;
      }
      statuses.add(ruling.status);
      expect(JSON.stringify(ruling.steps)).not.toMatch(/NaN|undefined|Infinity(?! Circuit)/);
      respond('roll-leadership', { board: ruling.board, action: {} });
    });
    fc.assert(property, { seed: 3, numRuns: Number(process.env.MUTATIONS ?? 150) });
    expect([...statuses]).toEqual(expect.arrayContaining(['RESOLVED', 'MALFORMED']));
  },
);
