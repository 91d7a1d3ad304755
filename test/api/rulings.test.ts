import { broadside, broadsideWith } from '../support/contract.js';
import { useServer } from '../support/server.js';

const api = useServer();

const SHOOT = `mutation ($request: BfgShootRequestInput!) {
  bfgShoot(request: $request) {
    status boardJson replay
    board { ships { id damage criticals state } blastMarkers { id } }
    outcome { volleys { shooter target dice hits } effects { unit damage criticals state } }
    steps { rule text }
    pending { kind for unit count }
  }
}`;

const rest = async (request) => (await api.post('/v1/bfg/shoot', request).expect(200)).body;

async function graphql(request) {
  const { boardJson, ...ruling } = (await api.graphql(SHOOT, { request }).expect(200)).body.data.bfgShoot;
  return { ...ruling, typed: ruling.board, board: boardJson };
}

describe.each([
  ['REST', rest],
  ['GraphQL', graphql],
])('over %s', (_, shoot) => {
  it('the broadside does 2 damage, starts a fire and leaves 2 blast markers', async () => {
    const { status, board } = await shoot(broadside);
    expect(status).toBe('RESOLVED');
    expect(board.blastMarkers).toHaveLength(2);
    expect(board.ships[1]).toMatchObject({ id: 'agrippa', damage: 2, criticals: ['FIRE'], state: 'IN_PLAY' });
  });

  it('the returned board serves the next request, with shields down and gunnery shifted', async () => {
    const { board } = await shoot(broadside);
    const rolls = [
      { for: 'battery-hit', faces: [6, 1, 1, 1, 1] },
      { for: 'critical-check', faces: [1] },
    ];
    const next = await shoot({ ...broadside, board, dice: { rolls } });
    expect(next.board.ships[1]).toMatchObject({ damage: 3, criticals: ['FIRE'] });
  });

  it('answering each pending in turn ends with the same board', async () => {
    let request = { board: broadside.board, action: broadside.action, dice: { rolls: [] } };
    const asked = [];
    let ruling = await shoot(request);
    while (ruling.status === 'PENDING') {
      const {
        pending: { kind, for: id, unit },
        replay,
      } = ruling;
      asked.push([id, unit]);
      if (kind === 'DECISION') replay.decisions.push({ for: id, unit, choose: 'NO' });
      else replay.dice.rolls.push({ ...broadside.dice.rolls.find((roll) => roll.for === id), unit });
      ruling = await shoot((request = { ...request, ...replay }));
    }
    expect(asked).toEqual([
      ['brace', 'agrippa'],
      ['battery-hit', 'unclean'],
      ['critical-check', 'agrippa'],
      ['critical-table', 'agrippa'],
    ]);
    expect(ruling.board).toEqual((await shoot(broadside)).board);
  });

  it('a ruling with no dice can be replayed', async () => {
    const first = await shoot({ ...broadside, dice: undefined });
    expect(first.replay.dice.seed).toEqual(expect.any(String));
    expect(await shoot({ ...broadside, ...first.replay })).toEqual(first);
  });

  it("null means absent, but a client's meta comes back untouched", async () => {
    const meta = JSON.parse('{"none":null,"list":[null,1.5],"__proto__":{"x":1},"имя":"<b>"}');
    const request = broadsideWith(({ board }) =>
      Object.assign(board.ships[0], { meta, order: null, stats: null, heading: -270 }),
    );
    const { board } = await shoot({ ...request, ruleset: null, locale: null });
    expect(JSON.stringify(board.ships[0].meta)).toBe(JSON.stringify(meta));
    expect(board.ships[0].heading).toBe(90);
    expect(Object.keys(board.ships[0])).not.toContain('order');
  });
});

it('REST and GraphQL give the same ruling', async () => {
  const [plain, typed] = [await rest(broadside), await graphql(broadside)];
  const { board, outcome, replay } = plain;
  expect(typed).toMatchObject({ board, outcome, replay, steps: plain.steps.map(({ rule, text }) => ({ rule, text })) });
  expect(plain.board).toMatchObject(typed.typed);
});

