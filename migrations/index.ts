import { ClubsAndRulesets1798156800000 } from './1798156800000-clubs-and-rulesets.js';

/** A released migration is never edited: add another. */
export const MIGRATIONS = [ClubsAndRulesets1798156800000];
