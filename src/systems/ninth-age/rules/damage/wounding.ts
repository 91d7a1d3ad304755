import { repeat, sum } from '../../../../engine/collections.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { HealthPool } from '../../battle/unit.js';
import { book } from '../../book.js';
import { woundCount } from '../../model/vocabulary.js';
import { rollAmount } from '../general/amounts.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import { attackTrait, type Attack, type Hits } from './attack.js';
import { addLoss, type Losses } from './casualties.js';
import { rollArmour, rollSpecialSave } from './saves.js';

const woundingRule = book.rule('to-wound', 'SOURCED', {
  title: en`Rolling to wound`.ru`Бросок на ранение`,
  statement: en`Strength against Resilience gives the score. A 6 always wounds, and a 1 never does.`
    .ru`Число задают сила и стойкость. 6 ранит всегда, а 1 никогда.`,
});

const multipleWoundsRule = book.rule('multiple-wounds', 'SOURCED', {
  title: en`Multiple Wounds`.ru`Множественные ранения`,
  statement: en`Each unsaved wound becomes several, up to the Health Points in the target's profile.`
    .ru`Каждое неспасённое ранение превращается в несколько, но не больше очков здоровья в профиле цели.`,
});

const woundTable = woundingRule.table('to-wound', record({ need: integer(2, 6) }), {
  description: en`The score that wounds, by Strength less Resilience.`
    .ru`Число для ранения по разнице силы и стойкости.`,
  rows: { '-2': { need: 6 }, '-1': { need: 5 }, 0: { need: 4 }, 1: { need: 3 }, 2: { need: 2 } },
});

const toWound = woundingRule.pool<AboutAttack>('to-wound', {
  description: en`One die for each hit.`.ru`По кубику на попадание.`,
  madeFor: MADE_FOR.attacker,
  success: woundCount,
  facts: attackFacts,
});

const multiplier = multipleWoundsRule.total<AboutAttack>('multiple-wounds', {
  description: en`The wounds that one unsaved wound becomes.`.ru`Во сколько ранений превращается одно неспасённое.`,
  madeFor: MADE_FOR.attacker,
  facts: attackFacts,
});

function rollWounds(
  { ruling }: Battle,
  subject: AboutAttack,
  pool: HealthPool,
  count: number,
): { wounds: number; lethal: number } {
  const { attack, target } = subject;
  if (count === 0) return { wounds: 0, lethal: 0 };
  const { resilience } = target.stats;
  const score = ruling.row(woundTable, attack.strength - resilience);
  const kindling = attackTrait(attack, 'burns') && target.trait('flammable');
  const { successes, sixes } = ruling.pool(toWound, {
    by: attack.by,
    target,
    subject,
    dice: count,
    limit: count,
    need: score.row.need,
    oneFails: true,
    sixSucceeds: true,
    rerolls: kindling ? [{ rule: kindling.rule, which: 'FAILURES' }] : [],
    because: [...score.changedBy(), ...(attack.because ?? []), ...target.statsChangedBy('resilience')],
    text: en`${attack.by} rolls to wound ${pool}, Strength ${attack.strength} against Resilience ${resilience}`
      .ru`${attack.by} бросает на ранение по ${pool}, сила ${attack.strength} против стойкости ${resilience}`,
  });
  const deadly = attackTrait(attack, 'lethalOnSix');
  const lethal = deadly ? Math.min(sixes, successes) : 0;
  if (deadly && lethal > 0) {
    ruling.say(deadly.rule, {
      by: attack.by,
      text: en`Lethal Strike: no armour or Fortitude against ${woundCount(lethal)}.`
        .ru`Смертельный удар: ${woundCount(lethal)} без брони и живучести.`,
    });
  }
  return { wounds: successes - lethal, lethal };
}

function multiply(battle: Battle, subject: AboutAttack, unsaved: number): number {
  const { attack, target } = subject;
  const { multipleWounds, by } = attack;
  if (multipleWounds === undefined || unsaved === 0) return unsaved;
  const { health } = target.stats;
  const request = { by, target, subject, text: multipleWoundsRule.title };
  const total = sum(
    repeat(unsaved, () => Math.min(health, rollAmount(battle, multiplier, multipleWounds, request).total)),
  );
  battle.ruling.say(multipleWoundsRule, {
    by,
    target,
    text: en`Multiple Wounds (${multipleWounds}), at most ${health} each: ${woundCount(total)}.`
      .ru`Множественные ранения (${multipleWounds}), не больше ${health} за каждое: ${woundCount(total)}.`,
  });
  return total;
}

/** Takes hits on one Health Pool through wounding and saves, and adds the Health Points that they cost to `losses`. */
export function wound(battle: Battle, made: Attack, pool: HealthPool, { hits, sixes = 0 }: Hits, losses: Losses): void {
  const fixed = attackTrait(made, 'fixedForce');
  const attack = fixed ? { ...made, ...fixed.value } : made;
  const subject = { unit: attack.by, target: pool.piece, attack };
  const bySixes = (name: 'extraHitOnSix' | 'woundsOnSixToHit', words: (count: number) => Phrase): number => {
    const granted = sixes > 0 ? attackTrait(attack, name) : undefined;
    if (granted)
      battle.ruling.say(granted.rule, { by: attack.by, text: phrase`${granted.rule.title}: ${words(sixes)}.` });
    return granted ? sixes : 0;
  };
  const extra = bySixes('extraHitOnSix', (count) => en`${count} more to hit`.ru`попаданий больше на ${count}`);
  const poisoned = bySixes(
    'woundsOnSixToHit',
    (count) => en`${woundCount(count)} without a roll`.ru`${woundCount(count)} без броска`,
  );
  const { wounds, lethal } = rollWounds(battle, subject, pool, hits + extra - poisoned);
  const pastArmour = rollArmour(battle, subject, pool, wounds + poisoned);
  const unsaved =
    rollSpecialSave(battle, subject, pool, pastArmour) + rollSpecialSave(battle, subject, pool, lethal, true);
  addLoss(losses, pool, multiply(battle, subject, unsaved));
}
