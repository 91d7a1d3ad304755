import { tidy } from '../../../../engine/geometry/precision.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { settleWrecks } from '../damage/catastrophic.js';
import { shipFacts } from '../general/facts.js';
import { placeAgainst } from '../general/marker-placement.js';
import { enterStage, objectAgain } from '../turn/sequence.js';
import { Voyage } from './voyage.js';

export const driftRule = book.rule('drifting', 'SOURCED', {
  title: en`Drifting hulks`.ru`Дрейф остовов`,
  statement: en`In each of its Movement Phases a hulk drifts 4D6 cm ahead and gains a blast marker, and a blazing one rolls for catastrophic damage again. Terrain destroys it. A defence's hulk stays put.`
    .ru`В каждую свою фазу движения остов дрейфует на 4D6 см вперёд и получает бласт-маркер, а пылающий снова бросает по таблице катастроф. Местность его уничтожает. Остов станции стоит на месте.`,
});

const driftDistance = driftRule.total('drift-distance', {
  description: en`4D6 cm.`.ru`4D6 см.`,
  madeFor: MADE_FOR.ship,
  facts: shipFacts,
});

export function checkDrift(battle: Battle, ship: Ship): void {
  enterStage(battle, ship, 'MOVES');
  if (!ship.isHulk)
    battle.ruling.object(driftRule, 'NOT_A_HULK', {
      by: ship,
      text: en`${ship} is not a hulk.`.ru`${ship} — не остов.`,
    });
  else if (ship.did('MOVE')) objectAgain(battle, ship, en`this move`.ru`это движение`);
}

/** Returns the distance drifted. */
export function drift(battle: Battle, hulk: Ship): number {
  const { ruling } = battle;
  hulk.mark('MOVE');
  let travelled = 0;
  if (hulk.stats.type !== 'DEFENCE') {
    const text = en`${hulk} drifts, in centimetres`.ru`${hulk} дрейфует, в сантиметрах`;
    const amount = ruling.total(driftDistance, { by: hulk, subject: { ship: hulk }, dice: 4, text });
    travelled = tidy(
      new Voyage(battle, hulk, { legs: [{ kind: 'forward', amount }], clear: amount, slowed: amount }).make().travelled,
    );
    hulk.change({ moved: travelled });
    if (hulk.isHulk) {
      placeAgainst(battle, hulk, hulk.heading + 180);
      ruling.say(driftRule, {
        by: hulk,
        text: en`${hulk} trails a blast marker.`.ru`За ${hulk} остаётся бласт-маркер.`,
      });
    }
  }
  if (hulk.state === 'BLAZING_HULK') battle.wrecks.set(hulk, 1);
  settleWrecks(battle);
  return travelled;
}
