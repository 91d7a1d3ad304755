import { groupBy, keysOf, present, sum, withFields } from '../../../engine/collections.js';
import {
  blockAt,
  frontCentre,
  MM_PER_INCH,
  outlineOf,
  radiusOf,
  type Block,
  type Face,
} from '../../../engine/geometry/blocks.js';
import { ahead, relativeTo, type Point, type Pose } from '../../../engine/geometry/points.js';
import { ranked } from '../../../engine/geometry/precision.js';
import { circle, type Shape } from '../../../engine/geometry/shapes.js';
import type { TableRow } from '../../../engine/ruling/ruling.js';
import type { Base, Stats } from '../model/stats.js';
import type { UnitData } from '../model/unit.js';
import type { UnitState } from '../model/vocabulary.js';
import type { Profile } from '../profiles.js';
import type { Traits } from '../rules/special/special-rule.js';
import {
  baseAt,
  exposedOn,
  layOut,
  plainSize,
  type Exposure,
  type Layout,
  type Size,
  type Stand,
} from './formation.js';
import { Profiled, type Trait } from './profiled.js';

/** Models that lose Health Points together: a unit's troops, its Champion, or one Character. */
export interface HealthPool {
  readonly id: string;
  readonly piece: Unit;
  readonly isChampion: boolean;
}

/** Something that takes up room. */
export interface Obstacle extends Point {
  readonly id: string;
  /** Terrain has none. */
  readonly side?: string;
  readonly shape: Shape;
  /** No part of it is farther than this from its `x` and `y`. */
  readonly reach: number;
}

/** Shared by a board's units. It ticks whenever one changes, so contacts found at this tick still hold. */
export interface Clock {
  tick: number;
}

const USUAL_FILES = 5;

/** Fields that have no bearing on where a unit is or whom it touches. */
const RECORDS: readonly (keyof UnitData)[] = ['thisTurn', 'combat', 'lostBy', 'postCombat', 'broken', 'afraid'];

/** A unit, which as a `Block` is its Unit Boundary, or a Character within one. */
export class Unit extends Profiled implements Block, Obstacle {
  /** In inches. */
  readonly base: Size;
  readonly isRound: boolean;
  readonly troops: HealthPool;
  host: Unit | undefined = undefined;
  characters: readonly Unit[] = [];
  // Fields that are there from the start: a record that gained them one by one could keep V8 recompiling for ever.
  private knownSize: Size | undefined = undefined;
  private knownReach: number | undefined = undefined;
  private knownLayout: Layout | undefined = undefined;
  private knownExposed: Map<Face, Exposure[]> | undefined = undefined;
  private outline: Shape | undefined = undefined;
  private championPool: HealthPool | undefined = undefined;

  constructor(
    data: UnitData,
    stats: Stats,
    base: Base,
    profile: TableRow<Profile> | undefined,
    keepsTurn: boolean,
    private readonly clock: Clock,
  ) {
    super(data, stats, profile, keepsTurn);
    const { diameter = 0, width = diameter, depth = diameter } = base;
    this.base = { width: width / MM_PER_INCH, depth: depth / MM_PER_INCH };
    this.isRound = diameter > 0;
    this.troops = { id: data.id, piece: this, isChampion: false };
  }

  get onTable(): boolean {
    return this.state === 'IN_PLAY';
  }

  /** A broken unit is fleeing too, though it has not yet moved. */
  get fleeing(): boolean {
    return this.data.fleeing === true || this.data.broken === true;
  }

  get charging(): boolean {
    return (this.host ?? this).data.charging === true;
  }

  get models(): number {
    return this.data.models ?? 1;
  }

  get files(): number {
    return this.data.files ?? USUAL_FILES;
  }

  get hasChampion(): boolean {
    return this.models > 0 && !this.data.championLost && this.quietRules.some(({ champion }) => champion);
  }

  /** In skirmish formation. */
  get skirmishing(): boolean {
    return this.models > 0 && this.quietRules.some(({ skirmishes }) => skirmishes);
  }

  get champion(): HealthPool {
    return (this.championPool ??= { id: `${this.id}/champion`, piece: this, isChampion: true });
  }

  get troopCount(): number {
    return this.models - Number(this.hasChampion);
  }

  /** The pieces whose models make up the unit. */
  get members(): readonly Unit[] {
    if (this.characters.length === 0) return [this];
    // One that is charging out keeps its place until it moves, but has no host.
    const joined = this.characters.filter(({ host }) => host);
    return this.models > 0 || joined.length === 0 ? [this, ...joined] : joined;
  }

  get headcount(): number {
    return this.models + this.characters.length;
  }

  /** One of its biggest group, which gives a mixed unit its Height and Type. The troops win a tie. */
  get mainBody(): Unit {
    if (this.models >= this.characters.length) return this;
    const groups = groupBy(this.members, ({ stats }) => `${stats.height} ${stats.type}`);
    return present(ranked(groups, (group) => -sum(group.map(({ models }) => models)))[0])[0];
  }

