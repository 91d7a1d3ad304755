import {
  along,
  belt,
  codes,
  farLunar,
  forward,
  markerAt,
  necron,
  noCriticals,
  turn,
  turnOf,
} from '../support/bfg-movement.js';
import { attempt, dice, refusal, rule, ship } from '../support/bfg.js';

describe('Eldar', () => {
  const shadow = (more = {}) => ship('shadow', 50, 20, 90, more);
  const sail = (...path) => along('shadow', ...path);
  const toOrdnancePhase = (board) => rule('advance', rule('advance', board, {}).board, {}).board;

  it.each([
    ['ahead', -90, 10],
    ['astern', 90, 20],
    ['abeam', 180, 25],
    ['between bow and beam', -45, 25],
  ])('turn freely, and then sail at the speed for a sun %s', (_, degrees, allowed) => {
    const ships = [shadow({ y: 60 })];
    expect(rule('move', ships, sail(turn(degrees), forward(allowed))).outcome.distance).toBe(allowed);
    expect(refusal('move', ships, sail(turn(degrees), forward(26)))).toMatchObject([{ code: 'TOO_FAR', allowed }]);
  });

  it('take the sun from the board', () => {
    expect(refusal('move', { ships: [shadow()], sun: { edge: 'RIGHT' } }, sail(forward(11)))).toMatchObject([
      { allowed: 10 },
    ]);
  });

  it('have no minimum move, and never turn after sailing', () => {
    expect(rule('move', [shadow()], sail(forward(1))).piece('shadow').x).toBe(51);
    expect(codes(refusal('move', [shadow()], sail(forward(5), turn(10))))).toEqual(['TURN_TOO_LATE']);
  });

  it('move again in their own Ordnance Phase, once, and the two moves add up', () => {
    const first = rule('move', turnOf('eldar', [shadow(), farLunar]), sail(forward(3)));
    const second = rule('move', toOrdnancePhase(first.board), sail(turn(-90), forward(4)));
    expect(second.piece('shadow')).toMatchObject({ x: 53, y: 24, moved: 7 });
    expect(codes(refusal('move', second.board, sail(forward(1))))).toEqual(['ALREADY_DONE']);
    const enemyPhase = { ships: [shadow(), farLunar], turn: { activeSide: 'imperial', phase: 'ORDNANCE' } };
    expect(codes(refusal('move', enemyPhase, sail(forward(1))))).toEqual(['WRONG_SIDE']);
  });

  it('turn in neither move on Lock On', () => {
    const start = turnOf('eldar', [shadow({ order: 'LOCK_ON' }), farLunar]);
    for (const board of [start, toOrdnancePhase(start)])
      expect(codes(refusal('move', board, sail(turn(10))))).toEqual(['TOO_MANY_TURNS']);
  });

  it.each([
    ['a shredded mainsail', { criticals: ['MAINSAIL_SHREDDED'] }],
    ['boarding', { boarding: { target: 'lunar' } }],
  ])('lose the second move to %s', (_, more) => {
    const board = { ships: [shadow(more), ship('lunar', 53.2, 20)], turn: { activeSide: 'eldar', phase: 'ORDNANCE' } };
    expect(codes(refusal('move', board, sail(forward(5))))).toEqual(['CANNOT_MOVE']);
  });

  it('are hampered by damaged rigging', () => {
    const refused = (critical, leg) => refusal('move', [shadow({ criticals: [critical] })], sail(leg));
    expect(refused('MAST_LINES_SEVERED', turn(91))).toMatchObject([{ code: 'TURN_TOO_SHARP', allowed: 90 }]);
    expect(refused('MAINSAIL_SCARRED', forward(21))).toMatchObject([{ code: 'TOO_FAR', allowed: 20 }]);
  });

  it('risk a damaged superstructure in a turn of more than 45°', () => {
    const ships = [shadow({ criticals: ['SUPERSTRUCTURE_DAMAGED'] })];
    expect(rule('move', ships, sail(turn(45))).piece('shadow').damage).toBe(0);
    expect(rule('move', ships, sail(turn(46)), dice('superstructure-test', 1)).piece('shadow').damage).toBe(1);
  });

  it('are slowed and endangered by blast markers in each move', () => {
    const start = turnOf('eldar', [shadow(), farLunar], { blastMarkers: [markerAt(70, 20)] });
    const first = rule('move', start, sail(forward(20)), dice('blast-marker-damage', 5));
    const board = toOrdnancePhase(first.board);
    expect(refusal('move', board, sail(forward(21)))).toMatchObject([{ allowed: 20 }]);
    expect(
      rule('move', board, sail(forward(20)), dice('blast-marker-damage', 6), noCriticals(1)).piece('shadow').damage,
    ).toBe(1);
  });

  it('navigate asteroids afresh in the second move, in a squadron too', () => {
    const ships = [shadow({ squadron: 'host' }), ship('eclipse', 40, 20, 90, { squadron: 'host' }), farLunar];
    const start = turnOf('eldar', ships, { terrain: [belt('ASTEROID_FIELD', 18)] });
    const first = rule('move', start, sail(forward(2)), dice('asteroid-test', 1, 1));
    const { pending } = attempt('move', toOrdnancePhase(first.board), sail(forward(2)));
    expect(pending).toMatchObject({ for: 'asteroid-test', unit: 'host' });
  });
});

