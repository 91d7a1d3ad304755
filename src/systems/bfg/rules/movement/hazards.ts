/** What blast markers, asteroids and warp rifts do to a ship that moves into them. */
import { distance, type Point } from '../../../../engine/geometry/points.js';
import { exceeds, tidy } from '../../../../engine/geometry/precision.js';
import { poseAt } from '../../../../engine/geometry/routes.js';
import { circle, gap } from '../../../../engine/geometry/shapes.js';
import { LIMITS } from '../../../../engine/limits.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import type { Crossing } from '../../model/ship.js';
import { cm, MADE_FOR } from '../../model/vocabulary.js';
import { putOutOfAction } from '../damage/hull.js';
import { absorb, hasNoShields } from '../damage/shields.js';
import { strike, strikeHull } from '../damage/strike.js';
import { touching } from '../general/contact.js';
import { shipFacts } from '../general/facts.js';
import { testLeadership } from '../general/leadership.js';
import { alone, type Unit } from '../general/squadrons.js';
import { offerBrace } from '../orders/brace.js';
import { movementOrder } from '../orders/special-orders.js';
import { leavePatrol, patrolsOf } from '../ordnance/patrols.js';

const forShip = { madeFor: MADE_FOR.ship, facts: shipFacts };
const forUnit = { madeFor: MADE_FOR.unit, facts: shipFacts };

const markerDamage = book
  .rule('unshielded-in-blast-markers', 'SOURCED', {
    title: en`No shields in blast markers`.ru`Без щитов в бласт-маркерах`,
    statement: en`A ship with no shields at all takes 1 damage on a 6, once in each move through blast markers.`
      .ru`Корабль совсем без щитов получает 1 урон на 6, раз за каждое движение через бласт-маркеры.`,
  })
  .pool('blast-marker-damage', { description: en`A 6 is 1 damage.`.ru`На 6 — 1 урон.`, success: hits, ...forShip });

export const asteroidsRule = book.rule('asteroid-fields', 'SOURCED', {
  title: en`Asteroid fields`.ru`Поля астероидов`,
  statement: en`A ship or squadron that touches one tests Leadership, on 3D6 if on All Ahead Full; escorts re-roll. A failure is D6 hits, which shields stop without markers, and 5 cm of speed. Escorts share one D6.`
    .ru`Коснувшийся поля корабль или отряд проверяет лидерство, на полном ходу — на 3D6; эскорты перебрасывают. Провал даёт D6 попаданий, которые щиты держат без маркеров, и отнимает 5 см скорости. Эскорты делят один D6.`,
});

const asteroidTest = asteroidsRule.test('asteroid-test', {
  description: en`Against Leadership.`.ru`Против лидерства.`,
  ...forUnit,
});
const asteroidHits = asteroidsRule.total('asteroid-hits', { description: en`D6 hits.`.ru`D6 попаданий.`, ...forShip });

export const riftRule = book.rule('warp-rifts', 'SOURCED', {
  title: en`Warp rifts`.ru`Варп-разломы`,
  statement: en`A ship that touches one tests Leadership on 3D6. It is lost if it fails, and otherwise comes out within 2D6×10 cm of the rift, on any heading.`
    .ru`Коснувшийся разлома корабль проверяет лидерство на 3D6. При провале он потерян, а иначе выходит в пределах 2D6×10 см от разлома любым курсом.`,
});

const riftTest = riftRule.test('warp-rift-test', {
  description: en`3D6 against Leadership.`.ru`3D6 против лидерства.`,
  ...forShip,
});
const riftDistance = riftRule.total('warp-rift-distance', {
  description: en`2D6, in tens of centimetres.`.ru`2D6, в десятках сантиметров.`,
  ...forShip,
});

export function riskUnshielded(battle: Battle, ship: Ship): void {
  if (!hasNoShields(ship)) return;
  offerBrace(battle, ship, { id: 'blast markers', name: en`blast markers`.ru`бласт-маркеры` });
  const { successes } = battle.ruling.pool(markerDamage, {
    by: ship,
    subject: { ship },
    dice: 1,
    need: 6,
    text: en`${ship} has no shields against the blast markers`.ru`У ${ship} нет щитов от бласт-маркеров`,
  });
  strikeHull(battle, ship, [{ hits: successes }]);
}

function noteCrossing({ ships }: Unit, crossing: Crossing): void {
  if (ships.length === 1) return;
  for (const ship of ships) {
    const others = ship.thisTurn.crossings?.filter(({ asteroidField }) => asteroidField !== crossing.asteroidField);
    ship.remember({ crossings: [...(others ?? []), crossing].slice(-LIMITS.terrain.most) });
  }
}

/** A squadron tests once at each field, for all its ships. */
function navigate(battle: Battle, ship: Ship, unit: Unit, field: Feature): Crossing {
  const known = ship.thisTurn.crossings?.find(({ asteroidField }) => asteroidField === field.id);
  if (known) return known;
  const passed = testLeadership(battle, asteroidTest, unit, {
    dice: movementOrder(ship) === 'ALL_AHEAD_FULL' ? 3 : 2,
    rerolls: ship.stats.type === 'ESCORT' ? [{ which: 'FAILURES', rule: asteroidsRule }] : undefined,
    text: en`${unit} navigates ${field}`.ru`${unit} проходит ${field}`,
  });
  const crossing = { asteroidField: field.id, passed };
  noteCrossing(unit, crossing);
  return crossing;
}

