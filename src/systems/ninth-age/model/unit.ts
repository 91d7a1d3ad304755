import { keysOf } from '../../../engine/collections.js';
import { clientFields, Coordinate, FaceChoice, Heading, Length } from '../../../engine/contract/board.js';
import {
  choice,
  field,
  flag,
  id,
  integer,
  list,
  model,
  optional,
  type Static,
} from '../../../engine/schema/builders.js';
import { BaseSchema, SpecialRuleList, StatsSchema } from './stats.js';
import { TABLE_EDGES, UNIT_STATES } from './vocabulary.js';

export const MOST_MODELS = 200;
export const MOST_FILES = 60;
export const MOST_CHARACTERS = 8;
export const MOST_HEALTH = 10_000;

export const StateChoice = choice('NinthAgeState', UNIT_STATES);
export const EdgeChoice = choice('NinthAgeEdge', keysOf(TABLE_EDGES));
export const FileNumber = integer(1, MOST_FILES);

const Deed = choice('NinthAgeDeed', [
  'MUST_CHARGE',
  'CHARGE',
  'REDIRECT',
  'STAND_AND_SHOOT',
  'BEGAN_FLEEING',
  'RALLY',
  'AMBUSH_FAILED',
  'AMBUSH_PASSED',
  'ARRIVE',
  'MARCH_FAILED',
  'MARCH_PASSED',
  'MOVE',
  'MARCH',
  'REFORM',
  'SHIFTED',
  'JOINED',
  'SHOOT',
  'ENGINEER',
  'ENGAGED',
  'FIGHT',
]);

const ThisTurn = model(
  'NinthAgeUnitTurn',
  'What a unit has done this Player Turn. Kept only on a board with a `turn`.',
  {
    done: optional(list(Deed, 32)),
    arrivedFrom: optional(EdgeChoice),
    phaseHealth: optional(integer(0, MOST_HEALTH), 'Its Health Points when this phase began, once it has lost any.'),
    phaseLosses: optional(integer(0, MOST_HEALTH), 'Those lost this phase while not engaged.'),
    panicPassed: optional(flag(), 'It has passed a Panic Test this phase.'),
  },
);

const DeclaredCharge = model('NinthAgeDeclaredCharge', 'A charge that is yet to be rolled for.', {
  target: id(),
  facing: field(FaceChoice, "The target's."),
  character: optional(id(), 'The joined Character that charges out alone, while the unit stays.'),
  blockedPath: optional(flag(), 'It may be completed as a Blocked Path.'),
  secondary: optional(list(id(), 16), 'Enemies that it cannot avoid touching.'),
  redirectedFrom: optional(id()),
  onFoot: optional(flag(), 'It can fly, and does not.'),
});

const Exit = model('NinthAgeExit', 'Where a pursuer touched the table edge.', {
  edge: EdgeChoice,
  x: Coordinate,
  y: Coordinate,
  width: optional(Length, 'Of the line along which it touched, where it met the edge squarely.'),
});

export const Manoeuvre = choice('NinthAgeManoeuvre', ['OVERRUN', 'PIVOT', 'REFORM', 'COMBAT_REFORM']);

export const UnitSchema = model('NinthAgeUnit', 'A unit, or a Character who may have joined one.', {
  id: id(),
  side: id(),
  profile: optional(id(), 'From the catalogue, such as `infantry`.'),
  stats: optional(StatsSchema),
  specialRules: optional(SpecialRuleList, "Added to the profile's."),
  x: field(
    Coordinate,
    "Of its Centre, in inches. A joined Character's position follows from its unit's, and is rewritten.",
  ),
  y: Coordinate,
  heading: optional(Heading, undefined, 0),
  state: optional(StateChoice, 'A pursuer that has left the table is `OFF_TABLE`.', 'IN_PLAY'),
  models: optional(integer(0, MOST_MODELS), 'Still standing, with the Champion but without joined Characters.', 1),
  files: optional(FileNumber, 'Its width in models. Absent: five, or all of them if fewer.'),
  base: optional(BaseSchema, "Absent: the profile's."),
  startingModels: optional(integer(1, MOST_MODELS), 'Absent: it has lost none.'),
  damage: optional(integer(0, 19), 'Health Points lost that have not yet removed a model.', 0),
  championDamage: optional(integer(0, 19)),
  championLost: optional(flag()),
  championFile: optional(FileNumber, 'From the left. Absent: as near the middle as there is room.'),
  joined: optional(id(), 'The unit that this Character stands in.'),
  file: optional(FileNumber, "A joined Character's, from the left. Absent: as near the middle as there is room."),
  declaredCharge: optional(DeclaredCharge),
  charging: optional(flag(), 'It has charged home, and is yet to fight its First Round.'),
  charged: optional(list(id(), 32), 'Where only front corners touch, it is its own front that fights these enemies.'),
  broken: optional(flag(), 'It has failed a Break Test, and `pursue` is yet to settle its combat.'),
  fleeing: optional(flag()),
  feigning: optional(flag(), 'It chose to flee, with Feigned Flight.'),
  shaken: optional(flag()),
  shakenTurns: optional(integer(0, 2), 'Player Turns after this one for which it stays Shaken.', 0),
  afraid: optional(flag(), 'It failed its Fear Test in the round that is being settled.'),
  combat: optional(id(), 'The same for each unit of the round that is being settled.'),
  postCombat: optional(
    list(Manoeuvre, 4),
    'It may make one of these, until the next round is fought or the phase ends.',
  ),
  lostBy: optional(integer(0, MOST_HEALTH), 'Set on a loser: what comes off its Discipline for a Combat Reform.'),
  noCharge: optional(
    choice('NinthAgeChargeBan', ['NEXT_TURN', 'THIS_TURN']),
    'The Player Turn in which it cannot charge.',
  ),
  scoringLost: optional(choice('NinthAgeScoringLoss', ['THIS_TURN', 'FOR_GOOD'])),
  exit: optional(Exit),
  breathUsed: optional(flag()),
  jammedTurns: optional(integer(0, 2), 'Player Turns after this one for which its weapon stays jammed.'),
  brokenDown: optional(flag(), 'Its weapon is out for the game.'),
  thisTurn: optional(ThisTurn),
  ...clientFields,
});

export type UnitData = Static<typeof UnitSchema>;
export type ThisTurn = Static<typeof ThisTurn>;
export type DeclaredCharge = Static<typeof DeclaredCharge>;
export type Exit = Static<typeof Exit>;
export type Manoeuvre = Static<typeof Manoeuvre>;