it('explains the measurement, the table and each die', async () => {
  const { steps } = await rest(broadside);
  expect(steps).toMatchObject([
    { rule: 'arcs', measurement: { of: 'range', value: expect.closeTo(Math.hypot(2, 22), 5), scale: 'CENTIMETRES' } },
    { rule: 'gunnery', text: expect.stringMatching(/firepower 10.*closing.*column B.*7 dice/) },
    { for: 'brace', choose: 'NO' },
    {
      for: 'battery-hit',
      unit: 'unclean',
      side: 'chaos',
      needed: 6,
      faces: [6, 6, 6, 6, 5, 2, 1],
      successes: 4,
      sources: [],
    },
    { rule: 'shields' },
    { rule: 'hull-damage' },
    { for: 'critical-check', successes: 1 },
    { for: 'critical-table', total: 7 },
    { rule: 'critical-hits', text: expect.stringContaining('Fire') },
  ]);
});

it.each([
  [undefined, undefined, '4 hits'],
  ['ru', undefined, '4 попадания'],
  [undefined, 'de, ru-RU;q=0.8, en;q=0.5', '4 попадания'],
  [undefined, 'ru;q=0, fr', '4 hits'],
  ['en', 'ru', '4 hits'],
])('locale %s with Accept-Language %s says "%s"', async (locale, header, words) => {
  const { body } = await api.post('/v1/bfg/shoot', { ...broadside, locale }).set('accept-language', header ?? '');
  expect(body.steps[3].text).toContain(words);
});

