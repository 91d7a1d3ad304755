import { asking, attempt, choose, dice, familiarFaces, houseRule, refusal, rule, ship } from '../support/bfg.js';

const murder = ship('murder', 50, 30, 90);
const armed = (...weapons) =>
  ship('murder', 50, 30, 0, { stats: { weapons: weapons.map((weapon) => ({ mount: 'PROW', ...weapon })) } });
const lancer = (strength) => armed({ kind: 'LANCES', strength });
const escort = (profile, id, x, y, heading = 180, more = {}) =>
  ship(profile, x, y, heading, { id, squadron: 'pack', ...more });
const sword = (...rest) => escort('sword', ...rest);
const fire = (...weapons) => ({ shots: [{ shooter: 'murder', target: 'pack', weapons }] });
const [broadside, lances] = [fire('port-batteries'), fire('prow-lances')];
const sixes = (roll, count) => dice(roll, ...Array(count).fill(6));
const destroyed = ({ board }) => board.ships.filter(({ state }) => state === 'DESTROYED').map(({ id }) => id);
const shielded = ({ steps }) => steps.filter((step) => step.rule === 'shields').map(({ unit }) => unit);
const targeting = (value) => houseRule({ set: { 'squadron-targeting': value } });

describe('which ships of a squadron can be hit', () => {
  const nearestOutOfArc = [lancer(3), sword('aside', 62, 40), sword('first', 56, 50), sword('second', 56, 58)];

  it('case 36: three hits pass over a frigate out of arc, kill the next, and strip the shield of a third', () => {
    const ruling = rule('shoot', nearestOutOfArc, lances, sixes('lance-hit', 3));
    expect(destroyed(ruling)).toEqual(['first']);
    expect(shielded(ruling)).toEqual(['first', 'second']);
  });

  it('case 37: ten hits destroy only the three escorts in range and arc', () => {
    const line = [44, 51, 58, 65].map((y) => sword(`at-${y}`, 50, y));
    const ruling = rule('shoot', [lancer(10), ...line], lances, sixes('lance-hit', 10));
    expect(destroyed(ruling)).toEqual(['at-44', 'at-51', 'at-58']);
  });

  it('passes over a ship that a hulk hides', () => {
    const hulk = ship('lunar', 50, 40, 0, { state: 'DRIFTING_HULK' });
    const board = [lancer(2), hulk, sword('hidden', 50, 50), sword('seen', 58, 52)];
    expect(destroyed(rule('shoot', board, lances, sixes('lance-hit', 2)))).toEqual(['seen']);
  });

  it('hits the nearest ship, whichever is named', () => {
    const board = [lancer(2), sword('far', 50, 58), sword('near', 50, 50)];
    const shot = { shots: [{ shooter: 'murder', target: 'far', weapons: ['prow-lances'] }] };
    expect(destroyed(rule('shoot', board, shot, sixes('lance-hit', 2)))).toEqual(['near']);
  });

  it('does not pass hits on to a stray, more than 15 cm from the rest', () => {
    const board = [lancer(6), sword('first', 44, 46), sword('second', 44, 54), sword('stray', 60, 54)];
    expect(destroyed(rule('shoot', board, lances, sixes('lance-hit', 6)))).toEqual(['first', 'second']);
  });

  it('counts a ship exactly 15 cm from the rest as in formation', () => {
    const board = [lancer(6), sword('first', 44, 46), sword('second', 44, 54), sword('third', 59, 54)];
    expect(destroyed(rule('shoot', board, lances, sixes('lance-hit', 6)))).toEqual(['first', 'second', 'third']);
  });

  it('treats a stray as a target of its own, which may need a priority test', () => {
    const board = [lancer(6), sword('first', 44, 46), sword('second', 44, 54), sword('stray', 60, 54)];
    const shot = { shots: [{ shooter: 'murder', target: 'stray', weapons: ['prow-lances'] }] };
    expect(destroyed(rule('shoot', board, shot, dice('priority-test', 3, 4), sixes('lance-hit', 6)))).toEqual([
      'stray',
    ]);
  });

  it('NEAREST_SHIP refuses a weapon that cannot bear on the very nearest', () => {
    expect(refusal('shoot', nearestOutOfArc, lances, targeting('NEAREST_SHIP'))).toMatchObject([
      { code: 'OUT_OF_ARC', sources: [{ houseRule: 'house' }] },
    ]);
  });

  it('NEAREST_IN_REACH still passes over a ship out of arc', () => {
    const ruling = rule('shoot', nearestOutOfArc, lances, sixes('lance-hit', 3), targeting('NEAREST_IN_REACH'));
    expect(destroyed(ruling)).toEqual(['first']);
    expect(ruling.houseRules).toEqual([]);
  });
});

