/** Works out a route leg by leg. It moves the unit as it goes, so it runs within `Battle.supposing`. */
import { present } from '../../../../engine/collections.js';
import { outlineOf, seenFrom, type Block } from '../../../../engine/geometry/blocks.js';
import { distance, turnBetween } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, least, NOISE } from '../../../../engine/geometry/precision.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Stance, Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { isEngaged } from '../general/contact.js';
import type { Maybe } from '../general/modifiers.js';
import { barredAt, barsFormation, goingOf, intrudes, terrainRule, type Going } from '../general/terrain.js';
import { paceOf } from '../general/troop-types.js';
import { changeMoves } from './changing-formation.js';
import { after, barredOn, edgeOn, featuresCrossed, overlapping, unitsCrossed, type Slide } from './passages.js';
import { pinnedFromSliding, pinnedFromTurning } from './proximity.js';
import { dearestTurn, movingRule, type Halt, type Route, type RouteStage, type Toll } from './route.js';

export const wholeMoves = (moves: number): number => Math.max(0, Math.ceil(moves - NOISE));

interface Stop {
  readonly at: number;
  readonly halt: Halt;
}

export interface Manner {
  /** The enemy that it means to reach. */
  readonly target?: Unit;
  /** It is not choosing its way, so no enemy pins it. */
  readonly driven?: boolean;
  readonly stopsAtFriends?: boolean;
}

export class March implements Route {
  readonly start: RouteStage;
  readonly stages: RouteStage[] = [];
  halt: Halt | undefined = undefined;
  /** The features that it has paid to be in. For one that it must pay again to leave, the middle of its way through. */
  private readonly entered = new Map<Feature, Block | undefined>();
  private slowedBy: { feature: Feature; because: Cause[] } | undefined;

  constructor(
    readonly battle: Battle,
    readonly unit: Unit,
    public most: number,
    public spent = 0,
  ) {
    this.start = { stance: unit.stance, block: unit.block, spent };
  }

  get pace(): number {
    return paceOf(this.battle.ruling, this.unit).length;
  }

  slide(heading: number, length: number, manner: Manner = {}): void {
    if (this.halt || atMost(length, 0) || !this.canMove()) return;
    const { battle, unit } = this;
    const slide = { from: unit.block, heading, length };
    const pinning = manner.target || manner.driven ? undefined : pinnedFromSliding(battle, unit, slide);
    const stop = this.firstStop(slide, manner, pinning?.stop);
    const goal = stop?.at ?? length;
    // Bases within the tolerance touch, so a charge that comes so near has arrived.
    const tolls: Toll[] = [{ at: 0, moves: this.spent - (this.stages.at(-1) ?? this.start).spent }];
    const gone = this.walk(slide, goal, manner.target || stop?.halt.by ? battle.tolerance : 0, tolls);
    if (gone < goal) this.runOut();
    else this.halt = stop?.halt;
    if (atMost(gone, 0)) return;
    unit.moveTo(after(slide, gone));
    this.record({ slide: { ...slide, length: gone }, tolls, because: pinning?.because });
  }

  /** `cost` is in inches. */
  turn(heading: number, cost: number, manner: Manner = {}): void {
    const { battle, unit } = this;
    if (this.halt || atMost(Math.abs(turnBetween(unit.heading, heading)), 0) || !this.canMove()) return;
    this.slowWhereItStands();
    const paid = (most: number): number => Math.min(most, cost / this.pace);
    const { stop, because } = pinnedFromTurning(battle, unit, heading, manner.target);
    this.reshape({ ...unit.stance, heading }, this.spent + paid(battle.ruling.setting(dearestTurn)), stop?.halt, [
      ...because,
      ...battle.ruling.ifChanged(dearestTurn, paid),
    ]);
  }

  reform(stance: Stance, refusal: Halt | undefined): void {
    if (this.halt) return;
    const moves = this.battle.ruling.setting(changeMoves);
    this.reshape(stance, moves === 0 ? this.spent : wholeMoves(this.spent) + moves, refusal, []);
    this.slowWhereItStands();
  }

  /** Gives up the rest of the move under way. `halt` says why, if that was its last. */
  endMove(halt: Halt): void {
    this.spent = wholeMoves(this.spent);
    if (atMost(this.most, this.spent)) this.halt = halt;
  }

  private reshape(stance: Stance, spent: number, refusal: Halt | undefined, because: readonly Cause[]): void {
    const { battle, unit } = this;
    if (exceeds(spent, this.most)) {
      this.runOut();
      return;
    }
    const was = unit.data;
    const barredAlready = barredAt(battle, unit, unit);
    unit.takeUp(stance);
    const [enemy] = overlapping(battle, unit, battle.enemiesOf(unit));
    const feature = barredAt(battle, unit, unit).find((one) => !barredAlready.includes(one));
    this.halt = refusal ?? (enemy && this.blockedBy(enemy)) ?? (feature && this.barredBy(feature));
    if (this.halt) {
      unit.restore(was);
      return;
    }
    this.spent = spent;
    this.record({ because });
  }

  private record(details: Pick<RouteStage, 'slide' | 'tolls' | 'because'>): void {
    this.stages.push({ ...details, stance: this.unit.stance, block: this.unit.block, spent: this.spent });
  }

