/** Every number in a special rule or a formation is a club's to change, and the change is credited. */
import {
  a,
  ADVANCE,
  b,
  causes,
  CHARGE,
  charging,
  fight,
  hitting,
  led,
  misses,
  needs,
  saving,
  shoot,
  testers,
} from '../support/hail-caesar-duel.js';
import { attempt, choose, codesOf, dice, faces, having, houseRule, red, rule } from '../support/hail-caesar.js';

const setting = (id, value) => houseRule({ set: { [id]: value } });
const HALF = setting('distance-scale', 0.5);
const EQUAL = dice('order-test', 4, 4);
const ONE_DIE = { stats: { clash: 1 } };
const STEP = { units: [{ unit: 'a', path: [{ forward: 1 }] }] };

function credited(ruling) {
  expect(ruling.houseRules).toEqual(['house']);
  return ruling;
}

describe('saves of 4+', () => {
  it.each([
    ['pilum-save', -2, having('PILUM'), {}, 6],
    ['lance-save', -2, { ...having('LANCE'), ...charging }, {}, 6],
    ['double-handed-best-save', 6, having('DOUBLE_HANDED_WEAPONS'), {}, 6],
    ['fanatic-save', 2, {}, having('FANATIC'), 2],
    ['column-save', -1, {}, { formation: 'COLUMN' }, 5],
    ['square-save', 2, {}, { formation: 'SQUARE' }, 2],
    ['wedge-modifier', 2, {}, { formation: 'WEDGE', ...having('WEDGE') }, 2],
  ])('in melee, with %s at %i', (id, value, attacker, defender, needed) => {
    const board = [a('warband', { ...ONE_DIE, ...attacker }), b('heavy-infantry', { ...ONE_DIE, ...defender })];
    const ruling = fight(board, hitting('a', 5), saving('b', 6), misses('b', 1), setting(id, value));
    expect(needs(credited(ruling), 'b', 'morale-save')).toEqual([needed]);
  });

  it.each([
    ['crossbows-best-save', 6, 'CROSSBOWS', {}, 6],
    ['slings-save', -2, 'SLINGS', {}, 6],
    ['testudo-save', 1, 'BOWS', { formation: 'TESTUDO', ...having('TESTUDO') }, 3],
  ])('against missiles, with %s at %i', (id, value, weapon, defender, needed) => {
    const board = [a('medium-archers', { stats: { weapon } }), b('heavy-infantry', defender, 5)];
    const ruling = shoot(board, hitting('a', 5, 1, 1), saving('b', 6), setting(id, value));
    expect(needs(credited(ruling), 'b', 'morale-save')).toEqual([needed]);
  });
});

describe('attacks', () => {
  it.each(['COLUMN', 'SQUARE', 'TESTUDO', 'WEDGE'])('%s shoots two dice', (formation) => {
    const board = [a('medium-archers', { formation, ...having('TESTUDO', 'WEDGE') }), b('warband', {}, 5)];
    credited(shoot(board, misses('a', 2), setting(`${formation.toLowerCase()}-shooting-dice`, 2)));
  });

  it.each(['COLUMN', 'SQUARE'])('%s fights with three', (formation) => {
    const board = [a('warband', { formation }), b('warband')];
    credited(fight(board, misses('a', 3), misses('b', 9), setting(`${formation.toLowerCase()}-melee-dice`, 3)));
  });

  it.each([
    ['open-order-melee', -2, 5],
    ['open-order-against-elephants', 2, 3],
  ])('skirmishers hit an elephant, with %s at %i, on %i+', (id, value, needed) => {
    const ruling = fight([a('skirmishers'), b('elephant')], misses('a', 3), misses('b', 4), setting(id, value));
    expect(needs(credited(ruling), 'a', 'to-hit')).toEqual([needed]);
  });

  it('Freshly Raised read a changed table', () => {
    const keen = houseRule({ tables: { 'freshly-raised': { 4: { extraDice: 2, hitsAtBest: 5 } } } });
    const board = [a('medium-infantry', having('FRESHLY_RAISED')), b('warband')];
    const ruling = credited(fight(board, dice('freshly-raised', 4), misses('a', 8), misses('b', 9), keen));
    expect(needs(ruling, 'a', 'to-hit')).toEqual([5]);
    expect(ruling.stepsFor('freshly-raised')[0].text).toContain('it hits only on 5+, attacks +2');
  });
});

