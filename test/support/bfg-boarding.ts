import { attempt, dice, ship } from './bfg.js';

// Small bases are 3.2 cm across, so all of these touch the ship at (50, 50).
export const middle = (profile, more = {}) => ship(profile, 50, 50, 0, more);
export const left = (profile, more = {}) => ship(profile, 46.8, 50, 0, more);
export const right = (profile, more = {}) => ship(profile, 53.2, 50, 0, more);

export const lunarBoards = { ship: 'lunar', target: 'murder' };
export const murderBoards = { ship: 'murder', target: 'lunar' };
export const scoresOf = (ruling) => ruling.stepsFor('boarding-roll').map(({ total }) => total);
export const valuesOf = (ruling) =>
  ruling.steps.filter((step) => step.rule === 'boarding-value').map(({ measurement }) => measurement.value);
export const criticalsNeed = (ruling) => ruling.stepsFor('boarding-critical').map(({ unit, needed }) => [unit, needed]);
export const codes = (violations) => violations.map(({ code }) => code);
export const noCriticals = (ships = 2) => dice('boarding-critical', ...Array(ships).fill(1));

/** Each side's modifiers, and the boarding values, read from a fight on level dice. */
export function sizeUp(board, action, ...script) {
  const ruling = attempt('board', board, action, dice('boarding-roll', 3, 3), ...script);
  const [attack, defence] = ruling
    .stepsFor('boarding-roll')
    .map(({ modifiers = [] }) => modifiers.map(({ value }) => value));
  return { values: valuesOf(ruling), attack, defence, houseRules: ruling.houseRules };
}
