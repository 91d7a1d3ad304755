import { flatMap, present } from '../../../../engine/collections.js';
import { blockAt, isOnTable, outlineOf } from '../../../../engine/geometry/blocks.js';
import { ahead, distance, normalise } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, ranked } from '../../../../engine/geometry/precision.js';
import {
  lift,
  mayPassWithin,
  meetsAfter,
  poseAt,
  slide,
  type Motion,
  type Slide,
} from '../../../../engine/geometry/routes.js';
import { areWithin } from '../../../../engine/geometry/shapes.js';
import { spansWithin } from '../../../../engine/geometry/spans.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { number } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { inDegrees } from '../../model/vocabulary.js';
import { chargerIn } from '../charge/charging-out.js';
import { destroy, standDown } from '../damage/casualties.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { awayFrom, frontEdgeAt, isWithin, nearestTo } from '../general/measuring.js';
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

/** With no gap asked for, a unit may slide along a thing and end against it, so only overlaps count. */
function overlapsAlong(unit: Unit, line: Slide, obstacle: Obstacle): Barred[] {
  const spans = spansWithin(unit.shapeAt(line.from, GRAZE), line.heading, obstacle.shape);
  return spans.map(({ from, to }) => ({ obstacle, from, to: to + GRAZE - JUST_BEYOND }));
}

/** How far it must go to be more than `wanted` clear of all that lies along this line. */
function extended(
  battle: Battle,
  unit: Unit,
  line: Slide,
  rolled: number,
  wanted: number,
): { at: number; cleared?: Obstacle } {
  if (rolled >= line.length) return { at: rolled };
  const rest = slide(slide(line.from, rolled).to, line.length - rolled);
  const barred = flatMap(barredAlong(battle, unit, rest, wanted), (span) =>
    clearanceFrom(battle, unit, span.obstacle, wanted) > 0 ? [span] : overlapsAlong(unit, rest, span.obstacle),
  );
  const { at, cleared } = nearestFree(barred, 0, 1);
  return { at: rolled + at, cleared };
}

/**
 * A unit that goes straight ahead covers one long rectangle. Rounded coordinates may have it a hair inside a neighbour
 * already, and sliding along that is not crossing it.
 */
function crossedBy(battle: Battle, unit: Unit, run: Slide): Obstacle[] {
  const middle = ahead(run.from, run.heading, run.length / 2);
  const track = blockAt(middle, run.heading, { width: unit.width, depth: unit.depth + run.length });
  const [full, narrow] = [outlineOf(track, GRAZE), outlineOf(track, GRAZE + battle.tolerance)];
  return battle.obstaclesTo(unit).filter(
    (thing) =>
      mayPassWithin(run, thing, unit.reach + thing.reach) &&
      areWithin(full, thing.shape, 0) &&
      (!isWithin(unit, thing, battle.tolerance) || areWithin(narrow, thing.shape, 0)) &&
      // To an enemy, a Character that is charging out is no second obstacle within its unit.
      (thing.side === unit.side || battle.find(thing.id)?.data.joined === undefined),
  );
}

