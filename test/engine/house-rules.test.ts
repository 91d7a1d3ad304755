import { checkDocument } from '../../src/rulesets/documents/check.js';
import { parseDocument } from '../../src/rulesets/documents/document.js';
import { bfg } from '../../src/systems/bfg/index.js';
import { ninthAge } from '../../src/systems/ninth-age/index.js';
import { attempt, choose, dice, houseRule, issuesOf, rule, ship } from '../support/bfg.js';

const modify = (...modifications) => houseRule({ modify: modifications });

/** Four lance dice at 4+, from 20 cm, at a ship whose shields and hull can take them. */
const lances = (more, ...script) =>
  rule(
    'shoot',
    [ship('gothic', 50, 50, 0, more), ship('murder', 70, 50, 0, { stats: { shields: 9 } })],
    { shots: [{ shooter: 'gothic', target: 'murder', weapons: ['starboard-lances'] }] },
    ...script,
  );
const hitsOf = ({ outcome }) => outcome.volleys[0].hits;

describe('modify', () => {
  it('a bonus lowers the score needed, and leaves the faces natural', () => {
    const ruling = lances({}, dice('lance-hit', 2, 3, 3, 4), modify({ roll: 'lance-hit', bonus: 1 }));
    expect(ruling.stepsFor('lance-hit')).toMatchObject([
      {
        needed: 3,
        faces: [2, 3, 3, 4],
        successes: 3,
        modifiers: [{ rule: 'house', ruleset: 'test/rules@1', kind: 'BONUS', value: 1 }],
      },
    ]);
  });

  it('two that cancel are both shown', () => {
    const ruling = lances(
      {},
      dice('lance-hit', 2, 3, 3, 4),
      modify({ roll: 'lance-hit', bonus: 1 }, { roll: 'lance-hit', bonus: -1 }),
    );
    expect(ruling.stepsFor('lance-hit')).toMatchObject([{ needed: 4, modifiers: [{ value: 1 }, { value: -1 }] }]);
  });

  it.each([
    [2, [4, 4, 4, 4, 4, 4]],
    [-3, [4]],
    [-9, []],
  ])('%d dice change the pool', (extra, faces) => {
    expect(hitsOf(lances({}, dice('lance-hit', ...faces), modify({ roll: 'lance-hit', dice: extra })))).toBe(
      faces.length,
    );
  });

  it.each([
    ['FAILURES', [4, 4], 4],
    ['SUCCESSES', [1, 1], 0],
    ['ONES', [4], 3],
    ['SIXES', [1], 1],
    ['LOWEST', [4], 3],
    ['HIGHEST', [1], 1],
  ])('re-rolls %s', (reroll, again, hits) => {
    const ruling = lances(
      {},
      dice('lance-hit', 1, 3, 4, 6),
      dice('lance-hit-reroll', ...again),
      modify({ roll: 'lance-hit', reroll }),
    );
    expect(hitsOf(ruling)).toBe(hits);
    expect(ruling.stepsFor('lance-hit-reroll')).toMatchObject([{ faces: again, sources: [{ houseRule: 'house' }] }]);
  });

  it('never re-rolls a die twice', () => {
    const script = [
      dice('lance-hit', 1, 3, 4, 6),
      dice('lance-hit-reroll', 1, 1),
      modify({ roll: 'lance-hit', reroll: 'ONES' }),
    ];
    expect(hitsOf(lances({ order: 'LOCK_ON' }, ...script))).toBe(2);
  });

  it.each([
    [{ order: 'RELOAD_ORDNANCE' }, true],
    [{ order: 'LOCK_ON' }, false],
    [{ order: ['NONE', 'RELOAD_ORDNANCE'] }, true],
    [{ targetProfile: { oneOf: ['murder'] } }, true],
    [{ range: { atLeast: 20, atMost: 20 } }, true],
    [{ range: { atLeast: 20.1 } }, false],
    [{ range: { atMost: 19 } }, false],
    [{ tags: 'veteran' }, true],
    [{ tags: 'veteran', crippled: true }, false],
    [{ targetTags: 'veteran' }, false],
  ])('when %j applies: %s', (when, applies) => {
    const ruling = lances(
      { order: 'RELOAD_ORDNANCE', tags: ['old', 'veteran'] },
      dice('lance-hit', 3, 3, 3, 3),
      modify({ roll: 'lance-hit', when, bonus: 1 }),
    );
    expect(hitsOf(ruling)).toBe(applies ? 4 : 0);
    expect(ruling.houseRules).toEqual(applies ? ['house'] : []);
  });

  it('a bonus makes a test likelier to pass', () => {
    const script = [choose('brace', 'YES'), dice('command-check', 4, 4), dice('lance-hit', 1, 1, 1, 1)];
    expect(lances({}, ...script).piece('murder').order).toBeUndefined();
    expect(lances({}, ...script, modify({ roll: 'command-check', bonus: 1 })).piece('murder').order).toBe(
      'BRACE_FOR_IMPACT',
    );
  });

  it("a bonus adds to a table's total, which stops at the last row", () => {
    const roll = (bonus) =>
      attempt(
        'roll-leadership',
        [ship('lunar', 9, 9)],
        {},
        dice('starting-leadership', 3),
        modify({ roll: 'starting-leadership', bonus }),
      );
    expect([1, 9, -9].map((bonus) => roll(bonus).piece('lunar').leadership)).toEqual([8, 9, 6]);
  });

  it.each(['dice', 'bonus'])('stops at 100 %s for one roll', (effect) => {
    const piled = modify(...Array.from({ length: 6 }, () => ({ roll: 'lance-hit', [effect]: 20 })));
    expect(issuesOf(() => lances({}, piled))).toEqual([
      { pointer: '/ruleset', message: expect.stringContaining('limit of 100 dice, or bonus') },
    ]);
  });

  it('is accepted on every declared roll', () => {
    for (const roll of bfg.book.rolls.keys()) {
      expect(modify({ roll, bonus: 1, dice: 1, reroll: 'ONES' }).ruleset.modifiers.get(roll)).toHaveLength(1);
    }
  });
});

