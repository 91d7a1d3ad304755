import { present } from '../../../../engine/collections.js';
import { ahead, distance } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { nearestOnOutline } from '../../../../engine/geometry/shapes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { pastField } from '../damage/field-saves.js';
import { raid } from '../damage/hit-and-run.js';
import { pastSaves } from '../damage/saves.js';
import { landHits } from '../damage/strike.js';
import { directionOf } from '../general/arcs.js';
import { armourTowards } from '../general/armour.js';
import { strikeFacts } from '../general/facts.js';
import { shapesOf } from './markers.js';
import { torpedoesRule } from './salvoes.js';

const torpedoHit = torpedoesRule.pool('torpedo-hit', {
  description: en`A die for each torpedo, against armour.`.ru`По кубику за торпеду, против брони.`,
  madeFor: MADE_FOR.ordnance,
  success: hits,
  facts: strikeFacts,
});

const savedAreSpent = torpedoesRule.setting('saved-torpedoes-are-spent', flag(), {
  default: true,
  basis: 'OUR_READING',
  description: en`Whether a hit that is then saved still costs the salvo a point of strength.`
    .ru`Отнимает ли силу залпа попадание, от которого потом спаслись.`,
});

export function weaken(salvo: Ordnance, points: number): void {
  salvo.change({ strength: Math.max(0, salvo.strength - points) });
  if (salvo.strength === 0) salvo.remove();
}

export function torpedoAttack(battle: Battle, salvo: Ordnance, ship: Ship): void {
  const { ruling } = battle;
  const nearest = nearestOnOutline(present(shapesOf(battle, salvo)[0]), ship);
  // A salvo that starts out over the base has no point of contact, and strikes the side that it is flying from.
  const struck = exceeds(ship.radius - battle.tolerance, distance(nearest, ship))
    ? ahead(ship, salvo.heading + 180, 1)
    : nearest;
  const armour = armourTowards(battle, ship, struck);
  const accuracy = salvo.trait('torpedoesRerollMisses');
  const { successes } = ruling.pool(torpedoHit, {
    by: salvo,
    target: ship,
    subject: { ordnance: salvo, target: ship },
    dice: salvo.strength,
    need: armour.value,
    rerolls: accuracy && [{ which: 'FAILURES', rule: accuracy.rule }],
    because: armour.because,
    text: en`${salvo} strikes armour ${armour.value} on ${ship}`
      .ru`${salvo} бьёт в броню ${armour.value} корабля ${ship}`,
  });

  let saved: number;
  if (salvo.data.kind === 'BOARDING_TORPEDOES') saved = raid(battle, salvo, ship, successes);
  else {
    const unsaved = pastSaves(battle, ship, pastField(battle, ship, successes, directionOf(ship, struck)));
    landHits(battle, ship, [{ hits: unsaved }]);
    saved = successes - unsaved;
  }
  const spent = ruling.setting(savedAreSpent) ? successes : successes - saved;
  weaken(salvo, spent);
  ruling.say(torpedoesRule, {
    by: salvo,
    because: spent === successes ? [] : [savedAreSpent],
    text: salvo.onTable
      ? en`${salvo} has strength ${salvo.strength} left.`.ru`У ${salvo} остаётся сила ${salvo.strength}.`
      : en`${salvo} is spent.`.ru`${salvo} израсходован.`,
  });
}
