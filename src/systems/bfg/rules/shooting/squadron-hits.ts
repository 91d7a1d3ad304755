/** Shares a volley's hits out among a squadron's ships. */
import { groupBy, isNonEmpty, repeat, type NonEmpty } from '../../../../engine/collections.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { hits as hitCount } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { damagePoints } from '../../model/vocabulary.js';
import { checkCriticals, takeCriticals } from '../damage/criticals.js';
import { hasField } from '../damage/field-saves.js';
import { loseHits } from '../damage/hull.js';
import { pastSaves } from '../damage/saves.js';
import { absorb } from '../damage/shields.js';
import { directionOf } from '../general/arcs.js';
import {
  alikeHits,
  landCritical,
  nextShip,
  orderAhead,
  rollAhead,
  rollsAhead,
  setAsideForShields,
  victimOf,
  type TrackedHit,
} from './criticals-ahead.js';
import { hitShip, pastFields } from './ship-hits.js';
import { atSquadronsRule } from './targets.js';

const escortsRule = book.rule('hits-on-escorts', 'SOURCED', {
  title: en`Hits on an escort squadron`.ru`Попадания по отряду эскортов`,
  statement: en`The first escort's shields take their hits, and it saves the rest one at a time, if braced, until it fails. What is left meets the next escort in the same way.`
    .ru`Щиты первого эскорта забирают свои попадания, остальные он, если приготовился, спасает по одному до первой неудачи. Затем щиты следующего эскорта, и так далее.`,
});

const capitalsRule = book.rule('hits-on-capital-squadrons', 'SOURCED', {
  title: en`Hits on a capital squadron`.ru`Попадания по отряду крупных кораблей`,
  statement: en`After the first ship's shields, hits land one at a time, each with its save and its critical check. Extra damage counts towards the kill, and the hits left pass to the next ship.`
    .ru`После щитов первого корабля попадания применяются по одному, каждое со своим спасброском и проверкой на критическое повреждение. Добавочный урон идёт в счёт гибели, а оставшиеся попадания переходят на следующий корабль.`,
});

const squadronSaves = capitalsRule.setting('squadron-saves', oneOf(['ONE_AT_A_TIME', 'ALL_AT_ONCE']), {
  default: 'ONE_AT_A_TIME',
  description: en`Whether a capital squadron saves each hit as it lands, or all that pass the first ship's shields at once.`
    .ru`Спасает ли отряд крупных кораблей каждое попадание по мере применения или сразу все, прошедшие щиты первого.`,
});

const spareDamage = capitalsRule.setting('spare-critical-damage', oneOf(['LOST', 'PASSES_ON']), {
  default: 'LOST',
  basis: 'OUR_READING',
  description: en`What becomes of a critical's extra damage beyond what kills a ship in a capital squadron.`
    .ru`Что происходит с добавочным критическим уроном сверх того, что убило корабль отряда.`,
});

function saveAll(battle: Battle, ship: Ship, hits: readonly TrackedHit[]): TrackedHit[] {
  return alikeHits(hits).flatMap((alike) => {
    const fresh = alike.filter(({ saveFailed }) => !saveFailed);
    const failed = fresh.slice(0, pastSaves(battle, ship, fresh.length, [squadronSaves]));
    return [...alike.filter(({ saveFailed }) => saveFailed), ...failed.map((hit) => ({ ...hit, saveFailed: true }))];
  });
}

/** Returns the extra damage that the ship had no hits left to take. */
function land(battle: Battle, ship: Ship, hit: TrackedHit): number {
  if (!hit.saveFailed && pastSaves(battle, ship, 1) === 0) return 0;
  loseHits(battle, ship, 1);
  if (!ship.isSmall)
    return rollAhead(battle, ship, [hit]).reduce((spare, checked) => spare + landCritical(battle, ship, checked), 0);
  if (ship.fighting) takeCriticals(battle, ship, checkCriticals(battle, ship, 1, hit.criticalOn));
  return 0;
}

