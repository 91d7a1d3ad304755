import type { Face } from '../../../../engine/geometry/blocks.js';
import type { RuleEntry, Setting } from '../../../../engine/rulebook/parts.js';
import type { WithRule } from '../../../../engine/rulebook/traits.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import type { TestResult } from '../../../../engine/ruling/totals.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { Formation } from '../../model/vocabulary.js';
import type { Attack } from '../general/attack.js';
import type { Reach } from '../general/distances.js';
import type { Maybe, ModifierSetting } from '../general/modifiers.js';

/** An order as one unit received it. */
export interface OrderGiven {
  readonly battle: Battle;
  readonly unit: Unit;
  /** Set for a charge: whether the unit's most moves would get it there. */
  readonly charge?: { readonly inReach: boolean };
  /** Absent on initiative, and where no test is taken. */
  readonly test?: TestResult;
}

/** A number of dice or casualties, and the settings that it came from. */
export interface Allowance {
  readonly count: number;
  readonly because?: readonly Cause[];
}

/** A charger and an enemy that it touches, or would. */
export interface Impact {
  readonly battle: Battle;
  readonly charger: Unit;
  readonly defender: Unit;
  /** The charger is against the defender's front, or the defender has no flanks. */
  readonly headOn: boolean;
  /** The defender is at the charger's front, and has not come at its flank or rear. */
  readonly charged: boolean;
}

/** What a round of melee has in store for one fighting unit. */
export interface Mettle {
  readonly extraDice: NamedModifier[];
  readonly because: Cause[];
  hitsAtBest?: { readonly value: number; readonly rule: RuleEntry };
}

/** `given` is told the setting's value, so that it can also be asked what the base rules would give. */
export interface MovesRule<Value = unknown> {
  readonly setting: Setting<Value>;
  given(moves: number, order: OrderGiven, value: Value): number;
}

type Hook = (battle: Battle, unit: Unit) => void;
type Modifies = (attack: Attack) => Maybe<ModifierSetting>;

/** What a special rule or a formation can contribute. */
export interface Traits {
  // Orders and movement
  readonly grantsFormation?: Formation;
  readonly immobile?: true;
  readonly cannotCharge?: true;
  /** One move, though the order failed. */
  readonly freeMove?: (order: OrderGiven) => boolean;
  /** Changes the moves that an order, or initiative, gave. */
  readonly moves?: MovesRule;
  readonly needsNoOrderTest?: (ruling: Ruling) => boolean;
  readonly ignoresDistance?: true;
  /** It must be told to charge an enemy within this many moves. */
  readonly mustChargeWithin?: Setting<number>;
  /** Its row of the blunder table, when the order was to charge. */
  readonly blundersInto?: Setting<number>;
  /** No disorder test, if the other unit has this too. */
  readonly passesThroughItsKind?: true;
  readonly leavesCombat?: true;
  readonly staysWithinMoves?: Setting<number>;

  // The turn
  readonly asCommandBegins?: Hook;
  readonly asCommandEnds?: Hook;
  /** Asked when it would shed its disorder. */
  readonly regainsOrder?: (battle: Battle, unit: Unit) => boolean;

  // Hits and saves
  readonly shootingDice?: Setting<number>;
  readonly meleeDice?: Setting<number>;
  readonly actsByFace?: true;
  readonly shootsAllRound?: true;
  readonly frontAllRoundToMissiles?: true;
  readonly noReactionShots?: true;
  readonly shootsAsItEvades?: true;
  readonly ownToHit?: Modifies;
  readonly enemyToHit?: Modifies;
  readonly ownSave?: Modifies;
  readonly enemySave?: Modifies;
  readonly enemySaveAtBest?: Modifies;
  readonly rerollsMisses?: (attack: Attack) => Maybe<Allowance>;
  readonly rerollsSaves?: (ruling: Ruling) => Maybe<Allowance>;

  // Melee
  readonly noFlanks?: true;
  /** How many supports it may have on each face. */
  readonly supportedBy?: Readonly<Partial<Record<Face, number>>>;
  /** While this is on, it neither gives nor gets support. */
  readonly fightsAlone?: Setting<boolean>;
  readonly supports?: (friend: Unit) => boolean;
  readonly cannotBeCharged?: (impact: Impact) => boolean;
  readonly deniesChargeBonus?: (impact: Impact) => boolean;
  /** Gives the setting that the charger's disorder test fails on. */
  readonly disordersCharger?: (impact: Impact) => Maybe<Setting<number>>;
  /** Gives the setting that says so, if the enemy loses every bonus to hit. */
  readonly deniesAllBonuses?: (impact: Impact) => Maybe<Setting>;
  readonly onContact?: Hook;
  /** Returns true if it is gone before a blow is struck. */
  readonly comesToNothing?: (battle: Battle, unit: Unit, enemies: readonly Unit[]) => boolean;
  readonly beforeRound?: (battle: Battle, unit: Unit, mettle: Mettle) => void;
  readonly afterBlows?: Hook;
  readonly countsAsDraw?: (ruling: Ruling, unit: Unit, lostBy: number) => Maybe<readonly Cause[]>;
  readonly sparedInDraw?: (ruling: Ruling) => Maybe<Allowance>;
  readonly disordersBeaten?: true;
  readonly lastsOneRound?: true;
  /** Gives the setting that says so, if an enemy at its front may not hold. */
  readonly pushes?: (ruling: Ruling, won: boolean) => Maybe<Setting>;
  readonly sweepingMoves?: Setting<number>;

  // Break tests
  readonly ignoresFirstSix?: true;
  readonly testsOnAnyCasualty?: true;
  readonly beatenRerollsHighest?: true;
  readonly rerollsBreakTest?: (battle: Battle, unit: Unit, wouldBreak: boolean) => boolean;
  readonly holdsInMelee?: true;
  /** Asked when it must give ground. Gives the distance that it runs amok instead, if it does. */
  readonly stampedes?: (battle: Battle, unit: Unit) => Reach | undefined;
}

export type SpecialRule = WithRule<Traits>;
