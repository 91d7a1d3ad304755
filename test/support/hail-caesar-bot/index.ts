/** A seeded bot that plays both sides of a whole battle, through the public actions alone. */
import { randomFrom } from '../bot/random.js';
import { deploy } from './armies.js';
import { BRAWL_TABLE, scatter } from './brawl.js';
import { meleePhase, shootingPhase } from './combat.js';
import { commandPhase, payDues } from './command.js';
import { Game } from './game.js';
import { SCENARIOS } from './scenarios.js';

export { randomFrom, SCENARIOS };

const MOST_REFUSALS = 8;

const PHASES = { COMMAND: commandPhase, SHOOTING: shootingPhase, MELEE: meleePhase };

function advance(game, from) {
  for (let refusals = 1; ; refusals++) {
    const { outcome, violations } = game.send('advance', { from });
    if (outcome) return outcome;
    if (refusals === MOST_REFUSALS) {
      const reasons = violations.map(({ text }) => text).join(' ');
      throw Object.assign(new Error(`Battle ${game.seed} is stuck: ${reasons}`), { board: game.board });
    }
    for (const violation of violations) payDues(game, violation);
  }
}

function play(options, turns, setUp) {
  const random = randomFrom(options.seed);
  const game = new Game(options, random, setUp(random));
  for (;;) {
    const { phase = 'COMMAND' } = game.board.turn;
    PHASES[phase](game);
    const outcome = advance(game, phase);
    if (outcome.sidesInPlay.length < 2 || outcome.turn.number > turns) return outcome;
  }
}

/**
 * Plays until one army is broken or `turns` game turns are over, and returns the last `advance` outcome.
 * `watch` is given every `{ id, request, ruling }`. Throws if an action does, or if the turn cannot be moved on.
 */
export const playBattle = ({ scenario, turns = 6, table = { width: 72, depth: 48 }, ...options }) =>
  play(options, turns, (random) => deploy(random, SCENARIOS[scenario], table));

/** The same, from a crowded and haphazard start. */
export const playBrawl = ({ turns = 2, table = BRAWL_TABLE, ...options }) =>
  play(options, turns, (random) => scatter(random, table));
