import { present } from '../../../../engine/collections.js';
import { ahead, bearing, distance, turnBetween, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, ranked } from '../../../../engine/geometry/precision.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { putOutOfAction } from '../damage/hull.js';
import { criticalsRule } from '../damage/critical-tables.js';
import { markersOn, obscurants } from '../general/blast-markers.js';
import { shipFacts } from '../general/facts.js';
import { riskMarkers } from '../ordnance/hazards.js';
import { travelUntil } from '../ordnance/markers.js';
import { carryPatrols, patrolsOf } from '../ordnance/patrols.js';

export const gravityRule = book.rule('gravity-wells', 'SOURCED', {
  title: en`Gravity wells`.ru`Гравитационные колодцы`,
  statement: en`A well is 10 cm deep round a world up to 15 cm across, 15 up to 25, and 30 beyond. In one, on any order, a ship may turn up to 45° towards the world at the start and the end of its move, or stay still in orbit.`
    .ru`Глубина колодца — 10 см у мира до 15 см в поперечнике, 15 — до 25 и 30 — у большего. В нём корабль на любом приказе может в начале и в конце хода повернуть к миру на угол до 45° или остаться на орбите без движения.`,
});

const orbitLost = criticalsRule.total('orbit-lost', {
  description: en`How many centimetres a defence falls.`.ru`На сколько сантиметров падает станция.`,
  madeFor: MADE_FOR.ship,
  facts: shipFacts,
});

const MOST_TURN = 45;

const centreOf = ({ shape }: Feature): Point => present(shape.points[0]);

function wellDepth({ kind, shape: { radius } }: Feature): number {
  return kind === 'MOON' || radius * 2 <= 15 ? 10 : radius * 2 <= 25 ? 15 : 30;
}

const clearance = (ship: Ship, at: Point, world: Feature): number =>
  distance(at, centreOf(world)) - world.shape.radius - ship.radius;

export const wellsAround = (battle: Battle, ship: Ship, at: Point = ship): Feature[] =>
  battle
    .features('PLANET', 'MOON')
    .filter((world) => atMost(clearance(ship, at, world), wellDepth(world) + battle.tolerance));

/** The most that gravity lets a ship turn in the same direction as `turn`. */
export function gravityAllows(battle: Battle, ship: Ship, pose: Pose, turn: number): number {
  const allowed = wellsAround(battle, ship, pose).map((world) => {
    const towards = turnBetween(pose.heading, bearing(pose, centreOf(world)));
    return atMost(180, Math.abs(towards)) || Math.sign(towards) === Math.sign(turn)
      ? Math.min(MOST_TURN, Math.abs(towards))
      : 0;
  });
  return Math.max(0, ...allowed);
}

export function fallFromOrbit(battle: Battle, defence: Ship): void {
  const [world] = ranked(battle.features('PLANET', 'MOON'), (feature) => clearance(defence, defence, feature));
  if (!world || !defence.has('ORBIT_LOST')) return;
  const fall = battle.ruling.total(orbitLost, {
    by: defence,
    subject: { ship: defence },
    dice: 1,
    text: en`${defence} falls towards ${world}, in centimetres`.ru`${defence} падает к ${world}, в сантиметрах`,
  });
  const room = Math.max(0, clearance(defence, defence, world));
  const way = { heading: bearing(defence, centreOf(world)), length: Math.min(fall, room) };
  if (markersOn(battle, defence).count > 0 || travelUntil(battle, [defence.base], way, obscurants(battle)) < Infinity)
    for (const fighter of patrolsOf(battle, defence)) riskMarkers(battle, fighter);
  defence.moveTo(battle.onTable(ahead(defence, way.heading, way.length)));
  carryPatrols(battle, defence, way, way.length);
  if (!atMost(room, fall)) return;
  putOutOfAction(battle, defence, 'DESTROYED');
  battle.ruling.say(criticalsRule, {
    by: defence,
    text: en`${defence} crashes into ${world}.`.ru`${defence} разбивается о ${world}.`,
  });
}
