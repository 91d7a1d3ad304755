import { LIMITS } from '../../src/engine/limits.js';
import { ORDERLY, powderKeg } from '../../bench/crowds.js';
import { useServer } from '../support/server.js';
import { over, TRANSPORTS } from '../support/transports.js';
import { expectRefusal, nested, operationOf, star, times } from './support.js';

const api = useServer();
const GAMES = Object.keys(ORDERLY);

const shot = (game, edit?, pieces = 2) => {
  const request = ORDERLY[game].shoot(pieces);
  edit?.(request);
  return request;
};
const withBoard = (game, more) => shot(game, ({ board }) => Object.assign(board, more));
const withFirst = (game, more) => shot(game, ({ board }) => Object.assign(board[ORDERLY[game].list][0], more));
const farOff = (index) => ({ id: `far${index}`, x: 500 + (index % 50) * 9, y: 500 + Math.floor(index / 50) * 9 });
const feature = (game, index, corners) => {
  const { id, x, y } = farOff(index);
  return { id, kind: game === 'bfg' ? 'GAS_CLOUD' : 'HILL', outline: star(corners, x, y, 3) };
};

/** A limit, where it applies, and a request that has so many of what it counts. */
const inEach = (game) => {
  const list = `/board/${ORDERLY[game].list}`;
  const roll = game === 'bfg' ? 'lance-hit' : 'to-hit';
  const rolls = (entries, faces) => (request) =>
    (request.dice.rolls = times(entries, () => ({ for: roll, faces: times(faces, () => 1) })));
  return [
    ['pieces', list, (count) => shot(game, undefined, count)],
    ['terrain', '/board/terrain', (count) => withBoard(game, { terrain: times(count, (at) => feature(game, at, 4)) })],
    ['corners', '/board/terrain/0/outline', (count) => withBoard(game, { terrain: [feature(game, 0, count)] })],
    ['tags', `${list}/0/tags`, (count) => withFirst(game, { tags: times(count, String) })],
    ['meta', `${list}/0/meta`, (count) => withFirst(game, { meta: 'm'.repeat(count - '""'.length) })],
    ['metaDepth', `${list}/0/meta`, (count) => withFirst(game, { meta: nested(count) })],
    ['dice', '/dice/rolls/0/faces', (count) => shot(game, rolls(1, count))],
    ['rolls', '/dice/rolls', (count) => shot(game, rolls(count, 1))],
    [
      'shots',
      '/action/shots',
      (count) =>
        shot(
          game,
          ({ action }) => {
            const [first] = action.shots;
            action.shots = times(count, (at) => ({ ...first, shooter: `p${2 * at}`, target: `p${2 * at + 1}` }));
          },
          2 * count,
        ),
    ],
  ].map((entry) => [game, 'shoot', ...entry]);
};

const legs = (count) => times(count, () => ({ forward: 0.1 }));
const moving = (game, action) => (count) => shot(game, (request) => (request.action = action(count)));
const commander = (at) => ({ ...farOff(at), side: 'red', division: `d${at}` });
const salvo = (at) => ({ ...farOff(at), side: 'red', kind: 'TORPEDOES', strength: 1, heading: 0 });
const measuring = (request) => ({ ...request, action: { ship: 'p0', target: 'p1' } });
const decisions = (count) => times(count, () => ({ for: 'brace', choose: 'NO' }));
const order = (count) => ({
  ...withBoard('hail-caesar', { commanders: [{ id: 'legate', side: 'red', x: 20, y: 15 }] }),
  action: { commander: 'legate', units: [{ unit: 'p0', path: legs(count) }] },
});

const CASES = [
  ...GAMES.flatMap(inEach),
  [
    'bfg',
    'move',
    'legs',
    '/action/path',
    moving('bfg', (count) => ({ ship: 'p0', path: times(count, () => ({ forward: 0.7 })) })),
  ],
  ['ninth-age', 'move', 'legs', '/action/path', moving('ninth-age', (count) => ({ unit: 'p0', path: legs(count) }))],
  ['hail-caesar', 'order', 'legs', '/action/units/0/path', order],
  [
    'hail-caesar',
    'shoot',
    'commanders',
    '/board/commanders',
    (count) => withBoard('hail-caesar', { commanders: times(count, commander) }),
  ],
  ['bfg', 'shoot', 'ordnance', '/board/ordnance', (count) => withBoard('bfg', { ordnance: times(count, salvo) })],
  [
    'bfg',
    'measure',
    'blastMarkers',
    '/board/blastMarkers',
    (count) => measuring(withBoard('bfg', { blastMarkers: times(count, farOff) })),
  ],
  ['bfg', 'shoot', 'decisions', '/decisions', (count) => ({ ...shot('bfg'), decisions: decisions(count) })],
];

