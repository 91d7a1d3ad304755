import { unique } from '../collections.js';
import type { Modifier, Source, Step, Violation } from '../contract/response.js';
import { LIMITS, pastLimit } from '../limits.js';
import type { RuleEntry } from '../rulebook/parts.js';
import type { HouseRuleSource, Ruleset } from '../rulebook/ruleset.js';
import { en, listed, type Locale, type Phrase } from '../text/phrase.js';
import { spend } from '../work.js';
import { nameOf, type Cause, type NamedModifier, type Note, type Objection } from './notes.js';

const STEP_WORK = 800;
const SPLIT = 'Split the action, or send fewer pieces.';
/** What a source or a modifier takes as JSON, at least. */
const ENTRY_CHARACTERS = 100;

const NONE: readonly never[] = [];

const rounded = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;

const toSource = ({ ruleset, houseRule, reference }: HouseRuleSource): Source =>
  reference === undefined ? { ruleset, houseRule } : { ruleset, houseRule, reference };

/** Hears each remark as it is made, while the pieces stand as it found them. */
export interface Listener {
  note(note: Note): void;
  object(objection: Objection): void;
}

/** Collects what the rules report, and words it for a response. */
export class Explanation {
  private readonly notes: { rule: RuleEntry; note: Note }[] = [];
  private readonly objections: { rule: RuleEntry; code: string; objection: Objection }[] = [];
  private characters = 0;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly listener?: Listener,
  ) {}

  get hasObjections(): boolean {
    return this.objections.length > 0;
  }

  note(rule: RuleEntry, note: Note): void {
    spend(STEP_WORK);
    if (this.notes.push({ rule, note }) > LIMITS.steps.most) pastLimit(LIMITS.steps, '/action', SPLIT);
    this.listener?.note(note);
  }

  object(rule: RuleEntry, code: string, objection: Objection): void {
    spend(STEP_WORK);
    // The ruling is illegal whatever more is found.
    if (this.objections.length === LIMITS.steps.most) return;
    this.objections.push({ rule, code, objection });
    this.listener?.object(objection);
  }

  steps(locale: Locale): Step[] {
    return this.notes.map(({ rule, note }) => {
      const { by, target, measurement, modifiers = NONE, because = NONE, figures } = note;
      const sources = this.sources(because, modifiers);
      const step: Step = { rule: rule.id, sources: sources.map(toSource), text: credited(note.text, sources, locale) };
      if (by?.id !== undefined) step.unit = by.id;
      if (by) step.side = by.side;
      if (target) step.target = target.id;
      if (measurement)
        step.measurement = { of: measurement.of, value: rounded(measurement.value), scale: measurement.scale };
      if (note.at) step.at = { x: rounded(note.at.x), y: rounded(note.at.y) };
      if (modifiers.length > 0) step.modifiers = modifiers.map((modifier) => toModifier(modifier, locale));
      this.count(step.text, sources.length + modifiers.length);
      return Object.assign(step, figures);
    });
  }

  violations(locale: Locale): Violation[] {
    return this.objections.map(({ rule, code, objection: { text, by, limit, because = [] } }) => {
      const sources = this.sources(because);
      const worded = credited(text, sources, locale);
      this.count(worded, sources.length);
      return {
        code,
        rule: rule.id,
        text: worded,
        ...(by?.id !== undefined && { unit: by.id }),
        ...(limit && { measured: rounded(limit.measured), allowed: rounded(limit.allowed), scale: limit.scale }),
        sources: sources.map(toSource),
      };
    });
  }

  private count(text: string, entries: number): void {
    this.characters += text.length + entries * ENTRY_CHARACTERS;
    if (this.characters > LIMITS.characters.most) pastLimit(LIMITS.characters, '/action', SPLIT);
  }

  /** The house rules among a remark's causes and its modifiers' own, each once. */
  private sources(because: readonly Cause[], modifiers: readonly NamedModifier[] = NONE): HouseRuleSource[] {
    const sources: HouseRuleSource[] = [];
    const credit = (cause: Cause): void => {
      const source = 'houseRule' in cause ? cause : this.ruleset.settings.get(cause.id)?.source;
      if (source) sources.push(source);
    };
    for (const cause of because) credit(cause);
    for (const { rule, because: own = NONE } of modifiers) {
      if ('houseRule' in rule) credit(rule);
      for (const cause of own) credit(cause);
    }
    return sources.length > 1 ? unique(sources) : sources;
  }
}

function toModifier(modifier: NamedModifier, locale: Locale): Modifier {
  const { rule, kind = 'AMOUNT', value } = modifier;
  const text = nameOf(modifier).in(locale);
  return 'houseRule' in rule
    ? { rule: rule.houseRule, ruleset: rule.ruleset, kind, value, text }
    : { rule: rule.id, kind, value, text };
}

function credited(text: Phrase, sources: readonly HouseRuleSource[], locale: Locale): string {
  if (sources.length === 0) return text.in(locale);
  const titles = listed(
    sources.map(({ title }) => title),
    '; ',
  );
  return en`${text} [House rule: ${titles}]`.ru`${text} [Клубное правило: ${titles}]`.in(locale);
}