describe('the choice of column', () => {
  // Firepower 10 is 5 dice at closing escorts, in column C, and 2 at escorts abeam, in column E.
  const abeam = [sword('abeam-1', 46, 48, 90), sword('abeam-2', 54, 49, 90)];
  const closing = [sword('closing-1', 47, 56), sword('closing-2', 53, 57)];
  const board = [murder, ...abeam, ...closing];
  const asClosing = choose('target-column', 'C');

  it('case 38: fire at the closing pair cannot hurt the pair abeam, and its spare hit is lost', () => {
    const ruling = rule('shoot', board, broadside, asClosing, sixes('battery-hit', 5));
    expect(destroyed(ruling)).toEqual(['closing-1', 'closing-2']);
    expect(shielded(ruling)).toEqual(['closing-1', 'closing-2']);
  });

  it("is the firer's, and defaults to the nearest ship's", () => {
    expect(attempt('shoot', board, broadside, asking).pending).toMatchObject({
      for: 'target-column',
      side: 'chaos',
      options: [{ id: 'C' }, { id: 'E' }],
      default: 'E',
    });
  });

  it('lets fire in a hard column fall on an easier, nearer ship', () => {
    const mixed = [murder, sword('closing', 50, 48), sword('abeam', 50, 56, 90)];
    const ruling = rule('shoot', mixed, broadside, choose('target-column', 'E'), sixes('battery-hit', 2));
    expect(destroyed(ruling)).toEqual(['closing']);
  });

  it('counts shifts: fire at short range cannot hurt a ship beyond 15 cm', () => {
    const straddling = [murder, sword('near', 50, 44), sword('far', 50, 52)];
    expect(destroyed(rule('shoot', straddling, broadside, sixes('battery-hit', 7)))).toEqual(['near']);
  });

  it('is not offered to lances', () => {
    const ruling = rule('shoot', [lancer(2), ...abeam, ...closing], lances, sixes('lance-hit', 2));
    expect(destroyed(ruling)).toEqual(['abeam-1']);
    expect(ruling.stepsFor('target-column')).toEqual([]);
  });

  it('is taken away by NEAREST_IN_REACH', () => {
    const ruling = rule('shoot', board, broadside, sixes('battery-hit', 2), targeting('NEAREST_IN_REACH'));
    expect(ruling.stepsFor('target-column')).toEqual([]);
    expect(ruling.houseRules).toEqual(['house']);
  });

  it('club Squadrons 2.7: a better column never reaches a farther ship', () => {
    const script = [asClosing, dice('battery-hit', 6, 6, 1, 1, 1)];
    expect(destroyed(rule('shoot', board, broadside, ...script))).toEqual(['closing-1']);
    const club = attempt('shoot', board, broadside, ...script, familiarFaces);
    expect(destroyed(club)).toEqual(['abeam-1']);
    expect(club.warnings.map(({ code }) => code).sort()).toEqual(['UNUSED_DECISION', 'UNUSED_ROLL']);
    expect(club.houseRules).toEqual(['nearest-ship-only']);
  });
});

