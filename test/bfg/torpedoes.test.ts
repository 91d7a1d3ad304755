import {
  asking,
  attempt,
  choose,
  dice,
  diceFor,
  familiarFaces,
  houseRule,
  refusal,
  rule,
  ship,
} from '../support/bfg.js';
import { codesOf, flySalvo, misses, noCriticals, salvo, turnOf } from '../support/bfg-ordnance.js';

const murder = ship('murder', 50, 40, 90);
const inbound = (strength, more) => ({ ships: [murder], ordnance: [salvo(strength, 50, 20, 0, more)] });

describe('a salvo against a ship', () => {
  it('case 21: three hits do three damage past the shields, and the other three torpedoes fly on', () => {
    const ruling = flySalvo(
      inbound(6),
      dice('turret-hit', 1, 2),
      dice('torpedo-hit', 1, 2, 4, 5, 5, 6),
      noCriticals(3),
    );
    expect(ruling.piece('murder').damage).toBe(3);
    expect(ruling.board.blastMarkers).toEqual([]);
    expect(ruling.piece('salvo')).toMatchObject({ strength: 3, x: 50, y: 50, state: 'IN_PLAY' });
    expect(ruling.outcome.distance).toBe(30);
  });

  it('loses a torpedo to each turret that rolls 4+', () => {
    const ruling = flySalvo(inbound(6), dice('turret-hit', 4, 3), misses('torpedo-hit', 5));
    expect(ruling.piece('salvo').strength).toBe(5);
  });

  it('makes no attack if the turrets take it all', () => {
    expect(flySalvo(inbound(2), dice('turret-hit', 4, 6)).piece('salvo').state).toBe('DESTROYED');
  });

  it.each([
    ['prow', 180, 0],
    ['side', 90, 1],
    ['stern', 0, 1],
  ])('meets the armour of the facing that it strikes, even on a friend: a 5 on the %s', (_, heading, damage) => {
    const board = { ships: [ship('lunar', 50, 40, heading)], ordnance: [salvo(1, 50, 20)] };
    const ruling = flySalvo(
      board,
      misses('turret-hit', 2),
      dice('torpedo-hit', 5),
      ...(damage ? [noCriticals(1)] : []),
    );
    expect(ruling.piece('lunar').damage).toBe(damage);
  });

  it('is 2.5 cm wide: it clips a small base 2.8 cm to one side, and passes one at 3 cm', () => {
    const past = (x) => ({ ships: [ship('murder', x, 40)], ordnance: [salvo(2, 50, 20)] });
    expect(flySalvo(past(52.8), dice('turret-hit', 4, 4)).piece('salvo').state).toBe('DESTROYED');
    expect(flySalvo(past(53)).piece('salvo')).toMatchObject({ strength: 2, y: 50 });
  });

  it('is wider when strong, with torpedo-marker-width: BY_STRENGTH', () => {
    const board = { ships: [ship('murder', 54, 40)], ordnance: [salvo(6, 50, 20)] };
    const wide = houseRule({ set: { 'torpedo-marker-width': 'BY_STRENGTH' } });
    const ruling = flySalvo(board, wide, dice('turret-hit', 4, 4), misses('torpedo-hit', 4));
    expect([ruling.piece('salvo').strength, ruling.houseRules]).toEqual([4, ['house']]);
    expect(flySalvo(board).piece('salvo').strength).toBe(6);
  });

  it('attacks ships in the order that it reaches them, with what is left', () => {
    const board = { ships: [ship('carnage', 50, 48, 90), murder], ordnance: [salvo(6, 50, 20)] };
    const ruling = flySalvo(
      board,
      diceFor('murder', 'turret-hit', 4, 1),
      diceFor('carnage', 'turret-hit', 1, 1),
      dice('torpedo-hit', 5, 5, 1, 1, 1, 6, 1, 1),
      noCriticals(3),
    );
    expect([ruling.piece('murder').damage, ruling.piece('carnage').damage]).toEqual([2, 1]);
    expect(ruling.piece('salvo').strength).toBe(2);
  });

  it('lets its owner pick between two ships that it touches at once', () => {
    const board = { ships: [ship('murder', 48, 40), ship('carnage', 52, 40)], ordnance: [salvo(1, 50, 20)] };
    expect(attempt('move-ordnance', board, { ordnance: 'salvo' }, asking).pending).toMatchObject({
      for: 'ordnance-target',
      side: 'imperial',
    });
    const script = [misses('turret-hit', 2), dice('torpedo-hit', 6), noCriticals(1)];
    const ruling = flySalvo(board, choose('ordnance-target', 'carnage'), ...script);
    expect([ruling.piece('murder').damage, ruling.piece('carnage').damage]).toEqual([0, 1]);
  });

  it('attacks a hulk, which has no turrets and rolls once on its table', () => {
    const board = { ships: [{ ...murder, state: 'DRIFTING_HULK', damage: 8 }], ordnance: [salvo(2, 50, 20)] };
    const ruling = flySalvo(board, dice('torpedo-hit', 5, 6), dice('catastrophic-table', 3, 4));
    expect(ruling.piece('murder').state).toBe('BLAZING_HULK');
  });

  it('runs through the blast marker of an escort that it has destroyed', () => {
    const board = { ships: [ship('cobra', 50, 40, 90, { side: 'chaos' })], ordnance: [salvo(3, 50, 20)] };
    const script = [misses('turret-hit', 1), dice('torpedo-hit', 4, 1, 1), dice('ordnance-in-blast-markers', 6)];
    const ruling = flySalvo(board, ...script);
    expect([ruling.piece('cobra').state, ruling.piece('salvo').state]).toEqual(['DESTROYED', 'DESTROYED']);
  });

  it('cannot be steered', () => {
    expect(codesOf(refusal('move-ordnance', inbound(6), { ordnance: 'salvo', turn: 10 }))).toEqual(['TURN_TOO_SHARP']);
  });

  it('leaves the table at its edge', () => {
    const ruling = flySalvo({ ships: [murder], ordnance: [salvo(6, 100, 110)] });
    expect([ruling.piece('salvo').state, ruling.outcome.distance]).toEqual(['OFF_TABLE', 10]);
  });
});