describe.each(TRANSPORTS)('over %s', (transport) => {
  const { call, ok } = over(transport, api);

  it.each(CASES)('%s %s is ruled on at the limit of %s, and refused past it', async (game, action, name, at, make) => {
    const [operation, limit] = [operationOf(game, action), LIMITS[name]];
    const { status, violations } = await ok(operation, { request: make(limit.most) });
    expect({ status, violations }).toEqual({ status: 'RESOLVED' });
    expectRefusal(await call(operation, { request: make(limit.most + 1) }), limit, 'INVALID_REQUEST', at);
  });

  it.each(GAMES)(
    'a full board of %s is accepted back, drawn and given odds, and one piece more is not',
    async (game) => {
      const { dice, ...full } = shot(game, undefined, LIMITS.pieces.most);
      const over = { ...full, board: shot(game, undefined, LIMITS.pieces.most + 1).board };
      const { board } = await ok(operationOf(game, 'shoot'), { request: { ...full, dice } });
      expect(board[ORDERLY[game].list]).toHaveLength(LIMITS.pieces.most);
      for (const [name, request, more] of [
        ['shoot', { ...full, board }, over],
        ['shoot-odds', { ...full, exact: false, samples: 2 }, over],
        ['shoot-picture', full, over],
        ['picture', { board }, { board: over.board }],
      ]) {
        expect((await call(operationOf(game, name), { request })).status).toBe(200);
        expectRefusal(await call(operationOf(game, name), { request: more }), LIMITS.pieces, 'INVALID_REQUEST');
      }
    },
  );

  it('the last blast marker that fits is placed, and one more refuses the action', async () => {
    // One hit, which a shield stops.
    const hitWith = (markers) => ({
      request: {
        ...withBoard('bfg', { blastMarkers: times(markers, farOff) }),
        dice: { rolls: [{ for: 'lance-hit', faces: [6, 1] }] },
      },
    });
    const { most } = LIMITS.blastMarkers;
    expect((await ok('bfgShoot', hitWith(most - 1))).board.blastMarkers).toHaveLength(most);
    expectRefusal(await call('bfgShoot', hitWith(most)), LIMITS.blastMarkers, 'LIMIT_EXCEEDED', '/board/blastMarkers');
  });

  it('a default that would make the replay too long is refused', async () => {
    const unused = (count) => times(count, () => ({ for: 'brace', unit: 'p0', choose: 'NO' }));
    const { most } = LIMITS.decisions;
    const { replay } = await ok('bfgShoot', { request: { ...shot('bfg'), decisions: unused(most - 1) } });
    expect(replay.decisions).toHaveLength(most);
    const refused = await call('bfgShoot', { request: { ...shot('bfg'), decisions: unused(most) } });
    expectRefusal(refused, LIMITS.decisions, 'LIMIT_EXCEEDED');
  });

  it('the largest board that is returned is accepted back, and one byte more is refused', async () => {
    const request = measuring(shot('bfg', undefined, 300));
    const { board } = await api.post('/v1/bfg/measure', request).then(({ body }) => body);
    for (const ship of board.ships) ship.meta = '';
    let room = LIMITS.boardKib.most * 1024 - JSON.stringify(board).length;
    for (const ship of board.ships) room -= (ship.meta = 'm'.repeat(Math.min(4000, room))).length;
    expect((await ok('bfgMeasure', { request: { ...request, board } })).board).toEqual(board);
    board.ships[0].meta += 'm';
    expectRefusal(
      await call('bfgMeasure', { request: { ...request, board } }),
      LIMITS.boardKib,
      'LIMIT_EXCEEDED',
      '/board',
    );
  });

  it.each(['bfgShoot', 'bfgShootPicture'])('%s refuses 500 ships that explode in a chain', async (operation) => {
    expectRefusal(await call(operation, { request: powderKeg(500, 6) }), LIMITS.work, 'LIMIT_EXCEEDED');
  });
});

it.each(['/v1/bfg/shoot', '/v1/bfg/shoot/odds', '/v1/bfg/picture', '/v1/batch', '/graphql'])(
  '%s reads a body at the limit, and refuses one byte more',
  async (path) => {
    const { board, action } = shot('bfg');
    const bodies = { picture: { board }, batch: { rulings: [] }, graphql: { query: '{ systems { id } }' } };
    const text = JSON.stringify(bodies[path.split('/').at(-1)] ?? { board, action }).padEnd(
      LIMITS.jsonMib.most * 2 ** 20,
    );
    await api.send(path, 'application/json', text).expect(200);
    const { body } = await api.send(path, 'application/json', `${text} `).expect(413);
    expect(body).toMatchObject({ code: 'BODY_TOO_LARGE', detail: expect.stringContaining('at most 1 MiB of JSON') });
  },
);
