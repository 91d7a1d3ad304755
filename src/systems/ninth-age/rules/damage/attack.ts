import type { Count } from '../../../../engine/dice/count.js';
import { findTrait, type Granted } from '../../../../engine/rulebook/traits.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import type { PoolResult } from '../../../../engine/ruling/pools.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { attackFacts, MADE_FOR, type AboutAttack, type ATTACK_KINDS } from '../general/facts.js';
import { ATTACK_ATTRIBUTES } from '../special/attack-attributes.js';
import type { SpecialRule, Traits } from '../special/special-rule.js';

/** What a hit is made with. */
export interface Attack {
  readonly kind: (typeof ATTACK_KINDS)[number];
  readonly by: Unit;
  readonly inMelee: boolean;
  readonly strength: number;
  readonly armourPenetration: number;
  readonly rules: readonly SpecialRule[];
  readonly weapon?: string;
  readonly multipleWounds?: string;
  /** The house rules behind its numbers. */
  readonly because?: readonly Cause[];
}

export const attackTrait = <Name extends keyof Traits>(
  { rules }: Pick<Attack, 'rules'>,
  name: Name,
): Granted<NonNullable<Traits[Name]>> | undefined => findTrait<Traits, Name>(rules, name);

export interface Hits {
  readonly hits: Count;
  /** Those of them that were natural sixes, if the attack makes anything of that. */
  readonly sixes?: number;
}

export function hitsOf(attack: Attack, result: PoolResult): Required<Hits> {
  const heedsSixes = attackTrait(attack, 'extraHitOnSix') ?? attackTrait(attack, 'woundsOnSixToHit');
  const sixes = heedsSixes ? result.sixes : 0;
  return { hits: result.count, sixes };
}

export const toHitRule = book.rule('to-hit', 'SOURCED', {
  title: en`Rolling to hit`.ru`Бросок на попадание`,
  statement: en`A shot needs the weapon's Aim. In melee, Offensive Skill against Defensive Skill gives the score, and a 6 always hits. A 1 always misses.`
    .ru`Выстрелу нужна меткость оружия. В ближнем бою число задают навык атаки и навык защиты, и 6 всегда попадает. 1 всегда промах.`,
});

export const toHit = toHitRule.pool<AboutAttack>('to-hit', {
  description: en`One die for each attack or shot.`.ru`По кубику на атаку или выстрел.`,
  madeFor: MADE_FOR.attacker,
  success: hits,
  facts: attackFacts,
});

/** The attributes that reach even the attacks which take none from their model part. */
export const innateAttributes = (piece: Unit): SpecialRule[] =>
  piece.trait('wholeModelMagical') ? [ATTACK_ATTRIBUTES.MAGICAL_ATTACKS] : [];
