import { choose, dice, diceFor, rule, ship } from '../support/bfg.js';

const murder = ship('murder', 150, 50);
const beforeTurnOf = (ships, sun, more = {}) => ({
  ships: [...ships, murder],
  sun,
  turn: { activeSide: 'chaos', phase: 'END' },
  ...more,
});
const flareOn = (ships, ...script) =>
  rule('advance', beforeTurnOf(ships, { flares: 1 }), {}, dice('solar-flare', 6), ...script);
const lunar = (more = {}) => ship('lunar', 50, 50, 0, more);

describe('a solar flare', () => {
  it('needs a 6 on any of its dice', () => {
    const ruling = rule('advance', beforeTurnOf([lunar()], { flares: 2 }), {}, dice('solar-flare', 5, 5));
    expect([ruling.board.sun, ruling.board.blastMarkers]).toEqual([{ flares: 2 }, []]);
  });

  it('puts one marker sunward of each ship, and does no harm through shields', () => {
    const ruling = rule('advance', beforeTurnOf([lunar()], { flares: 2, edge: 'LEFT' }), {}, dice('solar-flare', 6, 6));
    expect(ruling.board.blastMarkers).toMatchObject([
      { x: 47.15, y: 50 },
      { x: 147.15, y: 50 },
    ]);
    expect(ruling.outcome.effects).toEqual([]);
  });

  it('comes once a game, and is over when the turn is', () => {
    const { board } = flareOn([lunar()]);
    expect(board.sun).toEqual({ flares: 0, flaring: true });
    expect(rule('advance', { ...board, turn: { ...board.turn, phase: 'END' } }, {}).board.sun).toEqual({ flares: 0 });
  });

  it('hits a ship with no shields, with a critical on 4+', () => {
    const ruling = flareOn(
      [lunar({ criticals: ['SHIELDS_COLLAPSE'] })],
      dice('critical-check', 4),
      dice('critical-table', 3, 4),
    );
    expect(ruling.outcome.effects).toEqual([{ unit: 'lunar', damage: 1, criticals: ['FIRE'], state: 'IN_PLAY' }]);
  });

  it('can be braced against', () => {
    const ruling = flareOn(
      [lunar({ criticals: ['SHIELDS_COLLAPSE'] })],
      choose('brace', 'YES'),
      dice('command-check', 2, 2),
      dice('brace-save', 4),
    );
    expect(ruling.piece('lunar')).toMatchObject({ damage: 0, order: 'BRACE_FOR_IMPACT' });
  });

  it('does not harm Necrons', () => {
    expect(flareOn([lunar({ stats: { shields: 0 }, specialRules: ['NECRON'] })]).outcome.effects).toEqual([]);
  });

  it('removes each ordnance marker on its own 4+', () => {
    const ordnance = [
      { id: 'lost', side: 'chaos', kind: 'TORPEDOES', strength: 6, x: 90, y: 10 },
      { id: 'kept', side: 'chaos', kind: 'TORPEDOES', strength: 6, x: 100, y: 10 },
      { id: 'wave', side: 'chaos', kind: 'ATTACK_CRAFT', craft: ['FIGHTER', 'BOMBER', 'BOMBER'], x: 110, y: 10 },
    ];
    const ruling = rule(
      'advance',
      beforeTurnOf([lunar()], { flares: 1 }, { ordnance }),
      {},
      dice('solar-flare', 6),
      dice('solar-flare-loss', 4, 3),
      diceFor('wave', 'solar-flare-loss', 3, 4, 1),
    );
    expect(ruling.board.ordnance).toMatchObject([
      { state: 'DESTROYED' },
      { state: 'IN_PLAY', strength: 6 },
      { craft: ['FIGHTER', 'BOMBER'] },
    ]);
  });

  it.each(['shadow', 'torture'])('is outrun by a %s that passes a Leadership test', (profile) => {
    const ruling = flareOn(
      [ship(profile, 50, 50, 90)],
      dice('outrun-flare-test', 4, 4),
      dice('outrun-flare-distance', 3, 4),
    );
    expect(ruling.piece(profile)).toMatchObject({ x: 50, y: 43, heading: 180, damage: 0 });
    expect(ruling.board.blastMarkers).toMatchObject([{ x: 150 }]);
  });

  it('hits Eldar who fail or do not try, with no holofield save', () => {
    for (const answer of [dice('outrun-flare-test', 4, 5), choose('outrun-flare', 'NO')])
      expect(flareOn([ship('shadow', 50, 50)], answer, dice('critical-check', 3)).piece('shadow')).toMatchObject({
        y: 50,
        damage: 1,
      });
  });

  it('lets Eldar escorts test as a squadron, and re-roll', () => {
    const escort = (id, x) => ship('shadow', x, 50, 0, { id, squadron: 'pack', stats: { type: 'ESCORT', hits: 1 } });
    const ruling = flareOn(
      [escort('one', 50), escort('two', 60)],
      dice('outrun-flare-test', 6, 6),
      dice('outrun-flare-test-reroll', 1, 1),
      dice('outrun-flare-distance', 2, 3),
    );
    expect([ruling.piece('one').y, ruling.piece('two').y]).toEqual([45, 45]);
  });
});

describe('a radiation burst', () => {
  const burst = (...script) =>
    rule('advance', beforeTurnOf([lunar({ leadership: 9 })], { bursts: 2 }), {}, ...script).board;
  const lockOnNeeds = (board) =>
    rule('order', board, { orders: [{ unit: 'lunar', order: 'LOCK_ON' }] }, dice('command-check', 1, 1)).stepsFor(
      'command-check',
    )[0].needed;

  it('comes on 5+, once however many dice show it, and takes D6 off Leadership', () => {
    expect(lockOnNeeds(burst(dice('radiation-burst', 4, 4)))).toBe(9);
    expect(lockOnNeeds(burst(dice('radiation-burst', 5, 6), dice('radiation-interference', 3)))).toBe(6);
  });

  it('lasts one turn, and is rolled for again', () => {
    const board = beforeTurnOf([lunar()], { bursts: 1, interference: 4 });
    expect(rule('advance', board, {}, dice('radiation-burst', 1)).board.sun).toEqual({ bursts: 1 });
  });

  it('does not trouble Necrons', () => {
    expect(lockOnNeeds({ ships: [lunar({ leadership: 9, specialRules: ['NECRON'] })], sun: { interference: 4 } })).toBe(
      9,
    );
  });

  it('adds to the Mark of Slaanesh, which takes 2 from a base within 15 cm', () => {
    const withMarkAt = (x) => ({
      ships: [lunar({ leadership: 9 }), { ...murder, x, specialRules: ['MARK_OF_SLAANESH'] }],
      sun: { interference: 1 },
    });
    expect([lockOnNeeds(withMarkAt(66.6)), lockOnNeeds(withMarkAt(66.7))]).toEqual([6, 8]);
  });
});

it("a ship that a flare wrecks as its side's turn begins drifts in that turn", () => {
  const dying = lunar({ damage: 7, criticals: ['SHIELDS_COLLAPSE'] });
  const { board } = flareOn([dying], dice('catastrophic-table', 1, 1));
  expect(rule('advance', board, {}, dice('drift-distance', 1, 2, 3, 4)).piece('lunar').y).toBe(60);
});