describe('bracing against torpedoes', () => {
  const braces = [choose('brace', 'YES'), dice('command-check', 1, 2)];
  const twoHitsOneSaved = [
    misses('turret-hit', 2),
    dice('torpedo-hit', 5, 5, 1),
    dice('brace-save', 4, 3),
    noCriticals(1),
  ];

  it('is decided before the turrets fire', () => {
    const { pending, steps } = attempt('move-ordnance', inbound(3), { ordnance: 'salvo' }, asking);
    expect(pending).toMatchObject({ for: 'brace', side: 'chaos' });
    expect(steps.filter((step) => step.faces)).toEqual([]);
  });

  it('saves damage, but the saved torpedo is spent', () => {
    const ruling = flySalvo(inbound(3), ...braces, ...twoHitsOneSaved);
    expect([ruling.piece('murder').damage, ruling.piece('salvo').strength]).toEqual([1, 1]);
  });

  it('leaves the saved torpedo in the salvo, with saved-torpedoes-are-spent: false', () => {
    const thrifty = houseRule({ set: { 'saved-torpedoes-are-spent': false } });
    const ruling = flySalvo(inbound(3), thrifty, ...braces, ...twoHitsOneSaved);
    expect([ruling.piece('salvo').strength, ruling.houseRules]).toEqual([2, ['house']]);
  });
});

