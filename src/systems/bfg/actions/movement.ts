import { LIMITS } from '../../../engine/limits.js';
import { rejectRepeats } from '../../../engine/schema/inputs.js';
import { Coordinate, Heading } from '../../../engine/contract/board.js';
import { tidy } from '../../../engine/geometry/precision.js';
import { reject } from '../../../engine/schema/bad-input.js';
import {
  choice,
  field,
  flag,
  id,
  limited,
  list,
  model,
  number,
  optional,
  output,
} from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { Distance } from '../model/stats.js';
import { requireInPlay } from '../rules/general/in-play.js';
import { namedUnit } from '../rules/general/squadrons.js';
import { readPath } from '../rules/movement/course.js';
import { checkDisengage, disengage as tryToLeave, leavingUnit } from '../rules/movement/disengaging.js';
import { checkDrift, drift as driftHulk } from '../rules/movement/drifting.js';
import { leaveRift as placeBeyondRift } from '../rules/movement/hazards.js';
import { beginMove, makeMove, releasePatrols, whyImmobile } from '../rules/movement/moving.js';
import { checkRam, collide, linesUp } from '../rules/movement/ramming.js';
import { checkTurns } from '../rules/movement/turning.js';
import { action } from './action.js';
import { patrolsNamed } from './inputs.js';
import { shipsNamed } from './harms.js';

const Angle = number(-180, 180);

const Leg = model('BfgLeg', 'Exactly one of these.', {
  forward: optional(Distance, 'Centimetres straight ahead.'),
  turn: optional(Angle, 'Degrees. Positive is to starboard.'),
  gravityTurn: optional(Angle, 'A free turn towards a planet, as the first or the last leg.'),
});

const distance = field(output.number(), 'Centimetres actually moved.');
const moved = {
  name: 'distance',
  text: en`Centimetres moved`.ru`Пройдено сантиметров`,
  read: (outcome: { distance: number }): number => outcome.distance,
};
const victoryPoints = field(output.number(), 'What the enemy scores for ships that left the battle.');

const leaving = optional(list(id(), 60), 'Fighters that end their patrol, and stay behind. Movement Phase only.');

export const move = action('move', {
  summary: en`Move one ship along a path.`.ru`Передвинуть один корабль по пути.`,
  input: {
    ship: id(),
    path: optional(
      limited(Leg, LIMITS.legs),
      'Absent or empty: stay still. On All Ahead Full, a path given before the roll is stretched or cut to fit it.',
    ),
    leavePatrol: leaving,
  },
  outcome: { distance, victoryPoints },
  measures: [moved],
  resolve: (battle, { ship: name, path = [], leavePatrol = [] }) => {
    const ship = battle.ship(name, '/action/ship');
    const legs = readPath(path);
    const fighters = patrolsNamed(battle, ship, leavePatrol, '/action');
    beginMove(battle, ship);
    releasePatrols(battle, ship, fighters);
    const voyage = makeMove(battle, ship, legs);
    return { distance: tidy(voyage.travelled), victoryPoints: voyage.victoryPoints };
  },
});

const Ram = model('BfgRam', 'A ship on All Ahead Full, and what it means to hit.', {
  ship: id(),
  target: id(),
  gravityTurn: optional(Angle, 'A free turn towards a planet, before it moves.'),
  leavePatrol: leaving,
});

const RAM_VERDICTS = ['RAMMED', 'TEST_FAILED', 'NO_CONTACT', 'EVADED'] as const;

const RamResult = model('BfgRamResult', 'What came of one ram.', {
  ship: output.text(),
  result: field(choice('BfgRamVerdict', RAM_VERDICTS), "`EVADED` is a save by the target's field."),
  distance,
});

