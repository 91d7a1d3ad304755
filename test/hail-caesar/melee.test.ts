/** Finding a combat, its dice and its modifiers. */
import {
  asking,
  attempt,
  choose,
  chooseFor,
  codesOf,
  commander,
  dice,
  diceFor,
  having,
  houseRule,
  red,
  refusal,
  rule,
} from '../support/hail-caesar.js';
import {
  a,
  b,
  beats,
  blowsOf,
  box,
  fight,
  foe,
  friend,
  inMelee,
  suffers,
  tests,
  textsOf,
  throws,
  turned,
} from '../support/hail-caesar-melee.js';

const misses = [throws('a', 6), throws('b', 6)];
/** Against the right flank of `a`, clear of `b`. */
const flanker = (more = {}) => foe('c', 34, 18, { heading: 270, ...more });

describe('finding the combat', () => {
  it.each([
    ['0.4 mm apart', foe('b', 30, 22 + 0.4 / 25.4), 'RESOLVED'],
    ['0.6 mm apart', foe('b', 30, 22 + 0.6 / 25.4), 'ILLEGAL'],
    ['corner to corner', foe('b', 36, 22), 'ILLEGAL'],
    ['overlapping by half an inch', foe('b', 35.5, 22), 'RESOLVED'],
    ['flank to flank', foe('b', 36, 20), 'ILLEGAL'],
  ])('enemies %s', (_, enemy, status) => {
    expect(attempt('fight', [a(), enemy], { unit: 'a' }, { seed: 'any' }).status).toBe(status);
  });

  it('says who touches whom', () => {
    const ruling = fight([a(), b(), flanker()], ...misses, throws('c', 6));
    expect(textsOf(ruling).slice(0, 2)).toEqual([
      'The front of a touches the front of b, along 6".',
      'The front of c touches the right flank of a, along 2".',
    ]);
  });

  it('an offset line is one combat, from whichever unit is named', () => {
    const board = [a(), friend('d', 36, 20), foe('b', 33, 22)];
    const ruling = rule('fight', board, { unit: 'd' }, ...misses, throws('d', 6));
    expect(blowsOf(ruling)).toEqual(['a>b 6@4', 'd>b 6@4', 'b>a 3@4', 'b>d 3@4']);
  });

  it('lines that stand corner to corner fight separate combats', () => {
    expect(blowsOf(fight([a(), b(), friend('d', 36, 20), foe('c', 36, 22)], ...misses))).toEqual([
      'a>b 6@4',
      'b>a 6@4',
    ]);
  });

  it('with a turn, a combat is fought once, in the Melee Phase', () => {
    const { board } = fight(inMelee([a(), b()]), ...misses);
    expect(refusal('fight', board, { unit: 'b' })).toMatchObject([{ rule: 'turn-sequence' }]);
    const early = { units: [a(), b()], turn: { activeSide: 'red' } };
    expect(codesOf(refusal('fight', early, { unit: 'a' }))).toEqual(['WRONG_PHASE']);
  });

  it('asks for the dice that it lacks', () => {
    expect(attempt('fight', [a(), b()], { unit: 'a' }, throws('a', 6)).pending).toMatchObject({
      kind: 'ROLL',
      for: 'to-hit',
      side: 'blue',
      count: 6,
    });
  });
});

describe('over several rounds', () => {
  it('a warband charges with 9 at 3+, wins and has 6 at 3+, and after a draw has 6 at 4+', () => {
    const first = fight(
      [a('warband', { charging: true }), b('warband')],
      throws('a', 9, 1),
      suffers('b', 1),
      throws('b', 9),
      tests('b', 5, 5),
    );
    const second = fight(first.board, ...misses);
    const third = fight(second.board, ...misses);
    expect([first, second, third].map(blowsOf)).toEqual([
      ['a>b 9@3', 'b>a 9@4'],
      ['a>b 6@3', 'b>a 6@4'],
      ['a>b 6@4', 'b>a 6@4'],
    ]);
    expect(third.piece('a').roundsFought).toBe(3);
  });

  it('a new charger has its clash dice, while the others go on with sustained', () => {
    const old = { roundsFought: 1 };
    const board = [a('warband', old), b('warband', old), flanker({ profile: 'warband', charging: true })];
    expect(blowsOf(fight(board, ...misses, throws('c', 9), chooseFor('a', 'share-attacks', '4')))).toEqual([
      'b>a 6@4',
      'c>a 9@3',
      'a>b 4@5',
      'a>c 2@5',
    ]);
  });

  it('a charger has won no round of this combat, whatever the board says', () => {
    const board = [a('medium-infantry', { charging: true, wonLastRound: true }), b()];
    expect(blowsOf(fight(board, ...misses))[0]).toBe('a>b 6@3');
  });

  it("a charger is still charging at its break test, for a club's rule", () => {
    const rash = houseRule({ modify: [{ roll: 'break-test', when: { charging: true }, bonus: 1 }] });
    const ruling = fight([a('medium-infantry', { charging: true }), b()], ...beats('b', 'a', 4, 4), rash);
    expect([ruling.stepsFor('break-test')[0].total, ruling.piece('a').y]).toEqual([8, 20]);
  });
});

