import { codes, left, middle, noCriticals, right, sizeUp } from '../support/bfg-boarding.js';
import { dice, refusal, rule } from '../support/bfg.js';

describe('escorts that board one ship', () => {
  const turn = { activeSide: 'imperial', phase: 'END' };
  const declared = { squadron: 'pack', boarding: { target: 'murder' } };
  const beside = (cobra) => [left('sword', declared), right('cobra', cobra), middle('murder')];
  const alone = { ship: 'sword', target: 'murder' };

  it.each([
    ['with a turn', { ships: beside(declared), turn }],
    ['without one', beside(declared)],
  ])('fight as one squadron, %s', (_, board) => {
    expect(codes(refusal('board', board, alone))).toEqual(['SQUADRON_BOARDS_TOGETHER']);
    expect(sizeUp(board, { ...alone, with: ['cobra'] }).values).toEqual([2, 10]);
  });

  it.each([
    ['is of another squadron', { ...declared, squadron: 'other' }],
    ['touches the target but has not declared', { squadron: 'pack' }],
  ])('may leave out an escort that %s', (_, cobra) => {
    expect(sizeUp({ ships: beside(cobra), turn }, alone).values).toEqual([1, 10]);
  });

  it('do not bind a squadron of capital ships', () => {
    const ships = [left('lunar', declared), right('gothic', declared), middle('murder')];
    expect(sizeUp({ ships, turn }, { ship: 'lunar', target: 'murder' }).values).toEqual([8, 10]);
  });
});

it.each([
  ['en', 'The round goes to lunar, gothic by 1: Stalemate.'],
  ['ru', 'Раунд за lunar, gothic с разницей 1: равный бой.'],
])('the result reads well for several boarders in %s', (locale, text) => {
  // 16 against 10 is +1, and so is Chaos.
  const action = { ship: 'lunar', with: ['gothic'], target: 'murder' };
  const ships = [left('lunar'), right('gothic'), middle('murder')];
  const { steps } = rule('board', ships, action, dice('boarding-roll', 4, 3), noCriticals(3), { locale });
  expect(steps.map((step) => step.text)).toContain(text);
});
