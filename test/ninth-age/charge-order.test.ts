import { at, blue, box, choose, dice, diceFor, inPhase, red, rule, times } from '../support/ninth-age.js';
import { declared, N, range, results, U } from '../support/ninth-age-charges.js';

// A lane from x = 17.5 to 22.5 that U fills. F stands in its mouth, facing east, and U looks over it.
const lane = [box('west', 'IMPASSABLE', 5, 17.5, 5, 14), box('east', 'IMPASSABLE', 22.5, 35, 5, 14)];
const tall = U({ stats: { height: 'LARGE' } });

describe('the charges that are left when the phase ends', () => {
  const [F, X] = [blue('F', 2, 2, 20, 15.5, 90), red('X', 2, 2, 32, 15.5, 270)];
  const ending = (units, ...pairs) => declared(inPhase('CHARGE', { units, terrain: lane }), ...pairs);

  it('wait for a friend that they were declared through', () => {
    const ruling = rule('advance', ending([tall, F, N(8), X], ['F', 'X'], ['U', 'N']), {}, range(...times(4, 6)));
    expect(ruling.piece('F')).toMatchObject({ ...at(30, 15.5, 90), charging: true });
    expect(ruling.piece('U')).toMatchObject({ ...at(20, 18, 0), charging: true });
  });

  it('wait together, where only one of the chargers of a target is held up', () => {
    const rear = blue('R', 5, 1, 20, 28, 180);
    const board = ending([rear, tall, F, N(8), X], ['R', 'N'], ['F', 'X'], ['U', 'N']);
    const ruling = rule('advance', board, {}, range(...times(6, 6)));
    expect(['R', 'U', 'F'].map((id) => ruling.piece(id).charging)).toEqual([true, true, true]);
  });

  it('get through if the friend fails, but moves far enough', () => {
    // F needs 6 and rolls 5. Its 4 inches put its rear on x = 23.
    const board = ending([tall, F, N(8), X], ['F', 'X'], ['U', 'N']);
    const ruling = rule('advance', board, {}, diceFor('F', 'charge-range', 4, 1), diceFor('U', 'charge-range', 6, 6));
    expect(ruling.piece('F')).toMatchObject({ ...at(24, 15.5), shaken: true });
    expect(ruling.piece('U').charging).toBe(true);
  });

  it('otherwise go in the order of the board', () => {
    const units = [U(), N(8), blue('F', 2, 2, 27, 10), red('X', 2, 2, 27, 20, 180)];
    const ruling = rule('advance', declared(inPhase('CHARGE', units), ['F', 'X'], ['U', 'N']), {}, range(6, 6, 1, 1));
    expect([ruling.piece('U').charging, ruling.piece('F').shaken]).toEqual([true, true]);
  });
});