describe('modifiers', () => {
  const hill = box('hill', 'HILL', 20, 10, 40, 21);
  const alone = (more) => [a('medium-infantry', more), b()];

  it.each([
    ['shaken and disordered, once', { casualties: 6, disordered: true }, 5],
    ['in open order', { formation: 'OPEN_ORDER' }, 5],
    ['charging in disorder', { charging: true, disordered: true }, 4],
  ])('%s', (_, more, needed) => {
    const ruling = attempt('fight', alone(more), { unit: 'a' }, ...misses, tests('a', 6, 6));
    expect(blowsOf(ruling)[0]).toBe(`a>b 6@${needed}`);
  });

  it('uphill counts only against an enemy that is off the hill', () => {
    expect(blowsOf(fight({ units: alone(), terrain: [hill] }, ...misses))).toEqual(['a>b 6@3', 'b>a 6@4']);
    const both = { units: alone(), terrain: [box('hill', 'HILL', 20, 10, 40, 30)] };
    expect(blowsOf(fight(both, ...misses))).toEqual(['a>b 6@4', 'b>a 6@4']);
  });

  it.each([
    ['charging-modifier', 2, alone({ charging: true }), 2],
    ['winning-modifier', 0, alone({ wonLastRound: true }), 4],
    ['uphill-modifier', 2, { units: alone(), terrain: [hill] }, 2],
    ['flanked-modifier', -2, [a(), flanker({ id: 'b' })], 6],
  ])('a club sets %s to %i', (setting, value, board, needed) => {
    const ruling = fight(board, ...misses, houseRule({ set: { [setting]: value } }));
    expect([blowsOf(ruling)[0], ruling.houseRules]).toEqual([`a>b 6@${needed}`, ['house']]);
  });

  it("a club's commanders add no attacks, and it is credited", () => {
    const board = { units: alone(), commanders: [commander(30, 20, { joined: 'a' })] };
    const ruling = attempt(
      'fight',
      board,
      { unit: 'a' },
      ...misses,
      dice('commander-risk', 1, 1),
      houseRule({ set: { 'commander-attacks': 0 } }),
    );
    expect([blowsOf(ruling)[0], ruling.houseRules]).toEqual(['a>b 6@4', ['house']]);
  });
});

describe('closed ranks', () => {
  const heavy = (more) => a('heavy-infantry', more);
  const questionIn = (board) => attempt('fight', board, { unit: 'a' }, asking).pending.for;
  const behind = foe('b', 30, 18, { heading: 0 });

  it('are offered before any die, to heavy infantry with the enemy in front', () => {
    expect(questionIn([heavy(), b()])).toBe('close-ranks');
  });

  it.each([
    ['medium infantry', [a(), b()]],
    ['a charger', [heavy({ charging: true }), b()]],
    ['a column', [heavy({ formation: 'COLUMN' }), b()]],
    ['a unit struck in the rear', [heavy(), behind]],
    ['the same in a building', { units: [heavy(), behind], terrain: [box('barn', 'BUILDING', 27, 19, 33, 21)] }],
  ])('are not offered to %s', (_, board) => {
    expect(questionIn(board)).toBe('to-hit');
  });

  it("take a club's numbers", () => {
    const club = houseRule({ set: { 'close-ranks-save': 2, 'close-ranks-to-hit': -2 } });
    const ruling = fight(
      [heavy(), b()],
      choose('close-ranks', 'YES'),
      throws('a', 7),
      throws('b', 6, 1),
      diceFor('a', 'morale-save', 2),
      club,
    );
    expect([blowsOf(ruling)[0], ruling.piece('a').casualties, ruling.houseRules]).toEqual(['a>b 7@6', 0, ['house']]);
  });
});

