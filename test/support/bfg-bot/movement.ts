import { clamp } from '../../../src/engine/collections.js';
import { ahead, bearing, distance, turnBetween } from '../../../src/engine/geometry/points.js';
import { baseGap, broken, inPlay, isHulk, statsOf } from './game.js';

const RUN_UP = { BATTLESHIP: 15, CRUISER: 10, ESCORT: 0, DEFENCE: 0 };
const ORDERS = ['ALL_AHEAD_FULL', 'COME_TO_NEW_HEADING', 'BURN_RETROS', 'LOCK_ON', 'RELOAD_ORDNANCE'];

const onAllAhead = (ship) => (ship.replacedOrder ?? ship.order) === 'ALL_AHEAD_FULL';
const offBow = (ship, point) => turnBetween(ship.heading, bearing(ship, point));

const deadAhead = (game, ship) =>
  game.enemiesOf(ship).find((enemy) => {
    const range = distance(ship, enemy);
    return range < 45 && distance(ahead(ship, ship.heading, range), enemy) < 3.2;
  });

function giveOrder(game, ship) {
  const { random } = game;
  const unit = ship.squadron && random.chance(0.5) ? ship.squadron : ship.id;
  const give = (order) => {
    // The ruleset's timing of orders shows only in a refusal.
    if (broken(game.send('order', { orders: [{ unit, order }] }), 'TOO_LATE')) game.ordersFirst = true;
  };
  if (ship.order) return;
  if (deadAhead(game, ship) && random.chance(0.8)) give('ALL_AHEAD_FULL');
  else if (ship.unloaded && random.chance(0.7)) give('RELOAD_ORDNANCE');
  else if (random.chance(0.25)) give(random.pick(ORDERS));
}

/** Ends on an enemy or pointing at one, if the ship can. */
function plan(game, ship) {
  const { type, speed, turn, sailSpeeds } = statsOf(ship);
  const [goal = ship] = game.enemiesOf(ship);
  const range = distance(ship, goal);
  const length = Math.min(sailSpeeds?.side ?? speed, range + game.random.pick([0, game.random.between(-3, 3)]));
  if (sailSpeeds) return { run: 0, turn: offBow(ship, goal), length: Math.max(0, length) };
  const run = game.random.chance(0.7) ? RUN_UP[type] : Math.max(RUN_UP[type], length);
  const wanted = offBow({ ...ship, ...ahead(ship, ship.heading, run) }, goal);
  return { run, turn: clamp(wanted, -turn, turn), length: Math.max(run, length) };
}

function pathOf({ gravityTurn, run, turn, length, again }) {
  const first = Math.min(run, length);
  return [{ gravityTurn }, { forward: first }, { turn }, { forward: length - first }, { turn: again }].filter(
    (leg) => Object.values(leg)[0],
  );
}

/** The plan, mended for one violation; nothing if the ship cannot move at all. */
function mended(course, { code, allowed }) {
  if (code === 'TOO_FAR' || code === 'TOO_SHORT') return { ...course, length: allowed };
  if (code === 'NO_GRAVITY_TURN') return { ...course, gravityTurn: Math.sign(course.gravityTurn) * allowed };
  if (code === 'TURN_TOO_SHARP') return { ...course, turn: clamp(course.turn, -allowed, allowed), again: 0 };
  if (code === 'TOO_MANY_TURNS' || code === 'RUN_UP_TOO_SHORT')
    return course.again ? { ...course, again: 0 } : { ...course, turn: 0 };
}

function steer(game, ship) {
  const { random } = game;
  const world = game.board.terrain.find(({ circle }) => circle && distance(ship, circle) < circle.radius + 15);
  const leavePatrol = game.ordnance
    .filter(({ patrolling }) => patrolling === ship.id && random.chance(0.2) && game.board.turn.phase !== 'ORDNANCE')
    .map(({ id }) => id);
  let course = {
    ...plan(game, ship),
    gravityTurn: world && random.chance(0.4) ? clamp(offBow(ship, world.circle), -45, 45) : 0,
    again: ship.order === 'COME_TO_NEW_HEADING' ? random.between(-45, 45) : 0,
  };
  for (let tries = 0; course && tries < 8; tries++) {
    const { violations } = game.send('move', { ship: ship.id, path: pathOf(course), leavePatrol });
    course = violations && mended(course, violations[0]);
  }
}

function ram(game, ship) {
  const rams = [ship, ...game.matesOf(ship)]
    .filter((one) => onAllAhead(one) && deadAhead(game, one))
    .map((one) => ({ ship: one.id, target: deadAhead(game, one).id }));
  return rams.length > 0 && game.succeeds('ram', { rams }) && rams.some((one) => one.ship === ship.id);
}

function leaveRifts(game) {
  const { random } = game;
  for (const ship of game.board.ships.filter((one) => inPlay(one) && one.warpExit !== undefined)) {
    const exit = () => ahead(ship, random.between(0, 360), random.between(0, Math.min(30, ship.warpExit)));
    for (let tries = 0; tries < 50; tries++)
      if (game.succeeds('leave-rift', { ship: ship.id, ...exit(), heading: random.between(0, 360) })) break;
  }
}

export function move(game, ship) {
  if (!(onAllAhead(ship) && ram(game, ship)) && inPlay(game.piece(ship.id))) steer(game, game.piece(ship.id));
  leaveRifts(game);
  const moved = game.piece(ship.id);
  const [enemy] = game.enemiesOf(moved);
  if (!inPlay(moved) || !enemy) return;
  if (baseGap(moved, enemy) < 0.1 && game.random.chance(0.7))
    game.send('declare-boarding', { ship: ship.id, target: enemy.id });
  else if (moved.damage * 2 >= statsOf(moved).hits && game.random.chance(0.15))
    game.send('disengage', { unit: ship.id });
}

export function movementPhase(game) {
  const hasMoved = (ship) => ship.thisTurn?.done?.includes('MOVE');
  if (game.ordersFirst) for (const ship of game.fleet()) giveOrder(game, ship);
  for (const ship of game.fleet()) {
    if (hasMoved(ship)) continue;
    if (!game.ordersFirst) giveOrder(game, ship);
    const unit = [ship, ...game.matesOf(ship)].map(({ id }) => id);
    const ordered = game.board.ships.filter(({ thisTurn }) => !game.ordersFirst && thisTurn?.done?.includes('ORDER'));
    for (const id of new Set([...ordered.map((one) => one.id), ...unit]))
      if (inPlay(game.piece(id)) && !hasMoved(game.piece(id))) move(game, game.piece(id));
  }
  for (const { id, side } of game.board.ships.filter(isHulk))
    if (side === game.side && game.random.chance(0.5)) game.send('drift', { ship: id });
}

/** Does what a refused `advance` says is still owed. */
export function payDues(game, { code, unit }) {
  if (code === 'MUST_MOVE' && inPlay(game.piece(unit))) move(game, game.piece(unit));
  if (code === 'MUST_DISENGAGE') game.send('disengage', { unit });
  if (code === 'STILL_IN_RIFT') leaveRifts(game);
}