describe('charges and their results', () => {
  it.each([
    ['long-spears-disorder-on', 'heavy-spearmen'],
    ['pikes-disorder-on', 'heavy-pikemen'],
    ['elephants-disorder-on', 'elephant'],
  ])('with %s at 2, cavalry keep their order on a 3', (id, profile) => {
    const board = [a('medium-cavalry', charging), b(profile, { ...ONE_DIE, disordered: true })];
    const ruling = fight(board, dice('disorder-test', 3), misses('a', 8), misses('b', 1), setting(id, 2));
    expect(credited(ruling).piece('a').disordered).toBe(false);
  });

  it('lanes open on a 3', () => {
    const board = [
      a('light-chariots', { ...charging, ...having('SCYTHED_CHARIOTS') }),
      b('heavy-infantry', having('DRILLED')),
    ];
    expect(credited(fight(board, dice('open-lanes', 3), setting('open-lanes-on', 3))).outcome.rounds).toEqual([]);
  });

  it.each([
    [3, 3, []],
    [1, 2, ['a']],
  ])('with phalanx-margin at %i, a defeat by %i tests %j', (margin, lostBy, tested) => {
    const script = [misses('a', 7), ...causes('b', 9, lostBy), dice('break-test', ...tested.flatMap(() => [6, 6]))];
    expect(
      testers(credited(fight([a('heavy-pikemen'), b('warband')], ...script, setting('phalanx-margin', margin)))),
    ).toEqual(tested);
  });

  it.each([
    ['stampede-test-on', 3, 2, [2, 2, 2], 14],
    ['stampede-dice', 2, 1, [2, 2], 16],
    ['distance-scale', 0.5, 1, [2, 2, 2], 17],
  ])('an elephant stampedes with %s at %d', (id, value, face, distance, y) => {
    const script = [
      misses('a', 4),
      ...causes('b', 9, 1),
      dice('break-test', 4, 4),
      dice('stampede-test', face),
      dice('stampede-distance', ...distance),
    ];
    expect(credited(fight([a('elephant'), b('warband')], ...script, setting(id, value))).piece('a')).toMatchObject({
      state: 'DESTROYED',
      y,
    });
  });

  it('a wedge sweeps on for two moves', () => {
    const board = [a('warband', { formation: 'WEDGE', ...having('WEDGE') }), b('warband')];
    const script = [
      ...causes('a', 9, 1),
      misses('b', 9),
      dice('break-test', 1, 1),
      choose('after-combat', 'SWEEPING_ADVANCE'),
    ];
    expect(credited(fight(board, ...script, setting('wedge-sweeping-moves', 2))).piece('a').y).toBe(32);
  });
});

describe('orders', () => {
  const facing = (unit, inches) => led(unit, b('warband', {}, inches));

  it('a column has no free move', () => {
    const board = led(a('warband', { formation: 'COLUMN' }));
    expect(
      credited(rule('order', board, ADVANCE, dice('order-test', 5, 5), setting('column-free-move', false))).piece('a')
        .y,
    ).toBe(20);
  });

  it('an Eager blunder is a 5', () => {
    const ruling = rule(
      'order',
      facing(a('warband', having('EAGER')), 15),
      CHARGE,
      dice('order-test', 6, 6),
      setting('eager-blunder', 5),
    );
    expect(credited(ruling).piece('a').y).toBe(26);
  });

  it('a Frenzied Charge has two moves', () => {
    const ruling = rule(
      'order',
      facing(a('warband', having('FRENZIED_CHARGE')), 15),
      CHARGE,
      EQUAL,
      setting('frenzied-charge-moves', 2),
    );
    expect(credited(ruling).piece('a').y).toBe(32);
  });

  it.each([
    ['frenzied-charge-within', 'warband', 'FRENZIED_CHARGE', 6],
    ['scythed-charge-within', 'light-chariots', 'SCYTHED_CHARIOTS', 9],
  ])('with %s at 1, the charge is compulsory within one move only', (id, profile, name, move) => {
    const stepAt = (inches) => attempt('order', facing(a(profile, having(name)), inches), STEP, EQUAL, setting(id, 1));
    expect([codesOf(credited(stepAt(move)).violations), stepAt(move + 0.1).status]).toEqual([
      ['MUST_CHARGE'],
      'RESOLVED',
    ]);
  });

  it.each([
    ['sub-unit-moves', 2, 12],
    ['distance-scale', 0.5, 3],
  ])('with %s at %d, a sub-unit strays %i"', (id, value, most) => {
    const board = led(a('warband', { parent: 'c', ...having('SUB_UNIT') }), red('c', 'warband', 30, 18));
    const go = (forward) =>
      attempt(
        'order',
        board,
        { units: [{ unit: 'a', path: [{ forward }] }] },
        dice('order-test', 1, 1),
        setting(id, value),
      );
    expect([go(most).status, codesOf(credited(go(most + 0.1)).violations)]).toEqual([
      'RESOLVED',
      ['TOO_FAR_FROM_PARENT'],
    ]);
  });
});