describe('a document is refused for', () => {
  const issues = (...rules) =>
    issuesOf(() =>
      checkDocument(
        bfg.book,
        parseDocument({
          system: 'bfg',
          title: 'T',
          rules: rules.map((effects, index) => ({ id: `r${index}`, title: 'R', ...effects })),
        }),
        [],
      ),
    );

  it.each([
    [{ set: { 'long-rang': 40 } }, '/set/long-rang', 'Did you mean "long-range"?'],
    [{ set: { 'long-range': 'far' } }, '/set/long-range', 'Must be a number'],
    [{ set: { constructor: 1 } }, '/set/constructor', 'Unknown setting'],
    [{ restates: 'sheilds' }, '/restates', 'Did you mean "shields"?'],
    [{ tables: { gunery: {} } }, '/tables/gunery', 'Did you mean "gunnery"?'],
    [{ tables: { gunnery: { 21: { A: 1 } } } }, '/tables/gunnery/21', 'Unknown row'],
    [{ tables: { gunnery: { 2: { F: 1 } } } }, '/tables/gunnery/2/F', 'Unknown column'],
    [{ tables: { criticals: { '2-4': { result: 'FIER' } } } }, '/tables/criticals/2-4/result', 'Did you mean "FIRE"?'],
    [{ tables: { profiles: { tyrant: { type: 'CRUISER', hits: 8 } } } }, '/tables/profiles/tyrant/armour', 'required'],
    [{ tables: { profiles: { lunr: { type: 'CRUISER', hits: 9 } } } }, '/tables/profiles/lunr/armour', 'is "lunar"'],
    [{ tables: { profiles: { lunar: { shields: 3, baseSize: 32 } } } }, '/tables/profiles/lunar/baseSize', '60 mm'],
    [{ modify: [{ roll: 'batery-hit', bonus: 1 }] }, '/modify/0/roll', 'Did you mean "battery-hit"?'],
    [{ modify: [{ roll: 'battery-hit' }] }, '/modify/0', 'changes nothing'],
    [{ modify: [{ roll: 'critical-table', reroll: 'FAILURES' }] }, '/modify/0/reroll', 'neither fails nor succeeds'],
    [
      { modify: [{ roll: 'battery-hit', bonus: 1, when: { ordr: 'LOCK_ON' } }] },
      '/modify/0/when/ordr',
      'Did you mean "order"?',
    ],
    [
      { modify: [{ roll: 'battery-hit', bonus: 1, when: { order: 'LOCKON' } }] },
      '/modify/0/when/order',
      'Did you mean "LOCK_ON"?',
    ],
    [
      { modify: [{ roll: 'battery-hit', bonus: 1, when: { profile: 'lunr' } }] },
      '/modify/0/when/profile',
      'Did you mean "lunar"?',
    ],
    [
      { modify: [{ roll: 'battery-hit', bonus: 1, when: { range: { atLeast: 9, atMost: 3 } } }] },
      '/modify/0/when/range',
      'Nothing is',
    ],
    [
      { modify: [{ roll: 'battery-hit', bonus: 1, when: { range: { atMost: -5 } } }] },
      '/modify/0/when/range/atMost',
      'at least 0',
    ],
  ])('%j', (effects, pointer, message) => {
    expect(issues(effects)).toEqual([{ pointer: `/rules/0${pointer}`, message: expect.stringContaining(message) }]);
  });

  it('a fraction of something that is counted, though not of a distance', () => {
    const rules = [{ id: 'r', title: 'R', modify: [{ roll: 'to-hit', bonus: 1, when: { models: 2.5, range: 2.5 } }] }];
    expect(
      issuesOf(() => checkDocument(ninthAge.book, parseDocument({ system: 'ninth-age', title: 'T', rules }))),
    ).toEqual([{ pointer: '/rules/0/modify/0/when/models', message: expect.stringContaining('whole number') }]);
  });

  it('two rules that conflict, naming both', () => {
    const found = issues(
      { set: { 'long-range': 40 }, tables: { gunnery: { '1-3': { A: 1 } } } },
      { set: { 'long-range': 45 }, tables: { gunnery: { 3: { A: 2 } } } },
    );
    expect(found).toEqual([
      { pointer: '/rules/1/set/long-range', message: expect.stringContaining('"r0" and "r1"') },
      { pointer: '/rules/1/tables/gunnery/3/A', message: expect.stringContaining('"r0" and "r1"') },
    ]);
  });
});
