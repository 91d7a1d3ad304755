import { asking, attempt, choose, dice, diceFor, familiarFaces, houseRule, rule, ship } from '../support/bfg.js';

const ones = (count) => Array(count).fill(1);
const noCriticals = (count) => dice('critical-check', ...ones(count));
const drifts = dice('catastrophic-table', 2, 2);
const set = (settings) => houseRule({ set: settings });
const BRACED = { order: 'BRACE_FOR_IMPACT' };

/** A squadron in line astern, closing on the firer. Each entry is one ship's state. */
const squadron = (profile, ...states) =>
  states.map((state, index) =>
    ship(profile, 50, 44 + 8 * index, 180, { id: ['first', 'second', 'third'][index], squadron: 'line', ...state }),
  );

const lanceShot = (count, ships) => [
  'shoot',
  [ship('murder', 50, 30, 0, { stats: { weapons: [{ mount: 'PROW', kind: 'LANCES', strength: count }] } }), ...ships],
  { shots: [{ shooter: 'murder', target: 'line', weapons: ['prow-lances'] }] },
  dice('lance-hit', ...Array(count).fill(6)),
];
const hit = (count, ships, ...script) => rule(...lanceShot(count, ships), ...script);
const damage = ({ board }) => board.ships.slice(1).map((piece) => piece.damage);
const thrown = (ruling, roll) => ruling.stepsFor(roll).map(({ faces }) => faces.length);

/** The first has 3 hits left and, being crippled, 1 shield. */
const lunars = squadron('lunar', { damage: 5 }, {});
const thrusters = dice('critical-table', 4, 4);

describe('hits on a capital squadron', () => {
  it('case 40: two criticals hasten the first Dauntless, so one of 13 hits reaches the third', () => {
    const ruling = hit(
      13,
      squadron('dauntless', {}, {}, {}),
      diceFor('first', 'critical-check', 6, 6, 1, 1),
      diceFor('first', 'critical-table', 4, 4, 3, 3),
      diceFor('second', 'critical-check', ...ones(6)),
      drifts,
      drifts,
    );
    expect(damage(ruling)).toEqual([6, 6, 0]);
    const shares = ruling.steps.filter((step) => step.rule === 'hits-on-capital-squadrons');
    expect(shares.map(({ text }) => text.match(/\d+ hits?/)[0])).toEqual(['13 hits', '8 hits', '1 hit']);
  });

  it('case 49: eight hits and one critical on two Lunars', () => {
    const base = hit(8, lunars, dice('critical-check', 6, ...ones(4)), thrusters, drifts);
    expect(damage(base)).toEqual([8, 3]);
    expect(base.piece('second').criticals).toEqual([]);

    const club = hit(8, lunars, dice('critical-check', 6, ...ones(6)), thrusters, drifts, familiarFaces);
    expect(thrown(club, 'critical-check')).toEqual([7]);
    expect(damage(club)).toEqual([8, 3]);
    expect(club.piece('second').criticals).toEqual([]);
  });

  it('an explosion waits until the volley is over', () => {
    const explodes = [dice('catastrophic-table', 5, 5), dice('explosion-radius', 1, 1, 1)];
    const ruling = hit(7, lunars, noCriticals(4), ...explodes);
    expect(ruling.piece('first').state).toBe('DESTROYED');
    expect(ruling.piece('second').damage).toBe(1);
    expect(ruling.steps.findLastIndex((step) => step.for === 'critical-check')).toBeLessThan(
      ruling.steps.findIndex((step) => step.for === 'catastrophic-table'),
    );
  });

  it('each ship tries its own holofield, against the lance hits that reach it', () => {
    const ruling = hit(
      3,
      squadron('shadow', { damage: 5 }, {}),
      diceFor('first', 'holofield-save', 2, 1),
      diceFor('second', 'holofield-save', 1),
      noCriticals(2),
      drifts,
    );
    expect(damage(ruling)).toEqual([6, 1]);
  });
});

