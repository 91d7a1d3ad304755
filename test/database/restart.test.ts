import { broadsideUnder, veteranGunners } from '../support/contract.js';
import { useProcesses } from '../support/process.js';
import { clientOf, freshPostgres } from '../support/server.js';

const { start, directory } = useProcesses();

it('a house rule still applies after a clean stop, and after a crash', async () => {
  const settings = { DATA_DIR: directory('data'), DATABASE_URL: (await freshPostgres()) ?? '' };
  let server = await start(settings);
  const api = clientOf(() => server.url);
  const { key } = (await api.post('/v1/clubs', { slug: 'watch', name: 'The Watch' }).expect(201)).body;
  const shipped = (await api.get('/v1/clubs/familiar-faces/rulesets/bfg/versions/1').expect(200)).body;

  for (const [signal, code] of [
    ['SIGTERM', 0],
    ['SIGKILL', null],
  ]) {
    const { ref } = (await api.post('/v1/clubs/watch/rulesets/winter/versions', veteranGunners, key).expect(201)).body;
    expect(await server.stop(signal)).toBe(code);
    server = await start(settings);
    const { board } = (await api.post('/v1/bfg/shoot', broadsideUnder(ref), key).expect(200)).body;
    expect(board.ships[1].damage).toBe(3);
  }
  expect((await api.get('/v1/clubs/familiar-faces/rulesets/bfg/versions/1')).body).toEqual(shipped);
  await api.get('/v1/clubs/familiar-faces/rulesets/bfg/versions/2').expect(404);
});