  get ownHealth(): number {
    return this.models * this.stats.health - (this.data.damage ?? 0) - (this.data.championDamage ?? 0);
  }

  get health(): number {
    return sum(this.members.map(({ ownHealth }) => ownHealth));
  }

  get layout(): Layout {
    return (this.knownLayout ??= layOut(this));
  }

  get width(): number {
    return this.size.width;
  }

  get depth(): number {
    return this.size.depth;
  }

  get reach(): number {
    return (this.knownReach ??= radiusOf(this));
  }

  get shape(): Shape {
    return (this.outline ??= this.shapeAt(this));
  }

  private get size(): Size {
    return (this.knownSize ??= this.characters.length > 0 ? this.layout : plainSize(this));
  }

  shapeAt(pose: Pose, inset = 0): Shape {
    return this.isRound ? circle(pose, this.width / 2 - inset) : outlineOf(this.at(pose), inset);
  }

  at(pose: Pose): Block {
    return blockAt(pose, pose.heading, this.size);
  }

  exposed(face: Face): readonly Exposure[] {
    const known = (this.knownExposed ??= new Map<Face, Exposure[]>());
    const exposed = known.get(face) ?? exposedOn(this.layout, face);
    known.set(face, exposed);
    return exposed;
  }

  /** One model's base, with the unit where it is or at another pose. */
  blockOf(stand: Stand, pose: Pose = this): Block {
    return baseAt(this, stand, pose);
  }

  shapeOf(stand: Stand, pose: Pose = this): Shape {
    return this.isRound ? this.shapeAt(pose) : outlineOf(this.blockOf(stand, pose));
  }

  override change(changes: Partial<UnitData>): void {
    super.change(changes);
    if (!keysOf(changes).every((name) => RECORDS.includes(name))) this.clock.tick++;
  }

  override moveTo(point: Point, heading = this.heading): void {
    super.moveTo(point, heading);
    this.clock.tick++;
    this.outline = undefined;
    this.placeCharacters();
  }

  override restore(data: UnitData): void {
    super.restore(data);
    this.forgetShape();
  }

  /** To be called whenever its models, its files or its Characters have changed. The Centre stays. */
  reshape(): void {
    this.forgetShape();
    this.placeCharacters();
  }

  /** Makes a change to its models about the middle of its front edge, as casualties are. */
  keepingFront(change: () => void): void {
    const front = frontCentre(this);
    change();
    this.reshape();
    this.moveTo(ahead(front, this.heading, -this.depth / 2));
  }

  /** The same, about the middle of its first rank, so that a mismatching base comes and goes with no other moving. */
  keepingRanks(change: () => void): void {
    const { offset } = this.layout;
    this.keepingFront(change);
    this.moveTo(relativeTo(this, offset - this.layout.offset, 0));
  }

  private forgetShape(): void {
    this.clock.tick++;
    this.knownSize = this.knownReach = this.knownLayout = this.knownExposed = this.outline = undefined;
  }

  private placeCharacters(): void {
    if (this.characters.length === 0) return;
    for (const stand of this.layout.stands) {
      if (stand.pool.piece !== this) stand.pool.piece.moveTo(this.blockOf(stand), this.heading);
    }
  }

  /** Returns what puts the unit and its Characters back as they now are, after a move has been tried out. */
  bookmark(): () => void {
    const { host, characters } = this;
    const records = [this, ...characters].map((piece) => ({ piece, data: piece.data, thisTurn: piece.thisTurn }));
    return () => {
      this.host = host;
      this.characters = characters;
      for (const { piece, data, thisTurn } of records) {
        if (piece.thisTurn !== thisTurn) {
          piece.forgetTurn();
          piece.remember(thisTurn);
        }
        piece.restore(data);
      }
    };
  }

  /** Of the unit and the Characters in it. */
  enter(state: UnitState): void {
    for (const piece of [this, ...this.characters]) piece.change({ state });
  }

  anyHas<Name extends keyof Traits>(name: Name): Trait<Name> {
    return this.members.find((piece) => piece.trait(name))?.trait(name);
  }

  allHave<Name extends keyof Traits>(name: Name): Trait<Name> {
    return this.members.every((piece) => piece.trait(name)) ? this.anyHas(name) : undefined;
  }

  mostHave<Name extends keyof Traits>(name: Name): Trait<Name> {
    const count = sum(this.members.map((piece) => (piece.trait(name) ? piece.models : 0)));
    return count * 2 > sum(this.members.map(({ models }) => models)) ? this.anyHas(name) : undefined;
  }

  /** With its state written out. */
  toData(): UnitData {
    const { data, heading, state, models } = this;
    if (data.heading === heading && data.state && data.models !== undefined && data.damage !== undefined) return data;
    return withFields(data, { heading, state, models, damage: data.damage ?? 0 });
  }
}
