/** Whom a nova cannon may be aimed at: squadrons, and target priority. */
import { distance, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, least } from '../../../../engine/geometry/precision.js';
import { circle } from '../../../../engine/geometry/shapes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import * as show from '../../marks.js';
import { touching } from '../general/contact.js';
import { requireEnemy } from '../general/in-play.js';
import { unitOf } from '../general/squadrons.js';
import {
  enemiesUnder,
  HOLE_RADIUS,
  novaAim,
  novaRule,
  obstacleToAim,
  showTemplate,
  TEMPLATE_RADIUS,
} from './nova-aim.js';
import { mayChooseTarget, pickNearest, priorityRule } from './priority.js';
import { atSquadronsRule, squadronTargeting, targetOf, type Mark, type Mounted } from './targets.js';

/** The nearer ship of its squadron that a house rule makes the cannon aim at instead, if there is one. */
function screenOf(battle: Battle, cannon: Mounted, mark: Mark): Mark | undefined {
  const targeting = battle.ruling.setting(squadronTargeting);
  if (targeting === 'NEAREST_ELIGIBLE') return undefined;
  const range = (piece: Mark): number => distance(cannon.ship, piece);
  const screens = targetOf(battle, mark).pieces.filter(
    (mate) =>
      exceeds(range(mark), range(mate)) && (targeting === 'NEAREST_SHIP' || !obstacleToAim(battle, cannon, mate, mate)),
  );
  return least(screens, range)[0];
}

/** A template that covers a friendly hulk and no enemy is aimed at the hulk. */
function checkOwnHulks(battle: Battle, { ship }: Mounted, aim: Point): void {
  const template = circle(aim, TEMPLATE_RADIUS);
  const hulk = battle.ships.find((other) => other.isHulk && touching(battle, template, other.base));
  if (hulk && enemiesUnder(battle, ship, template).length === 0) requireEnemy(battle, ship, hulk);
}

export function checkAim(battle: Battle, cannon: Mounted, aim: Point, named: Mark | undefined): void {
  const { ruling } = battle;
  const { ship: by } = cannon;
  checkOwnHulks(battle, cannon, aim);
  const holed = enemiesUnder(battle, by, circle(aim, HOLE_RADIUS));
  const centred = named ?? holed.find((mark) => atMost(distance(mark, aim), battle.tolerance));
  const obstacle = obstacleToAim(battle, cannon, aim, centred);
  if (obstacle) ruling.object(obstacle.rule, obstacle.code, obstacle);
  if (!centred && ruling.setting(novaAim) === 'CENTRED') {
    ruling.object(novaRule, 'NOT_CENTRED', {
      by,
      because: [novaAim],
      marks: () => showTemplate(aim),
      text: en`The template must be centred on an enemy ship or marker.`
        .ru`Шаблон должен лежать по центру вражеского корабля или маркера.`,
    });
  }
  const screens = (centred ? [centred] : holed).map((mark) => screenOf(battle, cannon, mark));
  const [screen] = screens;
  if (!screen || screens.includes(undefined)) return;
  ruling.object(atSquadronsRule, 'NOT_NEAREST_SHIP', {
    by,
    because: [squadronTargeting],
    marks: () => [showTemplate(aim), show.ruler(by, screen, show.NEARER)],
    text: en`Fire at this squadron must be aimed at its nearer ship, ${screen}.`
      .ru`Огонь по этому отряду нужно целить в его более близкий корабль, ${screen}.`,
  });
}

/** Where the template goes once target priority has had its say. Enemies that cannot be aimed at do not count. */
export function aimWithPriority(battle: Battle, cannon: Mounted, aim: Point): Point {
  const { ship } = cannon;
  const range = (point: Point): number => distance(ship, point);
  const covered = enemiesUnder(battle, ship, circle(aim, TEMPLATE_RADIUS));
  const atOrdnance = covered[0] instanceof Ordnance;
  const enemies: readonly Mark[] = atOrdnance ? battle.liveOrdnance : battle.enemiesOf(ship);
  const nearest = least(
    enemies.filter(
      (enemy) =>
        enemy.side !== ship.side && !obstacleToAim(battle, cannon, enemy, enemy) && !screenOf(battle, cannon, enemy),
    ),
    range,
  );
  const [rival] = nearest;
  // A squadron is as near as its nearest ship, whichever of them the template covers.
  const targets = covered
    .filter((mark) => mark instanceof Ordnance === atOrdnance)
    .flatMap((mark) => targetOf(battle, mark).pieces);
  const reach = targets.length > 0 ? Math.min(...targets.map(range)) : range(aim);
  const unit = unitOf(battle, ship);
  if (!rival || atMost(reach, range(rival)) || mayChooseTarget(battle, unit, rival)) return aim;
  const target = pickNearest(battle, unit, nearest);
  battle.ruling.say(priorityRule, {
    by: ship,
    target,
    text: en`${ship} must aim at ${target} instead.`.ru`${ship} обязан целиться в ${target}.`,
  });
  return { x: target.x, y: target.y };
}
