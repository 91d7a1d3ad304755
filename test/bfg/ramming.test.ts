import { along, codes, noCriticals, turnOf, wolves } from '../support/bfg-movement.js';
import { attempt, choose, dice, diceFor, familiarFaces, houseRule, refusal, rule, ship } from '../support/bfg.js';

const order = 'ALL_AHEAD_FULL';
const lunar = (more = {}) => ship('lunar', 50, 20, 0, { order, ...more });
/** Heading 90, it shows its starboard side to a ship that comes up the table. */
const murder = (heading = 90, more = {}) => ship('murder', 50, 35, heading, more);
const ram = (id = 'lunar', target = 'murder') => ({ rams: [{ ship: id, target }] });
const ten = dice('all-ahead-full', 1, 2, 3, 4);
const linedUp = dice('ram-test', 3, 4);
const blows = (unit, ...faces) => diceFor(unit, 'ram-hit', ...faces);
const misses = (unit, count) => blows(unit, ...Array(count).fill(1));

describe('lining up a ram', () => {
  it.each([
    ['ESCORT', 3],
    ['CRUISER', 2],
    ['BATTLESHIP', 1],
    ['DEFENCE', 1],
  ])('case 5: a Lunar that rams a %s tests on %iD6', (type, count) => {
    const { pending } = attempt('ram', [lunar(), murder(90, { stats: { type } })], ram());
    expect(pending).toMatchObject({ for: 'ram-test', unit: 'lunar', count });
  });

  it('is an ordinary All Ahead Full move if the test fails', () => {
    const ruling = rule('ram', [lunar(), murder()], ram(), dice('ram-test', 4, 4), ten);
    expect(ruling.outcome).toMatchObject({ rams: [{ result: 'TEST_FAILED', distance: 30 }], effects: [] });
  });

  it('comes to nothing if the bases never touch', () => {
    const ruling = rule('ram', [lunar(), murder(90, { x: 53.3 })], ram(), linedUp, ten);
    expect(ruling.outcome.rams).toMatchObject([{ result: 'NO_CONTACT', distance: 30 }]);
  });

  it('needs All Ahead Full, and an enemy', () => {
    expect(codes(refusal('ram', [ship('lunar', 50, 20), murder()], ram()))).toEqual(['NOT_ALL_AHEAD_FULL']);
    expect(codes(refusal('ram', [lunar(), murder(90, { side: 'imperial' })], ram()))).toEqual(['FRIENDLY_TARGET']);
  });

  it("is the ship's move for the turn", () => {
    const { board } = rule('ram', turnOf('imperial', [lunar(), murder()]), ram(), dice('ram-test', 6, 6), ten);
    expect(codes(refusal('move', board, along('lunar')))).toEqual(['ALREADY_DONE']);
  });

  it("comes before a squadron's one roll for distance", () => {
    const board = turnOf('imperial', [...wolves([30, 40, 50], { order }), murder(90, { x: 100 })]);
    const rams = ['wolf-1', 'wolf-2'].map((id) => ({ ship: id, target: 'murder' }));
    const ruling = rule('ram', board, { rams }, dice('ram-test', 1, 1), ten);
    expect(ruling.outcome.rams.map(({ distance }) => distance)).toEqual([35, 35]);
    expect(codes(refusal('ram', ruling.board, ram('wolf-3')))).toEqual(['TOO_LATE']);
    expect(rule('move', ruling.board, along('wolf-3')).outcome.distance).toBe(35);
  });
});

