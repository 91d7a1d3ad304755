import { distance } from '../../../src/engine/geometry/points.js';

export const inPlay = ({ state = 'IN_PLAY' }) => state === 'IN_PLAY';
export const did = (piece, deed) => piece.thisTurn?.done?.includes(deed) ?? false;

function frozen(value) {
  if (typeof value === 'object' && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** A client's view of one battle: the latest board, and a way to send actions. */
export class Client {
  sent = 0;

  /** `watch` is given every `{ id, request, ruling }`. */
  constructor(referee, { seed, ruleset, watch }, random, board) {
    Object.assign(this, { referee, seed, ruleset, watch, random, board });
  }

  get side() {
    return this.board.turn.activeSide;
  }

  piece(id) {
    return this.referee.piecesOf(this.board).find((piece) => piece.id === id);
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

  /** Sends a fresh plan until one is allowed. */
  attempt(id, plan, tries = 3) {
    for (let tried = 0; tried < tries; tried++) if (this.succeeds(id, plan())) return true;
    return false;
  }

  /** The request is frozen, so any attempt to change it throws. */
  ask(id, request) {
    try {
      const ruling = this.referee.respond(id, frozen(request), this.ruleset);
      this.watch({ id, request, ruling });
      return ruling;
    } catch (error) {
      error.message = `${id} ${JSON.stringify(request.action)}, seed ${request.dice.seed}: ${error.message}`;
      throw Object.assign(error, { action: id, request });
    }
  }
}

/** For a game of `units`, which a subclass lists. */
export class ArmyClient extends Client {
  /** Each of these pieces that is still in play when its turn comes, as it then stands. */
  *each(pieces) {
    for (const { id } of this.random.shuffled(pieces)) if (inPlay(this.piece(id))) yield this.piece(id);
  }

  /** Nearest first. */
  enemiesOf(piece) {
    return this.units.filter(({ side }) => side !== piece.side).sort((a, b) => distance(piece, a) - distance(piece, b));
  }

  /** Sends the shots, and again without any that are refused. */
  fire(shots) {
    const { violations } = this.send('shoot', { shots });
    const allowed = shots.filter(({ shooter }) => !violations?.some(({ unit }) => unit === shooter));
    if (allowed.length > 0 && allowed.length < shots.length) this.fire(allowed);
  }
}