/** A second move is navigated afresh. */
export function forgetAsteroids({ ships }: Unit): void {
  for (const ship of ships) if (ship.thisTurn.crossings) ship.remember({ crossings: undefined });
}

/** `unit` is the ship's as its move began. Returns whether the ship came through unhindered. */
export function crossAsteroids(battle: Battle, ship: Ship, unit: Unit, field: Feature): boolean {
  const crossing = navigate(battle, ship, unit, field);
  if (crossing.passed) return true;
  const pooled = ship.isSmall && ship.thisTurn.crossings !== undefined;
  const left = pooled ? crossing.asteroidHits : undefined;
  if (left !== 0)
    offerBrace(battle, ship, { id: field.id, name: en`the asteroids of ${field}`.ru`астероиды ${field}` });
  const text = en`Asteroids strike ${ship}`.ru`Астероиды бьют по ${ship}`;
  let count = left ?? battle.ruling.total(asteroidHits, { by: ship, subject: { ship }, dice: 1, text });
  if (!pooled) strike(battle, ship, [{ hits: count }], undefined);
  else {
    // An escort takes hits only until it dies, and leaves the rest for the next to enter.
    count -= absorb(battle, ship, count, undefined);
    for (; count > 0 && ship.fighting; count--) strikeHull(battle, ship, [{ hits: 1 }]);
    noteCrossing(unit, { ...crossing, asteroidHits: count });
  }
  return false;
}

export function enterRift(battle: Battle, ship: Ship, rift: Feature): void {
  const { ruling } = battle;
  if (
    !testLeadership(battle, riftTest, alone(ship), {
      dice: 3,
      text: en`${ship} enters ${rift}`.ru`${ship} входит в ${rift}`,
    })
  ) {
    putOutOfAction(battle, ship, 'LOST_IN_WARP');
    ruling.say(riftRule, { by: ship, text: en`${ship} is lost in the warp.`.ru`${ship} потерян в варпе.` });
    return;
  }
  const text = en`How far ${ship} may come out, in tens of centimetres`
    .ru`Как далеко ${ship} может выйти, в десятках сантиметров`;
  const warpExit = 10 * ruling.total(riftDistance, { by: ship, subject: { ship }, dice: 2, text });
  ship.change({ warpExit });
  for (const fighter of patrolsOf(battle, ship)) leavePatrol(battle, fighter);
  ruling.say(riftRule, {
    by: ship,
    marks: () => show.range(rift.shape, warpExit, show.upTo(cm(warpExit))),
    text: en`${ship} must now be placed within ${cm(warpExit)} of ${rift}.`
      .ru`Теперь ${ship} нужно поставить в пределах ${cm(warpExit)} от ${rift}.`,
  });
}

export function leaveRift(battle: Battle, ship: Ship, to: Point, heading: number): void {
  const { ruling } = battle;
  const allowed =
    ship.data.warpExit ??
    ruling.forbid(riftRule, 'NOT_IN_RIFT', {
      by: ship,
      text: en`${ship} has not crossed a rift.`.ru`${ship} не проходил разлом.`,
    });
  const rifts = battle.features('WARP_RIFT');
  const entered = rifts.filter(({ shape }) => touching(battle, ship.base, shape));
  const measured = Math.min(distance(ship, to), ...entered.map(({ shape }) => Math.max(0, gap(circle(to, 0), shape))));
  if (exceeds(measured, allowed)) {
    ruling.object(riftRule, 'TOO_FAR', {
      by: ship,
      limit: { measured, allowed, scale: 'CENTIMETRES' },
      marks: () => [
        entered.map(({ shape }) => show.range(shape, allowed, show.upTo(cm(allowed)))),
        show.standing(ship, poseAt(to, heading), cm(measured)),
      ],
      text: en`That is ${cm(measured)} from the rift, and ${ship} may go ${cm(allowed)}.`
        .ru`Это в ${cm(measured)} от разлома, а ${ship} может выйти в пределах ${cm(allowed)}.`,
    });
  }
  // A house rule can leave no room to get clear, and the ship must still be able to come out.
  const stuck =
    allowed > 2 * ship.radius && rifts.some(({ shape }) => touching(battle, circle(to, ship.radius), shape));
  if (stuck || distance(to, battle.onTable(to)) > 0) {
    ruling.object(riftRule, 'BAD_PLACE', {
      by: ship,
      marks: () => show.standing(ship, poseAt(to, heading), show.WOULD_END),
      text: en`${ship} must come out on the table, clear of any rift.`
        .ru`${ship} должен выйти на столе, не касаясь разломов.`,
    });
  }
  ruling.proceed();
  ship.change({ warpExit: undefined, moved: tidy((ship.data.moved ?? 0) + distance(ship, to)) });
  ship.moveTo(to, heading);
  ruling.say(riftRule, {
    by: ship,
    marks: () =>
      entered.map(({ shape }) => [
        show.range(shape, allowed, show.upTo(cm(allowed))),
        show.between(shape, circle(to, 0), cm(measured)),
      ]),
    text: en`${ship} comes out ${cm(measured)} from the rift.`.ru`${ship} выходит в ${cm(measured)} от разлома.`,
  });
}
