import { LIMITS } from '../limits.js';
import {
  choice,
  field,
  flag,
  id,
  integer,
  limited,
  matching,
  model,
  optional,
  text,
  type Static,
  type TObject,
} from '../schema/builders.js';
import { LOCALES } from '../text/phrase.js';

export const LocaleChoice = choice('Locale', LOCALES);

const RollEntry = model('Roll', 'Dice thrown on a real table, or scripted by a test.', {
  for: field(id(), "The roll's id. A re-roll's is the roll's id plus `-reroll`."),
  unit: optional(id(), 'The piece that the roll is made for. Absent: any piece.'),
  faces: field(
    limited(integer(-1e9, 1e9), LIMITS.dice),
    'Each from 1 to the `sides` of the roll. A D3 is entered as its D6 face.',
  ),
});

const Dice = model(
  'Dice',
  'With `rolls` alone, a missing roll is asked for. With a `seed` too, the seed fills it in.',
  {
    seed: optional(text(200), 'Makes the dice repeatable. Use a new one for each action.'),
    rolls: optional(limited(RollEntry, LIMITS.rolls)),
  },
);

const DecisionEntry = model('Decision', "A player's choice.", {
  for: field(id(), "The decision's id."),
  unit: optional(id(), 'The piece that the choice is made for. Absent: any piece.'),
  choose: field(id(), "An option's id."),
});

export const RULESET_REF = '^(base|[a-z0-9]+(-[a-z0-9]+)*/[a-z0-9]+(-[a-z0-9]+)*(@[1-9][0-9]{0,8})?)$';
export const RulesetRef = matching(RULESET_REF, '"base", "club/name" or "club/name@3"', 140);

export const GameTag = text(200);

const replayable = {
  ruleset: optional(RulesetRef, '`club/name@3`, or `club/name` for its latest version.', 'base'),
  dice: optional(Dice, 'Absent: the server picks a seed.'),
  decisions: optional(limited(DecisionEntry, LIMITS.decisions)),
  engine: optional(text(40), 'The engine version that gave a `replay`.'),
};

export const envelope = {
  ...replayable,
  undecided: optional(choice('Undecided', ['ASK', 'DEFAULT']), 'What to do at a choice that has no answer.', 'ASK'),
  locale: optional(LocaleChoice, 'Absent: `Accept-Language`, or else `en`.'),
  record: optional(flag(), "Stores the ruling, if `RESOLVED`, in the log of the key's club.", false),
  game: optional(GameTag, "With `record`: the client's own tag, to find the rulings of one game by."),
};

export const ReplaySchema = model('Replay', 'Lay this over the request to get the same ruling again.', replayable);

export type Replay = Static<typeof ReplaySchema>;
export type RulingRequest = Static<TObject<typeof envelope>> & { board: unknown; action: unknown };

export const requestSchema = (name: string, board: TObject, action: TObject): TObject =>
  model(`${name}Request`, 'A board and what a player attempts on it.', { board, action, ...envelope });
