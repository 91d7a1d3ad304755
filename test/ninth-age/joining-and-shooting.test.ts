/** March and Shoot counts only for those that had it as they marched, whoever joins whom afterwards. */
import { blue, dice, inPhase, red, rule, times } from '../support/ninth-age.js';

const light = { specialRules: ['LIGHT_TROOPS'] };
const archers = (more = {}) => blue('U', 3, 1, 20, 10, 0, { profile: 'archers', ...more });
const hero = ({ stats = {}, ...more } = {}) =>
  blue('H', 1, 1, 20, 7, 0, { profile: 'hero', stats: { shootingWeapon: 'bow', ...stats }, ...more });
const marchIn = { unit: 'H', march: true, join: { unit: 'U', widen: true } };

function shooters(units, moves, shots) {
  const start = inPhase('MOVEMENT', [...units, red('N', 5, 1, 20, 22, 180)]);
  const { board } = rule(
    'advance',
    moves.reduce((now, move) => rule('move', now, move).board, start),
    {},
  );
  const shot = { shots: [{ shooter: 'U', target: 'N' }] };
  return rule('shoot', board, shot, dice('to-hit', ...times(shots, 1))).outcome.volleys.map(({ shooter }) => shooter);
}

it('a Character who marches into Light Troops gains their rule too late to shoot', () => {
  expect(shooters([archers(light), hero()], [marchIn], 3)).toEqual(['U']);
});

it('one with Light Troops of his own shoots after marching into any unit', () => {
  expect(shooters([archers(), hero(light)], [marchIn], 4)).toEqual(['U', 'H']);
});

it('Light Troops that have marched still shoot when a Character without the rule joins them', () => {
  const moves = [{ unit: 'U', march: true, path: [{ forward: 1 }] }, marchIn];
  expect(shooters([archers(light), hero({ stats: { type: 'CAVALRY' } })], moves, 3)).toEqual(['U']);
});
