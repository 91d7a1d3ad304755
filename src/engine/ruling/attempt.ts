import type { Cup, RerollPlan } from '../dice/throws.js';
import { LIMITS, pastLimit } from '../limits.js';
import { REROLL_SUFFIX, type Roll, type RuleEntry } from '../rulebook/parts.js';
import type { HouseRuleSource } from '../rulebook/ruleset.js';
import { en, listed, phrase, type Phrase } from '../text/phrase.js';
import { spend } from '../work.js';
import { totalOf, type Actor, type Cause, type Figures, type NamedModifier } from './notes.js';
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
  readonly because?: readonly Cause[];
}

/** How one kind of roll words and counts a set of faces. */
export interface Reading {
  readonly throwing: Phrase;
  read(faces: readonly number[]): { verdict: Phrase; figures: Figures };
}

/** One roll being made: applies the house rules that match it, and explains the throw and any re-roll. */
export class Attempt<Subject> {
  readonly dice: number;
  readonly bonus: number;
  readonly bonuses: readonly NamedModifier[];
  readonly extraDice: readonly NamedModifier[];
  readonly rerolls: readonly GrantedReroll[];

  constructor(
    private readonly ruling: Ruling,
    private readonly roll: Roll<Subject>,
    private readonly request: RollRequest<Subject>,
  ) {
    const bonuses = (request.modifiers ?? []).map((modifier): NamedModifier => ({ ...modifier, kind: 'BONUS' }));
    const extraDice = (request.extraDice ?? []).map((modifier): NamedModifier => ({ ...modifier, kind: 'DICE' }));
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
    spend(ROLL_WORK + DIE_WORK * this.dice * (1 + granted.length));
  }

  /** Each throw is explained as it lands, so that a ruling paused at the re-roll already shows the first. */
  cup(reading: Reading): Cup {
    const { ruling, roll } = this;
    const { by, target, because } = this.request;
    const purpose = phrase`${this.request.text}: ${reading.throwing}`;
    return {
      throw: (count) => {
        const faces = ruling.throw(roll.id, roll.sides, count, by, purpose);
        const { verdict, figures } = reading.read(faces);
        const text =
          faces.length > 0
            ? en`${purpose}. Rolled ${listed(faces)}: ${verdict}.`.ru`${purpose}. Выпало ${listed(faces)}: ${verdict}.`
            : en`${purpose}. Nothing is rolled: ${verdict}.`.ru`${purpose}. Броска нет: ${verdict}.`;
        ruling.say(roll.rule, {
          by,
          target,
          because,
          modifiers: [...this.bonuses, ...this.extraDice],
          figures: { for: roll.id, faces, ...figures },
          text,
        });
        return faces;
      },
      throwAgain: (count) => {
        const { text } = this.request;
        return ruling.throw(roll.id + REROLL_SUFFIX, roll.sides, count, by, en`${text}: re-roll`.ru`${text}: переброс`);
      },
    };
  }

  explainReroll(reading: Reading, again: readonly number[], final: readonly number[]): void {
    if (again.length === 0) return;
    const rules = this.rerolls.map(({ rule }) => rule);
    const reason = rules.length > 0 ? phrase` (${listed(rules.map(({ title }) => title))})` : '';
    const { verdict, figures } = reading.read(final);
    this.ruling.say(rules.find((rule) => 'statement' in rule) ?? this.roll.rule, {
      by: this.request.by,
      target: this.request.target,
      because: this.rerolls.flatMap(({ rule, because = [] }) => ('houseRule' in rule ? [rule] : because)),
      figures: { for: this.roll.id + REROLL_SUFFIX, faces: again, ...figures },
      text: en`Re-roll${reason}: ${listed(again)}. In all: ${verdict}.`
        .ru`Переброс${reason}: ${listed(again)}. В итоге: ${verdict}.`,
    });
  }
}
