import { clamp } from '../../../src/engine/collections.js';
import { ahead, bearing, turnBetween } from '../../../src/engine/geometry/points.js';
import { inPlay, nearestFirst, statsOf } from './game.js';
import { move } from './movement.js';

function salvoOrders(game, salvo) {
  const [enemy] = game.enemiesOf(salvo);
  if (salvo.kind !== 'BOARDING_TORPEDOES' || salvo.justLaunched || !enemy) return {};
  return { turn: clamp(turnBetween(salvo.heading, bearing(salvo, enemy)), -45, 45) };
}

function waveOrders(game, wave) {
  const { random } = game;
  const all = (...kinds) => wave.craft.every((kind) => kinds.includes(kind));
  const [enemy] = game.enemiesOf(wave);
  const [friend] = nearestFirst(
    wave,
    game.board.ships.filter((ship) => ship.side === wave.side && inPlay(ship)),
  );
  const [quarry] = nearestFirst(
    wave,
    game.ordnance.filter(({ side }) => side !== wave.side),
  );
  if (!enemy || random.chance(0.15)) {
    const corner = ahead(wave, random.between(0, 360), random.between(0, 10));
    return { path: [corner, ahead(corner, random.between(0, 360), random.between(0, 10))] };
  }
  // Points with no direction between them: where it stands, and a ship's very stem.
  if (random.chance(0.1)) return { path: [wave, random.pick([friend ?? enemy, enemy])].map(({ x, y }) => ({ x, y })) };
  if (all('TORPEDO_BOMBER') && !wave.justLaunched) return { release: bearing(wave, enemy) };
  if (all('FIGHTER', 'THUNDERHAWK') && friend && random.chance(0.4)) return { patrol: friend.id };
  if (all('FIGHTER') && quarry) return { towards: quarry.id };
  return { towards: enemy.id, ...(wave.craft.length > 1 && random.chance(0.15) && { leave: wave.craft.slice(0, 1) }) };
}

export function ordnancePhase(game) {
  const { random } = game;
  // Whatever is left unmoved is for `advance` to fly.
  const idle = random.chance(0.15);
  for (const own of idle ? [] : [true, false]) {
    for (const { id } of random.shuffled(game.ordnance.filter(({ side }) => (side === game.side) === own))) {
      const piece = game.piece(id);
      if (!inPlay(piece) || (piece.patrolling && random.chance(0.8))) continue;
      game.send('move-ordnance', { ordnance: id, ...(piece.craft ? waveOrders : salvoOrders)(game, piece) });
    }
  }
  for (const ship of game.fleet()) if (statsOf(ship).sailSpeeds) move(game, ship);
}
