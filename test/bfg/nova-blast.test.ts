import { asking, attempt, choose, chooseFor, dice, familiarFaces, houseRule, rule, ship } from '../support/bfg.js';

const dominator = ship('dominator', 50, 10);
const murder = ship('murder', 50, 50, 180);
const at = (target) => ({ ship: 'dominator', target });
const aim = (x, y) => ({ ship: 'dominator', aim: { x, y } });
const nova = (...rest) => rule('nova-cannon', ...rest);
const onTarget = dice('scatter', 6);
const scatters = (direction, ...faces) => [
  dice('scatter', 1),
  dice('scatter-direction', direction),
  dice('scatter-distance', ...faces),
];
const hits = (count) => dice('nova-hits', count);
const noCriticals = (count) => dice('critical-check', ...Array(count).fill(1));
const set = (settings) => houseRule({ set: settings });

describe('the template', () => {
  it('case 19: at range 48 the hole gives one ship D6 hits and the rim gives another 1', () => {
    const bare = { stats: { shields: 0 } };
    const board = [dominator, ship('murder', 48.5, 60.5, 0, bare), ship('carnage', 53.5, 60.5, 0, bare)];
    const ruling = nova(board, aim(50, 60.5), onTarget, hits(4), noCriticals(5));
    expect(ruling.outcome.effects).toMatchObject([
      { unit: 'murder', damage: 4 },
      { unit: 'carnage', damage: 1 },
    ]);
    const { pending } = attempt('nova-cannon', board, aim(50, 60.5), ...scatters(90).slice(0, 2));
    expect(pending).toMatchObject({ for: 'scatter-distance', count: 2 });
  });

  it.each([
    ['the hole', 2.2, [hits(2)], 2],
    ['only the rim', 2.3, [], 1],
    ['the very edge of the rim', 4.1, [], 1],
  ])('touches a small base with %s at %d cm', (_, offset, script, markers) => {
    const ruling = nova([dominator, murder], aim(50 + offset, 50), onTarget, ...script);
    expect(ruling.outcome.touched).toEqual(['murder']);
    expect(ruling.board.blastMarkers).toHaveLength(markers);
  });

  it('leaves one blast marker if it touches nothing', () => {
    const ruling = nova([dominator, murder], aim(50, 45.8), onTarget);
    expect(ruling.outcome.touched).toEqual([]);
    expect(ruling.board.blastMarkers).toMatchObject([{ x: 50, y: 45.8 }]);
  });

  it('is met by shields and then Brace', () => {
    const board = [dominator, { ...murder, order: 'BRACE_FOR_IMPACT' }];
    const ruling = nova(board, at('murder'), onTarget, hits(5), dice('brace-save', 4, 3, 1), noCriticals(2));
    expect(ruling.piece('murder').damage).toBe(2);
  });

  it('hits friends, and removes any ordnance that it touches', () => {
    const wave = { id: 'wave', side: 'imperial', kind: 'ATTACK_CRAFT', craft: Array(4).fill('BOMBER'), x: 50, y: 54.4 };
    const board = { ships: [dominator, murder, ship('lunar', 54, 50)], ordnance: [wave] };
    const ruling = nova(board, at('murder'), onTarget, hits(1));
    expect(ruling.outcome.touched).toEqual(['murder', 'lunar', 'wave']);
    expect(ruling.piece('wave').state).toBe('DESTROYED');
  });

  it('passes no hits on within a squadron', () => {
    const swords = [50, 58].map((y) => ship('sword', 50, y, 0, { id: `at-${y}`, side: 'chaos', squadron: 'swords' }));
    const ruling = nova([dominator, ...swords], at('at-50'), onTarget, hits(6));
    expect(ruling.outcome.effects).toMatchObject([{ unit: 'at-50', state: 'DESTROYED' }]);
  });

  it('does not make a hulk roll again for a ship whose other guns have hit it', () => {
    const weapons = [
      { mount: 'PROW', kind: 'NOVA_CANNON' },
      { mount: 'DORSAL', kind: 'LANCES', range: 60 },
    ];
    const board = {
      ships: [
        { ...dominator, stats: { weapons } },
        { ...murder, state: 'DRIFTING_HULK' },
      ],
      turn: { activeSide: 'imperial', phase: 'SHOOTING' },
    };
    const lance = { shots: [{ shooter: 'dominator', target: 'murder', weapons: ['dorsal-lances'] }] };
    const drifts = dice('catastrophic-table', 2, 2);
    const lanced = rule('shoot', board, lance, dice('lance-hit', 6), drifts).board;
    expect(nova(lanced, at('murder'), onTarget).stepsFor('catastrophic-table')).toEqual([]);
    const blasted = nova(board, at('murder'), onTarget, hits(3), drifts).board;
    expect(rule('shoot', blasted, lance, dice('lance-hit', 6)).stepsFor('catastrophic-table')).toEqual([]);
  });
});

