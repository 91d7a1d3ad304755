/** A seeded bot that plays both sides of a whole battle, through the public actions alone. */
import { randomFrom } from '../bot/random.js';
import { deploy } from './armies.js';
import { BRAWL_TABLE, scatter } from './brawl.js';
import { chargePhase, meleePhase, shootingPhase } from './combat.js';
import { Game } from './game.js';
import { movementPhase } from './movement.js';
import { SCENARIOS } from './scenarios.js';

export { BRAWL_TABLE, randomFrom, SCENARIOS };

const PHASES = { CHARGE: chargePhase, MOVEMENT: movementPhase, SHOOTING: shootingPhase, MELEE: meleePhase };

function play(options, turns, setUp) {
  const random = randomFrom(options.seed);
  const game = new Game(options, random, setUp(random));
  for (;;) {
    const { phase = 'CHARGE' } = game.board.turn;
    PHASES[phase](game);
    const { outcome, violations } = game.send('advance', { from: phase });
    if (!outcome) throw new Error(`Battle ${game.seed} is stuck: ${violations.map(({ text }) => text).join(' ')}`);
    if (outcome.sidesInPlay.length < 2 || outcome.turn.number > turns) return outcome;
  }
}

/**
 * Plays until one army is destroyed or `turns` game turns are over, and returns the last `advance` outcome.
 * `watch` is given every `{ id, request, ruling }`. Throws if an action does, or if the turn cannot be moved on.
 */
export const playBattle = ({ scenario, turns = 6, table = { width: 72, depth: 36 }, ambushes = true, ...options }) =>
  play(options, turns, (random) => deploy(random, SCENARIOS[scenario], table, ambushes));

/** The same, from a crowded and haphazard start. */
export const playBrawl = ({ turns = 2, table = BRAWL_TABLE, ...options }) =>
  play(options, turns, (random) => scatter(random, table));
