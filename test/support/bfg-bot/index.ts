/** A seeded bot that plays both sides of a whole battle, through the public actions alone. */
import { randomFrom } from '../bot/random.js';
import { distance } from '../../../src/engine/geometry/points.js';
import { deploy, SCENARIOS } from './fleets.js';
import { Game, inPlay } from './game.js';
import { movementPhase, payDues } from './movement.js';
import { ordnancePhase } from './ordnance.js';
import { shootingPhase } from './shooting.js';

export { randomFrom, SCENARIOS };

const MOST_REFUSALS = 6;

function endPhase(game) {
  const { random } = game;
  const boarders = game.board.ships.filter((ship) => inPlay(ship) && ship.boarding);
  for (const { id, side, boarding } of boarders.filter(() => random.chance(0.7))) {
    const allies = boarders.filter(
      (one) => one.id !== id && one.side === side && one.boarding.target === boarding.target,
    );
    game.send('board', {
      ship: id,
      with: random.chance(0.7) ? allies.map((one) => one.id) : [],
      target: boarding.target,
    });
  }
  for (const ship of game.fleet()) {
    const [enemy] = game.enemiesOf(ship);
    if (enemy && distance(ship, enemy) < 10) game.send('teleport', { ship: ship.id, target: enemy.id });
  }
  if (random.chance(0.5)) game.send('end-phase', {});
}

const PHASES = { MOVEMENT: movementPhase, SHOOTING: shootingPhase, ORDNANCE: ordnancePhase, END: endPhase };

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

/**
 * Plays until one fleet is beaten or `turns` game turns are over, and returns the last `advance` outcome.
 * `watch` is given every `{ id, request, ruling }`. Throws if an action does, or if the turn cannot be moved on.
 */
export function playBattle({ scenario, turns = 6, table = { width: 180, depth: 120 }, ...options }) {
  const random = randomFrom(options.seed);
  const game = new Game(options, random, deploy(random, SCENARIOS[scenario], table));
  game.send('roll-leadership', {});
  for (;;) {
    const { phase = 'MOVEMENT' } = game.board.turn;
    PHASES[phase](game);
    const outcome = advance(game, phase);
    if (outcome.sidesInPlay.length < 2 || outcome.turn.number > turns) return outcome;
  }
}