describe('scatter', () => {
  it.each([
    [45, 1],
    [45.1, 2],
    [60, 2],
    [60.1, 3],
  ])('at range %d is %dD6 cm', (range, count) => {
    const ruling = nova([dominator], aim(50, 12.5 + range), ...scatters(90, ...Array(count).fill(4)));
    expect(ruling.outcome).toMatchObject({ scattered: true, centre: { x: 50 + 4 * count, y: 12.5 + range } });
  });

  it('takes its direction from the line of fire', () => {
    const east = [ship('dominator', 10, 50, 90)];
    expect(nova(east, aim(50, 50), ...scatters(360, 5)).outcome.centre).toEqual({ x: 55, y: 50 });
    expect(nova(east, aim(50, 50), ...scatters(90, 5)).outcome.centre).toEqual({ x: 50, y: 45 });
  });

  it('is avoided on two faces of six, or as many as scatter-hit-faces says', () => {
    const needed = (...script) => nova([dominator], aim(50, 50), onTarget, ...script).stepsFor('scatter')[0].needed;
    expect(needed()).toBe(5);
    expect(needed(set({ 'scatter-hit-faces': 3 }))).toBe(4);
  });

  it('can leave the target under the hole', () => {
    expect(
      nova([dominator, murder], at('murder'), ...scatters(90, 2), hits(3), noCriticals(1)).piece('murder').damage,
    ).toBe(1);
  });

  it('leaves no marker off the table', () => {
    expect(nova([dominator], aim(50, 118), ...scatters(360, 4, 4, 4)).board.blastMarkers).toEqual([]);
  });
});

describe('bracing against a nova shot', () => {
  const board = [dominator, murder, ship('carnage', 56, 50)];
  const ontoCarnage = [...scatters(90, 6), hits(3)];
  const decidesAfterScatter = ({ steps }) =>
    steps.findIndex((step) => step.for === 'brace' && step.unit === 'carnage') >
    steps.findIndex((step) => step.for === 'scatter');

  it('case 44: a ship scattered onto may brace afterwards only in the club', () => {
    const script = [chooseFor('murder', 'brace', 'NO'), ...ontoCarnage, asking];
    const [base, club] = [
      attempt('nova-cannon', board, at('murder'), ...script),
      attempt('nova-cannon', board, at('murder'), ...script, familiarFaces),
    ];
    for (const { pending } of [base, club]) expect(pending).toMatchObject({ for: 'brace', unit: 'carnage' });
    expect(base.stepsFor('scatter')).toEqual([]);
    expect(club.stepsFor('scatter')).toHaveLength(1);
  });

  it('club Nova 2: the target decides before the scatter, and a bystander after', () => {
    const script = [choose('brace', 'NO', 'YES'), dice('command-check', 3, 4), ...ontoCarnage, dice('brace-save', 4)];
    expect(decidesAfterScatter(nova(board, at('murder'), ...script))).toBe(false);
    const club = nova(board, at('murder'), ...script, familiarFaces);
    expect(decidesAfterScatter(club)).toBe(true);
    expect(club.steps.find((step) => step.for)).toMatchObject({ for: 'brace', unit: 'murder' });
    expect(club.piece('carnage')).toMatchObject({ order: 'BRACE_FOR_IMPACT', damage: 0 });
    expect(club.houseRules).toEqual(['nova-late-brace']);
  });

  it('nova-brace alone asks no bystander that the shot misses', () => {
    const ruling = nova(board, at('murder'), onTarget, hits(1), set({ 'nova-brace': 'BYSTANDERS_AFTER' }));
    expect(ruling.stepsFor('brace').map(({ unit }) => unit)).toEqual(['murder']);
  });

  it('is offered as far as the scatter could reach, and no farther', () => {
    // 6 cm of scatter, 2.5 of template and 1.6 of base.
    const ships = [dominator, murder, ship('carnage', 60.1, 50), ship('devastation', 39.7, 50)];
    expect(
      nova(ships, at('murder'), onTarget, hits(1))
        .stepsFor('brace')
        .map(({ unit }) => unit),
    ).toEqual(['murder', 'carnage']);
  });
});

