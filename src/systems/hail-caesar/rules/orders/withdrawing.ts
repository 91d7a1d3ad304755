/** The moves that broken divisions must make, and that disordered open order may. */
import { bearing, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, ranked } from '../../../../engine/geometry/precision.js';
import { flag, number } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { isEngaged } from '../general/contact.js';
import { disorderRule } from '../general/disorder.js';
import { apart, nearestOf } from '../general/distances.js';
import { paceOf } from '../general/troop-types.js';
import { divisionsRule } from '../morale/divisions.js';
import { groundGained } from '../movement/checking-moves.js';
import { makeForcedMove } from '../movement/making-a-move.js';
import { plotStraight, type Plot, type Straight } from '../movement/plotting.js';
import { placesOn, stageAt } from '../movement/route.js';

const compulsory = divisionsRule.setting('broken-divisions-withdraw', flag(), {
  default: true,
  description: en`Off, a unit of a broken division may stay where it is, or withdraw by less than a move.`
    .ru`Если выключено, отряд разбитой дивизии может остаться на месте или отойти меньше чем на движение.`,
});

const leastShare = divisionsRule.setting('withdrawal-least-share', number(0, 1), {
  default: 0.5,
  basis: 'OUR_READING',
  description: en`A withdrawal that a player steers takes the whole move, and puts at least this share of a straight one between the unit and the enemy.`
    .ru`Отход, который направляет игрок, занимает всё движение и отдаляет отряд от врага не меньше чем на эту долю прямого отхода.`,
});

const straightFrom = ({ ruling }: Battle, unit: Unit, enemy: Unit): Straight => ({
  heading: bearing(enemy, unit),
  length: paceOf(ruling, unit).length,
});

/** Away from the enemy or, for open order, towards the nearest edge and no nearer to the enemy. */
function drawsOff(battle: Battle, plot: Plot): boolean {
  const { unit } = plot;
  const { width, depth } = battle.table;
  const toEdge = ({ x, y }: Point): number => Math.min(x, y, width - x, depth - y);
  const gained = groundGained(battle, plot);
  const nearsEdge = exceeds(toEdge(plot.start.block), toEdge(stageAt(plot, plot.end).block));
  return gained < 0 || (gained === 0 && unit.openOrder && nearsEdge && !battle.inBrokenDivision(unit));
}

/** It is held against the withdrawal that the unit would be made to make, which friends or terrain may cut short. */
function checkWholeMove(battle: Battle, plot: Plot): void {
  const { ruling, tolerance } = battle;
  const { unit } = plot;
  const enemy = nearestOf(battle.enemiesOf(unit), unit);
  if (!enemy) return;
  const pace = paceOf(ruling, unit);
  const forced = plotStraight(battle, unit, straightFrom(battle, unit, enemy));
  // The table's edge would not stop it, but take it out of play.
  const straight = forced.halt?.atEdge ? pace.length : -groundGained(battle, forced);
  const [gone, used] = [-groundGained(battle, plot), stageAt(plot, plot.end).spent * pace.length];
  const isWhole = atMost(pace.length, used + tolerance);
  const suffices = (share: number): boolean => atMost(straight * (isWhole ? share : 1), gone + tolerance);
  const share = ruling.setting(leastShare);
  const eased = ruling.ifChanged(leastShare, suffices);
  const made = en`${unit} uses ${inches(used)} of its move, and ends ${inches(gone)} farther from the enemy.`
    .ru`${unit} тратит ${inches(used)} движения и отдаляется от врага на ${inches(gone)}.`;
  if (suffices(share) || !ruling.setting(compulsory)) {
    const because = suffices(share) ? eased : [compulsory];
    if (because.length > 0) ruling.say(divisionsRule, { by: unit, because, text: made });
    return;
  }
  ruling.object(divisionsRule, 'MUST_WITHDRAW', {
    by: unit,
    because: [...eased, ...pace.because],
    marks: () => show.trying(unit, placesOn(plot)),
    text: en`${made} It must end ${inches(straight)} farther, or use all ${inches(pace.length)} and end ${inches(straight * share)} farther.`
      .ru`${made} Нужно отдалиться на ${inches(straight)} либо потратить все ${inches(pace.length)} и отдалиться на ${inches(straight * share)}.`,
  });
}

/** For a unit that may only withdraw, and moves on its own initiative. */
export function checkWithdrawal(battle: Battle, plot: Plot): void {
  const { unit } = plot;
  // A square has to change its formation before it can go anywhere.
  if (unit.trait('immobile') && !plot.stages.some(({ slide }) => slide)) return;
  const broken = battle.inBrokenDivision(unit);
  if (!drawsOff(battle, plot)) {
    battle.ruling.object(broken ? divisionsRule : disorderRule, 'MUST_WITHDRAW', {
      by: unit,
      text: en`${unit} may only withdraw from the enemy.`.ru`${unit} может только отходить от врага.`,
      marks: () => show.trying(unit, placesOn(plot)),
    });
  } else if (broken) checkWholeMove(battle, plot);
}

/** Each unit of a broken division that has not moved goes a move straight away from the nearest enemy. */
export function withdrawBroken(battle: Battle, side: string): void {
  const { ruling } = battle;
  const enemies = battle.enemiesOf({ side });
  const leaving = battle.unitsOf(side).flatMap((unit) => {
    const enemy = battle.inBrokenDivision(unit) && !unit.did('ORDER') ? nearestOf(enemies, unit) : undefined;
    return enemy && !unit.trait('immobile') ? [{ unit, enemy }] : [];
  });
  for (const { unit, enemy } of ranked(leaving, (one) => -apart(one.unit, one.enemy))) {
    if (!unit.onTable || isEngaged(battle, unit)) continue;
    const goes = ruling.setting(compulsory);
    const text = goes
      ? en`${unit} is of a broken division, and withdraws from ${enemy}.`
          .ru`${unit} из разбитой дивизии отходит от ${enemy}.`
      : en`${unit} is of a broken division, but need not withdraw.`
          .ru`${unit} из разбитой дивизии, но отходить не обязан.`;
    ruling.say(divisionsRule, { by: unit, target: enemy, because: [compulsory], text });
    if (goes) makeForcedMove(battle, unit, straightFrom(battle, unit, enemy), 1);
  }
}
