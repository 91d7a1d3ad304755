import { unique } from '../../../engine/collections.js';
import { claimId, shapeOf } from '../../../engine/contract/board.js';
import { MM_PER_INCH } from '../../../engine/geometry/blocks.js';
import type { Point } from '../../../engine/geometry/points.js';
import { CONTACT_TOLERANCE_MM } from '../../../engine/geometry/precision.js';
import type { Shape } from '../../../engine/geometry/shapes.js';
import { LIMITS, pastLimit } from '../../../engine/limits.js';
import { changed } from '../../../engine/piece.js';
import type { Ruling } from '../../../engine/ruling/ruling.js';
import { named } from '../../../engine/schema/inputs.js';
import type { Game } from '../../../engine/system.js';
import { scanned } from '../../../engine/work.js';
import { DEFAULT_TABLE, type Army, type Board, type Turn } from '../model/board.js';
import type { CommanderData } from '../model/commander.js';
import type { TerrainKind } from '../model/vocabulary.js';
import { Commander } from './commander.js';
import type { Unit } from './unit.js';

export interface Feature {
  readonly id: string;
  readonly kind: TerrainKind;
  readonly shape: Shape;
}

/** One board, open for one ruling. It holds state and knows no rules. */
export class Battle implements Game {
  readonly terrain: readonly Feature[];
  readonly table: { readonly width: number; readonly depth: number };
  /** In inches. */
  readonly tolerance: number;
  turn: Turn | undefined;
  armies: readonly Army[] | undefined;
  private readonly leaders: Commander[];

  constructor(
    readonly ruling: Ruling,
    private readonly board: Board,
    private readonly troops: readonly Unit[],
    readonly ids: Set<string>,
  ) {
    this.leaders = (board.commanders ?? []).map((data) => new Commander(data, board.turn !== undefined));
    this.terrain = (board.terrain ?? []).map((feature) => ({
      id: feature.id,
      kind: feature.kind,
      shape: shapeOf(feature),
    }));
    this.table = board.table ?? DEFAULT_TABLE;
    this.tolerance = (board.tolerance ?? CONTACT_TOLERANCE_MM) / MM_PER_INCH;
    this.turn = board.turn;
    this.armies = board.armies;
  }

  get units(): readonly Unit[] {
    return scanned(this.troops);
  }

  get commanders(): readonly Commander[] {
    return scanned(this.leaders);
  }

  findUnit(id: string | undefined): Unit | undefined {
    return id === undefined ? undefined : this.units.find((unit) => unit.id === id);
  }

  unit(id: string, pointer: string): Unit {
    return named('unit', this.units, id, pointer);
  }

  commander(id: string, pointer: string): Commander {
    return named('commander', this.commanders, id, pointer);
  }

  get sides(): string[] {
    return unique([...this.units, ...this.commanders].map(({ side }) => side));
  }

  /** Every other unit on the table. */
  others(unit: Unit): Unit[] {
    return this.units.filter((other) => other !== unit && other.onTable);
  }

  unitsOf(side: string): Unit[] {
    return this.units.filter((unit) => unit.side === side && unit.onTable);
  }

  enemiesOf({ side }: { readonly side: string }): Unit[] {
    return this.units.filter((unit) => unit.side !== side && unit.onTable);
  }

  commandersWith(unit: Unit): Commander[] {
    return this.commanders.filter((commander) => commander.data.joined === unit.id && commander.onTable);
  }

  commanderOf(unit: Unit): Commander | undefined {
    return this.commanders.find((commander) => commander.onTable && commander.leads(unit));
  }

  army(side: string): Army {
    return this.armies?.find((army) => army.side === side) ?? { side };
  }

  inBrokenDivision(unit: Unit): boolean {
    return this.army(unit.side).brokenDivisions?.includes(unit.division) ?? false;
  }

  /** Moves a unit, and the commanders with it. */
  place(unit: Unit, at: Point, heading = unit.heading): void {
    unit.moveTo(at, heading);
    for (const commander of this.commandersWith(unit)) commander.moveTo(unit);
  }

  /** Tries something out with these units, and then puts them back as they were. */
  supposing<T>(units: readonly Unit[], trial: () => T): T {
    const records = units.map((unit) => ({ unit, data: unit.data }));
    const result = trial();
    for (const { unit, data } of records) unit.restore(data);
    return result;
  }

  addCommander(stem: string, data: Omit<CommanderData, 'id'>): Commander {
    if (this.commanders.length >= LIMITS.commanders.most) pastLimit(LIMITS.commanders, '/board/commanders');
    const commander = new Commander({ id: claimId(this.ids, stem), ...changed(data, data) }, this.turn !== undefined);
    this.leaders.push(commander);
    return commander;
  }

  toBoard(): Board {
    const { commanders, turn, armies } = this;
    const board = { ...this.board, units: this.units.map((unit) => unit.toData()) };
    if (commanders.length > 0) board.commanders = commanders.map((commander) => commander.toData());
    if (armies) board.armies = [...armies];
    if (turn) board.turn = turn;
    return board;
  }
}
