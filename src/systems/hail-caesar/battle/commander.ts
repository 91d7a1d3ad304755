import { Combatant } from '../../../engine/combatant.js';
import { circle, type Shape } from '../../../engine/geometry/shapes.js';
import type { CommanderData, CommanderTurn } from '../model/commander.js';
import type { Unit } from './unit.js';

export class Commander extends Combatant<CommanderTurn, CommanderData> {
  get onTable(): boolean {
    return this.state === 'IN_PLAY';
  }

  get division(): string {
    return this.data.division ?? this.side;
  }

  get wounded(): boolean {
    return this.data.wounded ?? false;
  }

  get outline(): Shape {
    return circle(this, 0);
  }

  leads(unit: Unit): boolean {
    return unit.side === this.side && unit.division === this.division;
  }

  join(unit: Unit): void {
    this.change({ joined: unit.id });
    this.moveTo(unit);
  }

  /** With his state written out. */
  toData(): CommanderData {
    return Object.assign({}, this.data, { heading: this.heading, state: this.state, wounded: this.wounded });
  }
}
