import { asking, chooseFor, dice, diceFor, familiarFaces, houseRule, ship } from '../support/bfg.js';
import {
  apart,
  batteries,
  diceOf,
  feature,
  firer,
  gunship,
  lanceHits,
  lances,
  misses,
  noCriticals,
  shoot,
  shootingPhase,
  shot,
  times,
  toStarboard,
  tryToShoot,
  twoDice,
} from '../support/bfg-gunnery.js';

const dying = { damage: 7, criticals: ['SHIELDS_COLLAPSE'] };
const doomed = (more = {}) => toStarboard('lunar', 40, 'closing', { ...dying, ...more });
const hulk = (more = {}) => toStarboard('lunar', 22, 'closing', { damage: 8, state: 'DRIFTING_HULK', ...more });
const fate = (unit, ...totals) => diceFor(unit, 'catastrophic-table', ...totals.flatMap(twoDice));
const radius = (unit, ...faces) => diceFor(unit, 'explosion-radius', ...faces);
const blast = (unit, ...faces) => diceFor(unit, 'explosion-hit', ...faces);

/** The Lunar at (130, 60) explodes with strength 4 and a radius of 12 cm. */
const explosion = (board, ...script) =>
  lanceHits(1, doomed(), board, fate('lunar', 9), radius('lunar', 4, 4, 4), ...script);

describe('the catastrophic table', () => {
  it.each([
    ...[2, 3, 4, 5, 6].map((total) => [total, 'DRIFTING_HULK']),
    ...[7, 8].map((total) => [total, 'BLAZING_HULK']),
  ])('%i leaves a %s with one marker, and no order', (total, state) => {
    const ruling = lanceHits(1, doomed({ order: 'LOCK_ON' }), {}, fate('lunar', total));
    expect(ruling.piece('lunar')).toMatchObject({ state, damage: 8 });
    expect(ruling.piece('lunar').order).toBeUndefined();
    expect(ruling.board.blastMarkers).toHaveLength(1);
  });

  it.each([
    [9, 8, 4],
    [10, 8, 4],
    [11, 8, 4],
    [12, 8, 8],
    [9, 9, 5],
  ])('%i explodes a ship of %i hits with strength %i, and as many markers', (total, hits, strength) => {
    const script = [fate('lunar', total), radius('lunar', 6, 6, 6), blast('gothic', ...times(strength, 3))];
    const ruling = lanceHits(
      1,
      doomed({ damage: hits - 1, stats: { hits } }),
      { ships: [ship('gothic', 145, 60)] },
      ...script,
    );
    expect(ruling.piece('lunar').state).toBe('DESTROYED');
    const markers = ruling.board.blastMarkers;
    expect(markers).toHaveLength(strength);
    expect(markers[0]).toMatchObject({ x: 130, y: 60 });
    expect(Math.min(...markers.flatMap((a, index) => markers.slice(0, index).map((b) => apart(a, b))))).toBeCloseTo(
      2.5,
    );
  });

  it('is rolled once, however many hits are to spare, even at the club', () => {
    for (const rules of [{}, familiarFaces]) {
      expect(lanceHits(4, doomed(), {}, rules, fate('lunar', 5)).stepsFor('catastrophic-table')).toHaveLength(1);
    }
  });

  it('is rolled by a defence with several hits, but not by one with one', () => {
    const defence = (hits) => doomed({ damage: hits - 1, stats: { type: 'DEFENCE', hits } });
    expect(lanceHits(1, defence(6), {}, fate('lunar', 7)).piece('lunar').state).toBe('BLAZING_HULK');
    expect(lanceHits(1, defence(1), {}).piece('lunar').state).toBe('DESTROYED');
  });

  it("a club's row is named", () => {
    const rules = houseRule({ tables: { 'catastrophic-damage': { '9-11': { result: 'BLAZING_HULK' } } } });
    const ruling = lanceHits(1, doomed(), {}, rules, fate('lunar', 10));
    expect(ruling.piece('lunar').state).toBe('BLAZING_HULK');
    expect(ruling.houseRules).toEqual(['house']);
  });
});

