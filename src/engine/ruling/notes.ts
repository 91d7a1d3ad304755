/** What rules tell the ruling. These become steps and violations only when a response is written. */
import type { Measurement, Modifier, Scale, Step } from '../contract/response.js';
import type { Shown } from '../picture/marks.js';
import type { RuleEntry, Setting } from '../rulebook/parts.js';
import type { HouseRuleSource } from '../rulebook/ruleset.js';
import { listed, phrase, signed, type Phrase } from '../text/phrase.js';

/** A piece, or a side acting as a whole. */
export interface Actor {
  readonly id?: string;
  readonly side: string;
}

/** A setting is credited to the house rule that changed it, if one did. */
export type Cause = Setting | HouseRuleSource;

export interface NamedModifier {
  readonly rule: RuleEntry | HouseRuleSource;
  readonly value: number;
  readonly kind?: Modifier['kind'];
  /** Absent: the rule's title. */
  readonly text?: Phrase;
  readonly because?: readonly Cause[];
}

export type Marks = () => Shown;

export interface Remark {
  readonly text: Phrase;
  readonly by?: Actor;
  readonly because?: readonly Cause[];
  /** What was measured. Called at once if the ruling is being drawn, and otherwise never. */
  readonly marks?: Marks;
}

export type Figures = Pick<Step, 'for' | 'needed' | 'successes' | 'total' | 'passed' | 'choose' | 'defaulted'> & {
  readonly faces?: readonly number[];
};

export interface Note extends Remark {
  readonly target?: { readonly id: string };
  readonly at?: Step['at'];
  readonly measurement?: Step['measurement'];
  readonly modifiers?: readonly NamedModifier[];
  readonly figures?: Figures;
}

export interface Objection extends Remark {
  readonly limit?: { readonly measured: number; readonly allowed: number; readonly scale: Scale };
}

export const measured = (of: string, value: number, scale: Scale = 'INCHES'): Measurement => ({ of, value, scale });

export const totalOf = (modifiers: readonly NamedModifier[]): number =>
  modifiers.reduce((total, { value }) => total + value, 0);

export const nameOf = (modifier: NamedModifier): Phrase => modifier.text ?? modifier.rule.title;

/** " (+1 Enemy contacts, -1 Under fire)", or nothing. */
export const inBrackets = (modifiers: readonly NamedModifier[]): Phrase | string =>
  modifiers.length === 0
    ? ''
    : phrase` (${listed(modifiers.map((modifier) => phrase`${signed(modifier.value)} ${nameOf(modifier)}`))})`;