describe('a combined charge', () => {
  const pair = [blue('A', 3, 2, 18.5, 20), blue('B', 3, 2, 21.5, 20), red('N', 2, 2, 20, 28, 180)];

  it('leaves room for a fellow charger that comes from far away', () => {
    const far = blue('A', 2, 1, 13, 4, 0, { stats: { advance: 10 } });
    const units = [far, blue('B', 4, 1, 16, 28, 270), red('N', 1, 2, 13, 27.5, 180)];
    const board = declared(units, ['A', 'N'], ['B', 'N']);
    const ruling = rule('charge', board, { unit: 'A' }, range(...times(4, 6)));
    const [A, B] = ['A', 'B'].map((id) => ruling.piece(id));
    expect([A.y, B.x]).toEqual([expect.closeTo(26), expect.closeTo(14)]);
    // Only one of them can have the square beyond the corner at (13.5, 26.5).
    expect(Math.min(A.x + 1 - 13.5, 26.5 - (B.y - 2))).toBeLessThan(0.001);
  });

  it('goes straight where wheeling brings no more models in', () => {
    const ruling = rule('charge', declared(pair, ['A', 'N'], ['B', 'N']), { unit: 'A' }, range(...times(4, 6)));
    expect(ruling.piece('A')).toMatchObject(at(18.5, 26, 0));
    expect(ruling.piece('B')).toMatchObject(at(21.5, 26, 0));
  });

  it('honours the offset of the unit that is named before that', () => {
    const board = declared(pair, ['A', 'N'], ['B', 'N']);
    const ruling = rule('charge', board, { unit: 'B', offset: 2.5 }, range(...times(4, 6)));
    expect(ruling.piece('B')).toMatchObject(at(22.5, 26, 0));
    expect(results(ruling)).toEqual({ A: 'CHARGED', B: 'CHARGED' });
  });

  it('lets one in through the place that another, falling short, has left', () => {
    // F crosses the mouth of the lane towards the far end of a long N, and its 6 inches take it clear.
    const units = [tall, blue('F', 1, 1, 20, 15, 60, { stats: { advance: 0 } }), red('N', 30, 1, 32, 24, 180)];
    const board = declared({ units, terrain: lane }, ['F', 'N'], ['U', 'N']);
    const rolls = [diceFor('U', 'charge-range', 6, 6), diceFor('F', 'charge-range', 6, 1)];
    const ruling = rule('charge', board, { unit: 'U' }, ...rolls);
    expect(results(ruling)).toEqual({ U: 'CHARGED', F: 'FAILED' });
    expect(ruling.piece('U')).toMatchObject({ y: 22.5, heading: 0 });
  });

  it('fails one that has the range, but is left no way in', () => {
    const units = [tall, blue('F', 5, 1, 20, 13, 0, { stats: { advance: 1 } }), N(10)];
    const board = declared({ units, terrain: lane }, ['F', 'N'], ['U', 'N']);
    const rolls = [diceFor('U', 'charge-range', 6, 6), diceFor('F', 'charge-range', 1, 1)];
    const ruling = rule('charge', board, { unit: 'U' }, ...rolls);
    expect(results(ruling)).toEqual({ U: 'FAILED', F: 'FAILED' });
    expect(ruling.piece('F')).toMatchObject(at(20, 14));
    expect(ruling.piece('U').y).toBeCloseTo(12.5, 2);
  });
});

describe('a Character that charges out', () => {
  const hero = (file) => blue('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'U', file });

  it('has no cover from its own unit', () => {
    // Half of the crossbows are in the hero's flank arc, and the rest of its rank hides that flank from them.
    const units = [
      blue('U', 9, 1, 20, 10, 0, { files: 10 }),
      hero(1),
      red('N', 6, 1, 23, 17.5, 225, { stats: { shootingWeapon: 'crossbow' } }),
    ];
    const ruling = rule(
      'declare-charge',
      units,
      { unit: 'H', target: 'N' },
      choose('charge-reaction', 'STAND_AND_SHOOT'),
      { seed: 'arrows' },
    );
    expect(ruling.stepsFor('to-hit').map(({ needed }) => needed)).toEqual([5]);
  });

  // H, on x = 18, has declared on E. B then charges E from behind, and it flees due south.
  const fleeingAlong = (x) => {
    const units = [U({ models: 9 }), hero(1), red('E', 1, 1, x, 17, 180), blue('B', 1, 1, x, 24, 180)];
    const script = [choose('charge-reaction', 'FLEE'), dice('flee-distance', 5, 5), { seed: 'feet' }];
    return (...more) =>
      rule('declare-charge', declared(units, ['H', 'E']), { unit: 'B', target: 'E' }, ...script, ...more);
  };

  it('destroys a target that flees into it', () => {
    expect(fleeingAlong(18)().piece('E').state).toBe('DESTROYED');
  });

  it('does not destroy one that flees through the rest of its unit', () => {
    expect(fleeingAlong(21)(dice('dangerous-terrain', 4)).piece('E')).toMatchObject({
      ...at(21, 7, 180),
      state: 'IN_PLAY',
    });
  });
});
