import { asking, choose, dice, familiarFaces, houseRule, ship } from '../support/bfg.js';
import {
  apart,
  batteries,
  diceOf,
  feature,
  firer,
  gunship,
  lanceHits,
  lances,
  marker,
  misses,
  noCriticals,
  shoot,
  shootingPhase,
  shot,
  stepOf,
  toStarboard,
  tryToShoot,
} from '../support/bfg-gunnery.js';

const lunarWith = (more) => toStarboard('lunar', 22, 'closing', more);
const lunar = lunarWith({});

/** A marker's centre when it touches a small base. */
const TOUCHING = 1.6 + 1.25;
const touching = ({ board }, piece) => board.blastMarkers.filter((at) => apart(at, piece) <= TOUCHING + 0.05);
const shieldsUp = (target, board = {}, ...script) =>
  stepOf(lanceHits(1, target, board, ...script), 'shields').measurement.value;

describe('shields', () => {
  it('case 14: two shields stop two of three hits, and later hits all reach the hull', () => {
    const first = lanceHits(3, lunar, {}, noCriticals(1));
    expect(first.piece('lunar').damage).toBe(1);
    expect(touching(first, lunar)).toHaveLength(2);
    const second = lanceHits(2, first.piece('lunar'), { blastMarkers: first.board.blastMarkers }, noCriticals(2));
    expect(second.piece('lunar').damage).toBe(3);
    expect(second.board.blastMarkers).toHaveLength(2);
  });

  it('case 17: a Lunar is crippled by its fourth point of damage', () => {
    const crippled = (hits) => stepOf(lanceHits(hits, lunar, {}, noCriticals(hits - 2)), 'crippled') !== undefined;
    expect(crippled(5)).toBe(false);
    expect(crippled(6)).toBe(true);
    expect(shieldsUp(lunarWith({ damage: 3 }))).toBe(2);
    expect(shieldsUp(lunarWith({ damage: 4 }))).toBe(1);
  });

  it('are halved rounding up, and then lose one for each marker', () => {
    const battleship = lunarWith({ damage: 6, stats: { hits: 12, shields: 3 } });
    expect(shieldsUp(battleship)).toBe(2);
    expect(shieldsUp(battleship, { blastMarkers: [marker(116.25, 60)] })).toBe(1);
  });

  it('lose one to a gas cloud', () => {
    expect(shieldsUp(lunar, { terrain: [feature('GAS_CLOUD', 118, 60, 5)] })).toBe(1);
  });

  it('are gone after a collapse, and halved by damaged reactors', () => {
    expect(shieldsUp(lunarWith({ criticals: ['SHIELDS_COLLAPSE'] }), {}, noCriticals(1))).toBe(0);
    expect(shieldsUp(lunarWith({ criticals: ['REACTORS_DAMAGED'], stats: { type: 'DEFENCE' } }))).toBe(1);
  });

  it('an escort that loses its last hit is replaced by a marker', () => {
    const ruling = lanceHits(2, toStarboard('sword', 22), {});
    expect(ruling.outcome.effects).toEqual([{ unit: 'sword', damage: 1, criticals: [], state: 'DESTROYED' }]);
    expect(ruling.board.blastMarkers).toMatchObject([
      { x: 109.15, y: 60 },
      { x: 112, y: 60 },
    ]);
  });
});

describe('markers that count against a ship', () => {
  it('club Shooting 2: a marker on the far side still takes a shield and shifts the fire', () => {
    const blastMarkers = [marker(114.85, 60)];
    for (const rules of [{}, familiarFaces]) {
      expect(shieldsUp(lunar, { blastMarkers }, rules)).toBe(1);
      expect(
        diceOf(
          { ships: [firer('murder'), lunar], blastMarkers },
          shot('murder', 'lunar', 'starboard-batteries'),
          rules,
        ),
      ).toBe(5);
    }
  });

  it('case 16: a marker is shared with an overlapping ship, and no further', () => {
    const [first, second, third] = [0, 2.5, 5].map((gap, index) =>
      ship('lunar', 112, 60 + gap, 270, { id: `ship-${index + 1}` }),
    );
    const blastMarkers = [marker(112, 57.15)];
    const up = (target) => {
      const ships = [first, second, third]
        .filter((other) => other !== target)
        .map((other) => ({ ...other, side: 'chaos' }));
      return shieldsUp(target, { ships, blastMarkers });
    };
    expect([first, second, third].map(up)).toEqual([1, 1, 2]);
  });

  const alongside = { ships: [ship('gothic', 115.2, 60)], blastMarkers: [marker(118.05, 60), marker(115.2, 62.85)] };

  it('club Shooting 3: touching a ship shares every marker on it', () => {
    const base = lanceHits(2, lunar, alongside);
    expect(base.piece('lunar').damage).toBe(0);
    const club = lanceHits(2, lunar, alongside, familiarFaces, noCriticals(2));
    expect(club.piece('lunar').damage).toBe(2);
    expect(club.houseRules).toEqual(['shared-markers']);
  });

  it('blast-marker-sharing by contact does not chain to a third ship', () => {
    const rules = houseRule({ set: { 'blast-marker-sharing': 'CONTACT' } });
    expect(shieldsUp(lunar, alongside, rules, noCriticals(1))).toBe(0);
    const chain = {
      ships: [ship('gothic', 115.2, 60), ship('dictator', 118.4, 60)],
      blastMarkers: [marker(121.25, 60)],
    };
    expect(shieldsUp(lunar, chain, rules)).toBe(2);
  });
});

