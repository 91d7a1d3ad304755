import { clamp, unique } from '../../../src/engine/collections.js';
import { ahead, bearing, distance, turnBetween } from '../../../src/engine/geometry/points.js';
import { DIRECT_FIRE } from '../../../src/systems/bfg/model/stats.js';
import { baseGap, broken, inPlay, isHulk, nearestFirst, weaponsOf } from './game.js';

const offBow = (ship, point) => turnBetween(ship.heading, bearing(ship, point));
const arcOf = (ship, point) => ['FRONT', 'RIGHT', 'REAR', 'LEFT'].at(Math.round(offBow(ship, point) / 90));

/** Usually the nearest enemy ships first, but now and then anything that is not a friend. */
function targetsOf(game, ship) {
  const enemies = game.enemiesOf(ship);
  if (game.random.chance(0.7)) return enemies;
  const others = [...game.ordnance, ...game.board.ships.filter(isHulk)].filter(({ side }) => side !== ship.side);
  return game.random.shuffled(nearestFirst(ship, [...enemies, ...others]).slice(0, 5));
}

function fireGuns(game, ship) {
  const { random } = game;
  const inFormation = ship.squadron && game.matesOf(ship).every((mate) => distance(ship, mate) <= 15);
  const shooter = inFormation && random.chance(0.6) ? ship.squadron : ship.id;
  let guns = weaponsOf(ship, ...DIRECT_FIRE);
  const shots = [];
  for (const target of targetsOf(game, ship)) {
    const bears = ({ arcs, range }) => arcs.includes(arcOf(ship, target)) && distance(ship, target) <= range;
    const weapons = unique(guns.filter(bears).map(({ id }) => id));
    if (weapons.length === 0) continue;
    const [first, ...rest] = weapons;
    const split = random.chance(0.1) ? [{ weapon: first, strength: 1 }] : [];
    const spent = split.length > 0 ? rest : weapons;
    guns = guns.filter(({ id }) => !spent.includes(id));
    shots.push({ shooter, target: target.id, weapons: spent, split });
  }
  if (shots.length > 1 && game.succeeds('shoot', { shots })) return;
  for (const shot of shots) game.send('shoot', { shots: [shot] });
}

function fireNova(game, ship) {
  const { random } = game;
  const target = targetsOf(game, ship).find((one) => arcOf(ship, one) === 'FRONT' && distance(ship, one) > 32);
  if (!target) return;
  const { x, y } = ahead(target, random.between(0, 360), random.between(0, 3));
  const { width, depth } = game.board.table;
  const aim = { x: clamp(x, 0, width), y: clamp(y, 0, depth) };
  if (random.chance(0.3) && game.succeeds('nova-cannon', { ship: ship.id, aim })) return;
  game.send('nova-cannon', { ship: ship.id, target: target.id });
}

function fire(game, ship) {
  const carries = (kind) => weaponsOf(ship, kind).length > 0;
  const [nearest] = game.enemiesOf(ship);
  if (!nearest) return;
  if (game.random.chance(0.1)) game.send('measure', { ship: ship.id, target: targetsOf(game, ship)[0].id });
  if (carries('NOVA_CANNON')) fireNova(game, ship);
  if (carries('SEPULCHRE'))
    game.send('sepulchre', { ship: ship.id, ...(distance(ship, nearest) < 22 && { target: nearest.id }) });
  if (carries('STAR_PULSE_GENERATOR')) game.send('star-pulse', { ship: ship.id });
  fireGuns(game, ship);
}

const launchers = (game, ship) => ({
  ship: ship.id,
  with: game
    .matesOf(ship)
    .filter((mate) => baseGap(ship, mate) < 0.05 && game.random.chance(0.7))
    .map(({ id }) => id),
});

function launchTorpedoes(game, ship) {
  const { random } = game;
  const [tubes] = weaponsOf(ship, 'TORPEDOES');
  const target = game.enemiesOf(ship).find((enemy) => arcOf(ship, enemy) === 'FRONT');
  if (!tubes || !target || ship.unloaded?.includes('TORPEDOES')) return;
  const heading = bearing(ship, target);
  const halves = [heading, ship.heading].map((course) => ({ heading: course, strength: 4 }));
  game.send('launch-torpedoes', {
    ...launchers(game, ship),
    salvoes: tubes.strength >= 8 && random.chance(0.3) ? halves : [{ heading }],
    boarding: tubes.traits.includes('BOARDING') && random.chance(0.7),
  });
}

function launchCraft(game, ship) {
  const { random } = game;
  const bays = weaponsOf(ship, 'LAUNCH_BAYS');
  if (bays.length === 0 || ship.unloaded?.includes('ATTACK_CRAFT')) return;
  const craft = bays.flatMap((bay) => Array.from({ length: bay.strength }, () => random.pick(bay.craft)));
  const launch = (markers, recall = []) => {
    const waves = random.chance(0.5) ? [markers] : unique(markers).map((kind) => markers.filter((one) => one === kind));
    return game.send('launch-craft', { ...launchers(game, ship), waves: waves.map((craft) => ({ craft })), recall });
  };
  const ruling = launch(craft);
  const room = broken(ruling, 'TOO_MANY')?.allowed;
  if (room) launch(craft.slice(0, room));
  const flying = game.ordnance.filter((piece) => piece.side === ship.side && piece.craft).map(({ id }) => id);
  if (broken(ruling, 'BAY_LIMIT')) launch(craft, flying);
}

export function shootingPhase(game) {
  for (const ship of game.fleet())
    for (const { id } of [ship, ...game.matesOf(ship)]) {
      const member = game.piece(id);
      if (inPlay(member) && !member.thisTurn?.done?.includes('FIRE')) fire(game, member);
    }
  for (const ship of game.fleet()) {
    launchTorpedoes(game, ship);
    launchCraft(game, ship);
  }
}
