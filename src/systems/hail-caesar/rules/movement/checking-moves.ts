/** Whether what players intend is legal, settled before any die is thrown. */
import { outlineOf, type Block } from '../../../../engine/geometry/blocks.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { gap } from '../../../../engine/geometry/shapes.js';
import type { Setting } from '../../../../engine/rulebook/parts.js';
import type { Granted } from '../../../../engine/rulebook/traits.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { contactRule, isEngaged } from '../general/contact.js';
import { apart, beyond } from '../general/distances.js';
import { requireEnemy } from '../general/in-play.js';
import { paceOf } from '../general/troop-types.js';
import { checkNeedNotCharge } from '../orders/compulsory-charges.js';
import { whyNotStayOpen } from './changing-formation.js';
import { jumpToEnd, plotMove, type Intent, type Plot } from './plotting.js';
import { isRearward } from './proximity.js';
import { placesOn, stageAt, type Halt } from './route.js';

export function objectTo(
  battle: Battle,
  unit: Unit,
  { rule, code, text, because, by, marks }: Halt,
  plot?: Plot,
): void {
  if (code)
    battle.ruling.object(rule, code, {
      by: unit,
      text,
      because,
      marks: () => [plot && show.trying(unit, placesOn(plot)), show.hindrance(battle, by), marks?.()],
    });
}

/** An engaged unit stays where it is, unless a rule lets it back out. */
export function checkFree(battle: Battle, unit: Unit, plot?: Plot): void {
  if (!isEngaged(battle, unit)) return;
  const escape = unit.trait('leavesCombat');
  if (!escape || !plot) {
    const text = en`${unit} is engaged in melee.`.ru`${unit} связан рукопашной.`;
    battle.ruling.forbid(contactRule, 'ENGAGED', { by: unit, text });
  }
  const slide = plot.stages[0]?.slide;
  if (slide && isRearward(unit, slide.heading)) return;
  const text = en`${unit} may leave its melee only by moving to its rear.`
    .ru`${unit} может выйти из рукопашной только назад.`;
  battle.ruling.forbid(escape.rule, 'ENGAGED', { by: unit, text });
}

interface Tether {
  readonly unit: Unit;
  readonly parent: Unit;
  readonly was: number;
  readonly moves: Granted<Setting<number>>;
}

/** A charge or a withdrawal that a rule demands breaks any tether, or the two rules would leave no legal move. */
function tethersOf(battle: Battle, intents: readonly Intent[]): Tether[] {
  const free = intents
    .filter(({ unit, target }) => !(target && unit.trait('mustChargeWithin')) && !battle.inBrokenDivision(unit))
    .map(({ unit }) => unit);
  return battle.units.flatMap((unit) => {
    const parent = battle.findUnit(unit.data.parent);
    const moves = parent?.onTable && unit.onTable ? unit.trait('staysWithinMoves') : undefined;
    const bound = parent && moves && (free.includes(unit) || free.includes(parent));
    return bound ? [{ unit, parent, moves, was: apart(unit, parent) }] : [];
  });
}

function checkTether({ ruling }: Battle, { unit, parent, was, moves }: Tether): void {
  const pace = paceOf(ruling, unit);
  const [now, allowed] = [apart(unit, parent), pace.length * ruling.setting(moves.value)];
  if (atMost(now, Math.max(allowed, was))) return;
  ruling.object(moves.rule, 'TOO_FAR_FROM_PARENT', {
    by: unit,
    because: [moves.value, ...pace.because],
    limit: beyond(now, allowed),
    marks: () => [show.standing(unit, unit), show.within(parent, allowed), show.apart(unit, parent)],
    text: en`${unit} would end ${inches(now)} from ${parent}, and must stay within ${inches(allowed)}.`
      .ru`${unit} оказался бы в ${inches(now)} от ${parent}, а должен держаться в пределах ${inches(allowed)}.`,
  });
}

/**
 * Plots each intent in turn with the most moves that it could get, each unit finding the earlier ones where they
 * ended, and objects to what is illegal. `atEnd` is called with them all moved.
 */
export function checkIntents(
  battle: Battle,
  intents: readonly Intent[],
  mostMoves: (intent: Intent) => number,
  atEnd?: () => void,
): Plot[] {
  const tethers = tethersOf(battle, intents);
  for (const { unit, target } of intents) if (target) requireEnemy(battle, unit, target);
  return battle.supposing(
    intents.map(({ unit }) => unit),
    () => {
      const plots = intents.map((intent) => {
        const plot = plotMove(battle, intent, mostMoves(intent));
        checkFree(battle, intent.unit, intent.target ? undefined : plot);
        if (plot.halt) objectTo(battle, intent.unit, plot.halt, plot);
        if (!plot.arrival && !plot.halt?.code) checkNeedNotCharge(battle, intent.unit);
        jumpToEnd(plot);
        const strayed = plot.end > 0 && !plot.arrival && !plot.halt?.code && whyNotStayOpen(battle, intent.unit);
        if (strayed) objectTo(battle, intent.unit, strayed, plot);
        return plot;
      });
      for (const tether of tethers) checkTether(battle, tether);
      atEnd?.();
      return plots;
    },
  );
}

/** How much nearer to the enemy a plot takes its unit. Negative is farther. */
export function groundGained(battle: Battle, plot: Plot): number {
  const nearest = (at: Block): number => {
    const outline = outlineOf(at);
    return Math.min(...battle.enemiesOf(plot.unit).map((enemy) => gap(outline, enemy.outline)));
  };
  const gained = nearest(plot.start.block) - nearest(stageAt(plot, plot.end).block);
  return Number.isNaN(gained) || atMost(Math.abs(gained), 0) ? 0 : gained;
}
