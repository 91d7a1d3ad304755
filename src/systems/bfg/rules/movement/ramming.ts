import { flag } from '../../../../engine/schema/builders.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { halved, MADE_FOR, SHIP_TYPES } from '../../model/vocabulary.js';
import { settleWrecks } from '../damage/catastrophic.js';
import { pastField } from '../damage/field-saves.js';
import { strikeHull } from '../damage/strike.js';
import { arcsHolding, directionOf } from '../general/arcs.js';
import { armourIn, armourTowards, type Armour } from '../general/armour.js';
import { attackFacts } from '../general/facts.js';
import { requireEnemy } from '../general/in-play.js';
import { testLeadership } from '../general/leadership.js';
import { alone } from '../general/squadrons.js';
import { attackBy, offerBrace } from '../orders/brace.js';
import { isAllAhead } from './all-ahead-full.js';

export const rammingRule = book.rule('ramming', 'SOURCED', {
  title: en`Ramming`.ru`Таран`,
  statement: en`On All Ahead Full, a ship names a target before its extra distance is rolled, and tests Leadership. If they touch, it rolls its starting hits against the target's armour; the target rolls half its own, or all if struck in front or a defence. Shields do not help, and the rammer finishes its move.`
    .ru`На полном ходу корабль называет цель до броска на добавочную дистанцию и проверяет лидерство. При касании он бросает кубики по своей начальной прочности против брони цели; цель — по половине своей или по всей, если удар в нос или это станция. Щиты не помогают, а таранящий заканчивает свой ход.`,
});

const hulksHitBack = rammingRule.setting('hulks-hit-back', flag(), {
  default: false,
  basis: 'OUR_READING',
  description: en`Whether a rammed hulk rolls against the rammer.`
    .ru`Бросает ли протараненный остов кубики против таранящего.`,
});

const fieldSavesRammer = rammingRule.setting('fields-save-the-rammer', flag(), {
  default: false,
  basis: 'OUR_READING',
  description: en`Whether a ship's field saves against the damage of a ram that it began itself.`
    .ru`Спасает ли поле корабля от урона в таране, который он начал сам.`,
});

const ramTest = rammingRule.test<{ ship: Ship; target: Ship }>('ram-test', {
  description: en`Against Leadership: 3D6 at a smaller type of ship, 2D6 at the same, and 1D6 at a larger.`
    .ru`Против лидерства: 3D6 против меньшего типа корабля, 2D6 против такого же и 1D6 против большего.`,
  madeFor: MADE_FOR.ship,
  facts: attackFacts,
});

const ramHit = rammingRule.pool('ram-hit', {
  description: en`Either ship's dice against the other's armour.`.ru`Кубики каждого из кораблей против брони другого.`,
  madeFor: en`The ship that deals the damage.`.ru`Корабль, наносящий урон.`,
  success: hits,
  facts: attackFacts,
});

export function checkRam(battle: Battle, ship: Ship, target: Ship): void {
  const { ruling } = battle;
  requireEnemy(battle, ship, target);
  if (!isAllAhead(ship)) {
    ruling.object(rammingRule, 'NOT_ALL_AHEAD_FULL', {
      by: ship,
      text: en`${ship} must be on All Ahead Full to ram.`.ru`Для тарана ${ship} должен идти полным ходом.`,
    });
  } else if (battle.turn && ship.data.extraMove !== undefined) {
    ruling.object(rammingRule, 'TOO_LATE', {
      by: ship,
      text: en`The extra distance of ${ship} has been rolled, and a ram is named before that.`
        .ru`Добавочная дистанция ${ship} уже брошена, а таран объявляют до этого.`,
    });
  }
}

export function linesUp(battle: Battle, ship: Ship, target: Ship): boolean {
  return testLeadership(battle, ramTest, alone(ship), {
    about: { target },
    dice: 2 + Math.sign(SHIP_TYPES.indexOf(ship.stats.type) - SHIP_TYPES.indexOf(target.stats.type)),
    text: en`${ship} lines up to ram ${target}`.ru`${ship} заходит на таран ${target}`,
  });
}

function blow({ ruling }: Battle, ship: Ship, target: Ship, dice: number, armour: Armour): number {
  return ruling.pool(ramHit, {
    by: ship,
    target,
    subject: { ship, target },
    dice,
    need: armour.value,
    because: [...armour.because, ...ship.statsChangedBy('hits'), ...(ship.isHulk ? [hulksHitBack] : [])],
    text: en`${ship} strikes armour ${armour.value} on ${target}`
      .ru`${ship} бьёт в броню ${armour.value} корабля ${target}`,
  }).successes;
}

/** Returns whether the ram strikes home, which it does not if the target's field saves. */
export function collide(battle: Battle, rammer: Ship, target: Ship): boolean {
  const { ruling } = battle;
  const arcs = arcsHolding(target, rammer);
  const headOn = arcs.length === 1 && arcs[0] === 'FRONT';
  const hitsBack = !target.isHulk || ruling.setting(hulksHitBack);
  const how = headOn ? en` head on`.ru` в нос` : '';
  ruling.say(rammingRule, {
    by: rammer,
    target,
    marks: () => [show.standing(rammer, rammer), show.touch(rammer.base, target.base, en`rams${how}`.ru`таран${how}`)],
    text: en`${rammer} rams ${target}${how}.`.ru`${rammer} таранит ${target}${how}.`,
  });
  offerBrace(battle, target, attackBy(rammer));
  if (hitsBack)
    offerBrace(battle, rammer, { id: target.id, name: en`the impact with ${target}`.ru`столкновение с ${target}` });
  if (pastField(battle, target, 1, directionOf(target, rammer)) === 0) return false;

  const spared =
    hitsBack &&
    ruling.setting(fieldSavesRammer) &&
    pastField(battle, rammer, 1, directionOf(rammer, target), [fieldSavesRammer]) === 0;
  const dealt = blow(battle, rammer, target, rammer.stats.hits, armourTowards(battle, target, rammer));
  const dice = halved(target.stats.hits, headOn || target.stats.type === 'DEFENCE' ? 0 : 1);
  const taken = hitsBack && !spared ? blow(battle, target, rammer, dice, armourIn(rammer, 'FRONT')) : 0;
  strikeHull(battle, target, [{ hits: dealt }]);
  strikeHull(battle, rammer, [{ hits: taken }]);
  settleWrecks(battle, [rammer, target]);
  return true;
}