  private canMove(): boolean {
    const rooted = this.unit.trait('immobile');
    if (!rooted) return true;
    const text = en`${this.unit} cannot move in this formation.`.ru`${this.unit} не может двигаться в этой формации.`;
    this.halt = { rule: rooted.rule, code: 'CANNOT_MOVE', text };
    return false;
  }

  private runOut(): void {
    const { unit, slowedBy } = this;
    this.halt = slowedBy
      ? {
          rule: terrainRule,
          because: slowedBy.because,
          text: en`${slowedBy.feature} slows ${unit}, which gets no farther.`
            .ru`${slowedBy.feature} замедляет ${unit}, и дальше отряд не идёт.`,
        }
      : {
          rule: movingRule,
          text: en`${unit} has no move left to go farther.`.ru`У ${unit} не осталось движений.`,
        };
  }

  private blockedBy(other: Unit): Halt {
    const text = en`${other} is in the way of ${this.unit}.`.ru`${other} преграждает путь ${this.unit}.`;
    return { rule: movingRule, code: 'PATH_BLOCKED', by: other, text };
  }

  private barredBy(feature: Feature): Halt {
    const { battle, unit } = this;
    const text = barsFormation(battle, unit, feature)
      ? en`${unit} cannot enter ${feature} as it is formed.`.ru`${unit} в этой формации не может войти в ${feature}.`
      : en`${unit} cannot enter ${feature}.`.ru`${unit} не может войти в ${feature}.`;
    return {
      rule: terrainRule,
      code: 'TERRAIN_BARRED',
      because: goingOf(battle, unit, feature).because,
      text,
      marks: () => show.hindrance(battle, feature),
    };
  }

  private firstStop(slide: Slide, { target, stopsAtFriends }: Manner, pinned: Stop | undefined): Stop | undefined {
    const { battle, unit } = this;
    const blocker = unitsCrossed(battle, slide, battle.others(unit)).find(
      ({ what }) => what !== target && (stopsAtFriends === true || what.side !== unit.side || isEngaged(battle, what)),
    );
    const [barred] = barredOn(battle, unit, slide);
    const edge = edgeOn(battle, slide);
    const text = en`The edge of the table stops ${unit}.`.ru`${unit} упирается в край стола.`;
    const stops: Maybe<Stop>[] = [
      blocker && { at: blocker.from, halt: this.blockedBy(blocker.what) },
      barred && { at: barred.from, halt: this.barredBy(barred.what) },
      edge < slide.length && { at: edge, halt: { rule: movingRule, code: 'BAD_PLACE', atEdge: true, text } },
      pinned,
    ];
    return least(
      stops.filter((stop) => stop !== false && stop !== undefined),
      ({ at }) => at,
    )[0];
  }

  private slowWhereItStands(): void {
    const { battle, unit } = this;
    for (const feature of battle.terrain) if (intrudes(battle, unit, feature)) this.slowIn(feature);
  }

  private slowIn(feature: Feature): Going {
    const { going, because } = goingOf(this.battle, this.unit, feature);
    if (going === 'ONE_MOVE' && this.most > 1) [this.most, this.slowedBy] = [1, { feature, because }];
    return going;
  }

  /** Pays for a slide up to `goal`, and returns how far the moves took it. */
  private walk(slide: Slide, goal: number, slack: number, tolls: Toll[]): number {
    const { pace } = this;
    let at = 0;
    const reaches = (place: number): boolean => {
      const [wanted, left] = [Math.max(0, place - at), Math.max(0, this.most - this.spent) * pace];
      const arrives = atMost(wanted, left + (place === goal ? slack : 0));
      this.spent += Math.min(wanted, left) / pace;
      at = arrives ? Math.max(at, place) : at + left;
      return arrives;
    };
    const payToll = (): void => {
      tolls.push({ at, moves: wholeMoves(this.spent) - this.spent });
      this.spent = wholeMoves(this.spent);
    };
    for (const { what, from, to, inside } of featuresCrossed(this.battle, slide)) {
      if (atMost(goal, from)) break;
      if (!reaches(from)) return at;
      const going = this.slowIn(what);
      if (going !== 'WHOLE_MOVE' && going !== 'MOVE_IN_AND_OUT') continue;
      this.slowedBy ??= { feature: what, because: goingOf(this.battle, this.unit, what).because };
      if (!this.entered.has(what)) {
        payToll();
        this.entered.set(what, going === 'MOVE_IN_AND_OUT' && !inside ? after(slide, (from + to) / 2) : undefined);
      }
      const [middle, leaves] = [this.entered.get(what), atMost(to, goal)];
      if (middle && leaves) {
        const way = { x: slide.from.x, y: slide.from.y, heading: slide.heading };
        if (!reaches(Math.min(to, seenFrom(way, middle).forward))) return at;
        payToll();
      }
      if (!reaches(Math.min(to, goal))) return at;
      if (!leaves) continue;
      payToll();
      this.entered.delete(what);
    }
    reaches(goal);
    return at;
  }
}

export const movesMade = ({ spent }: RouteStage): number => wholeMoves(spent);

/** The farthest that a corner moves between two places. */
export function cornerTravel(from: Block, to: Block): number {
  const ends = outlineOf(to).points;
  return Math.max(...outlineOf(from).points.map((corner, index) => distance(corner, present(ends[index]))));
}
