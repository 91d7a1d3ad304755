import { PointSchema } from '../../../engine/contract/board.js';
import { normalise } from '../../../engine/geometry/points.js';
import { tidy } from '../../../engine/geometry/precision.js';
import { LIMITS } from '../../../engine/limits.js';
import { field, flag, id, limited, model, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { FileNumber } from '../model/unit.js';
import { requireInPlay } from '../rules/general/in-play.js';
import { arrive, checkArrival } from '../rules/movement/arriving.js';
import { makeMove, reformAsMove } from '../rules/movement/moving.js';
import { checkLegs, LegSchema } from '../rules/movement/path.js';
import { wander } from '../rules/movement/random-movement.js';
import { sayFormation, takeFormation, tryReform } from '../rules/movement/reforming.js';
import { mustRally, rally, rallyRule } from '../rules/psychology/rallying.js';
import { PursuitResult } from '../rules/pursuit/pursuit-move.js';
import { requireMovementStep, rollAmbushesIfDue } from '../rules/turn/movement-steps.js';
import { objectAgain } from '../rules/turn/sequence.js';
import { action } from './action.js';
import { formationFields, FormationSchema, pivotFields, readFormation } from './inputs.js';

export const rallyAction = action('rally', {
  summary: en`Try to rally a fleeing unit, and reform it if it does.`
    .ru`Попытаться собрать бегущий отряд и при успехе перестроить его.`,
  input: { unit: id(), ...formationFields },
  outcome: { rallied: flag() },
  measures: [{ name: 'rallied', text: en`It rallies`.ru`Отряд собран`, read: ({ rallied }) => rallied }],
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    const formation = readFormation(unit, input);
    requireInPlay(battle, unit);
    requireMovementStep(battle, unit, 'RALLY');
    if (unit.did('RALLY')) objectAgain(battle, unit, en`a Rally Test`.ru`тест на сбор`);
    else if (!mustRally(unit)) {
      const text = en`${unit} was not fleeing when this turn began.`.ru`${unit} не был в бегстве в начале этого хода.`;
      battle.ruling.object(rallyRule, 'NOT_FLEEING', { by: unit, text });
    }
    const reforms = Object.values(formation).some((value) => value !== undefined);
    if (reforms) tryReform(battle, unit, formation)();
    const rallied = rally(battle, unit);
    if (rallied && reforms) {
      takeFormation(battle, unit, formation);
      sayFormation(battle, unit);
    }
    rollAmbushesIfDue(battle);
    return { rallied };
  },
});

export const randomMoveAction = action('random-move', {
  summary: en`Make a unit's Random Movement.`.ru`Сделать случайное движение отряда.`,
  input: { unit: id(), heading: pivotFields.heading },
  outcome: { move: PursuitResult },
  measures: [
    { name: 'distance', text: en`Inches moved`.ru`Пройдено дюймов`, read: ({ move }) => move.distance },
    { name: 'charged', text: en`It charges home`.ru`Нападение удалось`, read: ({ move }) => move.result === 'CHARGED' },
  ],
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    requireInPlay(battle, unit);
    requireMovementStep(battle, unit, 'RANDOM');
    const move = wander(battle, unit, normalise(input.heading ?? unit.heading));
    rollAmbushesIfDue(battle);
    return { move };
  },
});

export const arriveAction = action('arrive', {
  summary: en`Bring on an ambusher, or a unit that pursued off the table.`
    .ru`Вывести на стол засаду или отряд, ушедший в преследовании.`,
  input: {
    unit: id(),
    at: optional(
      PointSchema,
      'The point on a table edge for the middle of its rear. Absent: its exit, or the nearest to its `x` and `y`.',
    ),
  },
  outcome: { arrived: flag() },
  measures: [{ name: 'arrived', text: en`It arrives`.ru`Отряд выходит на стол`, read: ({ arrived }) => arrived }],
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    requireMovementStep(battle, unit, 'ARRIVE');
    checkArrival(battle, unit, input.at);
    return { arrived: arrive(battle, unit, input.at) };
  },
});

const Join = model('NinthAgeJoin', 'The unit that a Character goes straight into, from the end of its path.', {
  unit: id(),
  file: optional(
    FileNumber,
    'From the left. For a mismatching base, 1 is the left side and any other the right. Absent: the nearest free place.',
  ),
  widen: optional(flag(), 'A unit of one rank grows wider, in place of sending a model to a second.', false),
});

export const moveAction = action('move', {
  summary: en`Advance or march one unit along a path. A joined Character that moves leaves its unit.`
    .ru`Передвинуть отряд по пути шагом или маршем. Персонаж, который двигается сам, выходит из отряда.`,
  input: {
    unit: id(),
    path: optional(
      limited(LegSchema, LIMITS.legs),
      'Absent or empty: it stays where it is, which still counts as its move.',
    ),
    march: optional(flag(), undefined, false),
    fly: optional(flag(), undefined, false),
    swiftReform: optional(FormationSchema, 'Made before an advance, by a unit with a musician.'),
    frontRank: pivotFields.frontRank,
    join: optional(Join),
  },
  outcome: {
    distance: field(output.number(), 'Inches spent.'),
    moved: field(flag(), 'False if it failed its March Test, and so may still make another move.'),
  },
  measures: [{ name: 'moved', text: en`It makes the move`.ru`Движение состоялось`, read: ({ moved }) => moved }],
  resolve: (battle, input) => {
    const { path = [], march = false, fly = false, swiftReform, join } = input;
    const unit = battle.piece(input.unit, '/action/unit');
    checkLegs(path);
    const spent = makeMove(battle, unit, {
      path,
      marching: march,
      flying: fly,
      swiftReform: swiftReform && readFormation(unit, swiftReform, '/action/swiftReform'),
      frontRank: readFormation(unit, { frontRank: input.frontRank }).frontRank,
      join: join && { host: battle.unit(join.unit, '/action/join/unit'), file: join.file, widen: join.widen },
    });
    return { distance: tidy(spent ?? 0), moved: spent !== undefined };
  },
});

export const reformAction = action('reform', {
  summary: en`Reform a unit, as its move.`.ru`Перестроить отряд вместо движения.`,
  input: { unit: id(), ...formationFields },
  outcome: {},
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    reformAsMove(battle, unit, readFormation(unit, input));
    return {};
  },
});
