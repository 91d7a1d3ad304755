import type { Phrase } from '../text/phrase.js';

/** The house rule behind a change. */
export interface HouseRuleSource {
  readonly ruleset: string;
  readonly houseRule: string;
  readonly reference?: string;
  readonly title: Phrase;
}

export const REROLLS = ['FAILURES', 'SUCCESSES', 'ONES', 'SIXES', 'LOWEST', 'HIGHEST'] as const;
export type Reroll = (typeof REROLLS)[number];

export interface HouseModifier {
  readonly source: HouseRuleSource;
  readonly bonus: number;
  readonly dice: number;
  readonly reroll?: Reroll;
  applies(subject: unknown): boolean;
}

export interface ChangedRow {
  readonly row: unknown;
  /** By column, for the cells that differ from the base. */
  readonly sources: ReadonlyMap<string, HouseRuleSource>;
}

/** A compiled version. It holds only what differs from the base, by the id of the part that it changes. */
export interface Ruleset {
  readonly ref: string;
  readonly settings: ReadonlyMap<string, { readonly value: unknown; readonly source: HouseRuleSource }>;
  readonly tables: ReadonlyMap<string, ReadonlyMap<string, ChangedRow>>;
  readonly modifiers: ReadonlyMap<string, readonly HouseModifier[]>;
}

export const BASE_RULES: Ruleset = { ref: 'base', settings: new Map(), tables: new Map(), modifiers: new Map() };
