import { distance } from '../../../src/engine/geometry/points.js';
import { completeStats } from '../../../src/systems/bfg/model/stats.js';
import { profiles } from '../../../src/systems/bfg/profiles.js';
import { respond } from '../bfg.js';

export const statsOf = (ship) => completeStats({ ...profiles.rows[ship.profile], ...ship.stats });
export const weaponsOf = (ship, ...kinds) => statsOf(ship).weapons.filter(({ kind }) => kinds.includes(kind));
export const inPlay = ({ state = 'IN_PLAY' }) => state === 'IN_PLAY';
export const isHulk = ({ state }) => state === 'DRIFTING_HULK' || state === 'BLAZING_HULK';
export const baseGap = (a, b) => distance(a, b) - (statsOf(a).baseSize + statsOf(b).baseSize) / 20;
export const nearestFirst = (from, pieces) => pieces.toSorted((a, b) => distance(from, a) - distance(from, b));
export const broken = (ruling, ...codes) => ruling.violations?.find(({ code }) => codes.includes(code));

function frozen(value) {
  if (typeof value === 'object' && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A client's view of one battle: the latest board, and a way to send actions. */
export class Game {
  sent = 0;

  constructor({ seed, ruleset, watch }, random, board) {
    Object.assign(this, { seed, ruleset, watch, random, board });
  }

  get side() {
    return this.board.turn.activeSide;
  }

  get ordnance() {
    return (this.board.ordnance ?? []).filter(inPlay);
  }

  piece(id) {
    return [...this.board.ships, ...(this.board.ordnance ?? [])].find((piece) => piece.id === id);
  }

  /** Each ship of the active side that is still fighting when its turn comes, as it then stands. */
  *fleet() {
    for (const { id } of this.random.shuffled(this.board.ships.filter(({ side }) => side === this.side)))
      if (inPlay(this.piece(id))) yield this.piece(id);
  }

  enemiesOf(piece) {
    return nearestFirst(
      piece,
      this.board.ships.filter((ship) => ship.side !== piece.side && inPlay(ship)),
    );
  }

  matesOf({ id, squadron }) {
    return this.board.ships.filter((ship) => squadron && ship.squadron === squadron && ship.id !== id && inPlay(ship));
  }

  /** Sends an action, answers its questions at random, and keeps the board of the last ruling, which it returns. */
  send(id, action) {
    let request = { board: this.board, action, dice: { seed: `${this.seed}/${this.sent++}` } };
    for (;;) {
      const ruling = this.ask(id, request);
      if (ruling.status === 'RESOLVED') this.board = ruling.board;
      if (ruling.status !== 'PENDING') return ruling;
      const { pending, replay } = ruling;
      const { id: choose } = this.random.pick(pending.options);
      const answer = { for: pending.for, ...(pending.unit && { unit: pending.unit }), choose };
      request = { ...request, ...replay, decisions: [...replay.decisions, answer] };
    }
  }

  succeeds(id, action) {
    return this.send(id, action).status === 'RESOLVED';
  }

  /** The request is frozen, so any attempt to change it throws. */
  ask(id, request) {
    try {
      const ruling = respond(id, frozen(request), this.ruleset);
      this.watch({ id, request, ruling });
      return ruling;
    } catch (error) {
      error.message = `${id} ${JSON.stringify(request.action)}, seed ${request.dice.seed}: ${error.message}`;
      throw Object.assign(error, { action: id, request });
    }
  }
}
