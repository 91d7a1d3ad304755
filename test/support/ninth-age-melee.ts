/** Ninth Age combats drawn along the line y = 21, with blue A below it and red B above. */
import { blue, dice, red, rule, times } from './ninth-age.js';

export const fight = (board, ...script) => rule('fight', board, { unit: 'A' }, ...script);

export const inch = { width: 25.4, depth: 25.4 };

const steady = { specialRules: ['UNBREAKABLE'] };

/** It is Unbreakable unless given other rules, so that a test of blows needs no Break Test. */
export const A = (files, ranks, stats = {}, more = {}) =>
  blue('A', files, ranks, 20, 21 - ranks / 2, 0, { ...steady, stats: { bodyArmour: 'NONE', ...stats }, ...more });

/** As A, but it makes no attacks unless given some. */
export const B = (files, ranks, stats = {}, more = {}) =>
  red('B', files, ranks, 20, 21 + ranks / 2, 180, {
    ...steady,
    stats: { attacks: 0, bodyArmour: 'NONE', ...stats },
    ...more,
  });

/** Any other unit that makes no attacks. */
export const idle = (unit, stats = {}) => ({
  ...steady,
  ...unit,
  stats: { attacks: 0, bodyArmour: 'NONE', ...stats },
});

/** A Character with 3 Health Points, Discipline 9 and no attacks, in that unit. */
export const heroIn = (unit, id, stats = {}, more = {}) => ({
  id,
  side: unit.side,
  profile: 'hero',
  base: inch,
  joined: unit.id,
  x: 0,
  y: 0,
  specialRules: unit.specialRules?.filter((name) => ['UNBREAKABLE', 'UNSTABLE', 'UNDEAD'].includes(name)),
  stats: { attacks: 0, bodyArmour: 'NONE', ...stats },
  ...more,
});

/** Unused dice fail a test, so this also says exactly how many attacks are made. */
export const misses = (count) => dice('to-hit', ...times(count, 1));

export const kills = (count) => [dice('to-hit', ...times(count, 6)), dice('to-wound', ...times(count, 6))];

export const needed = (ruling, roll) => ruling.stepsFor(roll).map((step) => step.needed);

export const scores = (ruling) => ruling.outcome.scores.map(({ score }) => score);

export const texts = (ruling) => ruling.steps.map(({ text }) => text);

/** The same units, turned clockwise about (20, 21) and rounded as an app would send them. */
export function turned(units, degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return units.map((unit) => ({
    ...unit,
    x: Number((20 + (unit.x - 20) * cos + (unit.y - 21) * sin).toFixed(2)),
    y: Number((21 - (unit.x - 20) * sin + (unit.y - 21) * cos).toFixed(2)),
    heading: Number(((unit.heading ?? 0) + degrees).toFixed(1)),
  }));
}
