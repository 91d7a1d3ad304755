import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { ENGINE_VERSION } from '../../src/engine/version.js';
import { broadside, broadsideUnder, broadsideWith, veteranGunners } from '../support/contract.js';
import { useProcesses } from '../support/process.js';
import { clientOf } from '../support/server.js';

const MAIN = 'dist/src/cli/main.js';
const { start, directory } = useProcesses();

function file(name, content) {
  const isText = typeof content === 'string' || Buffer.isBuffer(content);
  writeFileSync(directory(name), isText ? content : JSON.stringify(content, null, 2));
  return directory(name);
}

const umpire = (args, input = '') =>
  new Promise((resolve) => {
    execFile(process.execPath, [MAIN, ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ).stdin.end(input);
  });

const winter = file('Winter League.yaml', stringify(veteranGunners));
const { board, action } = broadside;
const tooFar = broadsideWith((request) => (request.board.ships[1].y = 119));
const misspelt = broadsideWith((request) => (request.board.ships[0].profile = 'murdr'));
const fromNotepad = Buffer.from(`\ufeff${stringify(broadside).replaceAll('\n', '\r\n')}`, 'utf16le');
const faultyRules = file('faulty.yaml', stringify(veteranGunners).replace('battery-hit', 'batery-hit'));

it.each([
  [['--version'], 0, ENGINE_VERSION],
  [['--help'], 0, /serve[^]*resolve[^]*check[^]*Exit codes/],
  [['resolve', file('bare.json', broadside)], 0, /: 4 hits\.[^]*suffers: Fire\.\nRESOLVED: bfg shoot, ruleset base\n$/],
  [['resolve', file('notepad.yaml', fromNotepad), '--locale', 'ru'], 0, /[а-я][^]*RESOLVED/],
  [
    ['resolve', file('winter.json', broadsideUnder()), '--load', winter],
    0,
    /5 hits.*\[veteran-gunners\][^]*local\/winter-league@1/,
  ],
  [['resolve', file('open.json', { board, action }), '--seed', 'a', '--defaults'], 0, /RESOLVED.*seed a/],
  [['resolve', directory('open.json')], 3, /YES[^]*"for": "brace"[^]*PENDING/],
  [['resolve', file('far.json', tooFar)], 1, /ILLEGAL: bfg shoot/],
  [['check', winter], 0, 'Valid: 1 house rule for bfg.'],
  [['check', faultyRules], 1, /faulty\.yaml:8:\d+: error: .*Did you mean "battery-hit"[^]*Not valid: 1 error/],
])('%#: prints its result', async (args, code, words) => {
  expect(await umpire(args)).toEqual({ code, stdout: expect.stringMatching(words), stderr: '' });
});

it.each([
  [['resolv'], /Did you mean resolve/],
  [['check', directory('gone.yaml')], /gone\.yaml cannot be read: there is no such file/],
  [['resolve', file('cut.json', '{\n  "board": {')], /cut\.json:2:\d+: error/],
  [['resolve', file('misspelt.json', misspelt)], /misspelt\.json:7:\d+: error: .*Did you mean "murder"/],
  [['resolve', file('vague.json', { board, action: { ship: 'agrippa' } })], /could be for .*Say which/],
  [['resolve', file('noted.json', `// Turn 2\n${JSON.stringify(broadside)}`)], /:1:1: .*JSON has no comments/],
  [['serve', '--load', winter], /--load needs --memory/],
])('%#: says why it cannot be used', async (args, words) => {
  expect(await umpire(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(words) });
});

it('reads standard input, and prints a whole ruling', async () => {
  const { stdout } = await umpire(['resolve', '-', '--json'], JSON.stringify({ action: 'shoot', request: broadside }));
  expect(JSON.parse(stdout).board.ships[1]).toMatchObject({ damage: 2, criticals: ['FIRE'] });
});

it('serves in memory, with rulesets loaded', async () => {
  const server = await start({ LOG_LEVEL: 'info' }, [
    process.execPath,
    MAIN,
    'serve',
    '--memory',
    '--load',
    `watch/winter=${winter}`,
  ]);
  const { body } = await clientOf(() => server.url).post('/v1/bfg/shoot', broadsideUnder('watch/winter@1'));
  expect(body.outcome.effects[0].damage).toBe(3);
  expect(await server.stop('SIGTERM')).toBe(0);
  expect(server.logs().filter(({ route }) => route)).toMatchObject([{ route: '/v1/bfg/shoot', status: 200 }]);
});
