/** Where the time of a ruling goes. `node dist/bench/profile.js fight` profiles the cases whose names hold that word. */
import type { Profiler, Runtime } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { keysOf, present, sum } from '../src/engine/collections.js';
import { CASES } from './cases.js';
import { warmUp, type Work } from './row.js';
import { rulingOf, warmEveryGame } from './rulings.js';

const CALLS = 10_000;
const SAMPLE_MICROSECONDS = 200;

/** A sample counts for the outermost of these on its stack, and failing that for the rules. */
const PARTS = {
  opening: ({ functionName }) => functionName === 'openBattle',
  geometry: ({ url }) => url.includes('/engine/geometry/') && !url.endsWith('/precision.js'),
  dice: ({ url }) => /\/engine\/(dice\/(?!count)|ruling\/(pools|totals))/.test(url),
  wording: ({ functionName }) => functionName === 'respond' || functionName === 'steps',
  board: ({ functionName }) => functionName === 'toBoard',
  garbage: ({ functionName }) => functionName === '(garbage collector)',
} satisfies Record<string, (frame: Runtime.CallFrame) => boolean>;

const NAMES = ['rules', ...keysOf(PARTS)];

async function profileOf(work: Work): Promise<Profiler.Profile> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
  warmUp(work);
  await session.post('Profiler.start');
  for (let call = 0; call < CALLS; call++) work();
  const { profile } = await session.post('Profiler.stop');
  session.disconnect();
  return profile;
}

function sharesOf({ nodes }: Profiler.Profile): number[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const samples = new Map<string, number>();
  const count = ({ callFrame, hitCount = 0, children = [] }: Profiler.ProfileNode, within?: string): void => {
    const part = within ?? keysOf(PARTS).find((name) => PARTS[name](callFrame));
    samples.set(part ?? 'rules', (samples.get(part ?? 'rules') ?? 0) + hitCount);
    for (const child of children) count(present(byId.get(child)), part);
  };
  count(present(nodes[0]));
  return NAMES.map((name) => (samples.get(name) ?? 0) / sum([...samples.values()]));
}

function print(name: string, cells: readonly string[]): void {
  console.log(name.padEnd(22) + cells.map((cell) => cell.padStart(10)).join(''));
}

const [word = ''] = process.argv.slice(2);
const cases = CASES.filter(({ name }) => name.includes(word));
if (cases.length === 0) {
  console.error(`No case's name holds "${word}". The cases are: ${CASES.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

warmEveryGame();
print('Case', NAMES);
for (const one of cases) {
  const shares = sharesOf(await profileOf(rulingOf(one)));
  print(
    one.name,
    shares.map((share) => `${(100 * share).toFixed(0)}%`),
  );
}