describe('formations and buildings', () => {
  const behind = foe('c', 30, 18, { heading: 0 });

  it('a column has one die, and its 5+ save is gone', () => {
    const ruling = fight(
      [a('medium-infantry', { formation: 'COLUMN' }), b()],
      throws('a', 1),
      throws('b', 6, 2),
      tests('a', 6, 6),
    );
    expect(ruling.piece('a').casualties).toBe(2);
  });

  it('a square has two dice on each face with no penalty, and saves on 4+', () => {
    const board = [a('medium-infantry', { formation: 'SQUARE' }), b(), behind];
    const ruling = fight(board, throws('a', 4), throws('b', 6, 1), throws('c', 6), diceFor('a', 'morale-save', 4));
    expect([blowsOf(ruling).slice(0, 2), ruling.piece('a').casualties]).toEqual([['a>b 2@4', 'a>c 2@4'], 0]);
  });

  it('so has a unit in a building, which saves on 3+', () => {
    const board = { units: [a(), b(), behind], terrain: [box('barn', 'BUILDING', 27, 19, 33, 21)] };
    const ruling = fight(board, throws('a', 4), throws('b', 6, 1), throws('c', 6), diceFor('a', 'morale-save', 3));
    expect([blowsOf(ruling).slice(0, 2), ruling.piece('a').casualties]).toEqual([['a>b 2@4', 'a>c 2@4'], 0]);
  });
});

describe('several enemies', () => {
  const board = [a('heavy-infantry'), b(), flanker()];
  const script = [throws('a', 7), throws('b', 6), throws('c', 6)];

  it('at least four of seven dice go to the front', () => {
    const { pending } = attempt('fight', board, { unit: 'a' }, asking);
    expect(pending).toMatchObject({ for: 'share-attacks', subject: 'b', default: '5' });
    expect(pending.options.map(({ id }) => id)).toEqual(['4', '5', '6', '7']);
    expect(blowsOf(fight(board, ...script, chooseFor('a', 'share-attacks', '4'))).slice(0, 2)).toEqual([
      'a>b 4@5',
      'a>c 3@5',
    ]);
  });

  it('a club that sends them all to the front is credited, though nobody is asked', () => {
    const ruling = fight(board, ...script, asking, houseRule({ set: { 'front-share': 1 } }));
    expect([blowsOf(ruling)[0], ruling.houseRules]).toEqual(['a>b 7@5', ['house']]);
  });

  it.each([0, 33, 147.5, 271])('the ruling is the same at %d degrees, with rounded coordinates', (degrees) => {
    expect(blowsOf(fight(turned(board, degrees), ...script))).toEqual(['a>b 5@5', 'a>c 2@5', 'b>a 6@4', 'c>a 6@4']);
  });
});

describe('the result', () => {
  const two = (more) => [a(), friend('d', 36, 20, more), foe('b', 33, 22)];

  it('is for the whole side, so a loser that was not hurt tests too', () => {
    const ruling = fight(
      two(),
      throws('a', 6),
      throws('d', 6),
      throws('b', 6, 2),
      suffers('a', 2),
      dice('break-test', 6, 6, 5, 5),
    );
    expect(ruling.outcome.rounds).toMatchObject([{ winner: 'blue', margin: 2 }]);
    expect(ruling.stepsFor('break-test')).toMatchObject([
      { unit: 'a', total: 10 },
      { unit: 'd', total: 8 },
    ]);
  });

  it('a phalanx shrugs off a narrow defeat that its neighbour must test for', () => {
    const ruling = fight(two(having('PHALANX')), ...beats('b', 'a', 6, 6), throws('d', 6));
    expect(ruling.stepsFor('break-test')).toMatchObject([{ unit: 'a', total: 11 }]);
  });

  it('a shaken winner takes no test, and its excess is dropped', () => {
    const ruling = fight(
      [a('medium-infantry', { casualties: 6 }), b()],
      throws('a', 6, 3),
      suffers('b', 3),
      throws('b', 6, 2),
      suffers('a', 2),
      tests('b', 6, 6),
    );
    expect([ruling.piece('a').casualties, ruling.outcome.rounds[0].units[0].casualties]).toEqual([6, 2]);
  });

  it('a winner may be shattered, and the loser still tests', () => {
    const ruling = fight(
      [red('a', 'tiny-unit', 30, 20, { stats: { clash: 3 } }), b()],
      throws('a', 3, 3),
      suffers('b', 3),
      throws('b', 6, 2),
      suffers('a', 2),
      tests('b', 6, 6),
    );
    expect([ruling.piece('a').state, ruling.stepsFor('break-test')[0].total]).toEqual(['DESTROYED', 11]);
  });

  it('a club subtracts the casualties taken', () => {
    const script = [throws('a', 6, 2), suffers('b', 2), throws('b', 6, 3), suffers('a', 3), tests('a', 6, 6)];
    const ruling = fight([a(), b()], ...script, houseRule({ set: { 'melee-test-subtracts': 'CASUALTIES_TAKEN' } }));
    expect([ruling.stepsFor('break-test')[0].total, ruling.houseRules]).toEqual([9, ['house']]);
  });
});
