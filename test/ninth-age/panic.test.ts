import {
  asking,
  at,
  attempt,
  blue,
  box,
  codes,
  dice,
  diceFor,
  houseRule,
  inPhase,
  red,
  refusal,
  rule,
  times,
} from '../support/ninth-age.js';

describe('panic', () => {
  const combat = [blue('P', 5, 2, 20, 20), red('E', 2, 2, 20, 22, 180, { broken: true })];
  const chase = { pursuits: [{ unit: 'P', target: 'E' }] };
  const caught = [dice('flee-distance', 1, 1), dice('pursuit-distance', 1, 1)];
  const F = (x = 28, more = {}) => red('F', 2, 2, x, 22, 180, more);
  const tested = (others, ...script) =>
    attempt('pursue', [...combat, ...others], chase, ...caught, ...script).pending?.unit;

  it('spreads 6 inches from a unit that is destroyed', () => {
    expect([tested([F()]), tested([F(28.01)])]).toEqual(['F', undefined]);
    const wider = rule(
      'pursue',
      [...combat, F(29)],
      chase,
      ...caught,
      dice('panic-test', 3, 4),
      houseRule({ set: { 'panic-range': 7 } }),
    );
    expect(wider.houseRules).toEqual(['house']);
  });

  it('passes over the Fearless, the fleeing, the engaged, and those that have passed this phase', () => {
    expect(tested([F(28, { specialRules: ['FEARLESS'] })])).toBeUndefined();
    expect(tested([F(28, { fleeing: true })])).toBeUndefined();
    expect(tested([F(), blue('Q', 2, 2, 28, 20)])).toBeUndefined();
    rule('pursue', inPhase('MELEE', [...combat, F(28, { thisTurn: { panicPassed: true } })]), chase, ...caught);
  });

  it('sends a unit away from the Centre of the nearest enemy', () => {
    const units = [...combat, F(), blue('Q', 1, 1, 25, 26)];
    const ruling = rule(
      'pursue',
      units,
      chase,
      ...caught,
      dice('panic-test', 4, 4),
      diceFor('F', 'flee-distance', 2, 3),
    );
    expect(ruling.piece('F')).toMatchObject({ ...at(31, 18, 143.13), fleeing: true });
  });

  it('leaves equally near enemies to chance', () => {
    const units = [...combat, F(), blue('Q', 1, 1, 28, 26), blue('R', 1, 1, 32, 22)];
    const script = [...caught, dice('panic-test', 4, 4), diceFor('F', 'flee-distance', 1, 1)];
    expect(attempt('pursue', units, chase, ...script).pending).toMatchObject({ for: 'flee-direction', sides: 360 });
    expect(rule('pursue', units, chase, ...script, dice('flee-direction', 2)).piece('F')).toMatchObject(
      at(28, 20, 180),
    );
  });

  it('has all test before any flees, and then those that are fled through', () => {
    const units = [...combat, F(), red('G', 2, 2, 13, 22), blue('Q', 1, 1, 28, 19), red('H', 2, 2, 28, 29)];
    const ruling = rule(
      'pursue',
      units,
      chase,
      ...caught,
      dice('panic-test', 6, 6, 1, 1, 1, 1),
      diceFor('F', 'flee-distance', 6, 6),
    );
    const order = ruling.steps.filter((step) => step.unit !== 'E' && /panic-test|flee-distance/.test(step.for));
    expect(order.map((step) => `${step.unit} ${step.for}`)).toEqual([
      'F panic-test',
      'G panic-test',
      'F flee-distance',
      'H panic-test',
    ]);
  });

  it('leaves a war machine Shaken through the next Player Turn', () => {
    const gun = { id: 'gun', side: 'red', profile: 'cannon', x: 27, y: 22 };
    const ruling = rule('pursue', [...combat, gun], chase, ...caught, dice('panic-test', 6, 6));
    expect(ruling.piece('gun')).toMatchObject({ ...at(27, 22), shaken: true, shakenTurns: 1 });
  });

  it('follows the loss of a quarter, or the share that a club sets', () => {
    const board = { units: [blue('P', 4, 2, 20, 20), combat[1]], terrain: [box('ruins', 'RUINS', 10, 30, 21.5, 30)] };
    const losing = (count, ...script) =>
      attempt(
        'pursue',
        board,
        chase,
        ...caught,
        dice('dangerous-terrain', ...times(count, 1), ...times(8 - count, 6)),
        ...script,
      );
    expect([losing(1).pending?.for, losing(2).pending?.for]).toEqual([undefined, 'panic-test']);
    expect(losing(1, dice('panic-test', 1, 1), houseRule({ set: { 'panic-losses': 10 } })).houseRules).toEqual([
      'house',
    ]);
  });
});

describe('rallying', () => {
  const U = (more = {}) => blue('U', 5, 2, 20, 20, 0, { fleeing: true, ...more });
  const needs = (ruling) => ruling.stepsFor('rally-test')[0].needed;
  const passes = dice('rally-test', 1, 1);

  it('reforms the unit and leaves it Shaken, or sends it straight on', () => {
    const action = { unit: 'U', heading: 180 };
    expect(rule('rally', [U()], action, dice('rally-test', 3, 4)).piece('U')).toMatchObject({
      heading: 180,
      shaken: true,
    });
    expect(
      rule('rally', [U()], action, dice('rally-test', 4, 4), dice('flee-distance', 1, 2)).piece('U'),
    ).toMatchObject({ ...at(20, 23, 0), fleeing: true });
  });

  it('A34: is on half Discipline at a quarter strength, unless a Character makes up the number', () => {
    const remnant = U({ models: 9, startingModels: 40, stats: { discipline: 8 } });
    const lord = {
      id: 'lord',
      side: 'blue',
      profile: 'hero',
      stats: { health: 2, discipline: 8 },
      joined: 'U',
      x: 0,
      y: 0,
    };
    const alone = rule('rally', [remnant], { unit: 'U' }, passes);
    expect(needs(alone)).toBe(4);
    expect(alone.steps[0].text).toBe(
      'U has 9 left of 40 Health Points, so it is Decimated, and rallies on half its Discipline.',
    );
    expect(needs(rule('rally', [remnant, lord], { unit: 'U' }, passes))).toBe(8);
  });

  it('rounds the half up, and credits a club that spares the unit', () => {
    const units = [U({ startingModels: 40 })];
    expect(needs(rule('rally', units, { unit: 'U' }, passes))).toBe(4);
    const spared = rule('rally', units, { unit: 'U' }, passes, houseRule({ set: { 'decimated-at': 20 } }));
    expect([needs(spared), spared.houseRules]).toEqual([7, ['house']]);
  });

  it('is not for a unit that began to flee this turn', () => {
    const board = inPhase('MOVEMENT', [U({ thisTurn: { done: ['BEGAN_FLEEING'] } }), red('N', 2, 2, 60, 10)]);
    expect(codes(refusal('rally', board, { unit: 'U' }, asking))).toEqual(['NOT_FLEEING']);
  });

  it('leaves a feigned flight unshaken', () => {
    expect(rule('rally', [U({ feigning: true })], { unit: 'U' }, passes).piece('U')).not.toHaveProperty('shaken');
  });
});
