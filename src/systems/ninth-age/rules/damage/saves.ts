import { sum } from '../../../../engine/collections.js';
import type { PoolRoll } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { saves } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { HealthPool, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Stats } from '../../model/stats.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import { meleeWeapons } from '../melee/weapons.js';
import { attackTrait } from './attack.js';

const armourRule = book.rule('armour', 'SOURCED', {
  title: en`Armour saves`.ru`Спасброски брони`,
  statement: en`Armour adds up to at most 6. Less the Armour Penetration, 1 saves on 6+ and each point more is one better, though a 1 always fails. A shield is no use in melee with a two-handed weapon, and a Gigantic mount's rider adds no armour.`
    .ru`Броня складывается, но не выше 6. За вычетом пробития 1 спасает на 6+, каждое следующее очко лучше на один, но 1 всегда провал. С двуручным оружием щит в ближнем бою не действует, а всадник гигантского зверя брони не добавляет.`,
});

const specialSaveRule = book.rule('special-saves', 'SOURCED', {
  title: en`Special saves`.ru`Особые спасброски`,
  statement: en`A wound that gets past the armour allows one more save, Aegis or Fortitude. The likelier one is taken.`
    .ru`Против ранения, пробившего броню, даётся ещё один спасбросок: эгида или живучесть. Берётся более вероятный.`,
});

const armourValues = armourRule.table('armour', record({ armour: integer(0, 6) }), {
  description: en`What each piece of armour adds.`.ru`Что добавляет каждый вид брони.`,
  rows: {
    NONE: { armour: 0 },
    LIGHT: { armour: 1 },
    HEAVY: { armour: 2 },
    PLATE: { armour: 3 },
    SHIELD: { armour: 1 },
  },
});

const saveRoll = (rule: Rule, id: string, description: Phrase): PoolRoll<AboutAttack> =>
  rule.pool(id, { description, madeFor: MADE_FOR.victim, success: saves, facts: attackFacts });

const armourSave = saveRoll(armourRule, 'armour-save', en`One die for each wound.`.ru`По кубику на ранение.`);
const aegisSave = saveRoll(
  specialSaveRule,
  'aegis-save',
  en`One die for each wound past the armour.`.ru`По кубику на ранение, пробившее броню.`,
);
const fortitudeSave = saveRoll(specialSaveRule, 'fortitude-save', aegisSave.description);

const MOST_ARMOUR = 6;

export const hasMassiveBulk = ({ stats }: Unit): boolean => stats.height === 'GIGANTIC' && stats.mount !== undefined;

/** The wounds that get through. */
export function rollArmour({ ruling }: Battle, subject: AboutAttack, pool: HealthPool, wounds: number): number {
  const { attack, target } = subject;
  const { stats } = target;
  if (wounds === 0) return 0;
  const shield = stats.shield && !(attack.inMelee && ruling.row(meleeWeapons, stats.weapon).row.twoHanded);
  const worn = (hasMassiveBulk(target) ? [] : [stats.bodyArmour, shield ? 'SHIELD' : 'NONE']).map((name) =>
    ruling.row(armourValues, name),
  );
  const armour = Math.min(MOST_ARMOUR, stats.armour + sum(worn.map(({ row }) => row.armour)));
  const need = 7 - armour + attack.armourPenetration;
  if (need > 6 && ruling.houseModifiers(armourSave, subject).length === 0) return wounds;
  const saved = ruling.pool(armourSave, {
    by: target,
    subject,
    dice: wounds,
    limit: wounds,
    need,
    oneFails: true,
    hopelessAbove: 6,
    because: target.statsChangedBy('armour', 'bodyArmour', 'shield').concat(...worn.map((piece) => piece.changedBy())),
    text: en`${pool} saves with Armour ${armour} against Armour Penetration ${attack.armourPenetration}`
      .ru`${pool} спасается бронёй ${armour} против пробития ${attack.armourPenetration}`,
  });
  return wounds - saved.successes;
}

/** A bonus grants a save where there was none, and never worsens one. */
const improved = (save = 7, extra: Stats['aegisBonus']): number =>
  extra ? Math.min(save, Math.max(extra.best, save - extra.bonus)) : save;

/** The wounds that get through. */
export function rollSpecialSave(
  { ruling }: Battle,
  subject: AboutAttack,
  pool: HealthPool,
  wounds: number,
  lethal = false,
): number {
  const { attack, target } = subject;
  const { stats } = target;
  const aegis = improved(stats.aegis, stats.aegisBonus);
  const fortitude = lethal || attackTrait(attack, 'burns') ? 7 : improved(stats.fortitude, stats.fortitudeBonus);
  if (wounds === 0 || Math.min(aegis, fortitude) > 6) return wounds;
  const divine = attackTrait(attack, 'rerollsAegis');
  const chance = (need: number): number => (7 - need) / 6;
  const byAegis = chance(aegis) ** (divine ? 2 : 1) >= chance(fortitude);
  const saved = ruling.pool(byAegis ? aegisSave : fortitudeSave, {
    by: target,
    subject,
    dice: wounds,
    limit: wounds,
    need: byAegis ? aegis : fortitude,
    oneFails: true,
    rerolls: byAegis && divine ? [{ rule: divine.rule, which: 'SUCCESSES' }] : [],
    because: target.statsChangedBy(byAegis ? 'aegis' : 'fortitude'),
    text: byAegis
      ? en`${pool} takes its Aegis save`.ru`${pool} спасается эгидой`
      : en`${pool} takes its Fortitude save`.ru`${pool} спасается живучестью`,
  });
  return wounds - saved.successes;
}
