import { attempt, choose, dice, familiarFaces, houseRule, issuesOf, refusal, rule, ship } from '../support/bfg.js';

// With no speed they have no minimum move, so the turn can pass with nothing done.
const still = (profile, x, more = {}) => ship(profile, x, 50, 0, { stats: { speed: 0 }, ...more });
const during = (activeSide, phase, lunar = {}, more = {}) => ({
  ships: [still('lunar', 50, lunar), still('murder', 150)],
  turn: { activeSide, phase },
  ...more,
});
const codes = (violations) => violations.map(({ code }) => code);

/** Advances until `holds` is false, and names the phase whose end did it. */
function lastsUntil(start, holds, ...script) {
  let board = start;
  for (let phases = 0; phases < 16; phases++) {
    const { number = 1, activeSide, phase } = board.turn;
    const ruling = rule('advance', board, {}, ...script);
    if (!holds(ruling.piece('lunar'), ruling.board))
      return { end: `${number} ${activeSide} ${phase}`, houseRules: ruling.houseRules };
    board = ruling.board;
  }
  return { end: 'never' };
}

describe('advancing', () => {
  it('goes through four phases for each side, and then the next game turn', () => {
    let board = during('chaos', 'MOVEMENT');
    const seen = Array.from({ length: 8 }, () => {
      ({ board } = rule('advance', board, {}));
      return `${board.turn.number} ${board.turn.activeSide} ${board.turn.phase}`;
    });
    expect(seen).toEqual([
      '1 chaos SHOOTING',
      '1 chaos ORDNANCE',
      '1 chaos END',
      '1 imperial MOVEMENT',
      '1 imperial SHOOTING',
      '1 imperial ORDNANCE',
      '1 imperial END',
      '2 chaos MOVEMENT',
    ]);
  });

  it('needs a turn, and the phase that `from` names', () => {
    expect(issuesOf(() => attempt('advance', [still('lunar', 50)], {}))).toMatchObject([{ pointer: '/board/turn' }]);
    expect(codes(refusal('advance', during('chaos', 'SHOOTING'), { from: 'MOVEMENT' }))).toEqual(['WRONG_PHASE']);
  });

  it('says which sides are still fighting', () => {
    expect(rule('advance', during('chaos', 'SHOOTING', { state: 'OFF_TABLE' }), {}).outcome.sidesInPlay).toEqual([
      'chaos',
    ]);
  });

  it('refuses an action out of its phase, or by the other side', () => {
    const move = { ship: 'lunar' };
    expect(codes(refusal('move', during('imperial', 'SHOOTING'), move))).toEqual(['WRONG_PHASE']);
    expect(codes(refusal('move', during('chaos', 'MOVEMENT'), move))).toEqual(['WRONG_SIDE']);
  });

  it('allows no direct fire once ordnance is launched', () => {
    const { board } = rule('launch-torpedoes', during('imperial', 'SHOOTING', { x: 130 }), { ship: 'lunar' });
    const shots = [{ shooter: 'lunar', target: 'murder', weapons: ['starboard-lances'] }];
    expect(codes(refusal('shoot', board, { shots }))).toEqual(['TOO_LATE']);
  });
});

describe('ending the Movement Phase', () => {
  const movement = (lunar) => during('imperial', 'MOVEMENT', { stats: undefined, ...lunar });

  it('waits for a ship that must move', () => {
    expect(refusal('advance', movement({}), {})).toMatchObject([{ code: 'MUST_MOVE', unit: 'lunar', allowed: 10 }]);
    expect(codes(refusal('advance', movement({ order: 'ALL_AHEAD_FULL' }), {}))).toEqual(['MUST_MOVE']);
  });

  it('lets a ship on Burn Retros stay, and notes that it has not moved', () => {
    expect(rule('advance', movement({ order: 'BURN_RETROS', moved: 20 }), {}).piece('lunar').moved).toBe(0);
  });

  it('waits for a ship of Leadership 1 to try to leave, unless it faces the nearest edge', () => {
    const broken = { leadership: 1, x: 20, thisTurn: { done: ['MOVE'] } };
    expect(codes(refusal('advance', movement(broken), {}))).toEqual(['MUST_DISENGAGE']);
    expect(rule('advance', movement({ ...broken, heading: 270 }), {}).outcome.turn.phase).toBe('SHOOTING');
  });

  it("drifts the active side's hulks only", () => {
    const hulk = { state: 'DRIFTING_HULK', damage: 8 };
    expect(rule('advance', movement(hulk), {}, dice('drift-distance', 1, 2, 3, 4)).piece('lunar').y).toBe(60);
    expect(rule('advance', during('chaos', 'MOVEMENT', hulk), {}).piece('lunar').y).toBe(50);
  });
});

describe('ending the Ordnance Phase', () => {
  const salvo = (id, side, x) => ({ id, side, kind: 'TORPEDOES', strength: 2, x, y: 10 });
  const wave = { id: 'wave', side: 'chaos', kind: 'ATTACK_CRAFT', craft: ['BOMBER'], x: 120, y: 10 };
  const ordnance = [salvo('theirs', 'chaos', 80), salvo('ours', 'imperial', 100), wave];
  const start = during('imperial', 'ORDNANCE', {}, { ordnance });
  const ys = ({ board }) => board.ordnance.map(({ y }) => y);

  it("flies both sides' salvoes once, and holds the waves", () => {
    expect(ys(rule('advance', start, {}))).toEqual([40, 40, 10]);
    expect(ys(rule('advance', rule('move-ordnance', start, { ordnance: 'ours' }).board, {}))).toEqual([40, 40, 10]);
  });

  it("flies them again in the other side's turn", () => {
    let ruling = { board: start };
    for (let phases = 0; phases < 5; phases++) ruling = rule('advance', ruling.board, {});
    expect(ys(ruling)).toEqual([70, 70, 10]);
  });
});

