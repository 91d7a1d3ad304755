import { LIMITS, pastLimit } from '../../../engine/limits.js';
import { named } from '../../../engine/schema/inputs.js';
import { clamp, unique, withFields } from '../../../engine/collections.js';
import { claimId } from '../../../engine/contract/board.js';
import type { Point } from '../../../engine/geometry/points.js';
import { CONTACT_TOLERANCE_MM, tidy } from '../../../engine/geometry/precision.js';
import type { Shape } from '../../../engine/geometry/shapes.js';
import { changed } from '../../../engine/piece.js';
import type { Ruling } from '../../../engine/ruling/ruling.js';
import { reject, unknownName } from '../../../engine/schema/bad-input.js';
import type { Game } from '../../../engine/system.js';
import { scanned } from '../../../engine/work.js';
import { DEFAULT_TABLE, type BlastMarker, type Board, type Fleet, type Sun, type Turn } from '../model/board.js';
import type { OrdnanceData } from '../model/ordnance.js';
import type { TerrainKind } from '../model/vocabulary.js';
import { Ordnance } from './ordnance.js';
import type { Ship } from './ship.js';

export interface Feature {
  readonly id: string;
  readonly kind: TerrainKind;
  readonly shape: Shape;
}

/** One board, open for one ruling. It holds state and knows no rules. */
export class Battle implements Game {
  readonly table: { readonly width: number; readonly depth: number };
  /** In centimetres. */
  readonly tolerance: number;
  turn: Turn | undefined;
  sun: Sun | undefined;
  /** Ships that owe a roll on the catastrophic table, with the damage that a hulk has just taken. */
  readonly wrecks = new Map<Ship, number>();
  private readonly launched: Ordnance[];
  private markers: readonly BlastMarker[];
  private fleets: readonly Fleet[] | undefined;
  private readonly happened = new Set<string>();

  constructor(
    readonly ruling: Ruling,
    private readonly board: Board,
    private readonly hulls: readonly Ship[],
    readonly terrain: readonly Feature[],
    readonly ids: Set<string>,
  ) {
    this.launched = (board.ordnance ?? []).map((data) => new Ordnance(data, board.turn !== undefined));
    this.table = board.table ?? DEFAULT_TABLE;
    this.tolerance = (board.tolerance ?? CONTACT_TOLERANCE_MM) / 10;
    this.markers = board.blastMarkers ?? [];
    this.turn = board.turn;
    this.sun = board.sun;
    this.fleets = board.fleets;
  }

  get ships(): readonly Ship[] {
    return scanned(this.hulls);
  }

  get ordnance(): readonly Ordnance[] {
    return scanned(this.launched);
  }

  get blastMarkers(): readonly BlastMarker[] {
    return scanned(this.markers);
  }

  set blastMarkers(markers: readonly BlastMarker[]) {
    this.markers = markers;
  }

  findShip(id: string | undefined): Ship | undefined {
    return this.ships.find((ship) => ship.id === id);
  }

  ship(id: string, pointer: string): Ship {
    return named('ship', this.ships, id, pointer);
  }

  findOrdnance(id: string): Ordnance | undefined {
    return this.ordnance.find((piece) => piece.id === id);
  }

  ordnancePiece(id: string, pointer: string): Ordnance {
    return named('ordnance', this.ordnance, id, pointer);
  }

  piece(id: string, pointer: string): Ship | Ordnance {
    return this.findShip(id) ?? named('piece', [...this.ships, ...this.ordnance], id, pointer);
  }

  get sides(): string[] {
    return unique([...this.ships, ...this.ordnance].map(({ side }) => side));
  }

  side(name: string, pointer: string): string {
    return this.sides.includes(name) ? name : reject(pointer, unknownName('side', name, this.sides));
  }

  get liveOrdnance(): Ordnance[] {
    return this.ordnance.filter((piece) => piece.onTable);
  }

  enemiesOf({ side }: { side: string }): Ship[] {
    return this.ships.filter((ship) => ship.side !== side && ship.fighting);
  }

  features(...kinds: TerrainKind[]): Feature[] {
    return this.terrain.filter(({ kind }) => kinds.includes(kind));
  }

  fleet(side: string): Fleet {
    return this.fleets?.find((fleet) => fleet.side === side) ?? { side };
  }

  changeFleet(side: string, changes: Partial<Fleet>): void {
    const fleets = this.fleets ?? [];
    const old = this.fleet(side);
    const fleet = changed(old, changes);
    this.fleets = fleets.includes(old) ? fleets.map((other) => (other === old ? fleet : other)) : [...fleets, fleet];
  }

  /** The nearest point that is on the table. */
  onTable({ x, y }: Point): Point {
    return { x: clamp(x, 0, this.table.width), y: clamp(y, 0, this.table.depth) };
  }

  addBlastMarker(at: Point): void {
    if (this.blastMarkers.length >= LIMITS.blastMarkers.most) pastLimit(LIMITS.blastMarkers, '/board/blastMarkers');
    this.blastMarkers = [...this.blastMarkers, { id: claimId(this.ids, 'blast'), x: tidy(at.x), y: tidy(at.y) }];
  }

  addOrdnance(data: Omit<OrdnanceData, 'id'>): Ordnance {
    if (this.ordnance.length >= LIMITS.ordnance.most) {
      pastLimit(LIMITS.ordnance, '/board/ordnance', 'Leave out those that are DESTROYED.');
    }
    const id = claimId(this.ids, data.kind === 'ATTACK_CRAFT' ? 'wave' : 'salvo');
    const piece = new Ordnance({ id, ...changed(data, data) }, this.turn !== undefined);
    this.launched.push(piece);
    return piece;
  }

  /** True only the first time in this action that it is called with these words. */
  firstTime(...words: string[]): boolean {
    const key = JSON.stringify(words);
    return !this.happened.has(key) && Boolean(this.happened.add(key));
  }

  toBoard(): Board {
    const { ordnance, turn, sun, fleets } = this;
    const board = withFields(this.board, {
      ships: this.ships.map((ship) => ship.toData()),
      blastMarkers: this.blastMarkers as BlastMarker[],
    });
    if (ordnance.length > 0) board.ordnance = ordnance.map((piece) => piece.toData());
    if (turn) board.turn = turn;
    if (sun) board.sun = sun;
    if (fleets) board.fleets = [...fleets];
    return board;
  }
}
