import { flatMap, unique } from '../../../../engine/collections.js';
import type { Stats } from '../../model/stats.js';
import type { Height } from '../../model/vocabulary.js';
import { ATTACK_ATTRIBUTES } from './attack-attributes.js';
import { COMMAND } from './command.js';
import { MOBILITY } from './mobility.js';
import { PROTECTIONS } from './protections.js';
import { PSYCHOLOGY } from './psychology.js';

export const SPECIAL_RULES = { ...MOBILITY, ...COMMAND, ...PSYCHOLOGY, ...PROTECTIONS, ...ATTACK_ATTRIBUTES };

export type SpecialRuleName = keyof typeof SPECIAL_RULES;

/** What comes with a Type, a Height or another rule. */
const IMPLIED = new Map<Stats['type'] | Height | SpecialRuleName, readonly SpecialRuleName[]>([
  ['BEAST', ['SWIFTSTRIDE']],
  ['CAVALRY', ['SWIFTSTRIDE', 'TALL', 'CANNOT_BE_STOMPED']],
  ['CONSTRUCT', ['CHARIOT']],
  ['GIGANTIC', ['FEAR', 'TERROR', 'TOWERING_PRESENCE', 'TALL']],
  ['TOWERING_PRESENCE', ['TALL']],
  ['UNDEAD', ['UNSTABLE']],
  ['SUPERNAL', ['UNSTABLE', 'MAGICAL_ATTACKS']],
]);

export const withImplied = (written: readonly SpecialRuleName[], { type, height }: Stats): SpecialRuleName[] =>
  unique([...written, ...flatMap([type, height, ...written], (source) => IMPLIED.get(source) ?? [])]);
