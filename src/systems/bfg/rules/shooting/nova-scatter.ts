import { ahead, bearing, distance, nearestOnSegment, type Point } from '../../../../engine/geometry/points.js';
import { present } from '../../../../engine/collections.js';
import { atMost, least } from '../../../../engine/geometry/precision.js';
import { integer } from '../../../../engine/schema/builders.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { centreOf, HALF_ARC } from '../general/arcs.js';
import { shipFacts } from '../general/facts.js';
import { novaRange, rangeMeasuredTo } from './nova-aim.js';
import type { Mounted } from './targets.js';

const scatterRule = book.rule('nova-scatter', 'SOURCED', {
  title: en`Scatter`.ru`Отклонение`,
  statement: en`Unless the scatter die shows a hit, the template moves D6 cm at up to 45 cm, 2D6 at up to 60, and 3D6 beyond.`
    .ru`Если кубик отклонения не показал попадание, шаблон сносит на D6 см при дистанции до 45 см, на 2D6 — до 60 и на 3D6 — дальше.`,
});

const hitFaces = scatterRule.setting('scatter-hit-faces', integer(0, 6), {
  default: 2,
  basis: 'UNVERIFIED',
  description: en`How many faces of the scatter die are hits.`.ru`Сколько граней кубика отклонения означают попадание.`,
});

const byFirer = { madeFor: MADE_FOR.firer, facts: shipFacts };

const scatterDie = scatterRule.pool('scatter', {
  description: en`The scatter die as a D6: enter a hit as 6, and an arrow as 1.`
    .ru`Кубик отклонения как D6: попадание вводится как 6, стрелка — как 1.`,
  success: hits,
  ...byFirer,
});

const scatterDirection = scatterRule.total('scatter-direction', {
  description: en`The arrow, in degrees clockwise from the line of fire: 360 overshoots, and 180 falls short.`
    .ru`Стрелка, в градусах по часовой от линии огня: 360 — перелёт, 180 — недолёт.`,
  sides: 360,
  ...byFirer,
});

const scatterDistance = scatterRule.total('scatter-distance', {
  description: en`1 to 3 dice, in centimetres.`.ru`От 1 до 3 кубиков, в сантиметрах.`,
  ...byFirer,
});

function scatterDice(battle: Battle, ship: Ship, aim: Point): number {
  const range = novaRange(battle, ship, aim);
  return atMost(range, 45) ? 1 : atMost(range, 60) ? 2 : 3;
}

/** The farthest that the template could go, house rules included. */
export function farthestScatter(battle: Battle, ship: Ship, aim: Point): number {
  const house = battle.ruling.houseModifiers(scatterDistance, { ship });
  return house.reduce((most, { bonus, dice }) => most + bonus + 6 * dice, 6 * scatterDice(battle, ship, aim));
}

/** Where the template lands, or undefined for a direct hit. */
export function scatter(battle: Battle, ship: Ship, aim: Point): Point | undefined {
  const { ruling } = battle;
  const roll = { by: ship, subject: { ship }, dice: 1 };
  const text = en`${ship} rolls the scatter die`.ru`${ship} бросает кубик отклонения`;
  if (
    ruling.pool(scatterDie, { ...roll, need: 7 - ruling.setting(hitFaces), limit: 1, because: [hitFaces], text })
      .successes > 0
  )
    return undefined;
  const angle = ruling.total(scatterDirection, {
    ...roll,
    text: en`Its direction, in degrees from the line of fire`.ru`Направление, в градусах от линии огня`,
  });
  const length = ruling.total(scatterDistance, {
    ...roll,
    dice: scatterDice(battle, ship, aim),
    because: [rangeMeasuredTo],
    text: en`Its distance, in centimetres`.ru`Снос, в сантиметрах`,
  });
  return ahead(aim, bearing(ship, aim) + angle, length);
}

/** The nearest point of the cannon's arc, for a point outside it. */
export function ontoArcEdge({ ship, weapon }: Mounted, point: Point): Point {
  const edges = weapon.arcs.flatMap((arc) => [-HALF_ARC, HALF_ARC].map((side) => centreOf(ship.heading, arc) + side));
  const candidates = edges.map((edge) => nearestOnSegment(point, ship, ahead(ship, edge, distance(ship, point))));
  return present(least(candidates, (candidate) => distance(candidate, point))[0]);
}
