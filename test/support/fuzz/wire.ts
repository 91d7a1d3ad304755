/** Sends one input over both transports, to a server in a process of its own: a loop there cannot hide as a slow test. */
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { isNested } from '../mutations.js';
import { useProcesses } from '../process.js';

/** Far longer than any limit allows, even on a loaded machine. */
const HANG_MS = 90_000;

export function useWire() {
  const processes = useProcesses();
  const agent = new Agent({ keepAlive: true, timeout: 30_000 });
  let server;
  beforeAll(async () => {
    server = await processes.start({});
    if (!server.url) throw new Error(server.stderr);
  });
  afterAll(() => agent.destroy());

  async function send(method, path, body?, { key = undefined, type = 'application/json' } = {}) {
    const headers = {
      ...(body !== undefined && { 'content-type': type }),
      ...(key && { authorization: `Bearer ${key}` }),
    };
    try {
      const response = await new Promise((resolve, reject) => {
        const options = { method, agent, headers, timeout: HANG_MS };
        const sent = request(server.url + path, options, resolve);
        sent.on('timeout', () => sent.destroy(new Error('it hangs')));
        sent.on('error', reject).end(body);
      });
      const answer = await text(response);
      return {
        status: response.statusCode,
        body: response.headers['content-type'].includes('json') ? JSON.parse(answer) : answer,
      };
    } catch (error) {
      throw new Error(`No answer from ${path} (${error.message}) to ${body?.slice(0, 50_000)}\n${server.stderr}`, {
        cause: error,
      });
    }
  }

  const post = (path, value, key?) => send('POST', path, JSON.stringify(value), { key });

  /** `body` is the one field's result, or the problem. */
  async function graphql(query, variables, key?) {
    const { status, body } = await post('/graphql', { query, variables }, key);
    return { status, body: body.errors?.[0].extensions ?? (body.data ? Object.values(body.data)[0] : body) };
  }

  return { send, post, graphql, log: () => server.logs() };
}

/** Only REST is given a document as text, so only it can say where in the text an error is. */
const PLACE_IN_TEXT = /^\/(errors|warnings)\/\d+\/(line|column)$/;

/** Where two results first differ. GraphQL sends null where REST leaves a field out. */
export function differenceOf(rest, graphql, path = '') {
  if (PLACE_IN_TEXT.test(path)) return undefined;
  if (!isNested(rest) || !isNested(graphql))
    return (rest ?? null) === (graphql ?? null)
      ? undefined
      : `${path} is ${brief(rest)} over REST, and ${brief(graphql)} over GraphQL`;
  for (const key of new Set([...Object.keys(rest), ...Object.keys(graphql)])) {
    const difference = differenceOf(rest[key], graphql[key], `${path}/${key}`);
    if (difference) return difference;
  }
  return undefined;
}

const brief = (value) => JSON.stringify(value)?.slice(0, 200);

export function problemFaults({ status, body }) {
  if (status >= 500) return [`The status is ${status}.`];
  if (status !== 400) return [];
  const clear =
    body.code &&
    body.errors?.length > 0 &&
    body.errors.every(({ pointer, message }) => typeof pointer === 'string' && message);
  return clear ? [] : [`The error names no field or cause: ${brief(body)}`];
}

/** `same(body)` turns a REST result into what GraphQL must give. */
export function faultsOfPair(rest, graphql, same = (body) => body) {
  const faults = [rest, graphql].flatMap(problemFaults);
  if (faults.length > 0) return [...new Set(faults)];
  if (rest.status < 300 !== graphql.status < 300)
    return [
      `REST gave ${rest.status}, and GraphQL ${graphql.status}: ${brief(rest.body.errors ?? graphql.body.errors)}`,
    ];
  const problemOf = ({ status, body: { code, errors } }) => ({ status, code, errors });
  const difference =
    rest.status < 300 ? differenceOf(same(rest.body), graphql.body) : differenceOf(problemOf(rest), problemOf(graphql));
  return difference ? [difference] : [];
}
