import { clamp } from '../../../src/engine/collections.js';
import { distance } from '../../../src/engine/geometry/points.js';
import { did } from '../bot/client.js';
import { has, statsOf } from './footprints.js';
import { gapOf, turnTo } from './game.js';

/** A path of about so many inches, mostly towards the enemy. */
function pathOf(game, unit, reach) {
  const { random } = game;
  const [enemy = unit] = game.enemiesOf(unit);
  const light = has(unit, 'LIGHT_TROOPS');
  const turn = turnTo(unit, enemy);
  const veer = light || unit.models + unit.characters.length === 1 ? { pivot: turn } : { wheel: clamp(turn, -30, 30) };
  const forward = clamp(gapOf(unit, enemy) - random.between(1, 5), 0.5, reach);
  return random.pick([
    [{ forward }],
    [veer, { forward: forward * 0.7 }],
    [veer, { forward: forward * 0.5 }],
    [{ forward: forward * 0.5 }, light ? { files: random.whole(2, 6) } : veer],
    random.pick([[{ backward: reach / 2 }], [{ sideways: random.pick([-reach, reach]) / 2 }], [veer]]),
  ]);
}

function moveOf(game, unit) {
  const { random } = game;
  const stats = statsOf(unit);
  const fly = stats.fly !== undefined && random.chance(0.7);
  const march = !did(unit, 'MARCH_FAILED') && random.chance(stats.shootingWeapon ? 0.2 : 0.6);
  const swift = !march && has(unit, 'MUSICIAN') && random.chance(0.3);
  return {
    unit: unit.id,
    path: pathOf(game, unit, (fly ? stats.fly : stats)[march ? 'march' : 'advance']),
    march,
    fly,
    ...(swift ? { swiftReform: game.formationFor(unit) } : game.frontRankFor(unit)),
  };
}

/** A Character goes over to a unit nearby, or leaves its own by the front. */
function moveCharacter(game, { id }) {
  const character = game.piece(id);
  const hosts = game.units.filter(
    (unit) =>
      unit.side === character.side && ![id, character.joined].includes(unit.id) && distance(unit, character) < 9,
  );
  const host = game.random.chance(0.7) && game.random.pick(hosts);
  const plan = host ? { join: { unit: host.id } } : { path: [{ forward: game.random.between(2, 8) }] };
  game.send('move', { unit: id, march: game.random.chance(0.7), ...plan });
}

function manoeuvre(game, unit) {
  const { random } = game;
  const [enemy = unit] = game.enemiesOf(unit);
  if (random.chance(has(unit, 'WAR_MACHINE') ? 0.9 : 0.1)) return;
  for (const character of has(unit, 'CHARACTER') ? [unit] : unit.characters)
    if (random.chance(character.joined ? 0.15 : 0.5)) moveCharacter(game, character);
  const now = game.units.find(({ id }) => id === unit.id);
  if (!now || did(now, 'MOVE') || did(now, 'JOINED')) return;
  if (random.chance(Math.abs(turnTo(now, enemy)) > 60 ? 0.8 : 0.1))
    game.attempt('reform', () => ({ unit: now.id, ...game.formationFor(now) }), 2);
  else game.attempt('move', () => moveOf(game, now));
}

function edgePoint({ random, board: { table } }) {
  const [x, y] = [random.between(0, table.width), random.between(0, table.depth)];
  return random.pick([
    { x, y: 0 },
    { x, y: table.depth },
    { x: 0, y },
    { x: table.width, y },
  ]);
}

const wanders = (unit) => statsOf(unit).randomMovement !== undefined;

/** Now and then all of it is left for `advance` to do. */
export function movementPhase(game) {
  const { random } = game;
  if (random.chance(0.1)) return;
  for (const unit of game.army(({ fleeing }) => fleeing)) {
    if (!game.succeeds('rally', { unit: unit.id, ...game.formationFor(unit) })) game.send('rally', { unit: unit.id });
  }
  for (const unit of game.army(wanders))
    if (game.isFree(unit)) game.send('random-move', { unit: unit.id, heading: game.headingFor(unit) });
  for (const unit of game.board.units.filter(({ side, joined }) => side === game.side && !joined)) {
    if (unit.state === 'OFF_TABLE') game.send('arrive', { unit: unit.id });
    if (unit.state === 'IN_AMBUSH') game.attempt('arrive', () => ({ unit: unit.id, at: edgePoint(game) }));
  }
  for (const unit of game.army((one) => !wanders(one)))
    if (!unit.joined && game.isFree(unit) && !did(unit, 'CHARGE')) manoeuvre(game, unit);
}
