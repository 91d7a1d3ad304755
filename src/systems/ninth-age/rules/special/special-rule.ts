import type { WithRule } from '../../../../engine/rulebook/traits.js';
import type { Phrase } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';

/** What a model rule can contribute. */
export interface Traits {
  // Movement and terrain
  /** If the whole unit has it, its charge, flee, pursuit and overrun rolls are Maximised. */
  readonly swift?: true;
  readonly ambushes?: true;
  readonly feignsFlight?: true;
  readonly lightTroops?: true;
  readonly skirmishes?: true;
  readonly surefooted?: true;
  readonly extraDangerDice?: number;
  readonly warMachine?: true;
  readonly scores?: true;

  // Command
  readonly character?: true;
  readonly champion?: { readonly attacks: number; readonly leastChargeRoll: number };
  readonly musician?: true;
  readonly standard?: true;
  readonly auraBonus?: number;

  // Psychology
  readonly causesFear?: true;
  readonly ignoresFear?: true;
  readonly neverPanics?: true;
  readonly causesTerror?: true;
  readonly frenzied?: true;
  readonly ignoresDefeat?: true;
  readonly neverBreaks?: true;
  /** It loses Health Points instead of breaking. */
  readonly crumbles?: true;
  readonly testsBeforeCrumbling?: true;
  readonly undead?: true;

  // Being seen and being hit
  readonly tall?: true;
  readonly towers?: true;
  readonly distracts?: true;
  readonly flammable?: true;
  readonly parries?: true;
  readonly cannotBeStomped?: true;

  // Attacks
  /** Every attack of the model is magical: its mount's, its Special Attacks and its Crush Attack too. */
  readonly wholeModelMagical?: true;
  readonly extraHitOnSix?: true;
  readonly woundsOnSixToHit?: true;
  readonly lethalOnSix?: true;
  readonly rerollsFirstRoundMisses?: true;
  readonly rerollsAegis?: true;
  readonly burns?: true;
  readonly fixedForce?: { readonly strength: number; readonly armourPenetration: number };
  /** One attack that it may make in place of all its others. */
  readonly crush?: { readonly strength: number; readonly armourPenetration: number; readonly multipleWounds: string };
  /** A bonus to hit, unless it is spent on striking in Agility order with a slow weapon. */
  readonly reflexes?: number;
  readonly ignoresLongRange?: true;
  readonly ignoresMoving?: true;
  /** A further modifier to hit after moving. */
  readonly afterMoving?: number;
  readonly volleys?: true;
  readonly mustStandToFire?: true;
  readonly firesOnTheMarch?: true;
}

export type SpecialRule = WithRule<Traits>;

export const modelRule = (id: string, title: Phrase, statement: Phrase, traits: Traits = {}): SpecialRule => ({
  rule: book.rule(id, 'SOURCED', { title, statement }),
  ...traits,
});
