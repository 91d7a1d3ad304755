import { distance } from '../../../src/engine/geometry/points.js';
import { Client } from '../bot/client.js';
import { referee } from '../hail-caesar.js';
import { formationOf, overlapOf, statsOf, troopOf } from './footprints.js';

export const inPlay = ({ state = 'IN_PLAY' }) => state === 'IN_PLAY';
export const did = (piece, deed) => piece.thisTurn?.done?.includes(deed) ?? false;
export const isTrain = (unit) => ['ARTILLERY', 'WAGONS'].includes(statsOf(unit).type);
export const paceOf = (unit) => troopOf(unit)[formationOf(unit) === 'OPEN_ORDER' ? 'openMove' : 'move'];

/** Near enough for choosing what to try. The referee has the last word. */
export const gapOf = (a, b) => -overlapOf(a, b);

const GRANTED = ['TESTUDO', 'WEDGE', 'PIGS_HEAD'];

export const formationsOf = (unit) => [
  ...troopOf(unit).formations,
  ...(troopOf(unit).opensForTerrain ? ['OPEN_ORDER'] : []),
  ...GRANTED.filter((formation) => unit.specialRules?.includes(formation)),
];

export class Game extends Client {
  constructor(options, random, board) {
    super(referee, options, random, board);
  }

  get units() {
    return this.board.units.filter(inPlay);
  }

  /** Each of these pieces that is still in play when its turn comes, as it then stands. */
  *each(pieces) {
    for (const { id } of this.random.shuffled(pieces)) if (inPlay(this.piece(id))) yield this.piece(id);
  }

  army() {
    return this.each(this.board.units.filter(({ side }) => side === this.side));
  }

  commanders() {
    return this.each(this.board.commanders.filter(({ side }) => side === this.side));
  }

  divisionOf({ division }) {
    return this.units.filter((unit) => unit.division === division);
  }

  /** Nearest first. */
  enemiesOf(piece) {
    return this.units.filter(({ side }) => side !== piece.side).sort((a, b) => distance(piece, a) - distance(piece, b));
  }

  touchesEnemy(unit) {
    return this.enemiesOf(unit).some((enemy) => gapOf(unit, enemy) < 0.03);
  }

  inBrokenDivision({ division }) {
    return this.board.armies?.some(({ brokenDivisions }) => brokenDivisions.includes(division)) ?? false;
  }
}
