/** The server's memory after 200,000 rulings, against that after the first 20,000. */
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { projectPath } from '../src/platform/project-root.js';
import { SHOOTING } from './cases.js';
import { overGraphql, overRest, requestOf } from './http.js';
import type { Figure, Row } from './row.js';
import { launchUmpire, load, stop } from './servers.js';

const [EARLY, LATE] = [20_000, 200_000];
const GRAPHQL_SHARE = 0.1;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

async function growthOf(one: (typeof SHOOTING)[number]): Promise<Figure> {
  const probe = pathToFileURL(projectPath('dist', 'bench', 'memory-probe.js')).href;
  const { url, child } = await launchUmpire(['--expose-gc', '--import', probe]);
  const memoryAfter = async (rulings: number): Promise<NodeJS.MemoryUsage> => {
    await load(overGraphql(url, one, requestOf(one)), { amount: rulings * GRAPHQL_SHARE });
    await load(overRest(url, one, requestOf(one)), { amount: rulings * (1 - GRAPHQL_SHARE) });
    child.send('measure');
    return ((await once(child, 'message')) as [NodeJS.MemoryUsage])[0];
  };
  const [early, late] = [await memoryAfter(EARLY), await memoryAfter(LATE - EARLY)];
  await stop(child);
  const change = (kind: 'heapUsed' | 'rss'): string => `${megabytes(early[kind])} to ${megabytes(late[kind])} MB`;
  return {
    // The resident set is mostly the embedded database, which would hide a leak. The worse of the two counts.
    ratios: [Math.max(late.heapUsed / early.heapUsed, late.rss / early.rss)],
    detail: `heap ${change('heapUsed')}, resident ${change('rss')}`,
  };
}

export const memoryRows: readonly Row[] = SHOOTING.map((one) => ({
  name: `memory/${one.name}`,
  target: { atMost: 1.1 },
  measure: () => growthOf(one),
}));
