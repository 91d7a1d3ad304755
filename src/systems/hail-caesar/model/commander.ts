import { clientFields, Coordinate, Heading } from '../../../engine/contract/board.js';
import { choice, flag, id, integer, list, model, optional, type Static } from '../../../engine/schema/builders.js';

export const CommanderStateChoice = choice('HailCaesarCommanderState', ['IN_PLAY', 'DESTROYED', 'CAPTURED']);

const ThisTurn = model('HailCaesarCommanderTurn', 'What he has done this player turn. Kept only with a `turn`.', {
  done: optional(list(choice('HailCaesarCommanderDeed', ['ORDER', 'ORDERS_ENDED', 'REROLL', 'MOVE']), 8)),
});

export const CommanderSchema = model('HailCaesarCommander', 'The leader of a division, as a point.', {
  id: id(),
  side: id(),
  division: optional(id(), "Absent: a division that has his side's name."),
  general: optional(flag(), 'He leads the army as well.', false),
  leadership: optional(integer(1, 12), 'Before any wound. Absent: the setting `usual-leadership`.'),
  attacks: optional(integer(0, 20), 'The most that he adds in melee. Absent: the setting `commander-attacks`.'),
  x: Coordinate,
  y: Coordinate,
  heading: optional(Heading, 'No rule reads it.', 0),
  state: optional(CommanderStateChoice, 'A commander who was killed is `DESTROYED`.', 'IN_PLAY'),
  wounded: optional(flag(), undefined, false),
  joined: optional(id(), 'The unit that he is on or beside. When it moves, he is put at its centre.'),
  thisTurn: optional(ThisTurn),
  ...clientFields,
});

export type CommanderData = Static<typeof CommanderSchema>;
export type CommanderTurn = Static<typeof ThisTurn>;
