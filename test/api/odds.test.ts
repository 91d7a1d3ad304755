import { examplesOf } from '../../src/discovery/examples.js';
import { WAITING_PER_WORKER } from '../../src/odds/odds-pool.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { broadside, veteranGunners } from '../support/contract.js';
import { useServer } from '../support/server.js';
import { over, problem, TRANSPORTS } from '../support/transports.js';

const api = useServer();
const hurried = useServer({ odds: { workers: 1, seconds: 2 } });
const rest = over('REST', api);

const withoutDice = (request) => ({ ...request, dice: undefined });
const exampleOf = (system, id) => withoutDice(examplesOf(SYSTEMS.get(system)).find((one) => one.id === id).request);
const gunnery = { ...withoutDice(broadside), exact: false, samples: 500 };

describe.each(TRANSPORTS)('odds over %s', (transport) => {
  const { call, ok, newClub } = over(transport, api);

  it('are exact for catching, in the language asked for', async () => {
    const request = { ...exampleOf('ninth-age', 'pursue'), measures: ['caught'], locale: 'ru' };
    const distribution = [575, 721].map((count, value) => ({ value, probability: expect.closeTo(count / 1296, 12) }));
    expect(await ok('ninthAgePursueOdds', { request })).toEqual({
      status: 'RESOLVED',
      ruleset: 'base',
      method: 'EXACT',
      measures: [
        {
          name: 'caught',
          unit: 'raiders',
          text: 'Отряд настигнут',
          method: 'EXACT',
          mean: expect.closeTo(721 / 1296, 12),
          distribution,
        },
      ],
      warnings: [],
    });
  });

  it("follow a club's house rule", async () => {
    const club = await newClub();
    const { ref } = await club.publish(veteranGunners);
    const odds = await club.ok('bfgShootOdds', { request: { ...gunnery, ruleset: ref, measures: ['hits'] } });
    expect(odds).toMatchObject({ ruleset: ref, method: 'SAMPLED', samples: 500 });
    const [{ mean, margin }] = odds.measures;
    expect(Math.abs(mean - 7 / 3)).toBeLessThan(2 * margin);
  });

  it.each([
    ['/samples', { samples: 0 }],
    ['/measures/0', { measures: ['dmg'] }],
    ['/action/shots/0/target', { action: { shots: [{ shooter: 'unclean', target: 'nobody' }] } }],
  ])('name %s when it is wrong', async (pointer, wrong) => {
    expect(await call('bfgShootOdds', { request: { ...gunnery, ...wrong } })).toMatchObject(
      problem(400, 'INVALID_REQUEST', pointer),
    );
  });
});

it('takes no dice', async () => {
  expect(await rest.call('bfgShootOdds', { request: broadside })).toMatchObject(
    problem(400, 'INVALID_REQUEST', '/dice'),
  );
  const { body } = await api.post('/v1/bfg/shoot/odds', broadside);
  expect(body.detail).toMatch(/^\/dice: Unknown field "dice"\. Valid here: .*\bseed\b/);
});

it('gives odds for every action but `measure`, the same over both transports', async () => {
  for (const system of SYSTEMS.values()) {
    const listed = await rest.ok('actions', { system: system.id });
    expect(listed.filter(({ measures }) => measures.length === 0).map(({ id }) => id)).toEqual(['measure']);
    for (const { id, mutation, measures } of listed.filter((action) => action.id !== 'measure')) {
      const example = examplesOf(system).find(({ action }) => action === id);
      const request = { ...withoutDice(example.request), exact: false, samples: 5 };
      const [odds, other] = await Promise.all(
        TRANSPORTS.map((one) => over(one, api).ok(`${mutation}Odds`, { request })),
      );
      expect(other).toEqual(odds);
      expect(measures.map(({ name }) => name)).toEqual(expect.arrayContaining(odds.measures.map(({ name }) => name)));
    }
  }
});

it('makes rulings while a long job runs to its deadline, and turns away what the queue cannot hold', async () => {
  const rest = over('REST', hurried);
  const ended = [];
  const noted = (name, answer) => answer.then((result) => (ended.push(name), result));
  const melee = { ...exampleOf('hail-caesar', 'fight-with-supports'), exact: false, samples: 100_000 };
  const long = noted('odds', rest.ok('hailCaesarFightOdds', { request: melee }));
  await noted('ruling', rest.ok('bfgShoot', { request: broadside }));
  const short = Array.from({ length: WAITING_PER_WORKER + 1 }, () =>
    rest.call('bfgShootOdds', { request: { ...gunnery, samples: 1 } }),
  );
  expect((await Promise.all(short)).filter(({ status }) => status !== 200)).toMatchObject([problem(503, 'BUSY')]);
  expect(await long).toMatchObject({ method: 'SAMPLED', warnings: [{ code: 'FEWER_SAMPLES' }] });
  expect(ended).toEqual(['ruling', 'odds']);
});
