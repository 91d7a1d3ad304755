import { clientFields, Coordinate, Heading } from '../../../engine/contract/board.js';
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
import { ArcChoice, CraftChoice, Distance } from './stats.js';

export const ORDNANCE_KINDS = ['TORPEDOES', 'BOARDING_TORPEDOES', 'ATTACK_CRAFT'] as const;
export const ORDNANCE_RULES = ['ELDAR', 'DARK_ELDAR', 'SPACE_MARINE_CREW', 'ASPECT_WARRIORS'] as const;
export const MOST_CRAFT = 60;
export const MOST_TORPEDOES = 200;

const Origin = model('BfgOrigin', 'A launcher, as it stood at the launch.', {
  ship: id(),
  x: Coordinate,
  y: Coordinate,
  heading: Heading,
  arcs: list(ArcChoice, 4, 1),
});

const Attacked = model('BfgAttacked', 'A ship that a salvo may not attack again yet.', {
  ship: id(),
  during: optional(id(), "The side whose turn it was. The bar lifts when that side's next turn begins."),
});

export const OrdnanceSchema = model('BfgOrdnance', 'A torpedo salvo, or a wave of one or more attack craft.', {
  id: id(),
  side: id(),
  kind: choice('BfgOrdnanceKind', ORDNANCE_KINDS),
  x: field(Coordinate, "The middle of a salvo's leading edge, or of a wave."),
  y: Coordinate,
  heading: optional(Heading, undefined, 0),
  state: optional(
    choice('BfgOrdnanceState', ['IN_PLAY', 'DESTROYED', 'OFF_TABLE']),
    'Spent and recalled ordnance is `DESTROYED`.',
    'IN_PLAY',
  ),
  strength: optional(integer(0, MOST_TORPEDOES), 'Of a salvo, which must have one.'),
  speed: optional(Distance, 'Of a salvo. Absent: 30.'),
  craft: optional(list(CraftChoice, MOST_CRAFT), 'One entry for each marker of a wave, which must have some.'),
  specialRules: optional(list(choice('BfgOrdnanceRule', ORDNANCE_RULES), 4), "The launcher's fleet and crew."),
  patrolling: optional(id(), 'The ship that this fighter is on patrol over.'),
  origins: optional(list(Origin, 24)),
  justLaunched: optional(flag(), 'It has yet to make its first move.'),
  attacked: optional(list(Attacked, 1000)),
  thisPhase: optional(
    list(choice('BfgOrdnanceDeed', ['MOVE', 'SAVE', 'CARRIED', 'OUTRUN']), 4),
    'Kept only on a board with a `turn`. `CARRIED` is a patrol that has moved with its ship, and lasts the player turn. `OUTRUN` is one carried farther than its speed, and lasts through the enemy turn too.',
  ),
  ...clientFields,
});

export type OrdnanceData = Static<typeof OrdnanceSchema>;
export type Origin = Static<typeof Origin>;
export type OrdnanceDeed = NonNullable<OrdnanceData['thisPhase']>[number];
