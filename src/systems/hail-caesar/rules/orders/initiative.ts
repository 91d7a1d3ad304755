import { present } from '../../../../engine/collections.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { measured, type Note } from '../../../../engine/ruling/notes.js';
import { en, inches, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { moveCount } from '../../model/vocabulary.js';
import { isEngaged } from '../general/contact.js';
import { disorderRule } from '../general/disorder.js';
import { apart, beyond, Inches, nearestOf, reachOf } from '../general/distances.js';
import { requireInPlay } from '../general/in-play.js';
import { paceOf } from '../general/troop-types.js';
import { checkIntents } from '../movement/checking-moves.js';
import { makeMove } from '../movement/making-a-move.js';
import { plotMove, type Intent } from '../movement/plotting.js';
import { movingRule, placesOn, stageAt } from '../movement/route.js';
import { enterStage, objectAgain } from '../turn/sequence.js';
import { outcomeFor, type Moved } from './carrying-out.js';
import { adjustedMoves, movesFor } from './moves-given.js';
import { checkWithdrawal } from './withdrawing.js';

const initiativeRule = book.rule('initiative', 'UNVERIFIED', {
  title: en`Initiative`.ru`Инициатива`,
  statement: en`Before any orders, a unit within 12" of an enemy may make one move with no roll, in place of an order. It may be a charge.`
    .ru`До всех приказов отряд в пределах 12" от врага может вместо приказа сделать одно движение без броска. Это может быть атака.`,
});

const initiativeWithin = initiativeRule.setting('initiative-distance', Inches, {
  default: 12,
  basis: 'SOURCED',
  description: en`How near an enemy must be.`.ru`Насколько близко должен быть враг.`,
});

/** What lets the unit act with no order, or else an objection. */
function licenceOf(battle: Battle, unit: Unit): Note | undefined {
  const { ruling } = battle;
  if (battle.inBrokenDivision(unit)) {
    const text = en`${unit} is of a broken division, and withdraws on its own initiative.`
      .ru`${unit} из разбитой дивизии отходит по своей инициативе.`;
    return { by: unit, text };
  }
  const { length, because } = reachOf(ruling, initiativeWithin);
  const enemy = nearestOf(battle.enemiesOf(unit), unit);
  const away = enemy ? apart(unit, enemy) : Infinity;
  const marks = (): show.Shown => [
    show.within(unit, length, en`initiative within ${inches(length)}`.ru`инициатива в ${inches(length)}`),
    enemy && show.apart(unit, enemy),
  ];
  if (enemy && atMost(away, length)) {
    const text = en`${unit} is ${inches(away)} from ${enemy}, within ${inches(length)}, and acts on its own initiative.`
      .ru`От ${unit} до ${enemy} ${inches(away)}, не больше ${inches(length)}: отряд действует по своей инициативе.`;
    return { by: unit, target: enemy, because, measurement: measured('distance', away), text, marks };
  }
  const nearest = enemy
    ? en` The nearest is ${enemy}, at ${inches(away)}.`.ru` Ближайший, ${enemy}, в ${inches(away)}.`
    : '';
  ruling.object(initiativeRule, 'NO_ENEMY_NEAR', {
    by: unit,
    because,
    limit: enemy && beyond(away, length),
    marks,
    text: en`${unit} has no enemy within ${inches(length)}, and needs an order.${nearest}`
      .ru`В пределах ${inches(length)} от ${unit} нет врага, поэтому нужен приказ.${nearest}`,
  });
  return undefined;
}

export function useInitiative(battle: Battle, intent: Intent): Moved {
  const { ruling } = battle;
  const { unit, target } = intent;
  requireInPlay(battle, unit);
  enterStage(battle, unit, 'INITIATIVE');
  if (unit.did('ORDER')) objectAgain(battle, unit, en`an order or a move`.ru`приказ или движение`);
  const broken = battle.inBrokenDivision(unit);
  const licence = licenceOf(battle, unit);
  if (unit.disordered && ((!broken && !unit.openOrder) || isEngaged(battle, unit))) {
    const text = en`${unit} is disordered, and may not move.`.ru`${unit} в беспорядке и не может двигаться.`;
    ruling.forbid(disorderRule, 'DISORDERED', { by: unit, text });
  }

  const order = { battle, unit, charge: target && { inReach: true } };
  const { moves } = adjustedMoves(1, order);
  const plot = present(checkIntents(battle, [intent], () => moves)[0]);
  if (plot.halt && !plot.halt.code) {
    const needed = plotMove(battle, intent, Infinity);
    const { length, because } = paceOf(ruling, unit);
    const [wanted, allowed] = [stageAt(needed, needed.stages.length).spent * length, moves * length];
    const short = exceeds(wanted, allowed);
    const takes = short ? en` It would take ${inches(wanted)}.`.ru` Нужно ${inches(wanted)}.` : '';
    const why = plot.halt.rule === movingRule ? takes : phrase` ${plot.halt.text}`;
    ruling.object(plot.halt.rule, 'TOO_FAR', {
      by: unit,
      because: [...because, ...(plot.halt.because ?? [])],
      limit: short ? beyond(wanted, allowed) : undefined,
      marks: () =>
        show.trying(
          unit,
          placesOn(needed),
          short ? phrase`${inches(wanted)}, ${show.upTo(inches(allowed))}` : undefined,
        ),
      text: en`On initiative ${unit} has ${moveCount(moves)} of ${inches(length)}, which is not enough for that.${why}`
        .ru`По инициативе у ${unit} ${moveCount(moves)} по ${inches(length)}, и этого не хватает.${why}`,
    });
  }
  if ((broken || unit.disordered) && !plot.halt) checkWithdrawal(battle, plot);
  ruling.proceed();

  unit.mark('ORDER');
  ruling.say(initiativeRule, present(licence));
  makeMove(battle, plot, movesFor(1, order));
  return outcomeFor(battle, intent, moves);
}
