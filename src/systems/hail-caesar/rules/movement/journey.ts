import { present } from '../../../../engine/collections.js';
import { turnBetween } from '../../../../engine/geometry/points.js';
import { atMost, tidy } from '../../../../engine/geometry/precision.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { reachOf } from '../general/distances.js';
import { explainGoing } from '../general/terrain.js';
import { paceOf } from '../general/troop-types.js';
import { crossingsOf, shootAsItPasses, takesTraversingShots } from '../shooting/traversing-shots.js';
import { explainChange } from './changing-formation.js';
import { featuresCrossed, type Slide } from './passages.js';
import { passThroughFriends } from './passing-through.js';
import type { Plot } from './plotting.js';
import { isRearward } from './proximity.js';
import { hasRoomAt, movingRule, stageAt, standOff, type RouteStage } from './route.js';

function wayOf({ from, heading }: Slide): Phrase {
  const turn = turnBetween(from.heading, heading);
  if (atMost(Math.abs(turn), 45)) return en`forwards`.ru`вперёд`;
  if (isRearward(from, heading)) return en`back`.ru`назад`;
  return turn > 0 ? en`to its right`.ru`вправо` : en`to its left`.ru`влево`;
}

/** A plot being carried out on the table, a stretch at a time, with all that happens on the way. */
export class Journey {
  mark = 0;
  private readonly passed = new Set<Unit>();
  private readonly crossed = new Set<Feature>();

  /** An `unopposed` move draws no traversing shots. */
  constructor(
    private readonly battle: Battle,
    readonly plot: Plot,
    private readonly unopposed = false,
  ) {}

  get here(): RouteStage {
    return stageAt(this.plot, this.mark);
  }

  /** Goes on to a mark. Returns false if shots stopped it first. */
  goTo(goal: number): boolean {
    while (this.mark < goal) {
      const index = Math.floor(this.mark);
      const stage = present(this.plot.stages[index]);
      const to = Math.min(goal, index + 1);
      if (!stage.slide) this.reshape(stage, to);
      else if (!this.runGauntlet(stage.slide, index, to)) return false;
    }
    return true;
  }

  private runGauntlet(slide: Slide, index: number, to: number): boolean {
    const { battle, plot } = this;
    const crossings = this.unopposed ? [] : crossingsOf(battle, plot.unit, slide, plot.arrival?.target);
    for (const { shooter, at } of crossings) {
      const mark = index + at / slide.length;
      if (mark <= this.mark || mark > to) continue;
      const { block } = stageAt(plot, mark);
      if (!hasRoomAt(battle, plot, block) || !takesTraversingShots(battle, shooter, plot.unit, block)) continue;
      this.slideTo(slide, index, mark);
      if (shootAsItPasses(battle, shooter, plot.unit)) return false;
    }
    this.slideTo(slide, index, to);
    return true;
  }

  private slideTo({ heading, length: whole }: Slide, index: number, mark: number): void {
    const { battle, plot } = this;
    const { unit } = plot;
    const slide = { from: this.here.block, heading, length: whole * (mark - Math.max(index, this.mark)) };
    this.mark = mark;
    if (atMost(slide.length, 0)) return;
    battle.place(unit, this.here.block);
    const pace = paceOf(battle.ruling, unit);
    battle.ruling.say(movingRule, {
      by: unit,
      because: [...pace.because, ...(plot.stages[index]?.because ?? [])],
      measurement: measured('distance', slide.length),
      marks: () => show.came(unit, heading, slide.length),
      text: en`${unit} goes ${inches(slide.length)} ${wayOf(slide)}, at ${inches(pace.length)} a move.`
        .ru`${unit} проходит ${inches(slide.length)} ${wayOf(slide)} при норме ${inches(pace.length)} за движение.`,
    });
    for (const { what } of featuresCrossed(battle, slide)) {
      if (!this.crossed.has(what)) explainGoing(battle, unit, what);
      this.crossed.add(what);
    }
    passThroughFriends(battle, unit, slide, this.passed);
  }

  private reshape({ stance, spent, because = [] }: RouteStage, mark: number): void {
    const { battle } = this;
    const { unit } = this.plot;
    const turn = turnBetween(unit.heading, stance.heading);
    const pace = paceOf(battle.ruling, unit);
    const cost = inches(tidy((spent - this.here.spent) * pace.length));
    unit.takeUp(stance);
    battle.place(unit, unit);
    this.mark = mark;
    if (turn === 0) {
      explainChange(battle, unit);
      return;
    }
    const hand = turn > 0 ? en`right`.ru`направо` : en`left`.ru`налево`;
    battle.ruling.say(movingRule, {
      by: unit,
      because: [...because, ...pace.because],
      measurement: { of: 'turn', value: turn, scale: 'DEGREES' },
      marks: () => show.turned(unit, turn),
      text: en`${unit} turns ${Math.abs(turn)} degrees ${hand}, which uses ${cost} of its movement.`
        .ru`${unit} поворачивает на ${Math.abs(turn)}° ${hand} и тратит на это ${cost} движения.`,
    });
  }
}

/** Carries out a plot that ends in no charge. Returns false if shots stopped it. */
export function goAlong(battle: Battle, journey: Journey): boolean {
  const { unit, end, halt } = journey.plot;
  if (!journey.goTo(end)) return false;
  if (!halt) return true;
  const standsOff = halt.by && halt.by.side !== unit.side ? reachOf(battle.ruling, standOff).because : [];
  const because = [...(halt.because ?? []), ...standsOff];
  battle.ruling.say(halt.rule, {
    by: unit,
    target: halt.by,
    because,
    text: halt.text,
    marks: () => [show.hindrance(battle, halt.by), halt.marks?.()],
  });
  return true;
}