describe('a malformed request names the place and the cause', () => {
  const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
  it.each([
    ['/board/ships/0/headng', 'Did you mean "heading"?', ({ board }) => (board.ships[0].headng = 1)],
    ['/board/ships/1/profile', 'Did you mean "lunar"?', ({ board }) => (board.ships[1].profile = 'lunr')],
    ['/board/ships/1/profile', 'Unknown profile', ({ board }) => (board.ships[1].profile = 'constructor')],
    ['/board/ships/1/id', 'Duplicate id "unclean"', ({ board }) => (board.ships[1].id = 'unclean')],
    ['/board/blastMarkers/0/id', 'Duplicate id', ({ board }) => (board.blastMarkers = [{ id: 'agrippa', x: 1, y: 1 }])],
    ['/dice/rolls/0/faces/2', '1 to 6, not 7', ({ dice }) => (dice.rolls[0].faces[2] = 7)],
    ['/dice/rolls/0/faces/2', 'whole number', ({ dice }) => (dice.rolls[0].faces[2] = 2.5)],
    ['/dice/rolls/0/for', 'Did you mean "battery-hit"?', ({ dice }) => (dice.rolls[0].for = 'battery-hits')],
    ['/decisions/0/unit', 'Did you mean "agrippa"?', ({ decisions }) => (decisions[0].unit = 'agripa')],
    ['/decisions/0/choose', 'YES, NO', ({ decisions }) => (decisions[0].choose = 'MAYBE')],
    ['/board/ships/0/order', 'Did you mean "LOCK_ON"?', ({ board }) => (board.ships[0].order = 'lock_on')],
    [
      '/board/ships/0/specialRules/0',
      'Did you mean "HOLOFIELD"?',
      ({ board }) => (board.ships[0].specialRules = ['HOLOFEILD']),
    ],
    ['/board/ships/0/x', 'Must be a number, not "90"', ({ board }) => (board.ships[0].x = '90')],
    ['/board/ships/0/x', 'off the table', ({ board }) => (board.ships[0].x = 900)],
    ['/board/ships/0/y', 'required', ({ board }) => (board.ships[0].y = null)],
    ['/board/ships/0/id', 'at most 100', ({ board }) => (board.ships[0].id = 'x'.repeat(101))],
    ['/board/ships/0/damage', 'no longer IN_PLAY', ({ board }) => (board.ships[0].damage = 8)],
    ['/board/ships/0/profile', 'needs a "profile"', ({ board }) => delete board.ships[0].profile],
    ['/board/ships/0/meta', 'limit of 16 levels', ({ board }) => (board.ships[0].meta = nested(40))],
    ['/board/terrain/0', 'either', ({ board }) => (board.terrain = [{ id: 'fog', kind: 'GAS_CLOUD' }])],
    ['/board/turn/activeSide', 'Did you mean "chaos"?', ({ board }) => (board.turn = { activeSide: 'kaos' })],
    ['/action/shots/0/target', 'Did you mean "agrippa"?', ({ action }) => (action.shots[0].target = 'agripa')],
    [
      '/action/shots/0/weapons/0',
      'Did you mean "port-batteries"?',
      ({ action }) => (action.shots[0].weapons = ['port-battery']),
    ],
    ['/ruleset', 'club/name@3', (request) => (request.ruleset = 'My Rules')],
  ])('%s: %s', async (pointer, cause, edit) => {
    const request = broadsideWith(edit);
    const { body } = await api
      .post('/v1/bfg/shoot', request)
      .expect(400)
      .expect('content-type', /application\/problem\+json/);
    expect(body).toMatchObject({
      status: 400,
      code: 'INVALID_REQUEST',
      errors: [{ pointer, message: expect.stringContaining(cause) }],
    });
    const { errors } = (await api.graphql(SHOOT, { request }).expect(400)).body;
    expect(errors).toMatchObject([{ extensions: { code: body.code, errors: body.errors } }]);
  });

  it.each(['/v1/bfg/shoot', '/graphql'])('broken JSON to %s', async (path) => {
    const { body } = await api.send(path, 'json', '{"board": {\n  "ships": [{"x": 1,, "y": 2}]}}').expect(400);
    expect(body).toMatchObject({
      code: 'MALFORMED_JSON',
      errors: [
        { pointer: expect.stringContaining('/board/ships/0'), message: expect.stringContaining('line 2, column 21') },
      ],
    });
  });

  it.each([
    ['json', '', 400],
    ['json', 'null', 400],
    ['json', '[]', 400],
    ['json', '['.repeat(200_000), 400],
    ['json', `{"board":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 400],
    ['json', `"${'x'.repeat(2 ** 20)}"`, 413],
    ['form', 'a=1', 415],
    ['application/yaml', 'a: 1', 415],
  ])('an odd %s body (%#)', async (type, text, status) => {
    const { body } = await api.send('/v1/bfg/shoot', type, text).expect(status);
    expect(body.errors[0].message).toEqual(expect.any(String));
  });

  it('a misspelt action', async () => {
    expect((await api.post('/v1/bfg/shot', broadside).expect(404)).body.detail).toContain(
      'Did you mean "POST /v1/bfg/shoot"?',
    );
  });

  it.each([
    ['/v1/bfg/rule', 'GET /v1/:system/rules'],
    ['/v1/bfg/shoot', 'POST /v1/bfg/shoot'],
    ['/v1/clubs/night-watch/rulesets/winter/version?limit=5', 'GET /v1/clubs/:club/rulesets/:name/versions'],
  ])('a GET of %s', async (path, meant) => {
    expect((await api.get(path).expect(404)).body.detail).toContain(`Did you mean "${meant}"?`);
  });

  it('a misspelt route, whatever its body', async () => {
    const sent = api.send('/v1/clubs/watch/rulesets/winter/chek', 'application/yaml', 'system: bfg');
    expect((await sent.expect(404)).body.detail).toContain('"POST /v1/clubs/:club/rulesets/:name/check"');
  });

  it('a broken URL', async () => {
    expect((await api.get('/v1/%zz/rules').expect(400)).body.code).toBe('INVALID_REQUEST');
  });
});

it('reads JSON with a byte-order mark', async () => {
  expect((await api.send('/v1/bfg/shoot', 'json', `\uFEFF${JSON.stringify(broadside)}`)).body.status).toBe('RESOLVED');
});

it('refuses a body in another encoding, rather than garble its ids', async () => {
  const windows1251 = Buffer.from(JSON.stringify(broadside).replace('chaos', '\xd5\xe0\xee\xf1'), 'latin1');
  const { body } = await api
    .send('/v1/bfg/shoot', 'json', windows1251)
    .serialize((bytes) => bytes)
    .expect(400);
  expect(body.detail).toContain('not UTF-8');
});

it.each([
  ['/v1/bfg/shoot', 'record', 'true', broadside],
  ['/v1/bfg/shoot/odds', 'ruleset', 'familiar-faces/bfg', { ...broadside, dice: undefined }],
  ['/v1/batch', 'locale', 'ru', { rulings: [{ system: 'bfg', action: 'shoot', request: broadside }] }],
])('%s does not ignore ?%s', async (path, name, value, request) => {
  const { body } = await api.post(`${path}?${name}=${value}`, request).expect(400);
  expect(body.errors).toEqual([{ pointer: `/${name}`, message: expect.stringContaining('in the body') }]);
});