describe.each([
  ['shadow', 25],
  ['torture', 35],
])('a %s in a gas cloud', (profile, speed) => {
  const board = (more) => ({ ships: [ship(profile, 30, 20, 90, more)], terrain: [belt('GAS_CLOUD', 18)] });
  const path = along(profile, forward(speed));

  it('is neither slowed nor harmed if it passes a Leadership test', () => {
    expect(rule('move', board(), path, dice('gas-cloud-test', 4, 4)).outcome.distance).toBe(speed);
  });

  it('meets it as a blast marker if it fails', () => {
    const ruling = rule(
      'move',
      board(),
      path,
      dice('gas-cloud-test', 4, 5),
      dice('blast-marker-damage', 6),
      noCriticals(1),
    );
    expect(ruling.piece(profile)).toMatchObject({ moved: speed - 5, damage: 1 });
  });

  it('re-rolls the test as an escort', () => {
    const escort = board({ stats: { type: 'ESCORT', hits: 1 } });
    const ruling = rule('move', escort, path, dice('gas-cloud-test', 6, 6), dice('gas-cloud-test-reroll', 4, 4));
    expect(ruling.outcome.distance).toBe(speed);
  });

  it('is still held back by a real marker', () => {
    expect(refusal('move', { ...board(), blastMarkers: [markerAt(28, 20)] }, path)).toMatchObject([
      { allowed: speed - 5 },
    ]);
  });
});

describe('Dark Eldar', () => {
  const torture = (more = {}) => [ship('torture', 50, 20, 0, more)];

  it('need no minimum move or run-up in a cruiser', () => {
    const path = along('torture', turn(90), forward(2), turn(90));
    expect(rule('move', torture({ order: 'COME_TO_NEW_HEADING' }), path).piece('torture')).toMatchObject({
      x: 52,
      heading: 180,
    });
  });

  it('keep the minimum move in an escort', () => {
    const escort = torture({ stats: { type: 'ESCORT', hits: 1, speed: 40 } });
    expect(refusal('move', escort, along('torture', forward(19)))).toMatchObject([{ code: 'TOO_SHORT', allowed: 20 }]);
  });

  it('have no second move', () => {
    const board = { ships: [...torture(), farLunar], turn: { activeSide: 'eldar', phase: 'ORDNANCE' } };
    expect(codes(refusal('move', board, along('torture', forward(5))))).toEqual(['WRONG_PHASE']);
  });

  it('are hampered by dented fins and damaged engines', () => {
    const damaged = torture({ criticals: ['TURNING_FINS_DENTED', 'ENGINES_DAMAGED'] });
    expect(refusal('move', damaged, along('torture', turn(46), forward(26)))).toMatchObject([
      { allowed: 45 },
      { allowed: 25 },
    ]);
  });
});

describe('Necrons', () => {
  const allAhead = [necron({ order: 'ALL_AHEAD_FULL' }, { turn: 90 })];

  it('add D6×10 cm on All Ahead Full, and may turn after every 20', () => {
    const path = along('scythe', forward(20), turn(90), forward(20), turn(-90));
    expect(rule('move', allAhead, path, dice('all-ahead-full', 3)).piece('scythe')).toMatchObject({
      x: 70,
      y: 60,
      heading: 0,
      moved: 60,
    });
    expect(refusal('move', allAhead, along('scythe', forward(19), turn(90)))).toMatchObject([
      { code: 'RUN_UP_TOO_SHORT', allowed: 20 },
    ]);
  });

  it('lose a turn that the roll does not reach', () => {
    const ruling = rule(
      'move',
      allAhead,
      along('scythe', forward(45), turn(90), forward(10)),
      dice('all-ahead-full', 1),
    );
    expect(ruling.piece('scythe')).toMatchObject({ x: 50, y: 60, heading: 0 });
  });

  it('are neither slowed nor harmed by markers and gas', () => {
    const board = { ships: [necron()], blastMarkers: [markerAt(50, 22)], terrain: [belt('GAS_CLOUD', 30)] };
    expect(rule('move', board, along('scythe', forward(30))).piece('scythe')).toMatchObject({ y: 50, damage: 0 });
  });
});
