/** Each rule of `starter/hail-caesar-summary`, beside the base rule that it replaces. */
import {
  a,
  ADVANCE,
  b,
  causes,
  CHARGE,
  charging,
  fight,
  hitting,
  led,
  misses,
  needs,
  saving,
  shoot,
  testers,
} from '../support/hail-caesar-duel.js';
import { asking, attempt, choose, dice, faces, having, literally, refusal, rule } from '../support/hail-caesar.js';
import { shippedDocument } from '../support/rulings.js';

const EQUAL = dice('order-test', 4, 4);
const archers = a('medium-archers');
const wedge = { formation: 'WEDGE', ...having('WEDGE') };
const chargeAt = (unit, inches, ...script) => rule('order', led(unit, b('warband', {}, inches)), CHARGE, ...script);

/** The ruling, which must credit this house rule. */
function crediting(id, ruling) {
  expect(ruling.houseRules).toContain(id);
  return ruling;
}

const READINGS = {
  'heavy-infantry-save': (id) => {
    const board = [archers, b('heavy-infantry', {}, 10)];
    const scores = (ruling) => [...needs(ruling, 'a', 'to-hit'), ...needs(ruling, 'b', 'morale-save')];
    const script = [hitting('a', 5, 1, 1), saving('b', 6)];
    expect(scores(shoot(board, ...script))).toEqual([5, 4]);
    expect(scores(crediting(id, shoot(board, ...script, literally)))).toEqual([4, 3]);
  },

  'square-save': (id) => {
    const square = { formation: 'SQUARE' };
    const board = [a('medium-infantry'), b('medium-infantry', square)];
    const script = [hitting('a', ...faces(6, 1)), saving('b', 6), misses('b', 2)];
    expect(needs(fight(board, ...script), 'b', 'morale-save')).toEqual([4]);
    expect(needs(crediting(id, fight(board, ...script, literally)), 'b', 'morale-save')).toEqual([5]);
    const shot = shoot([archers, b('medium-infantry', square, 10)], hitting('a', 5, 1, 1), saving('b', 6), literally);
    expect(needs(shot, 'b', 'morale-save')).toEqual([4]);
  },

  'infantry-countercharge': (id) => {
    const board = led(a('medium-cavalry'), b('medium-infantry', {}, 8));
    const { options } = attempt('order', board, CHARGE, EQUAL, asking).pending;
    expect(options.map((option) => option.id)).toEqual(['STAND', 'CLOSING_SHOTS']);
    const ruling = rule('order', board, CHARGE, EQUAL, choose('charge-reaction', 'COUNTERCHARGE'), literally);
    expect(crediting(id, ruling).board.units).toMatchObject([
      { charging: true, disordered: false },
      { charging: true, disordered: true },
    ]);
  },

  sixes: (id) => {
    const board = [archers, b('medium-infantry', {}, 10)];
    const [oneSix, holds] = [[hitting('a', 6, 1, 1), saving('b', 6)], dice('break-test', 5, 5)];
    expect(testers(shoot(board, ...oneSix, holds))).toEqual(['b']);
    expect(testers(crediting(id, shoot(board, ...oneSix, literally)))).toEqual([]);
    // Disordered, over 12" and at open order, it needs 7.
    const hopeless = [{ ...archers, disordered: true }, b('light-infantry', { formation: 'OPEN_ORDER' }, 13)];
    expect(testers(shoot(hopeless, ...oneSix))).toEqual([]);
    expect(testers(crediting(id, shoot(hopeless, ...oneSix, holds, literally)))).toEqual(['b']);
  },

  'melee-test': (id) => {
    const board = [a('heavy-infantry'), b('heavy-infantry')];
    const script = [...causes('a', 7, 2), ...causes('b', 7, 3), dice('break-test', 6, 6)];
    expect(fight(board, ...script).stepsFor('break-test')).toMatchObject([{ total: 11 }]);
    expect(crediting(id, fight(board, ...script, literally)).stepsFor('break-test')).toMatchObject([{ total: 9 }]);
  },

  eager: (id) => {
    const eager = a('warband', having('EAGER'));
    const ends = (...script) =>
      [
        [1, 1],
        [4, 4],
        [5, 5],
      ].map((rolled) => chargeAt(eager, 24, dice('order-test', ...rolled), ...script));
    expect(ends().map((ruling) => ruling.piece('a').y)).toEqual([38, 26, 20]);
    expect(ends(literally).map((ruling) => crediting(id, ruling).piece('a').y)).toEqual([44, 32, 26]);
  },

  'frenzied-charge': (id) => {
    const frenzied = a('warband', having('FRENZIED_CHARGE'));
    expect(chargeAt(frenzied, 17, EQUAL).piece('a').y).toBe(37);
    expect(crediting(id, chargeAt(frenzied, 17, EQUAL, literally)).piece('a').y).toBe(26);
    const step = { units: [{ unit: 'a', path: [{ forward: 1 }] }] };
    expect(refusal('order', led(frenzied, b('warband', {}, 17)), step, literally)).toMatchObject([
      { code: 'MUST_CHARGE' },
    ]);
  },

  kontos: (id) => {
    const board = [a('cataphracts', charging), b('medium-infantry', { roundsFought: 1, wonLastRound: true })];
    const script = [misses('a', 9), misses('b', 6)];
    expect(needs(fight(board, ...script), 'b', 'to-hit')).toEqual([3]);
    expect(needs(crediting(id, fight(board, ...script, literally)), 'b', 'to-hit')).toEqual([4]);
  },

  militia: (id) => {
    const board = led(a('medium-infantry', having('MILITIA')));
    expect(rule('order', board, ADVANCE, EQUAL).piece('a').y).toBe(20);
    const ruling = crediting(id, rule('order', board, ADVANCE, literally));
    expect([ruling.piece('a').y, ruling.stepsFor('order-test'), ruling.outcome.ordersEnded]).toEqual([26, [], false]);
  },

  phalanx: (id) => {
    const board = [a('heavy-infantry', having('PHALANX')), b('heavy-infantry')];
    const draw = [...causes('a', 7, 3), ...causes('b', 7, 3)];
    const losses = (ruling) => ruling.board.units.map(({ casualties }) => casualties);
    expect([losses(fight(board, ...draw)), losses(crediting(id, fight(board, ...draw, literally)))]).toEqual([
      [3, 3],
      [1, 3],
    ]);
    const narrow = [misses('a', 7), ...causes('b', 7, 1)];
    expect(testers(fight(board, ...narrow))).toEqual([]);
    expect(testers(crediting(id, fight(board, ...narrow, dice('break-test', 6, 6), literally)))).toEqual(['a']);
  },

  stubborn: (id) => {
    const board = [archers, b('medium-infantry', having('STUBBORN'), 10)];
    const script = [hitting('a', 6, 6, 1), saving('b', 1, 1), dice('break-test', 1, 1)];
    expect(shoot(board, ...script, dice('morale-save-reroll', 5)).piece('b')).toMatchObject({
      casualties: 1,
      state: 'DESTROYED',
    });
    const ruling = crediting(id, shoot(board, ...script, dice('break-test-reroll', 4, 4), literally));
    expect(ruling.piece('b')).toMatchObject({ casualties: 2, state: 'IN_PLAY' });
  },

  'wedge-bonus': (id) => {
    const board = [archers, b('medium-infantry', wedge, 10)];
    const scores = (ruling) => [...needs(ruling, 'a', 'to-hit'), ...needs(ruling, 'b', 'morale-save')];
    const script = [hitting('a', 5, 1, 1), saving('b', 6)];
    expect(scores(shoot(board, ...script))).toEqual([4, 4]);
    expect(scores(crediting(id, shoot(board, ...script, literally)))).toEqual([3, 5]);
  },

  'wedge-point': (id) => {
    const board = [a('medium-infantry', wedge), b('medium-infantry')];
    const draw = [misses('a', 6), misses('b', 6)];
    expect([fight(board, ...draw).piece('b').y, crediting(id, fight(board, ...draw, literally)).piece('b').y]).toEqual([
      22, 28,
    ]);
  },

  'wild-fighters': (id) => {
    const board = [a('warband', having('WILD_FIGHTERS')), b('medium-infantry')];
    const rerolling = (count, ...script) =>
      fight(board, misses('a', 9), dice('to-hit-reroll', ...faces(count)), misses('b', 6), ...script);
    expect(rerolling(3).stepsFor('to-hit-reroll')[0].faces).toHaveLength(3);
    expect(crediting(id, rerolling(9, literally)).stepsFor('to-hit-reroll')[0].faces).toHaveLength(9);
  },
};

const { rules } = shippedDocument('starter/hail-caesar-summary@1');

it.each(rules.map(({ id }) => id))('%s gives the literal result', (id) => {
  READINGS[id](id);
});

it('leaves out none of the readings', () => {
  expect(rules.map(({ id }) => id)).toEqual(Object.keys(READINGS));
});

it('credits nothing in a ruling that it does not change', () => {
  expect(fight([a('warband'), b('warband')], misses('a', 9), misses('b', 9), literally).houseRules).toEqual([]);
});
