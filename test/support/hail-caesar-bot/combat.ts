import { did } from '../bot/client.js';
import { statsOf } from './footprints.js';
import { formationsOf, gapOf } from './game.js';

const reachOf = ({ type, short = 0, long = 0 }) => (type === 'ARTILLERY' ? 48 : long > 0 ? 18 : short > 0 ? 6 : 0);

export function shootingPhase(game) {
  const { random } = game;
  const shots = [...game.army()].flatMap((unit) => {
    const reach = game.touchesEnemy(unit) ? 0 : reachOf(statsOf(unit));
    const targets = game.enemiesOf(unit).filter((enemy) => gapOf(unit, enemy) < reach && !game.touchesEnemy(enemy));
    const target = random.chance(0.8) ? targets[0] : random.pick(targets);
    return reach > 0 && target ? [{ shooter: unit.id, target: target.id }] : [];
  });
  if (shots.length === 0) return;
  const sample = random.pick(shots);
  game.send('measure', { unit: sample.shooter, target: sample.target });
  if (random.chance(0.5)) return game.fire(shots);
  for (const target of new Set(shots.map((shot) => shot.target)))
    game.fire(shots.filter((shot) => shot.target === target));
}

function reform(game, unit) {
  const { random } = game;
  const heading = unit.heading + random.pick([0, 90, 180, random.between(-180, 180)]);
  game.send('reform', {
    unit: unit.id,
    heading,
    ...(random.chance(0.5) && { formation: random.pick(formationsOf(unit)) }),
  });
}

/** Some combats are left for `advance` to fight. */
export function meleePhase(game) {
  for (const unit of game.each(game.units)) {
    if (did(unit, 'FIGHT') || !game.touchesEnemy(unit) || game.random.chance(0.3)) continue;
    game.send('fight', { unit: unit.id });
    for (const winner of game.each(game.units.filter(({ mayReform }) => mayReform))) reform(game, winner);
  }
}
