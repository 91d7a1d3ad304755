import { did } from '../bot/client.js';
import { beside } from '../bot/footprints.js';
import { has, rowsOf, sizeOf, statsOf } from './footprints.js';

/** Some charges are declared as they are made, and some are left for `advance` to roll. */
export function chargePhase(game) {
  const { random } = game;
  const plans = [...game.army((unit) => game.isFree(unit) && !has(unit, 'WAR_MACHINE'))].flatMap((unit) => {
    const { fly, advance } = statsOf(unit);
    const target = random.pick(game.enemiesAhead(unit, (fly?.advance ?? advance) + 9).slice(0, 2));
    const onFoot = fly && random.chance(0.3) ? { onFoot: true } : {};
    return target && random.chance(0.85) ? [{ unit: unit.id, target: target.id, ...onFoot }] : [];
  });
  const last = random.chance(0.3) && plans.pop();
  for (const plan of plans) game.send('declare-charge', plan);
  if (last) game.send('charge', last);
  for (const unit of game.army()) {
    if (unit.declaredCharge && random.chance(0.8))
      game.send('charge', { unit: unit.id, ...(random.chance(0.3) && { offset: random.between(-3, 3) }) });
  }
}

function shotsOf(game, unit) {
  const { shootingWeapon, breathAttack } = statsOf(unit);
  const range = rowsOf('shooting-weapons')[shootingWeapon]?.range ?? (breathAttack ? 6 : 0);
  if (range === 0 || !game.isFree(unit)) return [];
  const near = has(unit, 'WAR_MACHINE') ? game.enemiesOf(unit) : game.enemiesAhead(unit, range);
  const target = game.random.pick(near.filter((enemy) => game.foesOf(enemy).length === 0).slice(0, 3));
  return target ? [{ shooter: unit.id, target: target.id, ...(breathAttack && { breath: true }) }] : [];
}

export function shootingPhase(game) {
  const shots = [...game.army()].flatMap((unit) => shotsOf(game, unit));
  if (shots.length === 0) return;
  const sample = game.random.pick(shots);
  game.send('measure', { unit: sample.shooter, target: sample.target });
  if (game.random.chance(0.5)) game.fire(shots);
  else for (const shot of shots) game.fire([shot]);
}

const may = (manoeuvre) => (unit) => unit.postCombat?.includes(manoeuvre);

/** Sends the pursuits, and again without any that are refused. */
function pursue(game, loser, pursuits) {
  const { violations } = game.send('pursue', { unit: loser.id, pursuits });
  const allowed = pursuits.filter((pursuit) => !violations?.some(({ unit }) => unit === pursuit.unit));
  if (allowed.length < pursuits.length) pursue(game, loser, allowed);
}

function settle(game) {
  const { random } = game;
  const broken = game.units.filter((unit) => unit.broken);
  if (broken.length === 0) return;
  const pursuits = random.shuffled(game.units).flatMap((unit) => {
    const target = random.pick(game.foesOf(unit).filter((foe) => foe.broken));
    if (random.chance(0.25)) return [];
    if (target) return [{ unit: unit.id, target: target.id }];
    return may('OVERRUN')(unit) ? [{ unit: unit.id }] : [];
  });
  pursue(game, broken[0], pursuits);
}

/** With its front where it is, or slid along it. */
function combatReformOf(game, unit) {
  const { pick, between } = game.random;
  const files = Math.max(1, (unit.files ?? 1) + pick([-1, 0, 0, 1, 2]));
  const back = (sizeOf(unit).depth - sizeOf({ ...unit, files }).depth) / 2;
  const to = { ...beside(unit, pick([0, between(-1, 1)]), back), heading: unit.heading + pick([0, 0, 0, 90, 180]) };
  return { unit: unit.id, to, files, ...game.frontRankFor(unit) };
}

function regroup(game) {
  const { random } = game;
  for (const unit of game.each(game.units.filter(may('OVERRUN'))))
    if (may('OVERRUN')(unit) && random.chance(0.7)) game.send('pursue', { pursuits: [{ unit: unit.id }] });
  for (const unit of game.each(game.units.filter(({ postCombat }) => postCombat))) {
    const manoeuvre = random.pick(unit.postCombat ?? []);
    const { files, ...pivot } = game.formationFor(unit);
    if (manoeuvre === 'PIVOT') game.send('post-combat-pivot', { unit: unit.id, ...pivot });
    if (manoeuvre === 'REFORM') game.send('post-combat-reform', { unit: unit.id, ...pivot, ...(files && { files }) });
    if (manoeuvre === 'COMBAT_REFORM' && random.chance(0.3))
      game.attempt('combat-reform', () => combatReformOf(game, unit), 2);
  }
}

/** Some combats are left for `advance` to fight. */
export function meleePhase(game) {
  regroup(game);
  for (const unit of game.army()) {
    if (did(unit, 'FIGHT') || game.isFree(unit) || unit.fleeing || game.random.chance(0.15)) continue;
    if (!game.succeeds('fight', { unit: unit.id })) continue;
    settle(game);
    regroup(game);
  }
}
