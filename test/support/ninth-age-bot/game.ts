import { bearing, turnBetween } from '../../../src/engine/geometry/points.js';
import { ArmyClient } from '../bot/client.js';
import { referee } from '../ninth-age.js';
import { has, overlapOf, standingOn } from './footprints.js';

/** Near enough for choosing what to try. The referee has the last word. */
export const gapOf = (a, b) => -overlapOf(a, b);

export const turnTo = (unit, point) => turnBetween(unit.heading, bearing(unit, point));

export class Game extends ArmyClient {
  constructor(options, random, board) {
    super(referee, options, random, board);
  }

  get units() {
    return standingOn(this.board);
  }

  piece(id) {
    return this.units.find((unit) => unit.id === id) ?? super.piece(id);
  }

  army(test = () => true) {
    return this.each(this.units.filter((unit) => unit.side === this.side && test(unit)));
  }

  foesOf(unit) {
    return this.enemiesOf(unit).filter((enemy) => gapOf(unit, enemy) < 0.02);
  }

  isFree(unit) {
    return !unit.fleeing && this.foesOf(unit).length === 0;
  }

  /** The enemies within so many inches that are more or less ahead, nearest first. */
  enemiesAhead(unit, reach) {
    return this.enemiesOf(unit).filter((enemy) => gapOf(unit, enemy) < reach && Math.abs(turnTo(unit, enemy)) < 70);
  }

  /** Mostly towards the nearest enemy. */
  headingFor(unit) {
    const [enemy = unit] = this.enemiesOf(unit);
    const towards = unit.heading + turnTo(unit, enemy);
    const { pick, between } = this.random;
    return pick([towards, towards, towards, unit.heading + pick([90, 180]), between(0, 360)]);
  }

  /** Sometimes new places for its Characters and its Champion. */
  frontRankFor(unit) {
    const { id, files = 1, characters, championLost, models } = unit;
    const champion = has(unit, 'CHAMPION') && !championLost && models > 0;
    const leaders = [...characters.map((one) => one.id), ...(champion ? [id] : [])];
    if (leaders.length === 0 || this.random.chance(0.7)) return {};
    return { frontRank: [{ unit: this.random.pick(leaders), file: this.random.whole(1, files) }] };
  }

  formationFor(unit) {
    const files = unit.models > 1 && this.random.chance(0.5) ? { files: this.random.whole(2, 8) } : {};
    return { heading: this.headingFor(unit), ...files, ...this.frontRankFor(unit) };
  }
}