/** The first charger of it that its front runs into. Where a Character charges out, the rest of its unit is none. */
function runsInto(battle: Battle, unit: Unit, run: Motion): { charger: Unit; after: number } | undefined {
  const met = battle
    .enemiesOf(unit)
    .filter(
      ({ data: { declaredCharge: charge } }) =>
        charge && [charge.target, charge.redirectedFrom, ...(charge.secondary ?? [])].includes(unit.id),
    )
    .map(chargerIn)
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
  const stood = lift(unit, unit);
  const overhangs = !isOnTable(unit.shapeAt(start), battle.table, battle.tolerance);
  const edge = overhangs ? 0 : toTableEdge(battle, unit, start);
  const toEdge = slide(start, edge);
  const { at, cleared } = extended(battle, unit, toEdge, rolled, ruling.setting(fleeGap));
  const because = ruling.ifChanged(fleeGap, (gap) => Math.min(edge, extended(battle, unit, toEdge, rolled, gap).at));
  const caught = runsInto(battle, unit, slide(start, Math.min(at, edge)));
  const run = slide(start, caught?.after ?? Math.min(at, edge));
  const crossed = crossedBy(battle, unit, run);
  const friends = battle.pieces.filter((other) => other.side === unit.side && crossed.includes(other));
  // Its size as it sets out, before any losses on the way.
  const size = { width: unit.width, depth: unit.depth };
  const reaches = ({ shape }: Unit): number =>
    meetsAfter((pose) => outlineOf(blockAt(pose, pose.heading, size)), run, shape);

  standDown(unit);
  if (!unit.data.fleeing) unit.mark('BEGAN_FLEEING');
  unit.change({ fleeing: true });
  unit.clear('feigning');
  unit.moveTo(run.to, heading);
  const passed = exceeds(run.length, rolled) ? cleared : undefined;
  const further = passed
    ? en`, going on past its ${inches(rolled)} to clear ${passed}`
        .ru`, дальше своих ${inches(rolled)}, чтобы миновать ${passed}`
    : '';
  ruling.say(flightRule, {
    by: unit,
    target: passed,
    because,
    measurement: measured('distance', run.length),
    marks: () => show.going(unit, [run], en`flees ${inches(run.length)}`.ru`бежит ${inches(run.length)}`),
    text: en`${unit} flees ${inches(run.length)} on heading ${inDegrees(unit.heading)}${further}.`
      .ru`${unit} бежит на ${inches(run.length)} курсом ${inDegrees(unit.heading)}${further}.`,
  });

  if (caught) {
    const { charger } = caught;
    const text = en`${unit} runs into ${charger}, which has charged it, and is destroyed.`
      .ru`${unit} натыкается на напавшего на него ${charger} и уничтожен.`;
    destroy(battle, unit, flightRule, {
      by: unit,
      target: charger,
      text,
      marks: () => show.touch(unit.shape, charger.shape),
    });
  } else if (atMost(edge, at)) {
    const text = overhangs
      ? en`The pivot takes ${unit} over the table edge, and it is destroyed.`
          .ru`При развороте ${unit} выходит за край стола и уничтожен.`
      : en`${unit} reaches the table edge, and is destroyed.`.ru`${unit} достигает края стола и уничтожен.`;
    destroy(battle, unit, flightRule, { by: unit, text });
  } else {
    crossTerrain(battle, unit, [stood, run], {
      fledThrough: crossed.filter((thing) => thing.side !== unit.side && !combat.includes(thing)),
    });
  }
  for (const friend of friends) {
    if (!unit.onTable && exceeds(reaches(friend), distance(start, unit))) continue;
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

function turnFrom({ ruling }: Battle, unit: Unit, enemy: Unit, why: Phrase): number {
  const heading = normalise(awayFrom(enemy, unit));
  ruling.say(flightRule, {
    by: unit,
    target: enemy,
    measurement: measured('heading', heading, 'DEGREES'),
    text: en`${unit} turns directly away from ${enemy}, ${why}.`.ru`${unit} разворачивается прямо от ${enemy}: ${why}.`,
  });
  return heading;
}

/** The heading away from the enemy that put it to flight, if there is one on the table, or else from the nearest. */
export function headingAway(battle: Battle, unit: Unit, cause?: Unit): number {
  if (cause?.onTable) return turnFrom(battle, unit, cause.host ?? cause, en`which made it panic`.ru`он вызвал панику`);
  const nearest = nearestTo(unit, battle.enemiesOf(unit));
  const text = en`Chance decides which way ${unit} flees`.ru`Случай решает, куда бежит ${unit}`;
  const roll =
    nearest.length === 1 ? 0 : battle.ruling.total(randomEnemy, { by: unit, subject: { unit }, dice: 1, text });
  if (nearest.length === 0) return roll;
  const enemy = present(nearest.at(roll % nearest.length));
  return turnFrom(battle, unit, enemy, en`the nearest enemy`.ru`это ближайший враг`);
}
