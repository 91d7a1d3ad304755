import { at, attempt, blue, codes, dice, red, refusal, rule, thirdEdition } from '../support/ninth-age.js';

const hero = (id, side, joined, file) => ({
  id,
  side,
  profile: 'hero',
  base: { width: 25.4, depth: 25.4 },
  joined,
  file,
  x: 0,
  y: 0,
});

describe('a freed unit', () => {
  const P = (more = {}) => blue('P', 5, 2, 20, 20, 0, { postCombat: ['PIVOT', 'REFORM'], ...more });

  it('pivots and rearranges its Front Rank models at no cost', () => {
    const action = { unit: 'P', heading: 90, frontRank: [{ unit: 'lord', file: 1 }] };
    const ruling = rule('post-combat-pivot', [P({ models: 9 }), hero('lord', 'blue', 'P', 3)], action);
    expect(ruling.piece('lord')).toMatchObject(at(20.5, 22, 90));
    expect(ruling.piece('P')).not.toHaveProperty('noCharge');
    expect(ruling.piece('P')).not.toHaveProperty('scoringLost');
    expect(ruling.steps.map((step) => step.rule)).toEqual(['post-combat']);
  });

  it('must end more than an inch from others, and on the table', () => {
    const turn = { unit: 'P', heading: 90 };
    expect(codes(refusal('post-combat-pivot', [P(), red('N', 2, 2, 20, 24.5)], turn))).toEqual(['TOO_CLOSE']);
    expect(attempt('post-combat-pivot', [P(), red('N', 2, 2, 20, 24.51)], turn).status).toBe('RESOLVED');
    expect(codes(refusal('post-combat-pivot', [P({ y: 2 })], turn))).toEqual(['BAD_PLACE']);
  });

  it('is held to its March Rate in a reform, and not in a pivot', () => {
    const line = [P({ models: 20, files: 20 })];
    expect(codes(refusal('post-combat-reform', line, { unit: 'P', heading: 90 }))).toEqual(['MODEL_TOO_FAR']);
    expect(rule('post-combat-pivot', line, { unit: 'P', heading: 90 }).piece('P').heading).toBe(90);
  });

  it('may reform though Shaken', () => {
    expect(rule('post-combat-reform', [P({ shaken: true })], { unit: 'P', files: 2 }).piece('P')).toMatchObject({
      files: 2,
      noCharge: 'NEXT_TURN',
      scoringLost: 'THIS_TURN',
    });
  });

  it('waits for the flight and the pursuit', () => {
    const units = [P({ combat: 'P' }), red('E', 2, 2, 40, 22, 180, { broken: true, combat: 'P' })];
    expect(codes(refusal('post-combat-pivot', units, { unit: 'P' }))).toEqual(['PURSUE_FIRST']);
  });

  it("ends its combat's overruns by manoeuvring", () => {
    const open = { combat: 'P', postCombat: ['PIVOT', 'REFORM', 'OVERRUN'] };
    const { board } = rule('post-combat-pivot', [P(open), blue('Q', 2, 2, 30, 20, 0, open)], {
      unit: 'P',
      heading: 90,
    });
    expect(codes(refusal('pursue', board, { pursuits: [{ unit: 'Q' }] }))).toEqual(['CANNOT_OVERRUN']);
    expect(attempt('post-combat-pivot', board, { unit: 'Q' }).status).toBe('RESOLVED');
  });

  it('is told why it may not', () => {
    const why = (units, ...script) => refusal('post-combat-reform', units, { unit: 'P' }, ...script)[0].text;
    expect(why([P(), red('N', 2, 2, 20, 22, 180)])).toMatch(/it is engaged/);
    expect(why([P()], thirdEdition)).toMatch(/no Post-Combat Reform/);
  });
});

describe('a Combat Reform', () => {
  const P = (more = {}) => blue('P', 4, 3, 20, 19.5, 0, { postCombat: ['COMBAT_REFORM'], ...more });
  const N = (more = {}) => red('N', 6, 2, 20, 22, 180, more);
  const widen = { unit: 'P', files: 6, to: { x: 20, y: 20, heading: 0 } };
  const shift = (x, y = 19.5, heading = 0) => ({ unit: 'P', to: { x, y, heading } });
  const why = (units, action) =>
    refusal('combat-reform', units, action)
      .map(({ text }) => text)
      .join(' ');

  it('needs no test from a winner, and is made once', () => {
    const { board, piece } = rule('combat-reform', [P(), N()], widen);
    expect(piece('P')).toMatchObject({ ...at(20, 20), files: 6 });
    expect(codes(refusal('combat-reform', board, widen))).toEqual(['CANNOT_REFORM']);
  });

  it("needs a loser's test, less the difference", () => {
    const tested = (...faces) =>
      rule('combat-reform', [P({ lostBy: 2 }), N()], widen, dice('combat-reform-test', ...faces));
    expect(tested(2, 3).piece('P').files).toBe(6);
    expect(tested(3, 3).piece('P')).toMatchObject({ ...at(20, 19.5), files: 4 });
  });

  it('may turn to face an enemy in the flank', () => {
    const units = [P(), red('N', 3, 2, 23, 19.5, 270)];
    expect(rule('combat-reform', units, shift(20.5, 19.5, 90)).piece('P')).toMatchObject(at(20.5, 19.5, 90));
  });

  it('keeps every enemy model, as many of its own, and its Characters in contact', () => {
    const narrow = N({ models: 4, files: 2 });
    expect(why([P(), N()], shift(20.5))).toMatch(/a model of N would lose contact/);
    expect(why([P(), narrow], shift(21))).toMatch(/3 models in contact, and had 4/);
    const led = [P({ models: 11, files: 6, y: 20 }), narrow, hero('lord', 'blue', 'P', 3)];
    expect(why(led, { ...shift(20, 20), frontRank: [{ unit: 'lord', file: 1 }] })).toMatch(/lord would lose contact/);
  });

  it('stays on the same facing, and touches no new enemy', () => {
    expect(why([P(), N()], shift(20, 24.5, 180))).toMatch(/flush with the front of N/);
    expect(codes(refusal('combat-reform', [P(), N(), red('M', 2, 1, 24, 19)], widen))).toContain('TOO_CLOSE');
  });

  it('is not for a unit that fights two ways', () => {
    expect(why([P(), N(), red('M', 2, 2, 20, 17)], widen)).toMatch(/more than one facing/);
  });
});
