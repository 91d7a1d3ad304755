import { asking, blue, choose, dice, having, houseRule, literally, red } from '../support/hail-caesar.js';
import { at, moves, order, textsOf, tried } from '../support/hail-caesar-movement.js';

const charge = { charge: 'b' };
/** The charger's front is at 11, and the target's `inches` beyond. */
const across = (inches, own, other, more) => [red('a', own, 30, 10), blue('b', other, 30, 12 + inches, more)];
/** The target shows its right flank, `inches` away. */
const flanking = (inches, other, more) => across(inches + 2, 'medium-infantry', other, { heading: 90, ...more });
const meeting = (board, count, choice, ...script) =>
  order(board, charge, moves(count), choose('charge-reaction', choice), ...script);
const offered = (board, ...script) =>
  tried(board, charge, moves(3), asking, ...script).pending?.options.map(({ id }) => id);
const both = (ruling) => [ruling.piece('a'), ruling.piece('b')];

describe('the responses offered', () => {
  it.each([
    ['medium-archers', {}, ['STAND', 'CLOSING_SHOTS']],
    ['medium-crossbowmen', {}, undefined],
    ['heavy-pikemen', {}, undefined],
    ['medium-infantry', { formation: 'COLUMN' }, undefined],
    ['medium-cavalry', {}, ['STAND', 'CLOSING_SHOTS', 'COUNTERCHARGE']],
    ['heavy-chariots', {}, ['STAND', 'CLOSING_SHOTS', 'COUNTERCHARGE']],
    ['medium-cavalry', { casualties: 6 }, ['STAND', 'CLOSING_SHOTS']],
    ['medium-cavalry', { disordered: true }, ['STAND', 'CLOSING_SHOTS']],
    ['elephant', {}, ['STAND', 'CLOSING_SHOTS']],
    ['skirmishers', {}, ['STAND', 'CLOSING_SHOTS', 'EVADE']],
    ['skirmishers', { disordered: true }, ['STAND', 'CLOSING_SHOTS']],
    ['horse-archers', having('PARTHIAN_SHOT'), ['STAND', 'CLOSING_SHOTS', 'EVADE', 'SHOOT_AND_EVADE']],
  ])('to the front of %s %j are %j', (profile, more, options) => {
    expect(offered(across(8, 'medium-infantry', profile, more))).toEqual(options);
  });

  it.each([
    ['medium-infantry', 8, {}, undefined],
    ['medium-infantry', 8, { formation: 'SQUARE' }, ['STAND', 'CLOSING_SHOTS']],
    ['skirmishers', 8, {}, ['STAND', 'EVADE']],
    ['medium-cavalry', 6, {}, undefined],
    ['medium-cavalry', 6.1, {}, ['STAND', 'TURN_TO_FACE']],
    ['light-chariots', 8, {}, undefined],
  ])('to the flank of %s at %d" %j are %j', (profile, inches, more, options) => {
    expect(offered(flanking(inches, profile, more))).toEqual(options);
  });

  it("are the target's side to choose, and only if the charge will arrive", () => {
    const board = across(8, 'medium-infantry', 'medium-archers');
    expect(tried(board, charge, moves(2), asking).pending).toMatchObject({
      for: 'charge-reaction',
      unit: 'b',
      side: 'blue',
    });
    expect(order(board, charge, moves(1), asking).piece('a').y).toBe(16);
  });

  it('are none for a unit that is engaged', () => {
    const board = [...across(8, 'medium-infantry', 'medium-cavalry'), red('f', 'warband', 30, 22, { heading: 180 })];
    expect(textsOf(order(board, charge, moves(2), asking), 'charge-reactions')).toEqual([
      'b is engaged, and can only stand.',
    ]);
  });

  it('are none for a unit that has responded, on a board with a turn', () => {
    const units = across(8, 'medium-infantry', 'skirmishers', { thisTurn: { done: ['REACT'] } });
    expect(offered({ units, turn: { activeSide: 'red' } })).toBeUndefined();
    expect(offered(units)).toContain('EVADE');
  });
});

describe('closing shots', () => {
  const board = across(10, 'medium-infantry', 'medium-archers');
  const six = [dice('to-hit', 6, 1, 1), dice('morale-save', 5)];

  it('are the short dice at -1, and casualties alone do not stop the charge', () => {
    const ruling = meeting(board, 2, 'CLOSING_SHOTS', dice('to-hit', 4, 5, 5), dice('morale-save', 1, 1));
    expect(ruling.stepsFor('to-hit')).toMatchObject([{ needed: 5 }]);
    expect(ruling.piece('a')).toMatchObject({ y: 20, casualties: 2, charging: true });
  });

  it.each([
    [[3, 4], { y: 20, charging: true }],
    [[3, 3], { y: 17, disordered: true }],
    [[2, 2], { y: 11, disordered: true }],
  ])('and a break test of %j leave the charger %j', (rolled, expected) => {
    expect(meeting(board, 2, 'CLOSING_SHOTS', ...six, dice('break-test', ...rolled)).piece('a')).toMatchObject(
      expected,
    );
  });

  it("stop it at a club's range", () => {
    const nearer = houseRule({ set: { 'closing-shots-range': 2 } });
    const ruling = meeting(board, 2, 'CLOSING_SHOTS', ...six, dice('break-test', 3, 3), nearer);
    expect([ruling.piece('a').y, ruling.houseRules]).toEqual([18, ['house']]);
  });

  it('wait for their dice', () => {
    const { pending } = tried(board, charge, moves(2), choose('charge-reaction', 'CLOSING_SHOTS'));
    expect(pending).toMatchObject({ kind: 'ROLL', for: 'to-hit', unit: 'b', count: 3 });
  });
});

