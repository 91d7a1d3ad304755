/** The cost of one ruling in-process, counted in JSON round trips of its own board. */
import { present } from '../src/engine/collections.js';
import { referee } from '../src/engine/referee.js';
import { BASE_RULES } from '../src/engine/rulebook/ruleset.js';
import { SYSTEMS } from '../src/systems/index.js';
import { request as broadside } from './board.js';
import { hailCaesarBoard, ninthAgeBoard } from './boards.js';

const ROUNDS = 15;
const CALLS = 500;
const WARM_UP_CALLS = 5000;

const shot = { shots: [{ shooter: 'red-4', target: 'blue-4' }] };
const routed = { units: ninthAgeBoard.units.map((unit, index) => (index === 20 ? { ...unit, broken: true } : unit)) };

const CASES: readonly [system: string, action: string, board: object, input: object][] = [
  ['bfg', 'shoot', broadside.board, broadside.action],
  ['hail-caesar', 'shoot', hailCaesarBoard, shot],
  ['hail-caesar', 'fight', hailCaesarBoard, { unit: 'red-1' }],
  ['hail-caesar', 'order', hailCaesarBoard, { units: [{ unit: 'red-5', charge: 'blue-5' }] }],
  ['ninth-age', 'shoot', ninthAgeBoard, shot],
  ['ninth-age', 'fight', ninthAgeBoard, { unit: 'red-1' }],
  ['ninth-age', 'charge', ninthAgeBoard, { unit: 'red-5', target: 'blue-5' }],
  ['ninth-age', 'pursue', routed, { pursuits: [{ unit: 'red-1', target: 'blue-1' }] }],
];

/** Processor time, which other work on the machine disturbs less than the clock. */
function microsecondsOf(work: (call: number) => unknown, calls: number): number {
  const start = process.cpuUsage();
  for (let call = 0; call < calls; call++) work(call);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / calls;
}

export const median = (values: readonly number[]): number =>
  present(values.toSorted((a, b) => a - b)[values.length >> 1]);

export function measureRulings(): object[] {
  return CASES.map(([system, id, written, input]) => {
    const action = present(SYSTEMS.get(system)?.actions.find((one) => one.id === id));
    const text = JSON.stringify(written);
    const request = action.parse({ board: JSON.parse(text) as unknown, action: input, undecided: 'DEFAULT' });
    const rule = (call: number): void => {
      const { status } = referee(action, request, { ruleset: BASE_RULES, locale: 'en', freshSeed: () => `${call}` });
      if (status !== 'RESOLVED') throw new Error(`${system} ${id} was ${status}.`);
    };
    const roundTrip = (): string => JSON.stringify(JSON.parse(text));
    microsecondsOf(rule, WARM_UP_CALLS);
    const ratios = Array.from({ length: ROUNDS }, () => microsecondsOf(rule, CALLS) / microsecondsOf(roundTrip, CALLS));
    return { case: `${system} ${id}`, bytes: text.length, 'JSON round trips': Number(median(ratios).toFixed(2)) };
  });
}