describe('recovery', () => {
  const advance = (unit, inches, activeSide, phase, ...script) =>
    credited(
      rule(
        'advance',
        { units: [unit, b('warband', {}, inches)], turn: { number: 1, activeSide, phase } },
        {},
        ...script,
      ),
    ).piece('a');
  const brave = a('warband', { casualties: 6, ...having('BRAVE') });

  it('the Brave recover on a 3, or with the enemy nearer', () => {
    expect(
      advance(brave, 15, 'red', 'COMMAND', dice('brave-recovery', 3), setting('brave-recovery-on', 3)).casualties,
    ).toBe(5);
    for (const nearer of [HALF, setting('brave-distance', 6)]) {
      expect(advance(brave, 7, 'red', 'COMMAND', dice('brave-recovery', 4), nearer).casualties).toBe(5);
    }
    expect(advance(brave, 15, 'red', 'COMMAND', setting('brave-distance', 18)).casualties).toBe(6);
  });

  it.each([
    ['ELITE', 'elite-recovery', 'blue'],
    ['LEVY', 'levy-recovery', 'red'],
  ])('%s recover on a 3, by a setting or a bonus', (name, roll, activeSide) => {
    const unit = a('warband', { disordered: true, ...having(name) });
    for (const easier of [setting(`${roll}-on`, 3), houseRule({ modify: [{ roll, bonus: 1 }] })]) {
      expect(advance(unit, 15, activeSide, 'MELEE', dice(roll, 3), easier).disordered).toBe(false);
    }
  });
});

describe('a modifier can test', () => {
  const board = [
    a('medium-archers', { division: 'left', tags: ['cretan'], casualties: 2, ...having('STEADY') }),
    b('large-warband', { formation: 'WARBAND', disordered: true }, 10),
  ];
  const applies = (roll, when) =>
    shoot(board, hitting('a', 5, 1, 1), saving('b', 6), houseRule({ modify: [{ roll, when, bonus: 1 }] })).houseRules
      .length > 0;

  it.each([
    ['side', 'red', 'blue'],
    ['division', 'left', 'blue'],
    ['tags', 'cretan', 'rhodian'],
    ['profile', 'medium-archers', 'large-warband'],
    ['type', 'MEDIUM_INFANTRY', 'SKIRMISHERS'],
    ['arm', 'INFANTRY', 'CAVALRY'],
    ['size', 'STANDARD', 'LARGE'],
    ['formation', 'BATTLE_LINE', 'WARBAND'],
    ['weapon', 'BOWS', 'JAVELINS'],
    ['specialRules', 'STEADY', 'ELITE'],
    ['casualties', { atLeast: 2 }, { atMost: 1 }],
    ['shaken', false, true],
    ['disordered', false, true],
    ['charging', false, true],
    ['targetSize', 'LARGE', 'STANDARD'],
    ['attack', 'SHOOTING', 'MELEE'],
    ['range', { atMost: 10 }, { atLeast: 10.1 }],
    ['facing', 'FRONT', 'REAR'],
    ['firstRound', false, true],
  ])("a shot's %s", (name, matching, other) => {
    expect([applies('to-hit', { [name]: matching }), applies('to-hit', { [name]: other })]).toEqual([true, false]);
  });

  it('for a save, the unit that was hit and its attacker', () => {
    const tests = [{ side: 'blue' }, { attackerTags: 'cretan' }, { tags: 'cretan' }];
    expect(tests.map((when) => applies('morale-save', when))).toEqual([true, true, false]);
  });
});

it("a club's re-roll of every miss does not add to Tough Fighters", () => {
  const board = [a('medium-infantry', having('TOUGH_FIGHTERS')), b('warband')];
  const veterans = houseRule({ modify: [{ roll: 'to-hit', when: { side: 'red' }, reroll: 'FAILURES' }] });
  credited(fight(board, misses('a', 6), dice('to-hit-reroll', ...faces(6)), misses('b', 9), veterans));
});