function passOn(battle: Battle, ship: Ship, hit: TrackedHit, spare: number): TrackedHit[] {
  if (spare === 0 || battle.ruling.setting(spareDamage) === 'LOST' || !victimOf(hit)) return [];
  battle.ruling.say(capitalsRule, {
    by: ship,
    because: [spareDamage],
    text: en`${damagePoints(spare)} more than ${ship} could take will pass on.`
      .ru`Сверх прочности ${ship} дальше переходит: ${damagePoints(spare)}.`,
  });
  return repeat(spare, () => ({ ...hit, facesFields: false, saveFailed: true, critical: 'NONE' }));
}

/** Gives a ship hits until it dies, and returns the rest. */
function takeShare(battle: Battle, ship: Ship, share: NonEmpty<TrackedHit>): TrackedHit[] {
  const direction = directionOf(ship, share[0].from);
  const capital = !ship.isSmall;
  const allAtOnce = capital && battle.ruling.setting(squadronSaves) === 'ALL_AT_ONCE';
  const ahead = capital && rollsAhead(battle);
  // A field is tried hit by hit, since the ship may die first, unless some later step needs all the hits at once.
  const screensEach = hasField(ship) && !allAtOnce && !ahead;
  let queue: TrackedHit[] = share;
  if (!screensEach) {
    queue = pastFields(battle, ship, share).map((hit) => ({ ...hit, facesFields: hit.facesFields && !hasField(ship) }));
    queue = queue.slice(absorb(battle, ship, queue.length, direction));
  }
  if (allAtOnce) queue = saveAll(battle, ship, queue);
  if (ahead) queue = setAsideForShields(battle, ship, rollAhead(battle, ship, queue));

  while (ship.fighting && isNonEmpty(queue)) {
    const hit = ahead ? orderAhead(battle, ship, queue) : queue[0];
    queue = queue.filter((other) => other !== hit);
    if (screensEach && (pastFields(battle, ship, [hit]).length === 0 || absorb(battle, ship, 1, direction) > 0))
      continue;
    queue.push(...passOn(battle, ship, hit, land(battle, ship, hit)));
  }
  // The next ship's shields take plain hits before critical ones.
  return queue.sort((a, b) => Number(typeof a.critical === 'object') - Number(typeof b.critical === 'object'));
}

/** Within the firer's order of weapons, hits that could hurt nothing else land before those that could pass on. */
const narrowestFirst = (hits: readonly TrackedHit[]): TrackedHit[] =>
  groupBy(hits, ({ criticalOn }) => criticalOn).flatMap((alike) => ranked(alike, ({ marks }) => marks.length));

export function hitSquadron(battle: Battle, volley: readonly TrackedHit[]): void {
  let left = narrowestFirst(volley);
  for (let ship = left.map(victimOf).find(Boolean); ship; ship = left.map(victimOf).find(Boolean)) {
    const share = left.filter((hit) => victimOf(hit) === ship) as NonEmpty<TrackedHit>;
    const others = left.filter((hit) => !share.includes(hit));
    battle.ruling.say(ship.isSmall ? escortsRule : capitalsRule, {
      by: ship,
      text: en`${ship} is the nearest ship that can be hurt by ${hitCount(share.length)}.`
        .ru`${ship} — ближайший корабль, которому грозит: ${hitCount(share.length)}.`,
    });
    const untouched = share.every(({ saveFailed, critical }) => !saveFailed && !critical);
    if (untouched && !nextShip(ship, share)) {
      hitShip(battle, ship, share);
      left = others;
    } else left = [...takeShare(battle, ship, share), ...others];
  }
  if (left.length === 0) return;
  battle.ruling.say(atSquadronsRule, {
    text: en`No ship is left that can be hurt by the last ${hitCount(left.length)}.`
      .ru`Не осталось кораблей, которые можно задеть; пропадает: ${hitCount(left.length)}.`,
  });
}
