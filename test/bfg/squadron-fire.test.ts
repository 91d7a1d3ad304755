import { attempt, dice, diceFor, houseRule, refusal, rule, ship } from '../support/bfg.js';

const misses = (count) => dice('battery-hit', ...Array(count).fill(1));
const fire = (shooter, target, ...weapons) => ({ shots: [{ shooter, target, weapons }] });
const swords = (places, more = {}) =>
  places.map(([x, y, heading], index) =>
    ship('sword', x, y, heading, { id: `sword-${index + 1}`, squadron: 'swords', ...more }),
  );
const diceOf = (ruling) => ruling.outcome.volleys.map((volley) => volley.dice);

describe('a squadron combines its fire', () => {
  it('case 9: two Carnages look firepower 32 up as 20 and 12, for 22 dice', () => {
    const board = [
      ship('carnage', 48, 50, 90, { id: 'first', squadron: 'pair' }),
      ship('carnage', 52, 50, 90, { id: 'second', squadron: 'pair' }),
      ship('lunar', 50, 70, 180),
    ];
    const ruling = rule('shoot', board, fire('pair', 'lunar', 'port-batteries', 'prow-batteries'), misses(22));
    expect(diceOf(ruling)).toEqual([22]);
    expect(ruling.steps.find((step) => step.rule === 'combined-fire').text).toContain('32 (20 + 12)');
  });

  it('case 39: two Swords astern and three abeam are looked up apart, for 4 + 4 dice', () => {
    const astern = [
      [50, 30, 0],
      [58, 32, 340],
    ];
    const abeam = [
      [68, 41, 300],
      [70, 48, 270],
      [70, 54, 270],
    ];
    const board = [ship('murder', 50, 50), ...swords([...astern, ...abeam])];
    const ruling = rule('shoot', board, fire('swords', 'murder', 'prow-batteries'), misses(8));
    const lookUps = ruling.steps.filter((step) => step.rule === 'combined-fire');
    expect(lookUps.map((step) => step.measurement.value)).toEqual([8, 12]);
    expect(diceOf(ruling)).toEqual([8]);
  });

  it('looks up ships in different range bands apart', () => {
    // Abeam: 4 in column C within 15 cm is 2 dice, and 4 in column D is 1.
    const board = [
      ship('murder', 50, 50),
      ...swords([
        [64, 50, 270],
        [70, 50, 270],
      ]),
    ];
    expect(diceOf(rule('shoot', board, fire('swords', 'murder', 'prow-batteries'), misses(3)))).toEqual([3]);
  });

  it('rolls against the armour that each ship sees', () => {
    // Closing: 4 in column B is 3 dice on 6s. Abeam: 4 in column D is 1 die on 5s.
    const board = [
      ship('lunar', 50, 50, 0, { side: 'chaos' }),
      ...swords([
        [60, 68, 200],
        [68, 60, 250],
      ]),
    ];
    const ruling = rule('shoot', board, fire('swords', 'lunar', 'prow-batteries'), dice('battery-hit', 5, 5, 5, 5));
    expect(ruling.stepsFor('battery-hit').map((step) => step.needed)).toEqual([6, 5]);
    expect(ruling.outcome.volleys[0]).toMatchObject({ dice: 4, hits: 1 });
  });

  it('leaves out a ship that is out of range', () => {
    const board = [
      ship('murder', 50, 50),
      ...swords([
        [75, 50, 270],
        [78, 50, 270],
        [85, 50, 270],
      ]),
    ];
    expect(diceOf(rule('shoot', board, fire('swords', 'murder', 'prow-batteries'), misses(3)))).toEqual([3]);
  });

  it('leaves out a stray, which fires by itself', () => {
    const board = [
      ship('murder', 50, 50),
      ...swords([
        [70, 50, 270],
        [70, 54, 270],
        [30, 50, 90],
      ]),
    ];
    expect(diceOf(rule('shoot', board, fire('swords', 'murder', 'prow-batteries'), misses(3)))).toEqual([3]);
    expect(diceOf(rule('shoot', board, fire('sword-3', 'murder', 'prow-batteries'), misses(1)))).toEqual([1]);
  });

  it('adds firepower together even when its ships reach different members of the target', () => {
    // Closing escorts are column C, where firepower 1 + 1 is 1 die, though each alone would have 1.
    const board = [
      ship('cobra', 50, 30, 0, { id: 'near', squadron: 'cobras' }),
      ship('cobra', 50, 24, 0, { id: 'far', squadron: 'cobras' }),
      ...swords(
        [
          [50, 50, 180],
          [50, 58, 180],
        ],
        { side: 'chaos' },
      ),
    ];
    expect(diceOf(rule('shoot', board, fire('cobras', 'swords', 'prow-batteries'), misses(1)))).toEqual([1]);
  });

  it("adds a ship's short and long batteries together when only the long ones reach the whole target", () => {
    // Escorts moving away beyond 30 cm are column E, where 6 + 4 is 2 dice. Only the 60 cm guns' die can pass on.
    const board = [
      ship('carnage', 50, 20, 90),
      ...swords([
        [50, 60, 0],
        [50, 70, 0],
      ]),
    ];
    const ruling = rule('shoot', board, fire('carnage', 'swords', 'port-batteries'), dice('battery-hit', 6, 6));
    expect(ruling.steps.filter((step) => step.measurement?.of === 'firepower')).toMatchObject([
      { measurement: { value: 10 } },
    ]);
    expect(ruling.piece('sword-1').state).toBe('DESTROYED');
  });

  it('keeps its dice when a house rule helps only some of its ships', () => {
    // 8 in column D is 3 dice, where 4 and 4 would be 2.
    const [first, second] = swords([
      [70, 50, 270],
      [70, 54, 270],
    ]);
    const board = [ship('murder', 50, 50), first, { ...second, tags: ['veteran'] }];
    const veterans = houseRule({ modify: [{ roll: 'battery-hit', when: { tags: 'veteran' }, bonus: 1 }] });
    expect(diceOf(rule('shoot', board, fire('swords', 'murder', 'prow-batteries'), misses(3), veterans))).toEqual([3]);
  });

  it('takes one priority test for all its ships', () => {
    const board = [
      ship('murder', 50, 50),
      ship('carnage', 70, 70),
      ...swords([
        [75, 50, 270],
        [75, 54, 270],
      ]),
    ];
    const shot = fire('swords', 'murder', 'prow-batteries');
    const ruling = rule('shoot', board, shot, diceFor('swords', 'priority-test', 3, 4), misses(3));
    expect(ruling.outcome.volleys).toMatchObject([{ target: 'murder', dice: 3 }]);
  });

  it('may not fire its batteries at one target ship by ship', () => {
    const board = {
      ships: [
        ship('murder', 50, 50),
        ...swords([
          [70, 50, 270],
          [70, 54, 270],
        ]),
      ],
      turn: { activeSide: 'imperial', phase: 'SHOOTING' },
    };
    const after = rule('shoot', board, fire('sword-1', 'murder', 'prow-batteries'), misses(1)).board;
    expect(refusal('shoot', after, fire('sword-2', 'murder', 'prow-batteries'))).toMatchObject([
      { code: 'SPLIT_AT_ONE_TARGET' },
    ]);
  });
});

