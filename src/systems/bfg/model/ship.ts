import { keysOf } from '../../../engine/collections.js';
import { clientFields, Coordinate, Heading, Length } from '../../../engine/contract/board.js';
import { LIMITS } from '../../../engine/limits.js';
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
import { SPECIAL_RULES } from '../rules/special/index.js';
import { CRITICALS } from './criticals.js';
import { Distance, StatsSchema } from './stats.js';
import { ORDERS, PHASES, SHIP_STATES } from './vocabulary.js';

export const MOST_LEADERSHIP_LOST = 100;

export const OrderChoice = choice('BfgOrder', keysOf(ORDERS));
export const CriticalChoice = choice('BfgCritical', keysOf(CRITICALS));
export const PhaseChoice = choice('BfgPhase', keysOf(PHASES));
export const StateChoice = choice('BfgState', SHIP_STATES);
export const SpecialRuleList = list(choice('BfgSpecialRule', keysOf(SPECIAL_RULES)), 16);

const OrdnanceSystem = choice('BfgOrdnanceSystem', ['TORPEDOES', 'ATTACK_CRAFT']);

const Deed = choice('BfgDeed', [
  'ORDER',
  'SQUADRON_ORDER',
  'MOVE',
  'SECOND_MOVE',
  'DISENGAGE_FAILED',
  'PRIORITY_PASSED',
  'PRIORITY_FAILED',
  'FIRE',
  'FIRE_FINISHED',
  'NOVA_CANNON',
  'STAR_PULSE_GENERATOR',
  'SEPULCHRE',
  'LAUNCH',
  'BOARD',
  'TELEPORT',
]);

const Fired = model('BfgFired', 'Strength that a weapon has spent.', {
  weapon: id(),
  range: field(Distance, "The weapon's own, which tells apart two with one id."),
  strength: integer(0, 100),
  target: id(),
});

const Crossing = model('BfgCrossing', "A squadron's test for one asteroid field.", {
  asteroidField: id(),
  passed: flag(),
  asteroidHits: optional(integer(0, 1000), "What is left of an escort squadron's hits."),
});

const ThisTurn = model('BfgShipTurn', 'What a ship has done this player turn. Kept only on a board with a `turn`.', {
  done: optional(list(Deed, 32)),
  fired: optional(list(Fired, 500)),
  hulksHit: optional(list(id(), 500), 'Hulks that have already rolled for its fire.'),
  firedOnBy: optional(list(id(), 1000), 'Ships and squadrons whose fire it has had its chance to brace against.'),
  bracedIn: optional(PhaseChoice, 'Set if it braced during its own turn.'),
  turrets: optional(OrdnanceSystem, 'What its turrets have fired at this phase.'),
  crossings: optional(
    list(Crossing, LIMITS.terrain.most),
    'The asteroid fields that its squadron has tested for in this move.',
  ),
});

export const ShipSchema = model('BfgShip', 'A ship, a defence or a hulk.', {
  id: id(),
  side: id(),
  profile: optional(id(), 'A class from the catalogue, such as `lunar`.'),
  stats: optional(StatsSchema),
  specialRules: optional(SpecialRuleList, "Added to the profile's."),
  x: field(Coordinate, 'Of the stem, in centimetres.'),
  y: Coordinate,
  heading: optional(Heading, undefined, 0),
  state: optional(StateChoice, 'A ship that has disengaged is `OFF_TABLE`.', 'IN_PLAY'),
  damage: optional(integer(0, 100), 'Hits lost.', 0),
  criticals: optional(list(CriticalChoice, 1000), 'One entry for each unrepaired critical.', []),
  order: optional(OrderChoice),
  replacedOrder: optional(OrderChoice, 'What it was on when it braced, which still governs its move.'),
  squadron: optional(id(), "Its squadron's name, which an action may use as an id."),
  leadership: optional(integer(1, 10), "The crew's own. Absent: that in its stats."),
  leadershipLost: optional(integer(0, MOST_LEADERSHIP_LOST), 'For good, to a Sepulchre or a Necron critical.'),
  terrified: optional(flag(), 'A Sepulchre bars it from orders until its next turn ends.'),
  moved: optional(Length, 'In its latest turn. Under 5 cm it is shot at as a defence. Absent: enough not to be.'),
  extraMove: optional(Length, "All Ahead Full's distance, where its squadron has rolled it already."),
  warpExit: optional(Length, 'It has crossed a warp rift, and is yet to be placed within this distance of it.'),
  unloaded: optional(list(OrdnanceSystem, 2), 'What needs Reload Ordnance before it can launch again.'),
  boarding: optional(
    model('BfgBoarding', 'A boarding action that it has declared, or is locked in.', {
      target: id(),
      rounds: optional(integer(0, 10_000), 'Fought so far. Any means that the ships are locked together.', 0),
    }),
  ),
  thisTurn: optional(ThisTurn),
  ...clientFields,
});

export type ShipData = Static<typeof ShipSchema>;
export type ThisTurn = Static<typeof ThisTurn>;
export type Crossing = Static<typeof Crossing>;
export type Deed = Static<typeof Deed>;
export type OrdnanceSystem = Static<typeof OrdnanceSystem>;
