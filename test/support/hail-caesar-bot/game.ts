import { ArmyClient, inPlay } from '../bot/client.js';
import { referee } from '../hail-caesar.js';
import { formationOf, overlapOf, statsOf, troopOf } from './footprints.js';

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

export class Game extends ArmyClient {
  constructor(options, random, board) {
    super(referee, options, random, board);
  }

  get units() {
    return this.board.units.filter(inPlay);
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

  touchesEnemy(unit) {
    return this.enemiesOf(unit).some((enemy) => gapOf(unit, enemy) < 0.03);
  }

  inBrokenDivision({ division }) {
    return this.board.armies?.some(({ brokenDivisions }) => brokenDivisions.includes(division)) ?? false;
  }
}
