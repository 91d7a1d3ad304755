import { repeat } from '../../../../engine/collections.js';
import { countOf, sumOfCounts, type Count } from '../../../../engine/dice/count.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { hits as hitCount } from '../../../../engine/text/nouns.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { HealthPool } from '../../battle/unit.js';
import { book } from '../../book.js';
import { healthPoints, woundCount } from '../../model/vocabulary.js';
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
  description: en`The wounds that one unsaved wound becomes, where that is given as dice.`
    .ru`Во сколько ранений превращается одно неспасённое, если это задано кубиками.`,
  madeFor: MADE_FOR.attacker,
  facts: attackFacts,
});

function rollWounds(
  { ruling }: Battle,
  subject: AboutAttack,
  pool: HealthPool,
  count: number,
): { wounds: Count; lethal: number } {
  const { attack, target } = subject;
  if (count === 0) return { wounds: countOf(0), lethal: 0 };
  const { resilience } = target.stats;
  const score = ruling.row(woundTable, attack.strength - resilience);
  const kindling = attackTrait(attack, 'burns') && target.trait('flammable');
  const result = ruling.pool(toWound, {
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
  const lethal = deadly ? Math.min(result.sixes, count) : 0;
  if (deadly && lethal > 0) {
    ruling.say(deadly.rule, {
      by: attack.by,
      text: en`Lethal Strike: no armour or Fortitude against ${woundCount(lethal)}.`
        .ru`Смертельный удар: ${woundCount(lethal)} без брони и живучести.`,
    });
  }
  return { wounds: result.count.map((successes) => successes - lethal), lethal };
}

function multiply(battle: Battle, subject: AboutAttack, multipleWounds: string, unsaved: number): Count {
  if (unsaved === 0) return countOf(0);
  const { unit: by, target } = subject;
  const { health } = target.stats;
  const request = { by, target, subject, text: multipleWoundsRule.title };
  const rollOne = (): number => Math.min(health, rollAmount(battle, multiplier, multipleWounds, request).total);
  const wounds = sumOfCounts(repeat(unsaved, () => battle.ruling.count(rollOne)));
  const total = wounds.reported;
  battle.ruling.say(multipleWoundsRule, {
    by,
    target,
    text: en`Multiple Wounds (${multipleWounds}), at most the target's ${healthPoints(health)} each: ${woundCount(total)} from ${unsaved}.`
      .ru`Множественные ранения (${multipleWounds}), за каждое не больше очков здоровья цели (${health}): ${woundCount(total)} вместо ${unsaved}.`,
  });
  return wounds;
}

/** The hits, with those that natural sixes add. */
export function withExtraHits({ ruling }: Battle, attack: Attack, { hits, sixes = 0 }: Hits): Required<Hits> {
  const granted = sixes > 0 ? attackTrait(attack, 'extraHitOnSix') : undefined;
  if (!granted) return { hits, sixes };
  const all = hits.map((count) => count + sixes);
  const more = en`one more for each 6, so ${hitCount(all.reported)}`
    .ru`ещё по одному за каждую 6, всего ${hitCount(all.reported)}`;
  ruling.say(granted.rule, { by: attack.by, text: phrase`${granted.rule.title}: ${more}.` });
  return { hits: all, sixes };
}

/** Takes hits on one Health Pool through wounding and saves, and adds the Health Points that they cost to `losses`. */
export function wound(battle: Battle, attack: Attack, pool: HealthPool, hits: Hits, losses: Losses): void {
  resolveHits(battle, attack, pool, withExtraHits(battle, attack, hits), losses);
}

/** As `wound`, for hits that have had their extra ones added already. */
export function resolveHits(
  battle: Battle,
  made: Attack,
  pool: HealthPool,
  { hits, sixes }: Required<Hits>,
  losses: Losses,
): void {
  if (hits.isNone) return;
  const { ruling } = battle;
  const fixed = attackTrait(made, 'fixedForce');
  const attack = fixed ? { ...made, ...fixed.value } : made;
  const { by, strength, armourPenetration } = attack;
  if (fixed) {
    const force = en`Strength ${strength} and Armour Penetration ${armourPenetration}`
      .ru`сила ${strength} и пробитие ${armourPenetration}`;
    ruling.say(fixed.rule, { by, text: phrase`${fixed.rule.title}: ${force}.` });
  }
  const poison = sixes > 0 ? attackTrait(attack, 'woundsOnSixToHit') : undefined;
  const poisoned = poison ? sixes : 0;
  if (poison) {
    const sure = en`${woundCount(poisoned)} without a roll`.ru`${woundCount(poisoned)} без броска`;
    ruling.say(poison.rule, { by, text: phrase`${poison.rule.title}: ${sure}.` });
  }
  const subject = { unit: by, target: pool.piece, attack };
  const rollFor = (count: number): ReturnType<typeof rollWounds> => rollWounds(battle, subject, pool, count - poisoned);
  const pastSaves = (wounds: Count): Count =>
    wounds
      .through((count) => rollArmour(battle, subject, pool, count + poisoned))
      .through((count) => rollSpecialSave(battle, subject, pool, count));
  // Lethal wounds go their own way, so only without them is each roll a link of its own, which odds find far cheaper.
  const unsaved = attackTrait(attack, 'lethalOnSix')
    ? hits.through((count) => {
        const { wounds, lethal } = rollFor(count);
        return pastSaves(wounds).plus(rollSpecialSave(battle, subject, pool, lethal, true));
      })
    : pastSaves(hits.through((count) => rollFor(count).wounds));
  const { multipleWounds } = attack;
  const lost = multipleWounds ? unsaved.through((count) => multiply(battle, subject, multipleWounds, count)) : unsaved;
  addLoss(losses, pool, lost);
}