describe('explosions', () => {
  it('strike friend and foe as lances, and shields work', () => {
    const ships = [ship('gothic', 140, 60, 270), ship('carnage', 130, 70)];
    const ruling = explosion({ ships }, blast('gothic', 4, 4, 4, 3), blast('carnage', 6, 6, 6, 6), noCriticals(3));
    expect([ruling.piece('gothic').damage, ruling.piece('carnage').damage]).toEqual([1, 2]);
  });

  it('are not saved by a holofield', () => {
    const ruling = explosion({ ships: [ship('shadow', 140, 60)] }, blast('shadow', 4, 4, 1, 1), noCriticals(2));
    expect(ruling.piece('shadow').damage).toBe(2);
  });

  it('may be braced against', () => {
    const script = [
      chooseFor('gothic', 'brace', 'YES'),
      dice('command-check', 1, 1),
      blast('gothic', 4, 4, 4, 4),
      dice('brace-save', 4, 4),
    ];
    expect(explosion({ ships: [ship('gothic', 140, 60)] }, ...script).piece('gothic')).toMatchObject({
      damage: 0,
      order: 'BRACE_FOR_IMPACT',
    });
  });

  it('are braced against once the radius is known, and before any ship is struck', () => {
    const ships = [ship('gothic', 138, 60), ship('carnage', 130, 70), ship('dictator', 130, 90)];
    const { steps } = explosion({ ships }, misses('explosion-hit', 8));
    const since = steps.slice(steps.findIndex((step) => step.for === 'explosion-radius')).filter((step) => step.for);
    expect(since.map((step) => [step.for, step.unit])).toEqual([
      ['explosion-radius', 'lunar'],
      ['brace', 'gothic'],
      ['brace', 'carnage'],
      ['explosion-hit', 'gothic'],
      ['explosion-hit', 'carnage'],
    ]);
  });

  it('club Area 2: neither terrain nor a hulk shelters a ship from an explosion', () => {
    const board = {
      ships: [
        ship('gothic', 141, 60),
        ship('dictator', 130, 71),
        ship('dominator', 130, 66, 0, { state: 'DRIFTING_HULK' }),
      ],
      terrain: [feature('MOON', 136, 60, 2)],
    };
    const rolls = [
      blast('gothic', 4, 4, 4, 1),
      blast('dictator', 4, 4, 4, 1),
      blast('dominator', 1, 1, 1, 1),
      noCriticals(2),
    ];
    for (const rules of [{}, familiarFaces]) {
      const ruling = explosion(board, rules, ...rolls);
      expect([ruling.piece('gothic').damage, ruling.piece('dictator').damage]).toEqual([1, 1]);
    }
  });

  const onTheEdge = { ships: [ship('gothic', 142, 60), ship('dictator', 130, 73.6), ship('dominator', 130, 46.3)] };
  const caught = (ruling) => ruling.stepsFor('explosion-hit').map(({ unit }) => unit);

  it('catch any base that they touch', () => {
    expect(caught(explosion(onTheEdge, misses('explosion-hit', 8)))).toEqual(['gothic', 'dictator']);
  });

  it.each([
    ['club Area 3', familiarFaces, 'explosion-to-stem'],
    ['explosion-reach', houseRule({ set: { 'explosion-reach': 'STEM' } }), 'house'],
  ])('%s: an explosion must reach the stem', (_, rules, named) => {
    const ruling = explosion(onTheEdge, rules, misses('explosion-hit', 4));
    expect([caught(ruling), ruling.houseRules]).toEqual([['gothic'], [named]]);
  });

  it('one sets off another', () => {
    const ships = [ship('gothic', 140, 60, 0, dying), ship('sword', 150, 60)];
    const second = [fate('gothic', 12), radius('gothic', 4, 3, 3), blast('sword', 4, 4, 1, 1, 1, 1, 1, 1)];
    const { outcome } = explosion({ ships }, blast('gothic', 4, 1, 1, 1), ...second);
    expect(outcome.effects).toMatchObject(['lunar', 'gothic', 'sword'].map((unit) => ({ unit, state: 'DESTROYED' })));
  });

  it('of two ships that die together, the hulk is there to be caught by the other, whichever is nearer', () => {
    for (const [first, second] of [
      [138, 140],
      [140, 138],
    ]) {
      const ships = [ship('gothic', first, 63, 0, dying), ship('dictator', second, 57, 0, dying)];
      const ruling = explosion(
        { ships },
        blast('gothic', 4, 1, 1, 1),
        blast('dictator', 4, 1, 1, 1),
        fate('gothic', 9),
        fate('dictator', 2),
        radius('gothic', 3, 3, 3),
        blast('dictator', 4, 4, 1, 1),
        fate('dictator', 7),
      );
      expect(ruling.piece('dictator').state).toBe('BLAZING_HULK');
    }
  });

  describe('that catch the firer between its shots', () => {
    const ships = [
      gunship([lances(1), lances(4, { mount: 'PORT' })]),
      toStarboard('lunar', 8, 'closing', dying),
      ship('gothic', 80, 60),
    ];
    const shots = [shot('gunship', 'lunar', 'starboard-lances'), shot('gunship', 'gothic', 'port-lances')];
    const script = [
      dice('lance-hit', 6),
      fate('lunar', 9),
      radius('lunar', 3, 3, 3),
      chooseFor('gunship', 'brace', 'YES'),
      dice('command-check', 1, 1),
      blast('gunship', 1, 1, 1, 1),
    ];

    it('halve the rest of its fire if it braces', () => {
      expect(shoot(ships, shots, ...script, misses('lance-hit', 2)).outcome.volleys[1].dice).toBe(2);
    });

    it('end its fire if it braces among asteroids', () => {
      const ruling = shoot({ ships, terrain: [feature('ASTEROID_FIELD', 90, 60, 20)] }, shots, ...script);
      expect(ruling.steps.at(-1).rule).toBe('lost-fire');
    });
  });
});

