import { asking, choose, dice, familiarFaces, houseRule, ship } from '../support/bfg.js';
import {
  batteries,
  bombardment,
  diceOf,
  firer,
  gunship,
  lanceHits,
  lances,
  marker,
  misses,
  noCriticals,
  shoot,
  shot,
  stepOf,
  toStarboard,
  tryToShoot,
} from '../support/bfg-gunnery.js';

const lunar = toStarboard('lunar', 22);
const fire = (...kinds) => shot('gunship', 'lunar', ...kinds.map((kind) => `starboard-${kind}`));
const hitsOf = ({ outcome }) => outcome.volleys[0].hits;

describe('halving', () => {
  const strength = (full, more, ...script) => diceOf([gunship([lances(full)], more), lunar], fire('lances'), ...script);

  it("case 12: a crippled ship's strength 1 lance still rolls a die", () => {
    expect(strength(1, { damage: 4 })).toBe(1);
  });

  it.each([
    ['ALL_AHEAD_FULL', 3],
    ['COME_TO_NEW_HEADING', 3],
    ['BURN_RETROS', 3],
    ['BRACE_FOR_IMPACT', 3],
    ['LOCK_ON', 5],
    ['RELOAD_ORDNANCE', 5],
  ])('on %s, strength 5 is %i', (order, expected) => {
    expect(strength(5, { order })).toBe(expected);
  });

  it('crippled and braced halves twice, and the step shows both', () => {
    const board = [gunship([lances(10)], { damage: 4, order: 'BRACE_FOR_IMPACT' }), lunar];
    expect(stepOf(shoot(board, fire('lances'), misses('lance-hit', 3)), 'weapon-strength').modifiers).toMatchObject([
      { rule: 'crippled', value: -5 },
      { rule: 'brace', value: -2 },
    ]);
  });

  it('firepower is halved before it is looked up', () => {
    // Firepower 6 in column A is 5 dice; half of firepower 12's 11 dice would be 6.
    expect(diceOf([gunship([batteries(12)], { damage: 4 }), toStarboard('lunar', 12)], fire('batteries'))).toBe(5);
  });

  it('brace-halves-again halves a ship twice that braced on another halving order', () => {
    const more = { order: 'BRACE_FOR_IMPACT', replacedOrder: 'ALL_AHEAD_FULL' };
    expect(strength(8, more)).toBe(4);
    const rules = houseRule({ set: { 'brace-halves-again': true } });
    expect(
      shoot([gunship([lances(8)], more), lunar], fire('lances'), rules, misses('lance-hit', 2)).houseRules,
    ).toEqual(['house']);
  });
});

describe('Lock On', () => {
  it('re-rolls the misses of batteries and lances, once', () => {
    const ruling = shoot(
      [gunship([batteries(4), lances(2)], { order: 'LOCK_ON' }), lunar],
      fire('batteries', 'lances'),
      dice('battery-hit', 6, 5, 1),
      dice('battery-hit-reroll', 5, 5),
      dice('lance-hit', 3, 2),
      dice('lance-hit-reroll', 4, 3),
    );
    expect(hitsOf(ruling)).toBe(2);
  });

  it('is lost by bracing', () => {
    const board = [gunship([lances(2)], { order: 'BRACE_FOR_IMPACT', replacedOrder: 'LOCK_ON' }), lunar];
    expect(hitsOf(shoot(board, fire('lances'), dice('lance-hit', 3)))).toBe(0);
  });
});

describe('lances', () => {
  it('ignore range and blast markers', () => {
    const board = { ships: [gunship([lances(3)]), toStarboard('lunar', 50)], blastMarkers: [marker(100, 60)] };
    expect(hitsOf(shoot(board, fire('lances'), dice('lance-hit', 3, 4, 4)))).toBe(2);
  });

  it('a pulsar rolls again after each hit, up to three hits', () => {
    const board = [ship('eclipse', 90, 60, 90), lunar];
    const script = [dice('lance-hit', 4, 6), dice('lance-hit', 5, 3), dice('lance-hit', 6), noCriticals(2)];
    expect(hitsOf(shoot(board, shot('eclipse', 'lunar', 'prow-lances'), ...script))).toBe(4);
  });

  it('a pulsar on Lock On re-rolls each miss', () => {
    const board = [gunship([lances(1, { traits: ['PULSAR'] })], { order: 'LOCK_ON' }), lunar];
    expect(hitsOf(shoot(board, fire('lances'), dice('lance-hit', 1, 2, 3), dice('lance-hit-reroll', 4, 5, 1)))).toBe(2);
  });

  it('a phantom lance scores one hit on a 4, and two on a 5 or 6', () => {
    const board = [gunship([lances(4, { traits: ['PHANTOM'] })]), lunar];
    expect(hitsOf(shoot(board, fire('lances'), dice('lance-hit', 3, 4, 5, 6), noCriticals(3)))).toBe(5);
  });
});