export const ram = action('ram', {
  summary: en`Make an All Ahead Full move, trying to ram.`.ru`Пройти полным ходом, пытаясь таранить.`,
  input: {
    rams: field(list(Ram, 12, 1), "Name all of a squadron's rams at once, since its extra distance is rolled once."),
  },
  outcome: { rams: output.list(RamResult), victoryPoints },
  measures: [
    {
      name: 'rammed',
      text: en`The ram strikes home`.ru`Таран удался`,
      read: ({ rams }) => rams.map(({ ship, result }) => ({ unit: ship, value: result === 'RAMMED' })),
    },
  ],
  targets: (battle, { rams }) => shipsNamed(battle, ...rams.map(({ target }) => target)),
  resolve: (battle, { rams }) => {
    rejectRepeats(
      rams.map(({ ship }) => ship),
      (index) => `/action/rams/${index}/ship`,
    );
    const runs = rams.map(({ ship: name, target, gravityTurn = 0, leavePatrol = [] }, index) => {
      const at = `/action/rams/${index}`;
      const ship = battle.ship(name, `${at}/ship`);
      return {
        ship,
        target: battle.ship(target, `${at}/target`),
        legs: readPath([{ gravityTurn }]),
        fighters: patrolsNamed(battle, ship, leavePatrol, at),
      };
    });
    for (const { ship, target, legs, fighters } of runs) {
      beginMove(battle, ship);
      releasePatrols(battle, ship, fighters);
      checkRam(battle, ship, target);
      checkTurns(battle, ship, legs, false);
    }
    let points = 0;
    const results = runs
      .map((run) => ({ ...run, linedUp: linesUp(battle, run.ship, run.target) }))
      .map(({ ship, target, legs, linedUp }) => {
        let result: (typeof RAM_VERDICTS)[number] = linedUp ? 'NO_CONTACT' : 'TEST_FAILED';
        const hit = (): void => {
          result = collide(battle, ship, target) ? 'RAMMED' : 'EVADED';
        };
        const voyage = ship.fighting
          ? makeMove(battle, ship, legs, linedUp ? { target, collide: hit } : undefined)
          : undefined;
        points += voyage?.victoryPoints ?? 0;
        return { ship: ship.id, result, distance: tidy(voyage?.travelled ?? 0) };
      });
    return { rams: results, victoryPoints: points };
  },
});

export const disengage = action('disengage', {
  summary: en`Try to slip out of the battle, after moving.`.ru`Попытаться выйти из боя после движения.`,
  input: { unit: field(id(), 'A capital ship, or an escort squadron.') },
  outcome: { disengaged: flag(), victoryPoints },
  measures: [
    { name: 'disengaged', text: en`It gets away`.ru`Выход из боя удался`, read: ({ disengaged }) => disengaged },
  ],
  resolve: (battle, { unit: name }) => {
    const [first] = namedUnit(battle, name, '/action/unit').ships;
    const ship = battle.findShip(name) ?? first;
    if (ship.id !== name && ship.stats.type !== 'ESCORT')
      reject('/action/unit', 'Capital ships disengage one by one: name the ship.');
    const unit = leavingUnit(battle, ship);
    for (const member of unit.ships) checkDisengage(battle, member, whyImmobile(battle, member));
    battle.ruling.proceed();
    const points = tryToLeave(battle, unit);
    return { disengaged: points !== undefined, victoryPoints: points ?? 0 };
  },
});

export const drift = action('drift', {
  summary: en`Drift a hulk. Ending the Movement Phase does this for any that are left.`
    .ru`Сдвинуть остов дрейфом. Конец фазы движения делает это для оставшихся.`,
  input: { ship: id(), leavePatrol: leaving },
  outcome: { distance },
  measures: [moved],
  resolve: (battle, { ship, leavePatrol = [] }) => {
    const hulk = battle.ship(ship, '/action/ship');
    const fighters = patrolsNamed(battle, hulk, leavePatrol, '/action');
    checkDrift(battle, hulk);
    battle.ruling.proceed();
    releasePatrols(battle, hulk, fighters);
    return { distance: driftHulk(battle, hulk) };
  },
});

export const leaveRift = action('leave-rift', {
  summary: en`Place a ship that has crossed a warp rift.`.ru`Поставить корабль, прошедший варп-разлом.`,
  input: { ship: id(), x: Coordinate, y: Coordinate, heading: Heading },
  outcome: {},
  resolve: (battle, { ship: name, x, y, heading }) => {
    const ship = battle.ship(name, '/action/ship');
    requireInPlay(battle, ship);
    placeBeyondRift(battle, ship, { x, y }, heading);
    return {};
  },
});