describe('hulks', () => {
  const threeHits = (...script) => lanceHits(3, hulk(), {}, ...script);
  const clubRolls = [fate('lunar', 5, 10, 7), radius('lunar', 1, 1, 1)];

  it('case 45: a hulk that takes 3 damage rolls once, or at the club three times', () => {
    expect(threeHits(fate('lunar', 5)).piece('lunar').state).toBe('DRIFTING_HULK');
    const club = threeHits(familiarFaces, ...clubRolls);
    expect(club.piece('lunar').state).toBe('DESTROYED');
    expect(club.board.blastMarkers).toHaveLength(4);
    expect(club.steps.some(({ text }) => text.includes('explodes with strength 4'))).toBe(true);
  });

  it('club Area 4: the highest roll applies, and only then is the radius rolled', () => {
    const board = [gunship([lances(3)]), hulk()];
    const fire = shot('gunship', 'lunar', 'starboard-lances');
    const rolls = [dice('lance-hit', 4, 4, 4), fate('lunar', 7, 12, 9), radius('lunar', 1, 1, 1)];
    expect(tryToShoot(board, fire, ...rolls).piece('lunar').state).toBe('BLAZING_HULK');
    const club = shoot(board, fire, familiarFaces, ...rolls);
    expect(club.steps.filter(({ faces }) => faces).map((step) => step.for)).toEqual([
      'lance-hit',
      ...times(3, 'catastrophic-table'),
      'explosion-radius',
    ]);
    expect(club.board.blastMarkers).toHaveLength(8);
    expect(club.houseRules).toEqual(['hulk-rolls-per-damage']);
  });

  describe('hit twice by one ship', () => {
    const ships = [gunship([lances(1), batteries(2)]), hulk()];
    const [first, second] = ['starboard-lances', 'starboard-batteries'].map((weapon) =>
      shot('gunship', 'lunar', weapon),
    );
    const hits = [dice('lance-hit', 4), dice('battery-hit', 6)];

    it('roll once, in one action or in two', () => {
      expect(shoot(ships, [first, second], ...hits, fate('lunar', 5)).stepsFor('catastrophic-table')).toHaveLength(1);
      const { board } = shoot({ ships, turn: shootingPhase('chaos') }, first, hits[0], fate('lunar', 5));
      expect(shoot(board, second, hits[1]).stepsFor('catastrophic-table')).toEqual([]);
    });

    it('roll for both under hulk-rolls PER_DAMAGE', () => {
      const ruling = shoot(
        ships,
        [first, second],
        houseRule({ set: { 'hulk-rolls': 'PER_DAMAGE' } }),
        ...hits,
        fate('lunar', 5, 7),
      );
      expect(ruling.piece('lunar').state).toBe('BLAZING_HULK');
      expect(ruling.houseRules).toEqual(['house']);
    });
  });

  it('roll again for a second attacker', () => {
    const ships = [gunship([lances(1)]), ship('devastation', 90, 65), hulk()];
    const shots = ['gunship', 'devastation'].map((shooter) => shot(shooter, 'lunar', 'starboard-lances'));
    expect(shoot(ships, shots, dice('lance-hit', 4, 4, 1), fate('lunar', 5, 8)).piece('lunar').state).toBe(
      'BLAZING_HULK',
    );
  });

  it('keep their armour, and do not roll if missed', () => {
    const ruling = shoot(
      [gunship([batteries(2)]), hulk()],
      shot('gunship', 'lunar', 'starboard-batteries'),
      dice('battery-hit', 5),
    );
    expect(ruling.stepsFor('battery-hit')).toMatchObject([{ needed: 6, successes: 0 }]);
  });

  it('have no field, and cannot brace', () => {
    const wreck = toStarboard('shadow', 22, 'closing', { damage: 6, state: 'DRIFTING_HULK' });
    expect(diceOf([firer('murder'), wreck], shot('murder', 'shadow', 'starboard-batteries'), asking)).toBe(7);
    expect(lanceHits(1, wreck, {}, fate('shadow', 7)).piece('shadow').state).toBe('BLAZING_HULK');
  });
});
