import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PAGES, readPage } from '../support/manual/blocks.js';
import { followPage } from '../support/manual/reader.js';
import { useServer } from '../support/server.js';

const api = useServer();
const second = useServer({ operatorToken: 'sesame' });
const scratch = mkdtempSync(join(tmpdir(), 'umpire-manual-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const follow = (markdown) => followPage(markdown, { api, second, scratch });
const block = (language, code, how?) => `${how ? `<!-- ${how} -->\n\n` : ''}~~~${language}\n${code}\n~~~\n`;

it.each(PAGES)('every block of %s runs', (page) => follow(readPage(page)));

it.each([
  ['a route that is gone', block('sh', 'curl localhost:3000/v1/gone\ncurl localhost:3000/v1/systems'), /line 1.*404/],
  ['a request within a sentence', 'Run `curl "$SERVER/v1/gone"`.', /404/],
  ['a failure that does not happen', block('sh', 'curl "$SERVER/v1/systems"', 'expect: 404'), /Expected 404/],
  ['a command that it does not know', block('sh', 'no-such-client /v1/systems'), /exit 127/],
  ['a script that npm lacks', block('sh', 'npm run nothing'), /exit 1/],
  ['a misspelt GraphQL field', block('graphql', '{ systems { nme } }'), /nme/],
  ['a faulty ruleset', block('yaml', 'system: bfg\ntitle: A\nrules: [{ id: a }]'), /"valid":false/],
  ['a faulty part of a request', block('json', '{ "id": "a" }', 'schema: BfgShip'), /side/],
  ['JSON of no stated kind', block('json', '{}'), /Say what it is/],
  ['a language that it cannot run', block('python', 'print(1)'), /cannot be run/],
  ['a request passed off as a sketch', block('sh', 'curl localhost:3000', 'sketch'), /holds a request/],
  ['output that was not printed', block('sh', 'echo one') + block('text', 'two', 'output'), /two/],
])('a page fails on %s', (_, markdown, words) => expect(follow(markdown)).rejects.toThrow(words));