describe('a salvo that ends on a base', () => {
  const harmless = [misses('turret-hit', 2), misses('torpedo-hit', 2)];
  const from = (range) => ({ ships: [ship('murder', 50, 20 + range, 90)], ordnance: [salvo(2, 50, 20)] });

  it.each([
    [31, 49.4],
    [29, 50.6],
  ])('case 50: with the stem %d cm off, it stays where it stopped, but the club moves it to y = %d', (range, y) => {
    expect(flySalvo(from(range), ...harmless).piece('salvo').y).toBe(50);
    expect(flySalvo(from(range), familiarFaces, ...harmless).piece('salvo').y).toBeCloseTo(y);
  });

  it('club Ordnance 4: it goes to the far edge of a base whose stem was within its speed', () => {
    const [base, club] = [flySalvo(from(29.5), ...harmless), flySalvo(from(29.5), familiarFaces, ...harmless)];
    expect([base.piece('salvo').y, base.houseRules]).toEqual([50, []]);
    expect([club.piece('salvo').y, club.houseRules]).toEqual([51.1, ['salvo-to-edge']]);
  });

  it('goes to the near edge at exactly its speed, with salvo-ending-on-base: TO_EDGE', () => {
    const toEdge = houseRule({ set: { 'salvo-ending-on-base': 'TO_EDGE' } });
    expect(flySalvo(from(30), toEdge, ...harmless).piece('salvo').y).toBeCloseTo(48.4);
  });

  it('case 24: it does not attack the battleship again as that moves off, but attacks the next ship to touch it', () => {
    const stats = { type: 'BATTLESHIP', hits: 12, armour: 5, turrets: 1, speed: 20 };
    const ships = [{ id: 'battleship', side: 'chaos', stats, x: 50, y: 52, heading: 90 }, ship('murder', 35, 50, 90)];
    const board = { ships, ordnance: [salvo(2, 50, 20)], turn: turnOf('imperial', 'ORDNANCE') };
    const struck = flySalvo(board, misses('turret-hit', 1), misses('torpedo-hit', 2));
    const end = rule('advance', struck.board, {});
    const next = rule('advance', end.board, {});
    const away = rule('move', next.board, { ship: 'battleship', path: [{ forward: 20 }] });
    expect([away.piece('battleship').damage, away.piece('salvo').strength]).toEqual([0, 2]);
    const script = [misses('turret-hit', 2), dice('torpedo-hit', 6, 1), noCriticals(1)];
    const second = rule('move', away.board, { ship: 'murder', path: [{ forward: 20 }] }, ...script);
    expect(second.piece('murder').damage).toBe(1);
  });

  it('club Ordnance 5: a salvo that has just attacked lets the ship start its move', () => {
    const { board } = flySalvo(from(31), familiarFaces, ...harmless);
    const away = rule('move', board, { ship: 'murder', path: [{ forward: 15 }] }, familiarFaces);
    expect(away.piece('murder')).toMatchObject({ damage: 0, x: 65 });
    expect(away.piece('salvo').attacked).toBeUndefined();
  });

  it('flies on through the same ship without a second attack', () => {
    const { board } = flySalvo(from(31), ...harmless);
    expect(flySalvo(board).piece('salvo')).toMatchObject({ strength: 2, y: 80 });
  });

  it('may attack that ship again once a full turn has passed', () => {
    const attacked = [{ ship: 'murder', during: 'imperial' }];
    const ships = [murder, ship('lunar', 100, 100)];
    const after = (side) =>
      rule('advance', { ships, ordnance: [salvo(2, 50, 40, 0, { attacked })], turn: turnOf(side, 'END') }, {});
    expect(after('imperial').piece('salvo').attacked).toEqual(attacked);
    expect(after('chaos').piece('salvo').attacked).toBeUndefined();
  });
});

