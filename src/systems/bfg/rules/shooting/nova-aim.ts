/** Where a nova cannon's template may be put. */
import { distance, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { circle, type Shape } from '../../../../engine/geometry/shapes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { cm, ORDERS } from '../../model/vocabulary.js';
import { crippledRule } from '../damage/hull.js';
import { arcsRule, directionOf, HALF_ARC, offCentre } from '../general/arcs.js';
import { touching } from '../general/contact.js';
import { asteroidsAround, blockerOf, isOn, lineOfFireRule } from '../general/line-of-fire.js';
import { ORDER_EFFECTS } from '../orders/special-orders.js';
import { touches } from '../ordnance/markers.js';
import { objectAgain } from '../turn/sequence.js';
import { beginFire, requireWorking } from './readiness.js';
import { inAsteroidsRule, type Mark, type Mounted, type Obstacle } from './targets.js';

export const novaRule = book.rule('nova-cannon', 'SOURCED', {
  title: en`Nova cannon`.ru`Нова-пушка`,
  statement: en`A 5 cm template goes anywhere in arc and sight with its edge 30 to 150 cm away, and may scatter. A base under its 1.2 cm hole takes D6 hits, and one under the rest takes 1, whatever the armour. Ordnance under it is removed.`
    .ru`Шаблон в 5 см кладётся в любую видимую точку сектора, краем в 30–150 см, и может отклониться. База под его отверстием в 1,2 см получает D6 попаданий, под остальной частью — одно, при любой броне. Орднанс под ним снимается.`,
});

export const TEMPLATE_RADIUS = 2.5;
export const HOLE_RADIUS = 0.6;
const [LEAST_RANGE, MOST_RANGE] = [30, 150];
const OFFSETS = { NEAR_EDGE: -TEMPLATE_RADIUS, CENTRE: 0, FAR_EDGE: TEMPLATE_RADIUS };

export const rangeMeasuredTo = novaRule.setting('nova-range-to', oneOf(['NEAR_EDGE', 'CENTRE', 'FAR_EDGE']), {
  default: 'NEAR_EDGE',
  basis: 'OUR_READING',
  description: en`Which part of the template sets the range.`.ru`До какой части шаблона меряется дистанция.`,
});

export const novaAim = novaRule.setting('nova-aim', oneOf(['ANYWHERE', 'CENTRED']), {
  default: 'ANYWHERE',
  description: en`Whether the template goes anywhere, or must be centred on an enemy ship or marker.`
    .ru`Кладётся ли шаблон куда угодно или только по центру вражеского корабля или маркера.`,
});

export const novaRange = ({ ruling }: Battle, ship: Ship, aim: Point): number =>
  Math.max(0, distance(ship, aim) + OFFSETS[ruling.setting(rangeMeasuredTo)]);

/** A planet, moon or asteroid field may be fired at, though not through. */
export const terrainAt = (battle: Battle, aim: Point): Feature | undefined =>
  battle.features('PLANET', 'MOON', 'ASTEROID_FIELD').find((feature) => isOn(aim, feature));

/** Ships first, hulks among them, and then ordnance. */
export const enemiesUnder = (battle: Battle, { side }: Ship, area: Shape): Mark[] => [
  ...battle.ships.filter((ship) => ship.side !== side && ship.onTable && touching(battle, area, ship.base)),
  ...battle.liveOrdnance.filter((piece) => piece.side !== side && touches(battle, piece, area)),
];

export const offArc = ({ ship, weapon }: Mounted, point: Point): number =>
  offCentre(ship.heading, weapon.arcs, directionOf(ship, point));

export const showTemplate = (centre: Point, label?: Phrase): show.Shown => [
  show.template(circle(centre, TEMPLATE_RADIUS), label),
  show.template(circle(centre, HOLE_RADIUS)),
];

export const showAim = ({ ship, weapon }: Mounted, aim: Point, label?: Phrase): show.Shown => [
  show.fieldOfFire(ship, weapon.arcs, MOST_RANGE),
  show.fire(ship, ship, aim, label),
  show.around(aim, TEMPLATE_RADIUS),
];

export function obstacleToAim(battle: Battle, cannon: Mounted, aim: Point, piece?: Mark): Obstacle | undefined {
  const { ship: by } = cannon;
  const off = offArc(cannon, aim);
  if (exceeds(off, HALF_ARC)) {
    const text = en`The template is ${off - HALF_ARC}° outside the cannon's arc.`
      .ru`Шаблон на ${off - HALF_ARC}° за пределами сектора пушки.`;
    return {
      rule: arcsRule,
      code: 'OUT_OF_ARC',
      by,
      limit: { measured: off, allowed: HALF_ARC, scale: 'DEGREES' },
      marks: () => showAim(cannon, aim, show.outsideBy(off)),
      text,
    };
  }
  const measured = novaRange(battle, by, aim);
  const tooClose = exceeds(LEAST_RANGE, measured);
  if (tooClose || exceeds(measured, MOST_RANGE)) {
    return {
      rule: novaRule,
      code: tooClose ? 'TOO_CLOSE' : 'OUT_OF_RANGE',
      by,
      limit: { measured, allowed: tooClose ? LEAST_RANGE : MOST_RANGE, scale: 'CENTIMETRES' },
      because: [rangeMeasuredTo],
      marks: () => [showAim(cannon, aim, cm(measured)), show.around(by, LEAST_RANGE, show.atLeast(cm(LEAST_RANGE)))],
      text: en`The template is ${cm(measured)} away, and must be ${LEAST_RANGE} to ${cm(MOST_RANGE)}.`
        .ru`До шаблона ${cm(measured)}, а должно быть от ${LEAST_RANGE} до ${cm(MOST_RANGE)}.`,
    };
  }
  const under = battle.ships.find((ship) => ship.isHulk && atMost(distance(ship, aim), ship.radius));
  const firedUpon = piece ?? under ?? terrainAt(battle, aim);
  // Firing upon a planet or a field is no way to reach what it hides.
  const shelters = (feature: Feature): boolean =>
    feature === firedUpon &&
    enemiesUnder(battle, by, circle(aim, TEMPLATE_RADIUS)).some((mark) => blockerOf(battle, by, mark) === feature);
  const blocker = blockerOf(battle, by, aim, firedUpon) ?? battle.terrain.find(shelters);
  return (
    blocker && {
      rule: lineOfFireRule,
      code: 'NOT_IN_SIGHT',
      by,
      marks: () => [showAim(cannon, aim), show.blocker(blocker)],
      text: en`${blocker} blocks the line to the template.`.ru`${blocker} перекрывает линию до шаблона.`,
    }
  );
}

export function readyCannon(battle: Battle, ship: Ship): Mounted {
  const { ruling } = battle;
  beginFire(battle, ship);
  const weapon =
    ship.weaponsOf('NOVA_CANNON')[0] ??
    ruling.forbid(novaRule, 'NO_SUCH_WEAPON', {
      by: ship,
      text: en`${ship} has no nova cannon.`.ru`У ${ship} нет нова-пушки.`,
    });
  requireWorking(battle, ship, weapon);
  const bar = (rule: Obstacle['rule'], reason: Phrase): void => {
    ruling.object(rule, 'CANNOT_FIRE', {
      by: ship,
      text: en`${ship} cannot fire its nova cannon: ${reason}.`.ru`${ship} не может стрелять из нова-пушки: ${reason}.`,
    });
  };
  if (ship.crippled) bar(crippledRule, crippledRule.title);
  if (ship.order && ORDER_EFFECTS[ship.order].divertsPower) bar(ORDER_EFFECTS[ship.order].rule, ORDERS[ship.order]);
  if (asteroidsAround(battle, ship)) bar(inAsteroidsRule, inAsteroidsRule.title);
  if (ship.did('NOVA_CANNON')) objectAgain(battle, ship, novaRule.title);
  ship.mark('NOVA_CANNON');
  return { ship, weapon };
}
