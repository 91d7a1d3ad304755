/** Follows a page as its reader would. docs/architecture.md lists the comments that a page can steer it with. */
import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse as parseGraphql } from 'graphql';
import { parse as parseYaml } from 'yaml';
import { examplesOf } from '../../../src/discovery/examples.js';
import { openApiDocument } from '../../../src/platform/http/openapi.js';
import { projectPath } from '../../../src/platform/project-root.js';
import { SYSTEMS } from '../../../src/systems/index.js';
import { veteranGunners } from '../contract.js';
import { blocksOf } from './blocks.js';

const TEXT_TOOLS = ['cat', 'grep', 'head', 'tail'];
const HOLDS_A_REQUEST = /\bcurl\s|\bfetch\(|^\s*(query|mutation)\b|^(GET|POST|PUT|PATCH|DELETE) \//m;
const DISAPPOINTMENT = /"status": ?"ILLEGAL"|"valid": ?false|^\{"errors":/m;

const which = (tool) => execFileSync('bash', ['-c', `command -v ${tool}`], { encoding: 'utf8' }).trim();
const ACTIONS = [...SYSTEMS.values()].flatMap(({ actions }) => actions);

function fail(message) {
  throw new Error(message);
}

/** The request of the first example of the action behind a GraphQL field, such as `bfgShoot` or `bfgShootOdds`. */
function exampleFor(field) {
  const action = ACTIONS.findLast(({ operation }) => field.startsWith(operation));
  const example = action && examplesOf(action.system).find((candidate) => candidate.action === action.id);
  if (!example) fail(`No example suits ${field}. Give the variables in a comment: <!-- variables: {...} -->`);
  return field.endsWith('Odds') ? { ...example.request, dice: undefined, undecided: undefined } : example.request;
}

let readers = 0;

class Reader {
  /** Every page calls its club `watch`, and they share a server. */
  slug = `watch-${++readers}`;
  output = '';
  /** All that was printed, for the values that a page tells its reader to paste. */
  seen = '';
  key;

  constructor(
    readonly api,
    readonly second,
    scratch,
  ) {
    this.folder = mkdtempSync(join(scratch, 'page-'));
    for (const folder of ['.bin', 'node_modules']) mkdirSync(join(this.folder, folder));
    for (const tool of TEXT_TOOLS) symlinkSync(which(tool), join(this.folder, '.bin', tool));
    symlinkSync(projectPath(), join(this.folder, 'node_modules/umpire'));
    for (const folder of ['examples', 'rulesets']) symlinkSync(projectPath(folder), join(this.folder, folder));
    this.save('.variables', '');
  }

  save(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  /** For a page that takes a club as given. */
  async foundClub() {
    const { slug, api } = this;
    this.key = (await api.post('/v1/clubs', { slug, name: 'The Watch' }).expect(201)).body.key;
    await api.post(`/v1/clubs/${slug}/rulesets/winter/versions`, veteranGunners, this.key).expect(201);
  }

  async run(command, args) {
    const SERVER = 'http://localhost:3000';
    const env = {
      PATH: join(this.folder, '.bin'),
      TEST_CURL: which('curl'),
      TEST_NODE: process.execPath,
      TEST_ROOT: projectPath(),
      TEST_SERVER: new URL(this.api.url()).host,
      TEST_SECOND: new URL((this.second ?? this.api).url()).host,
      ...{ SERVER, OLD: SERVER, NEW: 'http://new.example', CLUB: `${SERVER}/v1/clubs/${this.slug}` },
      ...{ KEY: this.key ?? '', OPERATOR_TOKEN: 'sesame' },
    };
    const { error, stdout, stderr } = await new Promise((resolve) => {
      execFile(command, args, { cwd: this.folder, env, timeout: 100_000 }, (error, stdout, stderr) =>
        resolve({ error, stdout, stderr }),
      ).stdin.end();
    });
    this.seen += this.output = stdout + stderr;
    return error ? [`exit ${error.code}`] : [];
  }

  /** `surprises` must be those that the page says to expect, which are usually none. */
  settle(surprises, how) {
    const expected = /^expect: (.+)/.exec(how)?.[1];
    const all = [...surprises, ...(DISAPPOINTMENT.exec(this.output) ?? [])];
    if (expected ? !all.some((surprise) => surprise.includes(expected)) : all.length > 0)
      fail(`Expected ${expected ?? 'success'}, and got ${all.join(', ') || 'success'}:\n${this.output.slice(0, 1500)}`);
  }

  async shell({ code, how }) {
    const pasted = code
      .replace('umpire_paste-your-key-here', () => (this.key = /"key":"(\w[^"]+)"/.exec(this.seen)?.[1]))
      .replace('the-id', () => [...this.seen.matchAll(/"id":"([^"]+)"[^{}]*"role":"APP"/g)].at(-1)?.[1]);
    this.save('.answers', '');
    const script = `source "$TEST_ROOT/test/support/manual/shell.sh"\n${pasted}`;
    const exit = await this.run(which('bash'), ['--norc', '-c', script]);
    const refusals = readFileSync(join(this.folder, '.answers'), 'utf8').match(/^HTTP\S* [45]\d\d/gm) ?? [];
    this.settle([...exit, ...refusals], how);
  }

  async script({ code, language, how }) {
    if (!/^import |require\(/m.test(code))
      fail('Make it a whole module, with its imports, or mark it: <!-- sketch -->');
    if (language !== 'js') fail('Only `js` can be run.');
    const name = /^import /m.test(code) ? '.block.mjs' : '.block.cjs';
    this.save(name, code.replaceAll('http://localhost:3000', this.api.url()));
    this.settle(await this.run(process.execPath, [name]), how);
  }

  async send(path, body, how) {
    const { status, text } = await this.api.post(path, body, this.key);
    this.output = text;
    this.settle(status >= 400 ? [`HTTP ${status}`] : [], how);
  }

  graphql({ code, how }) {
    const { variableDefinitions, selectionSet } = parseGraphql(code).definitions.find(({ operation }) => operation);
    const given = /^variables: ([^]+)/.exec(how)?.[1];
    const example = () => variableDefinitions?.length && { request: exampleFor(selectionSet.selections[0].name.value) };
    return this.send('/graphql', { query: code, variables: given ? JSON.parse(given) : example() || {} }, how);
  }

  async data({ code, language, how = '', file }) {
    const value = language === 'json' ? JSON.parse(code) : parseYaml(code);
    const [, verb, argument] = /^(POST|schema:|house rule:|response)\s*(.*)/.exec(how) ?? [];
    const check = (document) => this.send(`/v1/clubs/${this.slug}/rulesets/draft/check`, document, how);
    if (verb === 'POST') return this.send(argument, value);
    if (verb === 'response') return expect(JSON.parse(this.output)).toMatchObject(value);
    if (verb === 'house rule:')
      return check({ system: argument, title: 'Draft', rules: [{ id: 'rule', title: 'Rule', ...value }] });
    if (verb === 'schema:') {
      const ajv = new Ajv2020({ strict: false }).addSchema(openApiDocument(this.api.app()), 'api');
      return ajv.validate(`api#/components/schemas/${argument}`, value) || fail(ajv.errorsText());
    }
    if (file) return undefined;
    if (value?.system && value.title) return check(value);
    return fail('Say what it is, as in <!-- POST /v1/bfg/shoot -->, <!-- response --> or <!-- schema: BfgShip -->.');
  }

  follow(block) {
    const { language, code, how, file } = block;
    if (file) this.save(file, code);
    if (how === 'output') return expect(this.output).toContain(code.trimEnd());
    if (how === 'sketch' || language === 'text')
      return HOLDS_A_REQUEST.test(code) && fail('It holds a request, so it must be a block that can be run.');
    if (['sh', 'bash'].includes(language)) return this.shell(block);
    if (['js', 'ts', 'tsx'].includes(language)) return this.script(block);
    if (['json', 'yaml'].includes(language)) return this.data(block);
    if (language === 'graphql') return this.graphql(block);
    return fail(`A block of ${language || 'no named language'} cannot be run.`);
  }
}

/** Throws, with the line, at the first block that fails or cannot be run. `second` is the server that `$NEW` names. */
export async function followPage(markdown, { api, second, scratch }) {
  const blocks = blocksOf(markdown);
  if (blocks.length === 0) return;
  const reader = new Reader(api, second, scratch);
  if (!blocks.some(({ code }) => /"slug": ?"watch"/.test(code))) await reader.foundClub();
  for (const block of blocks) {
    const renamed = (text) => text?.replace(/\bwatch\b(?!\.)/g, reader.slug);
    try {
      await reader.follow({ ...block, code: renamed(block.code), how: renamed(block.how) });
    } catch (error) {
      throw new Error(`The block at line ${block.line}: ${error.message}`, { cause: error });
    }
  }
}
