import { clamp } from '../../../src/engine/collections.js';
import { ahead, bearing, distance, turnBetween } from '../../../src/engine/geometry/points.js';
import { did, inPlay } from '../bot/client.js';
import { beside } from '../bot/footprints.js';
import { formationOf, statsOf } from './footprints.js';
import { formationsOf, gapOf, isTrain, paceOf } from './game.js';

/** A path of about so many inches, mostly towards the enemy. */
function pathOf(game, unit, reach) {
  const { random } = game;
  const [enemy = unit] = game.enemiesOf(unit);
  const turn = turnBetween(unit.heading, bearing(unit, enemy));
  const length = random.pick([reach, random.between(0.5, reach)]);
  const forward = clamp(gapOf(unit, enemy) - random.between(1, 4), 0.5, length);
  const wander = () => ({
    ...ahead(unit, random.between(0, 360), length / 2),
    heading: unit.heading + random.between(-60, 60),
  });
  return random.pick([
    [{ forward }],
    [{ forward: length }],
    [{ turn }, { forward }],
    [{ turn }, { forward }],
    [{ turn }],
    [{ formation: random.pick(formationsOf(unit)) }, ...(reach > paceOf(unit) ? [{ forward }] : [])],
    random.pick([[{ forward: -length }], [{ sideways: random.pick([-length, length]) }], [{ to: wander() }]]),
  ]);
}

const isOpen = (unit) => formationOf(unit) === 'OPEN_ORDER';

const mayCharge = (unit, enemy) =>
  !isTrain(unit) &&
  (unit.casualties ?? 0) < statsOf(unit).stamina &&
  (!isOpen(unit) || isOpen(enemy) || isTrain(enemy));

function intentOf(game, unit, moves) {
  const { random } = game;
  const reach = moves * paceOf(unit);
  const [usual] = formationsOf(unit);
  if (game.touchesEnemy(unit)) return { unit: unit.id, path: [{ forward: -random.between(1, reach) }] };
  if (['SQUARE', 'COLUMN'].includes(formationOf(unit)) && random.chance(0.4))
    return { unit: unit.id, path: [{ formation: usual }] };
  const targets = game.enemiesOf(unit).filter((enemy) => gapOf(unit, enemy) < reach && mayCharge(unit, enemy));
  if (targets.length === 0 || random.chance(0.25)) return { unit: unit.id, path: pathOf(game, unit, reach) };
  const path = random.chance(0.15) ? pathOf(game, unit, reach / 2) : [];
  return { unit: unit.id, path, charge: random.pick(targets.slice(0, 3)).id };
}

const isStuck = (game, unit) => game.touchesEnemy(unit) && !unit.specialRules?.includes('FEIGNED_FLIGHT');

function useInitiative(game, unit) {
  const [enemy] = game.enemiesOf(unit);
  if (!enemy || isStuck(game, unit) || !game.random.chance(0.4)) return;
  if (game.inBrokenDivision(unit) || unit.disordered)
    game.send('initiative', { unit: unit.id, path: [{ forward: -game.random.between(1, paceOf(unit)) }] });
  else if (gapOf(unit, enemy) < 12) game.attempt('initiative', () => intentOf(game, unit, 1), 2);
}

const awaitsOrders = (game, unit) =>
  !did(unit, 'ORDER') && !unit.disordered && !game.inBrokenDivision(unit) && !isStuck(game, unit);

function orderTogether(game, commander, units) {
  const { random } = game;
  const path = [{ forward: random.between(3, 12) }];
  const [lead] = units;
  const depthOf = (unit) => distance(unit, beside(lead, 0, 1000));
  const together = units.toSorted((a, b) => depthOf(a) - depthOf(b));
  const moves = random.chance(0.6)
    ? together.map(({ id }) => ({ unit: id, path }))
    : together.map((unit) => intentOf(game, unit, 3));
  game.send('order', { commander: commander.id, units: moves });
}

function giveOrders(game, commander) {
  const { random } = game;
  const waiting = () => game.divisionOf(commander).filter((unit) => awaitsOrders(game, unit));
  if (waiting().length > 1 && random.chance(0.5)) orderTogether(game, commander, waiting());
  for (const unit of game.each(game.divisionOf(commander))) {
    const leader = game.piece(commander.id);
    if (!inPlay(leader) || did(leader, 'ORDERS_ENDED') || (leader.joined && isStuck(game, game.piece(leader.joined))))
      return;
    const near = distance(commander, unit) < 13;
    if (near && unit.casualties > 1 && !did(unit, 'ORDER') && random.chance(0.3)) game.send('rally', { unit: unit.id });
    else if (!awaitsOrders(game, unit) || (statsOf(unit).type === 'ARTILLERY' && random.chance(0.7))) continue;
    else if (near && random.chance(0.12)) game.attempt('follow-me', () => intentOf(game, unit, 3));
    else game.attempt('order', () => ({ units: [intentOf(game, unit, 3)] }));
  }
}

function ride(game, commander) {
  const { random } = game;
  const unit = random.pick(game.divisionOf(commander));
  if (!unit || random.chance(0.4)) return;
  const goal = random.chance(0.5) ? { join: unit.id } : { to: beside(unit, random.between(-4, 4), -4) };
  game.send('move-commander', { commander: commander.id, ...goal });
}

/** Orders the charges that a refusal says are compulsory. */
export function payDues(game, { code, unit }) {
  if (code !== 'MUST_CHARGE') return;
  game.enemiesOf(game.piece(unit)).some((enemy) => game.succeeds('order', { units: [{ unit, charge: enemy.id }] }));
}

export function commandPhase(game) {
  if (game.random.chance(0.2)) game.send('check-divisions', {});
  for (const unit of game.army()) useInitiative(game, unit);
  for (const commander of game.commanders()) giveOrders(game, commander);
  for (const commander of game.commanders()) ride(game, commander);
}
