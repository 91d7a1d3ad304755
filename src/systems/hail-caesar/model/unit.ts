import { clientFields, Coordinate, FaceChoice, Heading } from '../../../engine/contract/board.js';
import {
  choice,
  field,
  flag,
  id,
  integer,
  list,
  model,
  number,
  optional,
  type Static,
} from '../../../engine/schema/builders.js';
import { SpecialRuleList, StatsSchema } from './stats.js';
import { FORMATION_NAMES } from './vocabulary.js';

export const MOST_ROUNDS = 10_000;

export const StateChoice = choice('HailCaesarState', ['IN_PLAY', 'DESTROYED', 'OFF_TABLE']);
export const FormationChoice = choice('HailCaesarFormation', FORMATION_NAMES);
export const Millimetres = number(10, 2000);

const Deed = choice('HailCaesarDeed', [
  'ORDER',
  'REACT',
  'TRAVERSING_SHOTS',
  'SHOT_AT',
  'SIX_IGNORED',
  'DISORDERED',
  'FIGHT',
  'SUPPORT',
  'SWEEPING_ADVANCE',
]);

const ThisTurn = model('HailCaesarUnitTurn', 'What a unit has done this player turn. Kept only with a `turn`.', {
  done: optional(list(Deed, 16)),
  shotFrom: optional(list(FaceChoice, 4), 'The faces that it has shot from.'),
});

export const UnitSchema = model('HailCaesarUnit', 'A body of troops, as a rectangle.', {
  id: id(),
  side: id(),
  profile: optional(id(), 'A stat line from the catalogue, such as `heavy-infantry`.'),
  stats: optional(StatsSchema),
  specialRules: optional(SpecialRuleList, "Added to the profile's."),
  division: optional(id(), "Absent: a division that has its side's name."),
  parent: optional(id(), 'The unit that a `SUB_UNIT` stays with.'),
  x: field(Coordinate, 'Of its centre, in inches.'),
  y: Coordinate,
  heading: optional(Heading, undefined, 0),
  frontage: optional(Millimetres, 'In millimetres, as it now stands. Absent: usual for its type, size and formation.'),
  depth: optional(Millimetres, 'In millimetres, likewise.'),
  formation: optional(FormationChoice, 'Absent: the first that its troop type lists.'),
  state: optional(StateChoice, 'A unit that broke or was shattered is `DESTROYED`.', 'IN_PLAY'),
  casualties: optional(integer(0, 100), 'It is shaken when these reach its stamina.', 0),
  disordered: optional(flag(), undefined, false),
  charging: optional(flag(), 'It has charged or countercharged, and has yet to fight.', false),
  roundsFought: optional(integer(0, MOST_ROUNDS), 'In the combat that it is in.', 0),
  wonLastRound: optional(flag(), 'Of the combat that it is in.', false),
  mayReform: optional(flag(), 'It has won a combat, and has chosen to `reform`.', false),
  moves: optional(integer(0, 100), 'Made this turn, which limits artillery. Written only with a `turn`.', 0),
  spent: optional(SpecialRuleList, 'Its once-a-game rules that are used up.'),
  thisTurn: optional(ThisTurn),
  ...clientFields,
});

export type UnitData = Static<typeof UnitSchema>;
export type UnitTurn = Static<typeof ThisTurn>;
