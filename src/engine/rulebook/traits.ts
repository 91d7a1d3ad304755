/** A special rule is an object of traits. Other rules ask a piece for a trait, and never for a special rule by name. */
import type { Actor, Cause } from '../ruling/notes.js';
import type { Ruling } from '../ruling/ruling.js';
import { en, listed } from '../text/phrase.js';
import type { RuleEntry } from './parts.js';
import type { Rule } from './rulebook.js';

export type WithRule<Traits> = Traits & { readonly rule: Rule };

export interface Granted<Value> {
  readonly rule: Rule;
  readonly value: Value;
}

export function findTrait<Traits, Name extends keyof Traits>(
  rules: readonly WithRule<Traits>[],
  name: Name,
): Granted<NonNullable<Traits[Name]>> | undefined {
  for (const special of rules) {
    const value = (special as Traits)[name];
    if (value !== undefined && value !== null) return { rule: special.rule, value };
  }
  return undefined;
}

/** For a trait that several special rules may each contribute. */
export function everyTrait<Traits, Name extends keyof Traits>(
  rules: readonly WithRule<Traits>[],
  name: Name,
): Granted<NonNullable<Traits[Name]>>[] {
  const granted: Granted<NonNullable<Traits[Name]>>[] = [];
  for (const special of rules) {
    const value = (special as Traits)[name];
    if (value !== undefined && value !== null) granted.push({ rule: special.rule, value });
  }
  return granted;
}

/** Says which special rules a piece has, if house rules have changed those of its profile. */
export function explainChangedRules(
  ruling: Ruling,
  rule: RuleEntry,
  piece: Required<Actor>,
  rules: readonly { readonly rule: Rule }[],
  because: readonly Cause[] = [],
): void {
  if (because.length === 0) return;
  const titles = rules.length > 0 ? listed(rules.map((special) => special.rule.title)) : en`none`.ru`нет`;
  ruling.say(rule, {
    by: piece,
    because,
    text: en`The special rules of ${piece}: ${titles}.`.ru`Спецправила ${piece}: ${titles}.`,
  });
}