describe('a countercharge', () => {
  const charging = { charging: true, disordered: false };

  it.each([
    [8, 1, 14],
    [15, 2, 20.5],
  ])('meets cavalry from %i" midway through its last move', (inches, count, y) => {
    const ruling = meeting(across(inches, 'medium-cavalry', 'heavy-cavalry'), count, 'COUNTERCHARGE');
    expect(both(ruling)).toMatchObject([at(30, y, charging), at(30, y + 2, charging)]);
  });

  it('halts and disorders infantry', () => {
    const ruling = meeting(across(5, 'medium-infantry', 'heavy-cavalry'), 1, 'COUNTERCHARGE');
    expect(both(ruling)).toMatchObject([at(30, 10, { disordered: true }), at(30, 12, charging)]);
    expect(ruling.piece('a').charging).toBeUndefined();
  });

  it('is not open against pikes', () => {
    expect(offered(across(5, 'heavy-pikemen', 'heavy-cavalry'))).toEqual(['STAND', 'CLOSING_SHOTS']);
  });

  it('by the literal summary is open to infantry, who are disordered for it', () => {
    const ruling = meeting(across(8, 'medium-cavalry', 'warband'), 1, 'COUNTERCHARGE', literally);
    expect(both(ruling)).toMatchObject([at(30, 14, charging), at(30, 16, { charging: true, disordered: true })]);
    expect(ruling.houseRules).toEqual(['infantry-countercharge']);
  });
});

describe('an evade', () => {
  const board = across(5, 'medium-infantry', 'skirmishers');

  it.each([
    [0, 1, { y: 15, charging: true }, 17],
    [1, 1, { y: 16 }, 23],
    [1, 2, { y: 21, charging: true }, 23],
    [3, 3, { y: 28 }, 35],
  ])('of %i moves from a charge of %i leaves the charger %j', (own, count, charger, y) => {
    expect(both(meeting(board, count, 'EVADE', moves(own)))).toMatchObject([charger, { y, heading: 180 }]);
  });

  it('goes straight away from the charger', () => {
    const slanting = [red('a', 'medium-infantry', 24, 10), blue('b', 'skirmishers', 30, 18)];
    expect(meeting(slanting, 1, 'EVADE', moves(1)).piece('b')).toMatchObject(at(33.6, 22.8));
  });

  it('passes through friends, who stop the charger 1" short', () => {
    const ruling = meeting([...board, blue('c', 'warband', 30, 20)], 3, 'EVADE', moves(1));
    expect(both(ruling)).toMatchObject([at(30, 17), at(30, 23)]);
  });

  it('stops at the edge of the table', () => {
    const ruling = meeting({ units: board, table: { width: 72, depth: 21 } }, 1, 'EVADE', moves(2));
    expect(ruling.piece('b')).toMatchObject({ y: 20, state: 'IN_PLAY' });
  });

  it('is followed by a charger that a Parthian shot has shaken, if it holds', () => {
    const [charger, target] = across(5, 'medium-infantry', 'horse-archers', having('PARTHIAN_SHOT'));
    const shots = [dice('to-hit', 5, 1), dice('morale-save', 1), dice('break-test', 5, 5)];
    const ruling = meeting([{ ...charger, casualties: 5 }, target], 2, 'SHOOT_AND_EVADE', ...shots, moves(1));
    expect(both(ruling)).toMatchObject([{ y: 22, casualties: 6 }, { y: 29 }]);
  });
});

describe('turning to face', () => {
  it('is about its centre, and the charger comes on to its front', () => {
    const ruling = meeting(flanking(12, 'medium-cavalry'), 2, 'TURN_TO_FACE');
    expect(both(ruling)).toMatchObject([at(30, 24, { charging: true }), at(30, 26, { heading: 180 })]);
    expect(ruling.piece('b').charging).toBeUndefined();
  });

  it('needs room', () => {
    expect(offered([...flanking(8, 'medium-cavalry'), blue('c', 'warband', 28, 22, { heading: 90 })])).toBeUndefined();
  });

  it.each([
    [flanking(8, 'warband'), { tables: { 'troop-types': { MEDIUM_INFANTRY: { turnsToFace: true } } } }],
    [flanking(4, 'medium-cavalry'), { set: { 'turn-to-face-after-moves': 0 } }],
  ])("is a club's to allow (%#)", (board, effects) => {
    const ruling = meeting(board, 2, 'TURN_TO_FACE', houseRule(effects));
    expect([ruling.piece('b').heading, ruling.houseRules]).toEqual([180, ['house']]);
  });
});
