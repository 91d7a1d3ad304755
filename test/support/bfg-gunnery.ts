/** A firing range: the firer stands in the middle of the table heading up it, and its target lies to starboard. */
import { attempt, dice, refusal, rule, ship } from './bfg.js';

const HEADINGS = { closing: 270, 'moving away': 90, abeam: 0 };

export const firer = (profile, more = {}) => ship(profile, 90, 60, 0, more);

/** A ship `range` cm to the firer's right, showing it this aspect. */
export const toStarboard = (profile, range, aspect = 'closing', more = {}) =>
  ship(profile, 90 + range, 60, HEADINGS[aspect], more);

/** A Chaos cruiser, `gunship`, with only these weapons, to starboard unless they say otherwise. */
export const gunship = (weapons, more = {}) =>
  firer('murder', {
    id: 'gunship',
    stats: { weapons: weapons.map((weapon) => ({ mount: 'STARBOARD', ...weapon })) },
    ...more,
  });

export const batteries = (strength, more = {}) => ({ kind: 'BATTERIES', strength, range: 60, ...more });
export const lances = (strength, more = {}) => ({ kind: 'LANCES', strength, range: 60, ...more });
export const bombardment = (strength) => ({ kind: 'BOMBARDMENT_CANNON', strength, range: 30 });

export const shot = (shooter, target, ...weapons) => ({ shooter, target, weapons });
export const share = (shooter, target, weapon, strength) => ({ shooter, target, split: [{ weapon, strength }] });

/** `shots` is one shot or a list of them. */
const asAction = (shots) => ({ shots: [shots].flat() });
export const shoot = (board, shots, ...script) => rule('shoot', board, asAction(shots), ...script);
export const tryToShoot = (board, shots, ...script) => attempt('shoot', board, asAction(shots), ...script);
export const refusedShot = (board, shots, ...script) => refusal('shoot', board, asAction(shots), ...script);

export const times = (count, face) => Array(count).fill(face);
export const misses = (roll, count) => dice(roll, ...times(count, 1));
export const noCriticals = (count) => misses('critical-check', count);

/** How many dice a shot asks for. */
export function diceOf(board, shots, ...script) {
  const { status, pending, outcome, violations } = tryToShoot(board, shots, ...script);
  expect(violations).toBeUndefined();
  if (status === 'RESOLVED') return outcome.volleys[0].dice;
  expect(pending.for).toMatch(/-hit$/);
  return pending.count;
}

/** The gunship scores exactly this many lance hits on `target`, among any other ships and things on `board`. */
export function lanceHits(count, target, board, ...script) {
  const ships = [gunship([lances(count)]), target, ...(board.ships ?? [])];
  const hits = dice('lance-hit', ...times(count, 6));
  return shoot({ ...board, ships }, shot('gunship', target.id, 'starboard-lances'), hits, ...script);
}

export const marker = (x, y, id = `marker-${x}-${y}`.replaceAll('.', '-')) => ({ id, x, y });
export const feature = (kind, x, y, radius) => ({ id: 'feature', kind, circle: { x, y, radius } });
export const shootingPhase = (activeSide) => ({ activeSide, phase: 'SHOOTING' });

export const stepOf = (ruling, id) => ruling.steps.find((step) => step.rule === id);
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Two faces that make a total. */
export const twoDice = (total) => [Math.ceil(total / 2), Math.floor(total / 2)];
