import { isOnTable } from '../../../../engine/geometry/blocks.js';
import { distance, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, NOISE, tidy } from '../../../../engine/geometry/precision.js';
import { circle, gap } from '../../../../engine/geometry/shapes.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { apart, beyond, reachOf } from '../general/distances.js';
import { requireInPlay } from '../general/in-play.js';
import { checkAllChargesOrdered } from '../orders/compulsory-charges.js';
import { enterStage, objectAgain, requireOwnTurn, requirePhase } from '../turn/sequence.js';
import { inMeleeRule, unitInMelee } from './in-melee.js';
import { commandersRule } from './leadership.js';
import { commanderMove } from './succession.js';

/** Returns how far he went. To join a unit he need only reach its nearest point. */
export function ride(battle: Battle, commander: Commander, to: Unit | Point): number {
  const { ruling } = battle;
  requireInPlay(battle, commander);
  requirePhase(battle, commander, 'COMMAND');
  requireOwnTurn(battle, commander);
  checkAllChargesOrdered(battle, commander.side);
  enterStage(battle, commander, 'COMMANDERS');
  if (commander.did('MOVE')) objectAgain(battle, commander, en`a move`.ru`движение`);
  const current = unitInMelee(battle, commander);
  if (current) {
    const text = en`${commander} cannot leave ${current} while it is in melee.`
      .ru`${commander} не может покинуть ${current} во время рукопашной.`;
    ruling.object(inMeleeRule, 'ENGAGED', { by: commander, text });
  }
  const unit = to instanceof Unit ? to : undefined;
  if (unit) requireInPlay(battle, unit);
  const place = circle(to, 0);
  const isHostile = (one: Unit): boolean => (unit ? one === unit : atMost(gap(place, one.outline), 0));
  const isBarred = ({ kind, shape }: Feature): boolean =>
    !unit && kind === 'IMPASSABLE' && atMost(gap(place, shape), 0);
  if (
    battle.enemiesOf(commander).some(isHostile) ||
    battle.terrain.some(isBarred) ||
    !isOnTable(place, battle.table, -NOISE)
  ) {
    const text = en`${commander} must end on the table, outside enemy units and impassable terrain.`
      .ru`${commander} должен остановиться на столе, вне вражеских отрядов и непроходимой местности.`;
    ruling.object(commandersRule, 'BAD_PLACE', {
      by: commander,
      text,
      marks: () => show.path(commander, [commander, to]),
    });
  }
  const length = unit ? apart(commander, unit) : distance(commander, to);
  const most = reachOf(ruling, commanderMove);
  if (exceeds(length, most.length)) {
    const text = en`That is ${inches(length)} away, and ${commander} moves ${inches(most.length)}.`
      .ru`Туда ${inches(length)}, а ${commander} проходит ${inches(most.length)}.`;
    ruling.object(commandersRule, 'TOO_FAR', {
      by: commander,
      because: most.because,
      limit: beyond(length, most.length),
      marks: () => [show.within(commander, most.length), show.path(commander, [commander, to], inches(length))],
      text,
    });
  }
  ruling.proceed();

  commander.mark('MOVE');
  commander.change({ joined: unit?.id });
  const from = { x: commander.x, y: commander.y };
  commander.moveTo(to);
  const joins = unit ? en`, and joins ${unit}`.ru` и присоединяется к ${unit}` : '';
  ruling.say(commandersRule, {
    by: commander,
    because: most.because,
    measurement: measured('distance', length),
    marks: () => [
      show.around(from, most.length, show.upTo(inches(most.length))),
      show.path(commander, [from, to], inches(length)),
    ],
    text: en`${commander} moves ${inches(length)}${joins}.`.ru`${commander} проходит ${inches(length)}${joins}.`,
  });
  return tidy(length);
}
