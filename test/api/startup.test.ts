import { writeFileSync } from 'node:fs';
import { readConfig } from '../../src/platform/config.js';
import { useProcesses } from '../support/process.js';

const { start, directory } = useProcesses();

function expectRefusal({ code, stdout, stderr }, words) {
  expect({ code, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    code: 1,
    stdout: '',
    lines: [expect.stringMatching(words)],
  });
}

it('listens on 127.0.0.1:3000 with an embedded database by default', () => {
  expect(readConfig({})).toMatchObject({ port: 3000, host: '127.0.0.1', database: { kind: 'embedded' } });
});

it.each([
  [{ PORT: '70000' }, /^PORT must be/],
  [{ HOST: 'not a host' }, /^HOST must be/],
  [{ HOST: '0.0.0.0' }, /^HOST 0.0.0.0 .*OPERATOR_TOKEN.*OPEN_SIGNUP=true/],
  [{ OPEN_SIGNUP: 'maybe' }, /^OPEN_SIGNUP must be true or false/],
  [{ EXPORT_LIMIT_MIB: '1GB' }, /^EXPORT_LIMIT_MIB must be a whole number from 1 to 256/],
  [{ OPERATOR_TOKEN: 'a secret' }, /^OPERATOR_TOKEN must(?!.*secret)/],
  [{ DATABASE_URL: 'mysql://user:secret@localhost/db' }, /^DATABASE_URL must(?!.*secret)/],
  [{ DATABASE_URL: 'postgres://user:secret@[/db' }, /^DATABASE_URL must(?!.*secret)/],
])('%j stops it with one line', async (settings, words) => {
  expectRefusal(await start(settings), words);
});

it.each([
  [{ LOG_LEVEL: 'loud' }, /^LOG_LEVEL must be one of debug, info, warn, error, silent/],
  [{ METRICS_TOKEN: 'a secret' }, /^METRICS_TOKEN must(?!.*secret)/],
  [{ DATABASE_TIMEOUT_SECONDS: '0' }, /^DATABASE_TIMEOUT_SECONDS must be a whole number from 1 to 600/],
  [{ DATABASE_URL: 'postgres://user:12/secret@localhost/db' }, /^DATABASE_URL must(?!.*secret).*percent-encoded/],
  [{ DATABASE_URL: 'postgres://user:12#secret@localhost/db' }, /^DATABASE_URL must(?!.*secret).*percent-encoded/],
  [{ DATABASE_URL: 'postgres://user:12?secret@localhost/db' }, /^DATABASE_URL must(?!.*secret).*percent-encoded/],
])('%j is refused', (settings, words) => {
  expect(() => readConfig(settings)).toThrow(words);
});

it.each(['postgres://user:p@ss@localhost/db', 'postgres://localhost/db?user=a@b'])('%s is accepted', (url) => {
  expect(readConfig({ DATABASE_URL: url }).database).toMatchObject({ kind: 'postgres', url });
});

it.each(['127.0.0.1', '127.8.0.1', '::1', 'localhost'])('HOST %s needs no other setting', (HOST) => {
  expect(readConfig({ HOST }).host).toBe(HOST);
});

it.each(['0.0.0.0', '::', '192.0.2.1', '127.example'])('HOST %s needs an operator, or open sign-up', (HOST) => {
  expect(() => readConfig({ HOST })).toThrow('OPERATOR_TOKEN');
  expect(() => readConfig({ HOST, OPEN_SIGNUP: 'false' })).toThrow('OPERATOR_TOKEN');
  expect(readConfig({ HOST, OPEN_SIGNUP: 'true' })).toMatchObject({ host: HOST, operatorToken: undefined });
  expect(readConfig({ HOST, OPERATOR_TOKEN: 'sesame' })).toMatchObject({ host: HOST, operatorToken: 'sesame' });
});

it('a DATA_DIR that is a file stops it with one line', async () => {
  writeFileSync(directory('file'), '');
  expectRefusal(await start({ DATA_DIR: directory('file') }), /^DATA_DIR .* cannot be used/);
});

describe('with one server running', () => {
  let first;
  beforeAll(async () => (first = await start({ DATA_DIR: directory('first') })));

  it('the request that it prints works', async () => {
    const [, path, body] = /curl http:\/\/[^/]+(\S+) .* -d '(.*)'/.exec(first.stdout);
    expect((await first.api.send(path, 'json', body)).body.status).toBe('RESOLVED');
  });

  it('a second cannot share its DATA_DIR', async () => {
    expectRefusal(await start({ DATA_DIR: directory('first') }), /in use by another Umpire/);
  });

  it('a second cannot share its port', async () => {
    const { port } = new URL(first.url);
    expectRefusal(
      await start({ PORT: port, DATA_DIR: directory('second') }),
      new RegExp(`^Port ${port} .* already in use`),
    );
  });
});
