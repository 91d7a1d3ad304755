import { distance } from '../../../src/engine/geometry/points.js';
import { completeStats } from '../../../src/systems/bfg/model/stats.js';
import { profiles } from '../../../src/systems/bfg/profiles.js';
import { referee } from '../bfg.js';
import { Client } from '../bot/client.js';

export const statsOf = (ship) => completeStats({ ...profiles.rows[ship.profile], ...ship.stats });
export const weaponsOf = (ship, ...kinds) => statsOf(ship).weapons.filter(({ kind }) => kinds.includes(kind));
export const inPlay = ({ state = 'IN_PLAY' }) => state === 'IN_PLAY';
export const isHulk = ({ state }) => state === 'DRIFTING_HULK' || state === 'BLAZING_HULK';
export const baseGap = (a, b) => distance(a, b) - (statsOf(a).baseSize + statsOf(b).baseSize) / 20;
export const nearestFirst = (from, pieces) => pieces.toSorted((a, b) => distance(from, a) - distance(from, b));
export const broken = (ruling, ...codes) => ruling.violations?.find(({ code }) => codes.includes(code));

export class Game extends Client {
  constructor(options, random, board) {
    super(referee, options, random, board);
  }

  get ordnance() {
    return (this.board.ordnance ?? []).filter(inPlay);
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
}