describe('scatter out of sight or arc', () => {
  const confined = set({ 'nova-confined-to-arc-and-sight': true });
  const behindMoon = {
    ships: [dominator, murder, ship('carnage', 56, 50)],
    terrain: [{ id: 'moon', kind: 'MOON', circle: { x: 54.5, y: 40, radius: 2 } }],
  };

  it('club Nova 3: a ship out of sight is unharmed, and a template out of arc misses', () => {
    expect(nova(behindMoon, at('murder'), ...scatters(90, 6), hits(2)).outcome.touched).toEqual(['carnage']);
    const hidden = nova(behindMoon, at('murder'), ...scatters(90, 6), familiarFaces);
    expect(hidden.outcome.touched).toEqual([]);
    expect(hidden.houseRules).toEqual(['nova-arc-and-sight']);

    const onEdge = [dominator, ship('murder', 80, 40)];
    expect(nova(onEdge, at('murder'), ...scatters(90, 3)).outcome.touched).toEqual(['murder']);
    const wide = nova(onEdge, at('murder'), ...scatters(90, 3), familiarFaces);
    expect(wide.outcome).toMatchObject({ touched: [], centre: { x: 80, y: 40 } });
    expect(wide.houseRules).toEqual(['nova-arc-and-sight']);
  });

  it('nova-confined-to-arc-and-sight alone does not ask a hidden ship to brace', () => {
    const ruling = nova(behindMoon, at('murder'), ...scatters(90, 6), confined);
    expect(ruling.stepsFor('brace').map(({ unit }) => unit)).toEqual(['murder']);
    expect(ruling.outcome.touched).toEqual([]);
  });
});

describe('holofields against a nova shot', () => {
  const board = [dominator, ship('shadow', 50, 50)];
  const save = (face) => dice('holofield-save', face);
  const damage = (ruling) => ruling.piece('shadow').damage;

  it('case 20: a failed save lets all five hits through', () => {
    const ruling = nova(board, at('shadow'), onTarget, save(1), hits(5), noCriticals(5));
    expect(damage(ruling)).toBe(5);
    expect(ruling.stepsFor('holofield-save')).toHaveLength(1);
  });

  it('case 43: a save under the hole leaves only a marker, but 1 damage in the club', () => {
    const base = nova(board, at('shadow'), onTarget, save(4));
    expect(damage(base)).toBe(0);
    expect(base.board.blastMarkers).toHaveLength(1);
    expect(damage(nova(board, at('shadow'), onTarget, save(4), noCriticals(1), familiarFaces))).toBe(1);
  });

  it("club Nova 4: the rim's hit gets no field save", () => {
    const script = [...scatters(90, 3), save(4), noCriticals(1)];
    expect(damage(attempt('nova-cannon', board, at('shadow'), ...script))).toBe(0);
    const club = attempt('nova-cannon', board, at('shadow'), ...script, familiarFaces);
    expect(damage(club)).toBe(1);
    expect(club.stepsFor('holofield-save')).toEqual([]);
    expect(club.houseRules).toEqual(['nova-rim-unsaved']);
  });

  it.each([
    ['SAVE_HOLE_ONLY', 3],
    ['SAVE_HOLE_ONLY_AND_ADD_RIM', 4],
  ])('under %s, a failed save and a 3 is %d hits', (value, count) => {
    const rules = set({ 'fields-against-nova': value });
    expect(damage(nova(board, at('shadow'), onTarget, save(1), hits(3), noCriticals(count), rules))).toBe(count);
  });

  it("Brace still saves the rim's hit", () => {
    const braced = [dominator, { ...board[1], order: 'BRACE_FOR_IMPACT' }];
    expect(damage(nova(braced, at('shadow'), onTarget, save(4), dice('brace-save', 4), familiarFaces))).toBe(0);
  });
});