describe("the club's procedure", () => {
  it('club Squadrons 2.1: the hits are counted once, for the whole squadron', () => {
    const script = [noCriticals(1)];
    for (const ruling of [hit(2, lunars, ...script), hit(2, lunars, ...script, familiarFaces)]) {
      expect(ruling.outcome.volleys).toEqual([{ shooter: 'murder', target: 'line', dice: 2, hits: 2 }]);
      expect(damage(ruling)).toEqual([6, 0]);
    }
  });

  it("club Squadrons 2.2: the first ship's shields take their hits before any save", () => {
    const fresh = squadron('lunar', BRACED, BRACED);
    const [base, club] = [hit(2, fresh), hit(2, fresh, familiarFaces)];
    expect(damage(base)).toEqual([0, 0]);
    expect(base.board.blastMarkers).toHaveLength(2);
    expect(club.board).toEqual(base.board);
    expect(club.houseRules).toEqual([]);
  });

  it("club Squadrons 2.3: all the rest are saved at once, even those bound for the second ship's shields", () => {
    const braced = squadron('lunar', { damage: 7, ...BRACED }, BRACED);
    const script = [dice('brace-save', 1, 6, 6), noCriticals(1), drifts];
    const markersOnSecond = ({ board }) => board.blastMarkers.filter(({ x, y }) => Math.hypot(x - 50, y - 52) < 2.9);

    const base = attempt(...lanceShot(4, braced), ...script);
    expect(thrown(base, 'brace-save')).toEqual([1]);
    expect(markersOnSecond(base)).toHaveLength(2);

    const club = hit(4, braced, ...script, familiarFaces);
    expect(thrown(club, 'brace-save')).toEqual([3]);
    expect(markersOnSecond(club)).toHaveLength(0);
    expect(club.houseRules).toContain('capitals-save-together');
  });

  it("club Squadrons 2.4: criticals are rolled at once, and the second ship's shields take only plain hits", () => {
    // After the first ship's shield: four plain hits and two fires, against 3 hits and 2 shields.
    const script = [dice('critical-check', 1, 1, 1, 1, 6, 6), dice('critical-table', 3, 4, 3, 4), drifts];

    const base = attempt(...lanceShot(7, lunars), ...script);
    expect(thrown(base, 'critical-check')).toEqual([1, 1, 1, 1]);
    expect(base.outcome.effects.flatMap(({ criticals }) => criticals)).toEqual([]);

    const club = hit(7, lunars, ...script, familiarFaces);
    expect(thrown(club, 'critical-check')).toEqual([6]);
    expect(club.outcome.effects.flatMap(({ criticals }) => criticals)).toEqual(['FIRE', 'FIRE']);
    expect(damage(club)).toEqual([8, 1]);
    expect(club.houseRules).toContain('capitals-criticals-together');
  });

  it('club Squadrons 2.5: the owner picks which hits kill the first ship', () => {
    const script = [
      dice('critical-check', 6, ...ones(6)),
      thrusters,
      drifts,
      choose('assign-hit', 'PLAIN', 'PLAIN', 'PLAIN'),
    ];

    const base = attempt(...lanceShot(8, lunars), ...script);
    expect(base.stepsFor('assign-hit')).toEqual([]);
    expect(base.piece('second')).toMatchObject({ damage: 3, criticals: [] });

    const club = hit(8, lunars, ...script, familiarFaces);
    expect(club.piece('second')).toMatchObject({ damage: 3, criticals: ['THRUSTERS_DAMAGED'] });
    expect(club.houseRules).toContain('capitals-owner-assigns');
  });

  // A Bulkhead Collapse of 6 on top of its hit is 7 damage, against 3 hits left and then 2 shields.
  const collapse = [dice('critical-check', 6), dice('critical-table', 6, 6), dice('critical-damage', 6), drifts];

  it('club Squadrons 2.6: the first ship takes no more than it has left, and the rest passes on', () => {
    expect(damage(hit(2, lunars, ...collapse))).toEqual([8, 0]);
    const club = hit(2, lunars, ...collapse, familiarFaces);
    expect(damage(club)).toEqual([8, 2]);
    expect(club.houseRules).toContain('capitals-no-overkill');
  });

  it('spare-critical-damage alone passes the spare damage on', () => {
    const ruling = hit(2, lunars, ...collapse, set({ 'spare-critical-damage': 'PASSES_ON' }));
    expect(damage(ruling)).toEqual([8, 2]);
    expect(ruling.houseRules).toEqual(['house']);
  });

  it('squadron-saves alone saves once, and leaves the critical checks one at a time', () => {
    const braced = squadron('lunar', { damage: 7, ...BRACED }, BRACED);
    const script = [dice('brace-save', 1, 1, 1, 1, 6), noCriticals(2), drifts];
    const ruling = hit(6, braced, ...script, set({ 'squadron-saves': 'ALL_AT_ONCE' }));
    expect(thrown(ruling, 'brace-save')).toEqual([5]);
    expect(thrown(ruling, 'critical-check')).toEqual([1, 1]);
    expect(damage(ruling)).toEqual([8, 1]);
  });

  it('squadron-criticals alone rolls them at once, and asks the owner nothing', () => {
    const script = [dice('critical-check', 6, ...ones(6)), thrusters, drifts];
    const ruling = hit(8, lunars, ...script, set({ 'squadron-criticals': 'ALL_AT_ONCE' }));
    expect(ruling.stepsFor('assign-hit')).toEqual([]);
    expect(damage(ruling)).toEqual([8, 3]);
    expect(ruling.houseRules).toEqual(['house']);
  });

  it("owner-assigns-squadron-hits alone asks the squadron's owner", () => {
    const script = [choose('brace', 'NO'), dice('critical-check', 6, ...ones(6)), thrusters, asking];
    const { pending } = attempt(...lanceShot(8, lunars), ...script, set({ 'owner-assigns-squadron-hits': true }));
    expect(pending).toMatchObject({
      for: 'assign-hit',
      side: 'imperial',
      options: [{ id: 'THRUSTERS_DAMAGED' }, { id: 'PLAIN' }],
    });
  });

  it('asks nothing when the first ship survives', () => {
    const ruling = hit(4, squadron('lunar', {}, {}), dice('critical-check', 6, 1), thrusters, familiarFaces);
    expect(ruling.stepsFor('assign-hit')).toEqual([]);
    expect(damage(ruling)).toEqual([3, 0]);
  });

  it("gives the second ship's shields the overflow that is too small to pass them", () => {
    const ruling = hit(5, lunars, noCriticals(4), drifts, familiarFaces);
    expect(damage(ruling)).toEqual([8, 0]);
  });

  it('carries on to a third ship', () => {
    // Each Dauntless is worth a shield and 6 hits, which leaves 2 of the 16 for the third.
    const ruling = hit(16, squadron('dauntless', {}, {}, {}), noCriticals(15), drifts, drifts, familiarFaces);
    expect(damage(ruling)).toEqual([6, 6, 1]);
  });

  it('saves hits that could pass on apart from those that could not', () => {
    // The 5s cannot hurt the Lunar's prow. Both are saved, so the 6s kill the Dauntless and go on.
    const ships = [
      ship('murder', 50, 30, 90),
      ship('dauntless', 50, 48, 180, { squadron: 'line', damage: 5, ...BRACED }),
      ship('lunar', 50, 56, 180, { squadron: 'line', ...BRACED }),
    ];
    const ruling = rule(
      'shoot',
      ships,
      { shots: [{ shooter: 'murder', target: 'line', weapons: ['port-batteries'] }] },
      dice('battery-hit', 5, 5, 5, 6, 6, 6, 6),
      dice('brace-save', 6, 6, 1, 1, 1, 1),
      noCriticals(4),
      drifts,
      familiarFaces,
    );
    expect(damage(ruling)).toEqual([6, 1]);
  });
});