describe('the arc of launch', () => {
  const launchedPast = (x, y) =>
    rule('launch-torpedoes', [ship('cobra', 50, 20), ship('murder', x, y)], {
      ship: 'cobra',
      salvoes: [{ heading: 45 }],
    }).board;
  const fly = (board, ...script) => rule('move-ordnance', board, { ordnance: board.ordnance[0].id }, ...script);
  const shotDown = dice('turret-hit', 4, 4);

  it('club Ordnance 6: a base in arc is not enough if the stem is outside', () => {
    const board = launchedPast(61, 30);
    expect(fly(board, shotDown).board.ordnance[0].state).toBe('DESTROYED');
    const club = fly(board, familiarFaces);
    expect([club.board.ordnance[0].strength, club.houseRules]).toEqual([2, ['stem-in-arc']]);
  });

  it('spares a ship that the marker clips, but whose base is wholly out of arc', () => {
    expect(fly(launchedPast(63.3, 30)).board.ordnance[0]).toMatchObject({ strength: 2, state: 'IN_PLAY' });
  });

  it('binds later moves only with torpedo-arc: STEM_ALWAYS', () => {
    const { board } = fly(launchedPast(81, 50));
    expect(fly(board, houseRule({ set: { 'torpedo-arc': 'STEM_AT_LAUNCH' } }), shotDown).outcome.distance).toBeLessThan(
      30,
    );
    const always = fly(board, houseRule({ set: { 'torpedo-arc': 'STEM_ALWAYS' } }));
    expect([always.outcome.distance, always.houseRules]).toEqual([30, ['house']]);
  });

  it('lets a ship fire through a friend that it touches, but not through one just ahead', () => {
    const behind = (y) =>
      rule('launch-torpedoes', [ship('cobra', 50, 20), ship('lunar', 50, y)], { ship: 'cobra' }).board;
    expect(fly(behind(23.2)).outcome.distance).toBe(30);
    expect(fly(behind(24), shotDown).board.ordnance[0].state).toBe('DESTROYED');
  });
});

describe('boarding torpedoes', () => {
  const boarding = { kind: 'BOARDING_TORPEDOES' };

  it('raid for each hit instead of doing damage', () => {
    const script = [misses('turret-hit', 2), dice('torpedo-hit', 5, 6, 1), dice('hit-and-run', 1, 5)];
    const ruling = flySalvo(inbound(3, boarding), ...script);
    expect(ruling.piece('murder').damage).toBe(0);
    expect(ruling.piece('murder').criticals).toEqual([expect.stringContaining('PROW')]);
    expect(ruling.piece('salvo').strength).toBe(1);
  });

  it('pass friendly ships and hulks', () => {
    const ships = [ship('lunar', 50, 30), { ...murder, state: 'DRIFTING_HULK', damage: 8 }];
    expect(flySalvo({ ...inbound(3, boarding), ships }).piece('salvo')).toMatchObject({ strength: 3, y: 50 });
  });

  it.each([-45, 20])('move no edge farther than their speed, after a turn of %i°', (turn) => {
    const { x, y } = rule(
      'move-ordnance',
      { ships: [ship('lunar', 150, 20)], ordnance: [salvo(3, 50, 20, 0, boarding)] },
      { ordnance: 'salvo', turn },
    ).piece('salvo');
    const [angle, outer] = [(turn * Math.PI) / 180, -1.25 * Math.sign(turn)];
    const edge = { x: x + outer * Math.cos(angle), y: y - outer * Math.sin(angle) };
    expect(Math.atan2(x - 50, y - 20)).toBeCloseTo(angle);
    expect(Math.hypot(edge.x - (50 + outer), edge.y - 20)).toBeCloseTo(30);
  });

  it('turn up to 45° before a move, but not before the first', () => {
    const steered = rule('move-ordnance', inbound(3, boarding), { ordnance: 'salvo', turn: -45 }).piece('salvo');
    expect(steered.heading).toBe(315);
    const refused = (more, turn) => codesOf(refusal('move-ordnance', inbound(3, more), { ordnance: 'salvo', turn }));
    expect(refused(boarding, 46)).toEqual(['TURN_TOO_SHARP']);
    expect(refused({ ...boarding, justLaunched: true }, 10)).toEqual(['TURN_TOO_SHARP']);
  });
});