describe('halving in a squadron', () => {
  const sittingMurder = ship('murder', 50, 50, 0, { moved: 0 });
  const inLine = (profile, count, more) =>
    Array.from({ length: count }, (_, index) =>
      ship(profile, 70, 44 + 4 * index, 270, { id: `ship-${index}`, squadron: 'line', order: 'BURN_RETROS', ...more }),
    );

  it('escorts halve their total: three Cobras have firepower 2, not 3', () => {
    const ruling = rule(
      'shoot',
      [sittingMurder, ...inLine('cobra', 3)],
      fire('line', 'murder', 'prow-batteries'),
      misses(2),
    );
    expect(diceOf(ruling)).toEqual([2]);
  });

  it.each([0, 1])('the one Cobra of two that is in range has its firepower 1, as ship %i on the board', (near) => {
    const pair = inLine('cobra', 2).map((cobra, index) => ({ ...cobra, x: index === near ? 75 : 85 }));
    const ruling = rule('shoot', [sittingMurder, ...pair], fire('line', 'murder', 'prow-batteries'), misses(1));
    expect(diceOf(ruling)).toEqual([1]);
  });

  it('a stray halves by itself', () => {
    const stray = { ...inLine('cobra', 4)[3], x: 30, heading: 90 };
    const shots = ['line', stray.id].flatMap((shooter) => fire(shooter, 'murder', 'prow-batteries').shots);
    expect(diceOf(rule('shoot', [sittingMurder, ...inLine('cobra', 3), stray], { shots }, misses(3)))).toEqual([2, 1]);
  });

  it.each([
    [0, 1, 2],
    [2, 1, 0],
    [1, 0, 2],
  ])('three Cobras have firepower 2 over several actions, firing in the order %i, %i, %i', (...order) => {
    // Every target is 20 cm from the line or more, and still, so firepower 1 is one die.
    const targets = [50, 46, 42].map((y, index) => ({ ...sittingMurder, id: `target-${index}`, y }));
    const cobras = inLine('cobra', 3, { thisTurn: { done: ['PRIORITY_PASSED'] } });
    let board = { ships: [...targets, ...cobras], turn: { activeSide: 'imperial', phase: 'SHOOTING' } };
    let thrown = 0;
    for (const round of [0, 1]) {
      for (const index of order) {
        const shot = fire(`ship-${index}`, `target-${round === 0 ? index : 3}`, 'prow-batteries');
        const spare = round === 1 ? [{ ...sittingMurder, id: 'target-3', y: 54 }] : [];
        const ruling = attempt('shoot', { ...board, ships: [...board.ships, ...spare] }, shot, misses(1));
        if (ruling.status === 'ILLEGAL') continue;
        thrown += diceOf(ruling)[0];
        if (round === 0) board = ruling.board;
      }
    }
    expect(thrown).toBe(2);
  });

  it('capital ships halve one by one: two Dauntless have 2 + 2 lances, not 3', () => {
    const board = [sittingMurder, ...inLine('dauntless', 2)];
    const ruling = rule('shoot', board, fire('line', 'murder', 'prow-lances'), dice('lance-hit', 1, 1, 1, 1));
    expect(diceOf(ruling)).toEqual([4]);
  });

  it('an escort squadron is not halved for having lost half its ships', () => {
    const line = inLine('sword', 4, { order: undefined });
    const lost = line.slice(2).map((sword) => ({ ...sword, state: 'DESTROYED', damage: 1 }));
    const board = [sittingMurder, ...line.slice(0, 2), ...lost];
    expect(diceOf(rule('shoot', board, fire('line', 'murder', 'prow-batteries'), misses(7)))).toEqual([7]);
  });
});