describe('the impact', () => {
  const rammed = (ships, ...script) => rule('ram', ships, ram(), linedUp, ten, ...script);
  const diceOf = (ruling) => ruling.stepsFor('ram-hit').map(({ faces }) => faces.length);

  it("case 6: a Lunar rams a Murder's side for 3 damage, and takes 1", () => {
    const ruling = rammed(
      [lunar(), murder()],
      blows('lunar', 1, 2, 3, 3, 4, 5, 5, 6),
      blows('murder', 3, 3, 5, 6),
      noCriticals(4),
    );
    expect(ruling.stepsFor('ram-hit')).toMatchObject([
      { unit: 'lunar', needed: 5 },
      { unit: 'murder', needed: 6 },
    ]);
    expect([ruling.piece('murder').damage, ruling.piece('lunar').damage]).toEqual([3, 1]);
    expect(ruling.board.blastMarkers).toEqual([]);
  });

  it('goes by starting hits, and head on the target rolls them all', () => {
    const ships = [lunar({ damage: 3 }), murder(180, { damage: 7 })];
    expect(diceOf(rammed(ships, misses('lunar', 8), misses('murder', 8)))).toEqual([8, 8]);
  });

  it('club Ram/board 1: a defence rolls all its starting hits, from any side', () => {
    const ships = [lunar(), murder(0, { damage: 3, stats: { type: 'DEFENCE', hits: 10 } })];
    for (const ruleset of [{}, familiarFaces]) {
      const ruling = rule(
        'ram',
        ships,
        ram(),
        dice('ram-test', 6),
        ten,
        misses('lunar', 8),
        misses('murder', 10),
        ruleset,
      );
      expect(diceOf(ruling)).toEqual([8, 10]);
    }
  });

  it('club Ram/board 4: the rammer goes its whole distance', () => {
    for (const ruleset of [{}, familiarFaces]) {
      const ruling = rammed([lunar(), murder()], misses('lunar', 8), misses('murder', 4), ruleset);
      expect(ruling.outcome.rams).toEqual([{ ship: 'lunar', result: 'RAMMED', distance: 30 }]);
      expect(ruling.piece('lunar').y).toBe(50);
    }
  });

  it('lets both ships brace first', () => {
    const bracing = [choose('brace', 'YES', 'YES'), dice('command-check', 1, 1, 1, 1)];
    const saves = [diceFor('murder', 'brace-save', 4, 3), diceFor('lunar', 'brace-save', 4)];
    const ruling = rammed(
      [lunar(), murder()],
      ...bracing,
      blows('lunar', 5, 5),
      misses('lunar', 6),
      blows('murder', 6, 1, 1, 1),
      ...saves,
      noCriticals(1),
    );
    expect([ruling.piece('murder').damage, ruling.piece('lunar').damage, ruling.piece('lunar').y]).toEqual([1, 0, 50]);
  });

  it('catches the rammer in an explosion of any radius, whose markers then slow it', () => {
    const explosion = [
      dice('catastrophic-table', 5, 5),
      dice('explosion-radius', 1, 1, 1),
      dice('explosion-hit', 1, 1, 1, 1),
    ];
    const ruling = rammed(
      [lunar(), murder(90, { damage: 7 })],
      blows('lunar', 5),
      misses('lunar', 7),
      misses('murder', 4),
      ...explosion,
    );
    expect(ruling.piece('murder').state).toBe('DESTROYED');
    expect(ruling.stepsFor('explosion-hit')).toMatchObject([{ unit: 'lunar' }]);
    expect(ruling.piece('lunar').y).toBe(45);
  });

  it('stops a rammer that it destroys, whose own blow still lands', () => {
    const ships = [ship('sword', 50, 20, 0, { order }), murder()];
    const ruling = rule(
      'ram',
      ships,
      ram('sword'),
      dice('ram-test', 6),
      ten,
      blows('sword', 5),
      blows('murder', 5, 1, 1, 1),
      noCriticals(1),
    );
    expect(ruling.piece('sword')).toMatchObject({ state: 'DESTROYED', y: 31.8 });
    expect(ruling.piece('murder').damage).toBe(1);
  });

  it('draws no blow from a hulk, unless hulks-hit-back is set', () => {
    const ships = [lunar(), murder(90, { state: 'DRIFTING_HULK', damage: 8 })];
    expect(diceOf(rammed(ships, misses('lunar', 8)))).toEqual([8]);
    const house = rammed(
      ships,
      misses('lunar', 8),
      blows('murder', 6, 1, 1, 1),
      noCriticals(1),
      houseRule({ set: { 'hulks-hit-back': true } }),
    );
    expect([house.piece('lunar').damage, house.houseRules]).toEqual([1, ['house']]);
  });
});

describe('fields in a ram', () => {
  it('cancel the whole ram with one save, or do nothing', () => {
    const run = (...script) =>
      rule('ram', [lunar(), ship('shadow', 50, 35, 90)], ram('lunar', 'shadow'), linedUp, ten, ...script);
    const saved = run(dice('holofield-save', 2));
    expect([saved.outcome.effects, saved.board.blastMarkers.length]).toEqual([[], 1]);
    const hit = run(
      dice('holofield-save', 1),
      blows('lunar', 4, 4),
      misses('lunar', 6),
      misses('shadow', 3),
      noCriticals(2),
    );
    expect(hit.piece('shadow').damage).toBe(2);
    expect([saved, hit].map(({ outcome }) => outcome.rams[0].result)).toEqual(['EVADED', 'RAMMED']);
  });

  it('club Ram/board 3: a shadowfield does not save the ship that rams', () => {
    const ships = [ship('torture', 50, 20, 0, { order }), murder()];
    const run = (...script) => rule('ram', ships, ram('torture'), linedUp, ten, misses('torture', 6), ...script);
    for (const ruleset of [{}, familiarFaces])
      expect(run(blows('murder', 5, 5, 1, 1), noCriticals(2), ruleset).piece('torture').damage).toBe(2);
    const other = run(
      dice('holofield-save', 2),
      dice('blast-marker-damage', 1),
      houseRule({ set: { 'fields-save-the-rammer': true } }),
    );
    expect([other.piece('torture').damage, other.houseRules]).toEqual([0, ['house']]);
  });
});
