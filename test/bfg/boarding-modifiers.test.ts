import {
  codes,
  criticalsNeed,
  left,
  lunarBoards,
  middle,
  murderBoards,
  noCriticals,
  right,
  sizeUp,
  valuesOf,
} from '../support/bfg-boarding.js';
import { asking, attempt, choose, dice, familiarFaces, issuesOf, refusal, rule } from '../support/bfg.js';

describe('boarding modifiers', () => {
  it.each([
    [10, []],
    [11, [1]],
    [19, [1]],
    [20, [2]],
    [30, [3]],
    [40, [4]],
    [60, [4]],
  ])('give a value of %i against 10 the bonus %j', (hits, bonus) => {
    expect(sizeUp([left('lunar', { stats: { hits } }), middle('murder')], lunarBoards).attack).toEqual(bonus);
  });

  it('club Ram/board 5: a marker hinders only the ship that it touches', () => {
    // The club shares this marker with the Lunar for every other purpose.
    const board = {
      ships: [left('lunar'), middle('murder', { damage: 2 })],
      blastMarkers: [{ id: 'blast', x: 52.8, y: 50 }],
    };
    const expected = { attack: [1], defence: [1], houseRules: [] };
    expect(sizeUp(board, lunarBoards)).toMatchObject(expected);
    expect(sizeUp(board, lunarBoards, familiarFaces)).toMatchObject(expected);
  });

  it('club Ram/board 7: they all add up, with only the best ratio', () => {
    const board = {
      ships: [left('murder'), middle('lunar', { damage: 5, order: 'LOCK_ON' })],
      blastMarkers: [
        { id: 'one', x: 52.8, y: 50 },
        { id: 'two', x: 50, y: 52.8 },
      ],
    };
    // Twice the value, blast markers, crippled, an order, Chaos.
    expect(sizeUp(board, murderBoards).attack).toEqual([2, 1, 2, 1, 1]);
    expect(sizeUp(board, murderBoards, familiarFaces).attack).toEqual([2, 1, 2, 1, 1]);
  });

  it.each([
    ['CHAOS', 1],
    ['ORK_CREW', 1],
    ['SPACE_MARINE_CREW', 2],
    ['ASPECT_WARRIORS', 2],
    ['DARK_ELDAR', 1],
  ])('give %s +%i in attack and in defence', (crew, bonus) => {
    const crewed = { specialRules: [crew] };
    expect(sizeUp([left('lunar', crewed), middle('murder')], lunarBoards).attack).toEqual([bonus]);
    expect(sizeUp([left('murder'), middle('lunar', { ...crewed, damage: 2 })], murderBoards).defence).toEqual([bonus]);
  });

  it('turn against Dark Eldar after the first round', () => {
    const board = [left('torture', { boarding: { target: 'lunar', rounds: 1 } }), middle('lunar')];
    expect(sizeUp(board, { ship: 'torture', target: 'lunar' }).attack).toEqual([-1]);
  });

  it('double the hits under the Mark of Khorne, but not the turrets', () => {
    const khorne = { specialRules: ['MARK_OF_KHORNE'] };
    expect(sizeUp([left('murder', khorne), middle('lunar')], murderBoards).values).toEqual([16, 10]);
    expect(sizeUp([left('lunar'), middle('murder', khorne)], lunarBoards).values).toEqual([8, 18]);
  });

  it('halve the hits of a Tau crew, rounding up', () => {
    expect(
      sizeUp([left('lunar', { specialRules: ['TAU_CREW'], damage: 1 }), middle('murder')], lunarBoards).values,
    ).toEqual([4, 10]);
  });

  it('let the Mark of Nurgle board, but never be boarded', () => {
    const board = [left('lunar'), middle('murder', { specialRules: ['MARK_OF_NURGLE'] })];
    expect(codes(refusal('board', board, lunarBoards))).toEqual(['CANNOT_BE_BOARDED']);
    expect(codes(refusal('declare-boarding', board, lunarBoards))).toEqual(['CANNOT_BE_BOARDED']);
    expect(sizeUp(board, murderBoards).values).toEqual([8, 10]);
  });
});

describe('several boarders', () => {
  const board = [left('lunar', { damage: 3 }), right('gothic', { damage: 3 }), middle('murder')];
  const together = { ...lunarBoards, with: ['gothic'] };

  it('share the damage as their owner chooses, and each risks a critical', () => {
    const ruling = rule(
      'board',
      board,
      together,
      dice('boarding-roll', 1, 3),
      choose('boarding-damage', 'gothic', 'lunar', 'gothic'),
      noCriticals(3),
    );
    expect(valuesOf(ruling)).toEqual([10, 10]);
    expect([ruling.piece('lunar').damage, ruling.piece('gothic').damage]).toEqual([4, 5]);
    expect(criticalsNeed(ruling)).toEqual([
      ['lunar', 3],
      ['gothic', 3],
      ['murder', 6],
    ]);
  });

  it('are asked who takes each point', () => {
    const { pending } = attempt('board', board, together, dice('boarding-roll', 1, 3), asking);
    expect(pending).toMatchObject({
      for: 'boarding-damage',
      side: 'imperial',
      subject: '1',
      options: [{ id: 'lunar' }, { id: 'gothic' }],
    });
  });

  it('are asked nothing when the damage finishes them all', () => {
    const escorts = [left('sword'), right('cobra'), middle('murder')];
    const ruling = rule(
      'board',
      escorts,
      { ship: 'sword', with: ['cobra'], target: 'murder' },
      dice('boarding-roll', 1, 1),
      asking,
    );
    expect(ruling.outcome.effects.map(({ state }) => state)).toEqual(['DESTROYED', 'DESTROYED']);
  });

  it('give the defender each modifier once', () => {
    const wrecked = { damage: 4, order: 'LOCK_ON' };
    expect(sizeUp([left('lunar', wrecked), right('gothic', wrecked), middle('murder')], together).defence).toEqual([
      1, 2, 1, 1,
    ]);
  });

  it('are of one side', () => {
    const mixed = [left('lunar'), right('carnage'), middle('murder')];
    expect(issuesOf(() => attempt('board', mixed, { ...lunarBoards, with: ['carnage'] }))).toMatchObject([
      { pointer: '/action/with/0' },
    ]);
  });
});
