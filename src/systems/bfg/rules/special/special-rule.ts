import type { WithRule } from '../../../../engine/rulebook/traits.js';
import type { Order } from '../../model/vocabulary.js';

/** What a special rule can contribute. */
export interface Traits {
  // Orders and movement
  readonly barredOrders?: readonly Order[];
  /** Passed without a command check, unless its manoeuvring systems are damaged. */
  readonly freeOrder?: Order;
  readonly startingLeadership?: number;
  readonly sails?: true;
  /** As a cruiser, it has no minimum move and no run-up. */
  readonly agileCruiser?: true;
  readonly inertialess?: true;
  readonly fadesOut?: true;
  /** Blast markers, gas, flares and radiation neither slow, harm nor unnerve it. */
  readonly weatherproof?: true;
  /** It may test Leadership to run before a solar flare, unharmed. */
  readonly dodgesPhenomena?: true;
  /** The Leadership that enemies nearby lose. */
  readonly dread?: number;

  // Shooting and damage
  readonly field?: true;
  readonly alwaysClosing?: true;
  readonly criticalTable?: 'eldar' | 'darkEldar' | 'necron';
  readonly criticalOn?: number;
  readonly whenBraced?: { readonly save: number; readonly armour: number };
  readonly repairsOn?: number;
  readonly scuttles?: true;
  readonly pulseProof?: true;

  // Ordnance
  /** Turrets need this to hit its ordnance. */
  readonly turretsNeed?: number;
  readonly torpedoesRerollMisses?: true;
  readonly bombersRerollAttacks?: true;
  readonly resilientFighters?: true;
  readonly cannotBeSuppressed?: true;

  // Boarding
  /** Only the best crew on a side counts. */
  readonly crewBonus?: (round: number) => number;
  readonly boardingValue?: (value: number) => number;
  readonly cannotBeBoarded?: true;
  readonly cannotTeleport?: true;
  readonly raidBonus?: number;
  /** Taken off each raid made on it. */
  readonly repelsRaids?: number;
}

export type SpecialRule = WithRule<Traits>;
