import { present } from '../../../../engine/collections.js';
import { isOnTable } from '../../../../engine/geometry/blocks.js';
import type { Pose } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, least, ranked } from '../../../../engine/geometry/precision.js';
import { meetsAfter, poseAt, slide, type Motion } from '../../../../engine/geometry/routes.js';
import { number } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { inDegrees, measured } from '../../model/vocabulary.js';
import { destroy, standDown } from '../damage/casualties.js';
import { crossTerrain, passesOver } from '../damage/dangerous-terrain.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { awayFrom, frontEdgeAt, rangeBetween } from '../general/measuring.js';
import { rollDistance } from '../general/rates.js';
import { barredAlong, clearanceFrom, GRAZE, nearestFree, toTableEdge, type Barred } from '../general/spacing.js';

export const flightRule = book.rule('flee-move', 'SOURCED', {
  title: en`Flee Move`.ru`Движение отступления`,
  statement: en`A fleeing unit pivots and goes 2D6 inches straight through anything, and then just far enough to be clear. The table edge destroys it. Enemies and impassable terrain that it crosses are dangerous, and friends test for panic.`
    .ru`Бегущий отряд разворачивается и идёт на 2D6 дюймов прямо сквозь всё, а затем ровно настолько, чтобы выйти на свободное место. Край стола его уничтожает. Враги и непроходимый ландшафт на пути опасны, а свои проходят тест на панику.`,
});

const fleeGap = flightRule.setting('flee-gap', number(0, 6), {
  default: 1,
  description: en`A flight goes on until it is more than this many inches clear. At 0 it may end touching.`
    .ru`Бегство длится, пока отряд не окажется дальше стольких дюймов от всего. При 0 можно остановиться вплотную.`,
});

const fleeDistance = flightRule.total<AboutUnit>('flee-distance', {
  description: en`How many inches a unit flees.`.ru`На сколько дюймов бежит отряд.`,
  madeFor: MADE_FOR.unit,
  facts: unitFacts,
});

export const rollFlight = (battle: Battle, unit: Unit): number =>
  rollDistance(
    battle,
    fleeDistance,
    unit,
    en`${unit} rolls its flee distance`.ru`${unit} бросает дистанцию отступления`,
  );

/** How far it must go to be clear, given that it would leave the table after `edge`. */
function extended(
  battle: Battle,
  unit: Unit,
  start: Pose,
  rolled: number,
  edge: number,
): { at: number; cleared?: Obstacle } {
  const wanted = battle.ruling.setting(fleeGap);
  const barred = barredAlong(battle, unit, slide(start, Math.max(rolled, edge)), wanted);
  const mayTouch = (span: Barred): Barred =>
    clearanceFrom(battle, unit, span.obstacle, wanted) > 0
      ? span
      : { obstacle: span.obstacle, from: span.from + JUST_BEYOND, to: span.to - JUST_BEYOND };
  return nearestFree(barred.map(mayTouch), rolled, 1);
}

/** The first unit with a charge declared on it that its front runs into. */
function runsInto(battle: Battle, unit: Unit, run: Motion): { charger: Unit; after: number } | undefined {
  const met = battle
    .enemiesOf(unit)
    .filter(({ data: { declaredCharge: charge } }) =>
      [charge?.target, charge?.redirectedFrom, ...(charge?.secondary ?? [])].includes(unit.id),
    )
    .map((charger) => ({ charger, after: meetsAfter((pose) => frontEdgeAt(unit, pose), run, charger.shape) }));
  return ranked(
    met.filter(({ after }) => after < Infinity),
    ({ after }) => after,
  )[0];
}

/** Pivots a unit to this heading and makes its Flee Move. The units of the `combat` that it broke from do it no harm. */
export function flee(
  battle: Battle,
  unit: Unit,
  heading: number,
  rolled = rollFlight(battle, unit),
  combat: readonly Obstacle[] = [],
): void {
  const { ruling } = battle;
  const start = poseAt(unit, heading);
  const edge = isOnTable(unit.shapeAt(start), battle.table, battle.tolerance) ? toTableEdge(battle, unit, start) : 0;
  const { at, cleared } = extended(battle, unit, start, rolled, edge);
  const caught = runsInto(battle, unit, slide(start, Math.min(at, edge)));
  const run = slide(start, caught?.after ?? Math.min(at, edge));
  const crossed = battle
    .obstaclesTo(unit)
    .filter((thing) => passesOver(unit, [run], thing, (pose) => unit.shapeAt(pose, GRAZE)));

  standDown(unit);
  if (!unit.data.fleeing) unit.mark('BEGAN_FLEEING');
  unit.change({ fleeing: true });
  unit.clear('feigning');
  unit.moveTo(run.to, heading);
  const further =
    cleared && exceeds(run.length, rolled)
      ? en`, going on past its ${inches(rolled)} to clear ${cleared}`
          .ru`, дальше своих ${inches(rolled)}, чтобы миновать ${cleared}`
      : '';
  ruling.say(flightRule, {
    by: unit,
    target: cleared,
    because: cleared ? [fleeGap] : [],
    measurement: measured('distance', run.length),
    text: en`${unit} flees ${inches(run.length)} on heading ${inDegrees(unit.heading)}${further}.`
      .ru`${unit} бежит на ${inches(run.length)} курсом ${inDegrees(unit.heading)}${further}.`,
  });

  if (caught) {
    const { charger } = caught;
    const text = en`${unit} runs into ${charger}, which has charged it, and is destroyed.`
      .ru`${unit} натыкается на напавшего на него ${charger} и уничтожен.`;
    destroy(battle, unit, flightRule, { by: unit, target: charger, text });
  } else if (atMost(edge, at)) {
    const text = en`${unit} reaches the table edge, and is destroyed.`.ru`${unit} достигает края стола и уничтожен.`;
    destroy(battle, unit, flightRule, { by: unit, text });
  } else {
    crossTerrain(battle, unit, [run], {
      fledThrough: crossed.filter((thing) => thing.side !== unit.side && !combat.includes(thing)),
    });
  }
  for (const friend of battle.units.filter((other) => other.side === unit.side && crossed.includes(other))) {
    battle.alarms.push({ unit: friend, reason: en`${unit} fled through it`.ru`сквозь него бежал ${unit}` });
  }
}

const randomEnemy = flightRule.total<AboutUnit>('flee-direction', {
  description: en`Picks among equally near enemies, by its remainder, or with no enemy on the table is the heading.`
    .ru`Выбирает по остатку одного из равноудалённых врагов, а если врагов на столе нет, задаёт курс.`,
  madeFor: MADE_FOR.unit,
  sides: 360,
  facts: unitFacts,
});

export function awayFromNearest(battle: Battle, unit: Unit): number {
  const nearest = least(battle.enemiesOf(unit), (enemy) => rangeBetween(unit, enemy));
  if (nearest.length === 1) return awayFrom(present(nearest[0]), unit);
  const text = en`Chance decides which way ${unit} flees`.ru`Случай решает, куда бежит ${unit}`;
  const roll = battle.ruling.total(randomEnemy, { by: unit, subject: { unit }, dice: 1, text });
  return nearest.length === 0 ? roll : awayFrom(present(nearest[roll % nearest.length]), unit);
}
