/** Shooting through the server, as a share of the rate at which a bare server echoes the same request. */
import { capitalised } from '../src/engine/text/phrase.js';
import { SHOOTING } from './cases.js';
import { median, ROUNDS, WARM_UP, type Figure, type Row } from './row.js';
import { everyFieldOf } from './selection.js';
import { answerTo, launchEcho, launchUmpire, load, type Exchange, type Running } from './servers.js';

const SEEDS_TRIED = 50;

type Shooting = (typeof SHOOTING)[number];
type Transport = (server: string, one: Shooting, request: object) => Exchange;

export const requestOf = ({ board, input, ruleset }: Shooting): object => ({
  ruleset,
  board: board(1),
  action: input,
  undecided: 'DEFAULT',
});

export const overRest: Transport = (server, { name }, request) => ({
  url: `${server}/v1/${name}`,
  body: JSON.stringify(request),
});

export const overGraphql: Transport = (server, { action: { operation } }, request) => {
  const type = capitalised(operation);
  const board = everyFieldOf(type.replace(/Shoot$/, 'Board'));
  const query = `mutation ($request: ${type}RequestInput!) { ${operation}(request: $request) {
    status board${board} outcome${everyFieldOf(`${type}Outcome`)} steps${everyFieldOf('Step')} replay } }`;
  return { url: `${server}/graphql`, body: JSON.stringify({ query, variables: { request } }) };
};

/** A rate of errors, refusals or misses would mean nothing, so the seed is the first that gives a whole ruling. */
async function wholeRequest(server: string, one: Shooting, transport: Transport): Promise<object> {
  let answer = '';
  for (let seed = 0; seed < SEEDS_TRIED; seed++) {
    const request = { ...requestOf(one), dice: { seed: String(seed) } };
    answer = await answerTo(transport(server, one, request));
    if (!answer.includes('"RESOLVED"') || answer.includes('"errors"')) break;
    if (answer.includes(`"for":"${one.reaches}"`)) return request;
  }
  throw new Error(`${one.name} did not give a whole ruling: ${answer.slice(0, 500)}`);
}

let servers: Promise<[Running, Running]> | undefined;

async function shareOfEcho(one: Shooting, transport: Transport): Promise<Figure> {
  const [echo, umpire] = await (servers ??= Promise.all([launchEcho(), launchUmpire()]));
  const request = await wholeRequest(umpire.url, one, transport);
  const [bare, ours] = [overRest(echo.url, one, request), transport(umpire.url, one, request)];
  await load(bare, { duration: 1 });
  await load(ours, { amount: WARM_UP.calls });
  const rounds: { echoed: number; ruled: number }[] = [];
  while (rounds.length < ROUNDS) {
    rounds.push({ echoed: await load(bare, { duration: 1 }), ruled: await load(ours, { duration: 1 }) });
  }
  const typical = (side: 'echoed' | 'ruled'): string => median(rounds.map((round) => round[side])).toFixed(0);
  return {
    ratios: rounds.map(({ echoed, ruled }) => ruled / echoed),
    detail: `${typical('ruled')} against ${typical('echoed')} a second`,
  };
}

const rowsOf = (name: string, transport: Transport, atLeast: number): Row[] =>
  SHOOTING.map((one) => ({
    name: `${name}/${one.name}`,
    target: { atLeast },
    measure: () => shareOfEcho(one, transport),
  }));

export const httpRows: readonly Row[] = [...rowsOf('rest', overRest, 0.5), ...rowsOf('graphql', overGraphql, 0.11)];
