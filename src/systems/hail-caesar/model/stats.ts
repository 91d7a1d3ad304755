import { Type } from '@sinclair/typebox';
import { keysOf } from '../../../engine/collections.js';
import {
  choice,
  field,
  integer,
  list,
  model,
  optional,
  record,
  type Static,
  type TObject,
} from '../../../engine/schema/builders.js';
import { ARMS, SIZES, SPECIAL_RULE_NAMES, WEAPON_NAMES } from './vocabulary.js';

const Dice = integer(0, 50);

export const SpecialRuleList = list(choice('HailCaesarSpecialRule', SPECIAL_RULE_NAMES), SPECIAL_RULE_NAMES.length);

export const statFields = {
  type: choice('HailCaesarTroopType', keysOf(ARMS)),
  size: optional(choice('HailCaesarSize', SIZES), 'Sets its usual frontage. It changes no other stat.', 'STANDARD'),
  clash: field(Dice, "Dice in a combat's first round."),
  sustained: field(Dice, 'Dice in later rounds.'),
  short: optional(Dice, 'Dice for shooting at short range.', 0),
  support: optional(Dice, 'Dice in support. Absent: `short`.'),
  long: optional(Dice, 'Dice for shooting beyond short range.', 0),
  save: field(integer(0, 6), 'The morale save. 0 is none.'),
  stamina: field(integer(1, 25), 'Casualties that make it shaken.'),
  weapon: optional(
    choice('HailCaesarWeapon', WEAPON_NAMES),
    'Absent: light artillery for artillery; else slings or crossbows by special rule, bows with any `long` dice, or javelins.',
  ),
  wildRerolls: optional(Dice, 'Misses that Wild Fighters throw again. Absent: the setting `wild-fighters-rerolls`.'),
};

export const StatsSchema = model(
  'HailCaesarStats',
  'With no profile, `type`, `clash`, `sustained`, `save` and `stamina` are required.',
  Type.Partial(record(statFields)).properties,
);

export type Stats = Static<TObject<typeof statFields>>;
