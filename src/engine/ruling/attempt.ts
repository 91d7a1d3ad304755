import type { Thrower } from '../dice/thrower.js';
import type { RerollPlan } from '../dice/throws.js';
import { LIMITS, pastLimit } from '../limits.js';
import type { Roll, RuleEntry } from '../rulebook/parts.js';
import type { HouseRuleSource } from '../rulebook/ruleset.js';
import type { Phrase } from '../text/phrase.js';
import { spend } from '../work.js';
import { ExplainedThrow, type Reading } from './explained-throw.js';
import { totalOf, type Actor, type Cause, type Marks, type NamedModifier } from './notes.js';
import type { Ruling } from './ruling.js';

const ROLL_WORK = 300;
const DIE_WORK = 20;

export interface GrantedReroll extends RerollPlan {
  readonly rule: RuleEntry | HouseRuleSource;
  readonly because?: readonly Cause[];
}

export interface RollRequest<Subject> {
  readonly by: Actor;
  /** What the roll's facts are read from. */
  readonly subject: Subject;
  readonly dice: number;
  /** What is being rolled for, without a full stop. */
  readonly text: Phrase;
  /** A positive value always makes the roll's success likelier, or its total higher. */
  readonly modifiers?: readonly NamedModifier[];
  /** Dice that named rules add to `dice`, or take from it. */
  readonly extraDice?: readonly NamedModifier[];
  readonly rerolls?: readonly GrantedReroll[];
  readonly target?: { readonly id: string };
  readonly marks?: Marks;
  readonly because?: readonly Cause[];
}

const ofKind = (kind: NamedModifier['kind'], modifiers: readonly NamedModifier[] = []): NamedModifier[] =>
  modifiers.map(({ rule, value, text, because }) => ({ rule, kind, value, text, because }));

/** One roll being made: the house rules that match it are applied here. */
export class Attempt<Subject> {
  readonly dice: number;
  readonly bonus: number;
  readonly bonuses: readonly NamedModifier[];
  readonly extraDice: readonly NamedModifier[];
  readonly rerolls: readonly GrantedReroll[];

  constructor(
    readonly ruling: Ruling,
    readonly roll: Roll<Subject>,
    readonly request: RollRequest<Subject>,
  ) {
    const bonuses = ofKind('BONUS', request.modifiers);
    const extraDice = ofKind('DICE', request.extraDice);
    const own = totalOf(extraDice);
    const granted = [...(request.rerolls ?? [])];
    for (const { source: rule, bonus, dice, reroll } of ruling.houseModifiers(roll, request.subject)) {
      if (bonus !== 0) bonuses.push({ rule, kind: 'BONUS', value: bonus });
      if (dice !== 0) extraDice.push({ rule, kind: 'DICE', value: dice });
      if (reroll) granted.push({ rule, which: reroll });
    }
    this.bonuses = bonuses;
    this.extraDice = extraDice;
    this.rerolls = granted;
    this.bonus = totalOf(bonuses);
    this.dice = Math.max(0, request.dice + totalOf(extraDice));
    if (Math.max(this.bonus, totalOf(extraDice) - own) > LIMITS.added.most) {
      pastLimit(LIMITS.added, '/ruleset', `The roll is "${roll.id}".`);
    }
    if (this.dice > LIMITS.dice.most) pastLimit(LIMITS.dice, '/action', `"${roll.id}" would take ${this.dice}.`);
    // A re-roll of the lowest or the highest die sets each die against all the others.
    spend(ROLL_WORK + this.dice * (DIE_WORK + granted.length * (4 + (this.dice >> 2))));
  }

  /** `reading` is called only where the throw is to be explained. */
  thrower(reading: () => Reading): Thrower {
    this.ruling.useDice();
    return this.ruling.chance ?? new ExplainedThrow(this, reading());
  }
}
