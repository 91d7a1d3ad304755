/** Words for drawing ordnance. */
import { dice, rule } from './bfg.js';

export const salvo = (strength, x, y, heading = 0, more = {}) => ({
  id: 'salvo',
  side: 'imperial',
  kind: 'TORPEDOES',
  strength,
  x,
  y,
  heading,
  ...more,
});

export const wave = (craft, x, y, more = {}) => ({
  id: 'wave',
  side: 'imperial',
  kind: 'ATTACK_CRAFT',
  craft,
  x,
  y,
  ...more,
});

export const enemyWave = (craft, x, y, more = {}) => wave(craft, x, y, { id: 'enemy', side: 'chaos', ...more });

const several = (craft) => (count) => Array(count).fill(craft);
export const fighters = several('FIGHTER');
export const bombers = several('BOMBER');
export const boats = several('ASSAULT_BOAT');
export const thunderhawks = several('THUNDERHAWK');
export const torpedoBombers = several('TORPEDO_BOMBER');

/** Script items: so many dice, all failing. */
export const misses = (roll, count) => dice(roll, ...Array(count).fill(1));
export const noCriticals = (count) => misses('critical-check', count);

export const flySalvo = (board, ...script) => rule('move-ordnance', board, { ordnance: 'salvo' }, ...script);
export const flyAt = (towards, board, ...script) =>
  rule('move-ordnance', board, { ordnance: 'wave', towards }, ...script);

export const codesOf = (violations) => violations.map(({ code }) => code);
export const turnOf = (activeSide, phase) => ({ activeSide, phase });