describe('mixed armour', () => {
  const board = [murder, sword('sword', 50, 48), escort('cobra', 'cobra', 50, 56)];

  it('gives a 4 to the Cobra behind, and the 5 and 6 to the nearer Sword', () => {
    const ruling = rule('shoot', board, broadside, dice('battery-hit', 6, 5, 4, 1, 1));
    expect(ruling.stepsFor('battery-hit')).toMatchObject([{ needed: 4, successes: 3 }]);
    expect(destroyed(ruling)).toEqual(['sword']);
    expect(shielded(ruling)).toEqual(['cobra', 'sword']);
  });

  it('spends the low dice on a nearer Cobra, and loses one that cannot hurt the Sword', () => {
    const cobraFirst = [murder, escort('cobra', 'cobra', 50, 48), sword('sword', 50, 56)];
    const ruling = rule('shoot', cobraFirst, broadside, dice('battery-hit', 6, 4, 4, 4, 1));
    expect(destroyed(ruling)).toEqual(['cobra']);
    expect(shielded(ruling)).toEqual(['cobra', 'sword']);
  });

  it("is rolled against the nearest ship's alone when a house rule bars the farther", () => {
    const fours = dice('battery-hit', 4, 4, 1, 1, 1);
    expect(destroyed(rule('shoot', board, broadside, fours))).toEqual(['cobra']);
    const house = rule('shoot', board, broadside, fours, targeting('NEAREST_IN_REACH'));
    expect(destroyed(house)).toEqual([]);
    expect(house.houseRules).toEqual(['house']);
  });

  it('gives lances no way past the nearest ship', () => {
    const ruling = rule('shoot', [lancer(2), ...board.slice(1)], lances, dice('lance-hit', 4, 4));
    expect(destroyed(ruling)).toEqual(['sword']);
  });

  it('spends first the hits that could reach nothing else', () => {
    const firer = armed({ kind: 'BATTERIES', strength: 4 }, { kind: 'LANCES', strength: 2, range: 20 });
    const both = fire('prow-batteries', 'prow-lances');
    const pair = [firer, sword('near', 50, 48), sword('far', 50, 56)];
    const ruling = rule('shoot', pair, both, sixes('battery-hit', 2), sixes('lance-hit', 2));
    expect(destroyed(ruling)).toEqual(['near', 'far']);
  });
});

describe('hits on escorts, where the club restates the base', () => {
  const pack = (more) => [
    murder,
    sword('first', 50, 46, 180, more),
    sword('second', 50, 53, 180, more),
    sword('third', 50, 60, 180, more),
  ];
  const braced = pack({ order: 'BRACE_FOR_IMPACT' });
  const underBoth = (board, ...script) => {
    const [base, club] = [
      rule('shoot', board, broadside, ...script),
      rule('shoot', board, broadside, ...script, familiarFaces),
    ];
    expect(club.board).toEqual(base.board);
    expect(club.houseRules).toEqual([]);
    return club;
  };

  it('club Squadrons 1.1: the hits are counted once, for the whole squadron', () => {
    const ruling = underBoth(pack(), dice('battery-hit', 5, 6, 5, 6, 4));
    expect(ruling.outcome.volleys).toEqual([{ shooter: 'murder', target: 'pack', dice: 5, hits: 4 }]);
    expect(destroyed(ruling)).toEqual(['first', 'second']);
  });

  it("club Squadrons 1.2: the first escort's shield takes a hit before any save", () => {
    const ruling = underBoth(braced, dice('battery-hit', 6, 1, 1, 1, 1));
    expect(shielded(ruling)).toEqual(['first']);
    expect(ruling.stepsFor('brace-save')).toEqual([]);
  });

  it('club Squadrons 1.3: a braced escort saves one hit at a time until it fails', () => {
    const ruling = underBoth(braced, sixes('battery-hit', 5), dice('brace-save', 4, 6, 3));
    expect(ruling.stepsFor('brace-save').map(({ unit, faces }) => [unit, faces])).toEqual([
      ['first', [4]],
      ['first', [6]],
      ['first', [3]],
    ]);
    expect(destroyed(ruling)).toEqual(['first']);
  });

  it("club Squadrons 1.4: then come the next escort's shield and saves, and so on", () => {
    const ruling = underBoth(braced, sixes('battery-hit', 5), dice('brace-save', 1, 2));
    expect(shielded(ruling)).toEqual(['first', 'second', 'third']);
    expect(destroyed(ruling)).toEqual(['first', 'second']);
  });

  it('one check braces the whole squadron', () => {
    const script = [choose('brace', 'YES'), dice('command-check', 3, 4), dice('battery-hit', 1, 1, 1, 1, 1)];
    const { board } = underBoth(pack(), ...script);
    expect(board.ships.slice(1).map(({ order }) => order)).toEqual(Array(3).fill('BRACE_FOR_IMPACT'));
  });
});