describe('bombardment cannon', () => {
  it('take gunnery dice, hit on 4+ against any armour, and cause criticals on 4+', () => {
    const script = [dice('bombardment-hit', 4, 4, 4, 4), dice('critical-check', 3, 4), dice('critical-table', 3, 4)];
    const ruling = shoot([gunship([bombardment(6)]), lunar], fire('bombardment-cannon'), ...script);
    expect(ruling.piece('lunar')).toMatchObject({ damage: 2, criticals: ['FIRE'] });
  });

  it('club Shooting 1: gunnery weapons fire together, and the firer picks which hits strip the shields', () => {
    const board = [gunship([batteries(5), bombardment(5)]), lunar];
    // Each firepower 5 is 4 dice, unshifted by the other's markers. Together they would be 7.
    const rolls = [dice('battery-hit', 6, 6, 1, 1), dice('bombardment-hit', 4, 4, 1, 1), noCriticals(2)];
    const both = fire('batteries', 'bombardment-cannon');
    for (const rules of [{}, familiarFaces]) {
      const criticalOn = (order) =>
        shoot(board, both, rules, choose('hit-order', order), ...rolls).stepsFor('critical-check')[0].needed;
      expect(criticalOn('BOMBARDMENT_LAST')).toBe(4);
      expect(criticalOn('BOMBARDMENT_FIRST')).toBe(6);
      expect(tryToShoot(board, both, rules, asking, choose('brace', 'NO'), ...rolls).pending).toMatchObject({
        for: 'hit-order',
        side: 'chaos',
      });
    }
  });

  it("a later shot is shifted by an earlier one's markers", () => {
    const board = [gunship([lances(1), batteries(10)]), lunar];
    const ruling = shoot(board, [fire('lances'), fire('batteries')], dice('lance-hit', 4), misses('battery-hit', 5));
    expect(ruling.outcome.volleys).toMatchObject([{ hits: 1 }, { dice: 5 }]);
  });
});

describe('at ordnance', () => {
  it.each([
    [batteries(5), 'batteries', 'battery-hit', 6],
    [lances(1), 'lances', 'lance-hit', 6],
    [bombardment(5), 'bombardment-cannon', 'bombardment-hit', 4],
  ])('%j removes a whole salvo with one hit', (weapon, kind, roll, needed) => {
    const salvo = { id: 'salvo', side: 'imperial', kind: 'TORPEDOES', strength: 6, x: 112, y: 60 };
    const after = (face) =>
      shoot(
        { ships: [gunship([weapon])], ordnance: [salvo] },
        shot('gunship', 'salvo', `starboard-${kind}`),
        dice(roll, face),
      ).piece('salvo').state;
    expect(after(needed)).toBe('DESTROYED');
    expect(after(needed - 1)).not.toBe('DESTROYED');
  });
});

describe('Eldar batteries', () => {
  it.each(['shadow', 'torture'])('a %s counts a ship abeam as closing, but still meets its side armour', (profile) => {
    const board = [ship(profile, 90, 60, 90), toStarboard('lunar', 22, 'abeam')];
    const ruling = shoot(board, shot(profile, 'lunar', 'prow-batteries'), misses('battery-hit', 8));
    expect(ruling.stepsFor('battery-hit')).toMatchObject([{ needed: 5 }]);
  });

  it('count an escort as a closing escort, and a sitting ship as a defence', () => {
    const count = (target) => diceOf([ship('shadow', 90, 60, 90), target], shot('shadow', target.id, 'prow-batteries'));
    expect(count(toStarboard('sword', 22, 'abeam'))).toBe(6);
    expect(count(toStarboard('lunar', 22, 'abeam', { moved: 0 }))).toBe(11);
  });
});

describe.each(['shadow', 'torture'])("a %s's field", (profile) => {
  const target = (more) => toStarboard(profile, 22, 'closing', more);

  it('shifts batteries one column right, and gives no save against them', () => {
    const script = [dice('battery-hit', 6, 1, 1, 1, 1), noCriticals(1)];
    const ruling = shoot([firer('murder'), target()], shot('murder', profile, 'starboard-batteries'), ...script);
    expect(ruling.piece(profile).damage).toBe(1);
    expect(ruling.board.blastMarkers).toEqual([]);
  });

  it('saves lance hits on 2+, leaving a marker for each save', () => {
    const ruling = lanceHits(3, target(), {}, dice('holofield-save', 1, 2, 6), noCriticals(1));
    expect(ruling.piece(profile).damage).toBe(1);
    expect(ruling.board.blastMarkers).toHaveLength(2);
  });

  it('comes before the save for bracing', () => {
    const ruling = lanceHits(
      2,
      target({ order: 'BRACE_FOR_IMPACT' }),
      {},
      dice('holofield-save', 1, 2),
      dice('brace-save', 4),
    );
    expect(ruling.piece(profile).damage).toBe(0);
  });

  it('does nothing once its generator is destroyed', () => {
    const exposed = target({ criticals: ['FIELD_GENERATOR_DESTROYED'] });
    expect(diceOf([firer('murder'), exposed], shot('murder', profile, 'starboard-batteries'))).toBe(7);
    expect(lanceHits(1, exposed, {}, noCriticals(1)).piece(profile).damage).toBe(1);
  });

  it('does not shift a lightning arc', () => {
    const arc = gunship([batteries(10, { traits: ['ALWAYS_CLOSING', 'IGNORES_FIELDS'] })]);
    expect(diceOf([arc, toStarboard(profile, 22, 'abeam')], shot('gunship', profile, 'starboard-batteries'))).toBe(7);
  });
});
