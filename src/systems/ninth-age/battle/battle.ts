import { unique } from '../../../engine/collections.js';
import { MM_PER_INCH } from '../../../engine/geometry/blocks.js';
import { CONTACT_TOLERANCE_MM } from '../../../engine/geometry/precision.js';
import type { Cause } from '../../../engine/ruling/notes.js';
import type { Ruling } from '../../../engine/ruling/ruling.js';
import { named } from '../../../engine/schema/inputs.js';
import type { Game } from '../../../engine/system.js';
import type { Phrase } from '../../../engine/text/phrase.js';
import { scanned } from '../../../engine/work.js';
import { DEFAULT_TABLE, type Army, type Board, type BoardTurn } from '../model/board.js';
import type { TerrainKind } from '../model/vocabulary.js';
import type { Contact } from '../rules/general/contact.js';
import type { Size } from './formation.js';
import type { Clock, Obstacle, Unit } from './unit.js';

export interface Feature extends Obstacle {
  readonly kind: TerrainKind;
}

/** A Panic Test that is owed. */
export interface Alarm {
  readonly unit: Unit;
  readonly reason: Phrase;
  readonly because?: readonly Cause[];
  /** The enemy that it would flee from, if not the nearest. */
  readonly from?: Unit;
}

const isStanding = (piece: Unit): boolean => piece.onTable && !piece.host;

/** One board, open for one ruling. It holds state and knows no rules. */
export class Battle implements Game {
  readonly table: Size;
  /** In inches. */
  readonly tolerance: number;
  turn: BoardTurn | undefined;
  readonly alarms: Alarm[] = [];
  /** The work that has gone into finding routes for charges. */
  searched = 0;
  /** Each unit's contacts, with the tick at which they were found. */
  readonly contacts = new Map<Unit, { readonly tick: number; readonly found: readonly Contact[] }>();

  constructor(
    readonly ruling: Ruling,
    private readonly board: Board,
    private readonly entries: readonly Unit[],
    readonly terrain: readonly Feature[],
    readonly ids: ReadonlySet<string>,
    readonly clock: Readonly<Clock>,
  ) {
    this.table = board.table ?? DEFAULT_TABLE;
    this.tolerance = (board.tolerance ?? CONTACT_TOLERANCE_MM) / MM_PER_INCH;
    this.turn = board.turn;
  }

  /** Every entry of the board's `units`, joined Characters too. */
  get pieces(): readonly Unit[] {
    return scanned(this.entries);
  }

  /** Those that stand on the table in their own right. */
  get units(): Unit[] {
    return this.pieces.filter(isStanding);
  }

  get sides(): string[] {
    return unique(this.pieces.map(({ side }) => side));
  }

  find(id: string | undefined): Unit | undefined {
    return id === undefined ? undefined : this.pieces.find((piece) => piece.id === id);
  }

  piece(id: string, pointer: string): Unit {
    return named('unit', this.pieces, id, pointer);
  }

  /** A joined Character stands for its unit. */
  unit(id: string, pointer: string): Unit {
    const piece = this.piece(id, pointer);
    return piece.host ?? piece;
  }

  enemiesOf({ side }: Unit): Unit[] {
    return this.pieces.filter((piece) => piece.side !== side && isStanding(piece));
  }

  features(kind: TerrainKind): Feature[] {
    return this.terrain.filter((feature) => feature.kind === kind);
  }

  /** The other units, and impassable terrain. */
  obstaclesTo(unit: Unit): Obstacle[] {
    return [...this.pieces.filter((other) => other !== unit && isStanding(other)), ...this.features('IMPASSABLE')];
  }

  army(side: string): Army | undefined {
    return this.board.armies?.find((army) => army.side === side);
  }

  toBoard(): Board {
    const board = { ...this.board };
    board.units = this.pieces.map((piece) => piece.toData());
    if (this.turn) board.turn = this.turn;
    return board;
  }
}
