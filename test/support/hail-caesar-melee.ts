/** A few words for a round of melee between red's `a` at (30, 20) and blue's `b` at (30, 22), front to front. */
import { blue, dice, diceFor, faces, red, rule } from './hail-caesar.js';

export const a = (profile = 'medium-infantry', more = {}) => red('a', profile, 30, 20, more);
export const b = (profile = 'medium-infantry', more = {}) => blue('b', profile, 30, 22, more);

/** Medium infantry, to stand about them. */
export const friend = (id, x, y, more = {}) => red(id, 'medium-infantry', x, y, more);
export const foe = (id, x, y, more = {}) => blue(id, 'medium-infantry', x, y, more);

export const fight = (board, ...script) => rule('fight', board, { unit: 'a' }, ...script);

/** Script item: a unit throws so many dice, of which `hits` are 5s and the rest 1s. */
export const throws = (unit, count, hits = 0) => diceFor(unit, 'to-hit', ...faces(count, hits));

/** Script item: a unit fails so many saves. */
export const suffers = (unit, count) => diceFor(unit, 'morale-save', ...faces(count));

export const tests = (unit, ...rolled) => diceFor(unit, 'break-test', ...rolled);

/** Script items for six dice a side. The loser takes one casualty, so its 4 and 4 score 7: infantry give ground. */
export const beats = (winner, loser, ...rolled) => [
  throws(winner, 6, 1),
  suffers(loser, 1),
  throws(loser, 6),
  dice('break-test', ...rolled),
];

export const textsOf = ({ steps }) => steps.map(({ text }) => text);

/** Each throw to hit, as "a>b 6@4": the striker, its target, the dice and the score needed. */
export const blowsOf = (ruling) =>
  ruling.stepsFor('to-hit').map((step) => `${step.unit}>${step.target} ${step.faces.length}@${step.needed}`);

export const inMelee = (units) => ({ units, turn: { activeSide: 'red', phase: 'MELEE' } });

export const box = (id, kind, left, bottom, right, top) => ({
  id,
  kind,
  outline: [
    { x: left, y: bottom },
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
  ],
});

/** The same position turned clockwise about (30, 21), and rounded to a hundredth of an inch as an app would. */
export function turned(units, degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const round = (value) => Math.round(value * 100) / 100;
  return units.map(({ x, y, heading, ...rest }) => ({
    ...rest,
    x: round(30 + (x - 30) * cos + (y - 21) * sin),
    y: round(21 - (x - 30) * sin + (y - 21) * cos),
    heading: heading + degrees,
  }));
}