describe('placing markers', () => {
  it('case 15: each firer leaves a marker on its own line of fire', () => {
    const ships = [ship('lunar', 70, 60, 0), ship('gothic', 90, 80, 90), ship('murder', 90, 60, 30)];
    const shots = [shot('lunar', 'murder', 'starboard-lances'), shot('gothic', 'murder', 'starboard-lances')];
    const { board } = shoot(ships, shots, dice('lance-hit', 4, 1, 4, 1, 1, 1));
    expect(board.blastMarkers).toMatchObject([
      { x: 87.15, y: 60 },
      { x: 90, y: 62.85 },
    ]);
  });

  it('later ones fan out on both sides of the first', () => {
    const { board } = lanceHits(3, lunarWith({ stats: { shields: 3 } }), {});
    const [first, second, third] = board.blastMarkers;
    expect(first).toMatchObject({ x: 107.75, y: 60 });
    expect([apart(first, second), apart(first, third)]).toEqual([expect.closeTo(2.5), expect.closeTo(2.5)]);
    expect(second.y + third.y).toBeCloseTo(120);
  });

  it('they stack only when there is no room', () => {
    const shadow = toStarboard('shadow', 22);
    const ruling = lanceHits(8, shadow, {}, dice('holofield-save', 2, 2, 2, 2, 2, 2, 2, 2));
    const six = ruling.board.blastMarkers.slice(0, 6);
    expect(touching(ruling, shadow)).toHaveLength(8);
    expect(Math.min(...six.flatMap((a, index) => six.slice(0, index).map((b) => apart(a, b))))).toBeCloseTo(2.5);
  });

  it('they keep clear of a ship that is near but not in contact', () => {
    const bystander = ship('carnage', 108, 61);
    const ruling = lanceHits(2, lunar, { ships: [bystander] });
    expect(touching(ruling, lunar)).toHaveLength(2);
    expect(touching(ruling, bystander)).toEqual([]);
  });

  it.each([63.2, 56.8])(
    'the first goes between the target and a ship touching it at y = %d, and only the first',
    (y) => {
      const neighbour = ship('gothic', 112, y);
      const ruling = lanceHits(2, lunar, { ships: [neighbour] });
      expect(touching(ruling, lunar)).toHaveLength(2);
      expect(touching(ruling, neighbour)).toEqual([ruling.board.blastMarkers[0]]);
      expect(ruling.board.blastMarkers[0].x).toBeLessThan(112);
    },
  );

  it('a ship at the edge of the table still gets its markers', () => {
    const ships = [ship('lunar', 20, 0, 0), ship('murder', 0, 0, 0)];
    const ruling = shoot(ships, shot('lunar', 'murder', 'port-lances'), dice('lance-hit', 4, 4));
    expect(touching(ruling, ships[1])).toHaveLength(2);
  });
});

describe('bracing under fire', () => {
  const tries = choose('brace', 'YES');
  const twoShots = ['starboard-lances', 'starboard-batteries'].map((weapon) => shot('gunship', 'lunar', weapon));

  it('the target is asked before any die is rolled', () => {
    expect(tryToShoot([gunship([lances(2)]), lunar], twoShots[0], asking).pending).toMatchObject({
      kind: 'DECISION',
      for: 'brace',
      unit: 'lunar',
      side: 'imperial',
    });
  });

  it('it saves on 4+ what the shields let through', () => {
    const ruling = lanceHits(
      5,
      lunar,
      {},
      tries,
      dice('command-check', 3, 4),
      dice('brace-save', 3, 4, 6),
      noCriticals(1),
    );
    expect(ruling.piece('lunar')).toMatchObject({ damage: 1, order: 'BRACE_FOR_IMPACT' });
  });

  it("there is no save against a critical's extra damage", () => {
    const script = [dice('brace-save', 1), dice('critical-check', 6), dice('critical-table', 4, 4)];
    expect(lanceHits(3, lunarWith({ order: 'BRACE_FOR_IMPACT' }), {}, ...script).piece('lunar').damage).toBe(2);
  });

  it('a Dark Eldar ship with a damaged superstructure takes damage on a 1 for trying', () => {
    const torture = toStarboard('torture', 22, 'closing', { criticals: ['SUPERSTRUCTURE_DAMAGED'] });
    const rolls = [tries, dice('command-check', 6, 6), dice('holofield-save', 2)];
    const damage = (face) =>
      lanceHits(1, torture, {}, dice('superstructure-test', face), ...rolls).piece('torture').damage;
    expect([1, 2].map(damage)).toEqual([1, 0]);
  });

  it('after a failure it waits for the next attacker', () => {
    const ships = [gunship([lances(1), batteries(1)]), ship('murder', 90, 65), lunar];
    const shots = [...twoShots, shot('murder', 'lunar', 'starboard-batteries')];
    const script = [asking, tries, dice('command-check', 6, 6), misses('lance-hit', 1), misses('battery-hit', 1)];
    const { pending } = tryToShoot(ships, shots, ...script);
    expect(pending).toMatchObject({ for: 'brace', text: expect.stringContaining('murder') });
  });

  it("with a turn, the chance goes with the attacker's first shot", () => {
    const ships = [gunship([lances(1), batteries(1)]), lunar];
    const { board } = shoot({ ships, turn: shootingPhase('chaos') }, twoShots[0], misses('lance-hit', 1));
    expect(tryToShoot(board, twoShots[1], asking).pending.for).toBe('battery-hit');
  });

  it('a shot with no dice is no threat, and cannot cheat the target of its chance', () => {
    const ships = [gunship([batteries(1), lances(4)]), toStarboard('lunar', 22, 'abeam')];
    const harmless = tryToShoot({ ships, turn: shootingPhase('chaos') }, twoShots[1], asking);
    expect(harmless.status).toBe('RESOLVED');
    expect(tryToShoot(harmless.board, twoShots[0], asking).pending.for).toBe('brace');
  });
});
