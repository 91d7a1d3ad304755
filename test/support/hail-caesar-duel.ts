/** Positions that the tests of special rules and house rules share. Red's `a` faces blue's `b`. */
import { blue, commander, diceFor, faces, red, rule } from './hail-caesar.js';

export const a = (profile, more) => red('a', profile, 30, 20, more);

/** Its front is `inches` from the front of `a`. */
export const b = (profile, more, inches = 0) => blue('b', profile, 30, 22 + inches, more);

export const charging = { charging: true };
export const led = (...units) => ({ units, commanders: [commander(30, 16)] });

export const ADVANCE = { units: [{ unit: 'a', path: [{ forward: 18 }] }] };
export const CHARGE = { units: [{ unit: 'a', charge: 'b' }] };
export const SHOTS = { shots: [{ shooter: 'a', target: 'b' }] };

export const fight = (board, ...script) => rule('fight', board, { unit: 'a' }, ...script);
export const shoot = (board, ...script) => rule('shoot', board, SHOTS, ...script);

export const hitting = (unit, ...rolled) => diceFor(unit, 'to-hit', ...rolled);
export const saving = (unit, ...rolled) => diceFor(unit, 'morale-save', ...rolled);
export const misses = (unit, count) => hitting(unit, ...faces(count));

/** `unit` throws so many dice, and its enemy fails to save every hit. */
export const causes = (unit, count, lost) => [
  hitting(unit, ...faces(count, lost)),
  saving(unit === 'a' ? 'b' : 'a', ...faces(lost)),
];

/** The score that each of a unit's throws for a roll needed. */
export const needs = (ruling, unit, roll) =>
  ruling
    .stepsFor(roll)
    .filter((step) => step.unit === unit)
    .map(({ needed }) => needed);

export const testers = (ruling) => ruling.stepsFor('break-test').map(({ unit }) => unit);
export const saidBy = (ruling, id) => ruling.steps.filter((step) => step.rule === id).map(({ text }) => text);