describe('an effect ends', () => {
  it("for an order, as the ship's next turn begins", () => {
    expect(lastsUntil(during('imperial', 'MOVEMENT', { order: 'LOCK_ON' }), ({ order }) => order).end).toBe(
      '1 chaos END',
    );
  });

  it('for what a ship has done, with the turn', () => {
    const start = during('imperial', 'SHOOTING', { thisTurn: { done: ['DISENGAGE_FAILED'] } });
    expect(lastsUntil(start, ({ thisTurn }) => thisTurn).end).toBe('1 imperial END');
  });

  it("for the turrets' choice of target, with the phase", () => {
    const start = during('imperial', 'MOVEMENT', { thisTurn: { turrets: 'TORPEDOES' } });
    expect(lastsUntil(start, ({ thisTurn }) => thisTurn?.turrets).end).toBe('1 imperial MOVEMENT');
  });

  it('for a failed command check, with the turn', () => {
    const start = during('imperial', 'MOVEMENT', {}, { fleets: [{ side: 'imperial', ordersFailed: true }] });
    expect(lastsUntil(start, (_, { fleets }) => fleets[0].ordersFailed).end).toBe('1 imperial END');
  });

  it("for a Sepulchre's terror, with the victim's next turn", () => {
    expect(lastsUntil(during('chaos', 'SHOOTING', { terrified: true }), ({ terrified }) => terrified).end).toBe(
      '1 imperial END',
    );
  });

  it('for empty tubes, never', () => {
    expect(lastsUntil(during('imperial', 'END', { unloaded: ['TORPEDOES'] }), ({ unloaded }) => unloaded).end).toBe(
      'never',
    );
  });
});

describe('Brace For Impact', () => {
  const order = 'BRACE_FOR_IMPACT';
  const inEnemyTurn = during('chaos', 'SHOOTING', { order });
  const inOwn = (phase) => during('imperial', phase, { order, thisTurn: { bracedIn: phase } });
  const braced = (start, ...script) => lastsUntil(start, (lunar) => lunar.order === order, ...script);

  it("club Orders 3: it ends with the ship's next Shooting Phase, not its next turn", () => {
    expect(braced(inEnemyTurn)).toEqual({ end: '1 imperial END', houseRules: [] });
    expect(braced(inEnemyTurn, familiarFaces)).toEqual({ end: '1 imperial SHOOTING', houseRules: ['shorter-brace'] });
  });

  it.each([
    ['NEXT_TURN', 'MOVEMENT', '2 imperial END'],
    ['NEXT_TURN', 'END', '2 imperial END'],
    ['NEXT_SHOOTING_PHASE', 'MOVEMENT', '1 imperial SHOOTING'],
    ['NEXT_SHOOTING_PHASE', 'SHOOTING', '2 imperial SHOOTING'],
    ['NEXT_SHOOTING_PHASE', 'ORDNANCE', '2 imperial SHOOTING'],
    ['SHOOTING_PHASE_OF_NEXT_TURN', 'MOVEMENT', '2 imperial SHOOTING'],
  ])('under brace-ends %s, taken in its own %s phase, ends with %s', (ending, phase, end) => {
    const script = ending === 'NEXT_TURN' ? [] : [houseRule({ set: { 'brace-ends': ending } })];
    expect(braced(inOwn(phase), ...script).end).toBe(end);
  });

  it('bars other orders in the next turn', () => {
    const { board } = rule('advance', during('chaos', 'END', { order }), {});
    expect(codes(refusal('order', board, { orders: [{ unit: 'lunar', order: 'LOCK_ON' }] }))).toEqual([
      'ORDER_NOT_ALLOWED',
    ]);
  });

  it("lets go of the order that it replaced as the ship's next turn begins", () => {
    const start = during('chaos', 'SHOOTING', { order, replacedOrder: 'ALL_AHEAD_FULL' });
    expect(lastsUntil(start, ({ replacedOrder }) => replacedOrder).end).toBe('1 chaos END');
  });

  it('case 46: torpedoes in its own next Ordnance Phase find a club ship no longer braced', () => {
    const salvo = { id: 'salvo', side: 'chaos', kind: 'TORPEDOES', strength: 2, x: 30, y: 50, heading: 90 };
    const start = during('imperial', 'SHOOTING', { order }, { ordnance: [salvo] });
    const struck = (rules, ...script) =>
      rule(
        'move-ordnance',
        rule('advance', start, {}, rules).board,
        { ordnance: 'salvo' },
        rules,
        dice('turret-hit', 1, 1),
        dice('torpedo-hit', 5, 5),
        ...script,
      ).piece('lunar');
    expect(struck({}, dice('brace-save', 4, 4)).damage).toBe(0);
    expect(struck(familiarFaces, choose('brace', 'NO'), dice('critical-check', 1, 1)).damage).toBe(2);
    expect(
      struck(familiarFaces, choose('brace', 'YES'), dice('command-check', 3, 3), dice('brace-save', 4, 4)).damage,
    ).toBe(0);
  });
});
