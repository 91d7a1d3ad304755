import { clamp, sum } from '../../../../engine/collections.js';
import { countOf, type Count } from '../../../../engine/dice/count.js';
import type { PoolRoll } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { saves } from '../../../../engine/text/nouns.js';
import { en, listed, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { HealthPool, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Stats } from '../../model/stats.js';
import { MADE_FOR, saveFacts, type AboutAttack } from '../general/facts.js';
import { meleeWeapons } from '../melee/weapons.js';
import { attackTrait } from './attack.js';

const armourRule = book.rule('armour', 'SOURCED', {
  title: en`Armour saves`.ru`Спасброски брони`,
  statement: en`Armour adds up to at most 6. Less the Armour Penetration, 1 saves on 6+ and each point more is one better, though a 1 always fails. A shield is no use in melee with a two-handed weapon, and a Character adds no armour to a Gigantic mount.`
    .ru`Броня складывается, но не выше 6. За вычетом пробития 1 спасает на 6+, каждое следующее очко лучше на один, но 1 всегда провал. С двуручным оружием щит в ближнем бою не действует, а персонаж не добавляет брони гигантскому скакуну.`,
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
  rule.pool(id, { description, madeFor: MADE_FOR.victim, success: saves, facts: saveFacts });

const armourSave = saveRoll(armourRule, 'armour-save', en`One die for each wound.`.ru`По кубику на ранение.`);
const aegisSave = saveRoll(
  specialSaveRule,
  'aegis-save',
  en`One die for each wound past the armour.`.ru`По кубику на ранение, пробившее броню.`,
);
const fortitudeSave = saveRoll(specialSaveRule, 'fortitude-save', aegisSave.description);

const MOST_ARMOUR = 6;

const ARMOUR_NAMES = {
  NONE: en`no suit`.ru`без доспеха`,
  LIGHT: en`light armour`.ru`лёгкий доспех`,
  HEAVY: en`heavy armour`.ru`тяжёлый доспех`,
  PLATE: en`plate armour`.ru`латы`,
  SHIELD: en`shield`.ru`щит`,
};

const hasMassiveBulk = (piece: Unit): boolean =>
  piece.stats.height === 'GIGANTIC' && piece.stats.mount !== undefined && piece.trait('character') !== undefined;

/** A model's Armour against one attack, with the sum that gives it. */
function armourOf(
  { ruling }: Battle,
  piece: Unit,
  inMelee: boolean,
): { armour: number; how: Phrase[]; because: Cause[] } {
  const { stats } = piece;
  const because: Cause[] = piece.statsChangedBy('armour', 'bodyArmour', 'shield');
  const how = stats.armour > 0 ? [en`${stats.armour} innate`.ru`${stats.armour} своя`] : [];
  let total = stats.armour;
  const wear = (name: keyof typeof ARMOUR_NAMES): void => {
    const entry = ruling.row(armourValues, name);
    total += entry.row.armour;
    because.push(...entry.changedBy());
    if (entry.row.armour > 0) how.push(phrase`${entry.row.armour} ${ARMOUR_NAMES[name]}`);
  };
  if (hasMassiveBulk(piece)) {
    how.push(en`nothing for the rider of a Gigantic mount`.ru`броня всадника гигантского скакуна не в счёт`);
    return { armour: total, how, because };
  }
  wear(stats.bodyArmour);
  if (stats.shield) {
    const weapon = inMelee ? ruling.row(meleeWeapons, stats.weapon) : undefined;
    because.push(...(weapon?.changedBy('twoHanded') ?? []));
    if (weapon?.row.twoHanded) how.push(en`no shield with a two-handed weapon`.ru`с двуручным оружием без щита`);
    else wear('SHIELD');
  }
  if (total > MOST_ARMOUR) how.push(en`at most ${MOST_ARMOUR}`.ru`не выше ${MOST_ARMOUR}`);
  return { armour: Math.min(MOST_ARMOUR, total), how, because };
}

/** The wounds that get through. */
export function rollArmour(battle: Battle, subject: AboutAttack, pool: HealthPool, wounds: number): Count {
  if (wounds === 0) return countOf(0);
  const { ruling } = battle;
  const { attack, target } = subject;
  const { armourPenetration } = attack;
  const { armour, how, because } = armourOf(battle, target, attack.inMelee);
  const parts = how.length > 0 ? phrase` (${listed(how)})` : '';
  const against = en`Armour ${armour}${parts} against Armour Penetration ${armourPenetration}`
    .ru`броня ${armour}${parts} против пробития ${armourPenetration}`;
  const need = 7 - armour + armourPenetration;
  if (need > 6 && ruling.houseModifiers(armourSave, subject).length === 0) {
    const text = en`${pool} has no armour save: ${against}.`.ru`У ${pool} нет спасброска брони: ${against}.`;
    ruling.say(armourRule, { by: target, because, text });
    return countOf(wounds);
  }
  const saved = ruling.pool(armourSave, {
    by: target,
    subject,
    dice: wounds,
    limit: wounds,
    need,
    oneFails: true,
    hopelessAbove: 6,
    because,
    text: en`${pool} saves with ${against}`.ru`${pool} спасается, ${against}`,
  });
  return saved.count.map((count) => wounds - count);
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
): Count {
  const { attack, target } = subject;
  const { stats } = target;
  const aegis = improved(stats.aegis, stats.aegisBonus);
  const hardiness = improved(stats.fortitude, stats.fortitudeBonus);
  if (wounds === 0 || Math.min(aegis, hardiness) > 6) return countOf(wounds);
  const flaming = attackTrait(attack, 'burns');
  if (flaming && hardiness <= 6) {
    const { title } = flaming.rule;
    const text = en`${title}: ${pool} has no Fortitude save.`.ru`${title}: у ${pool} нет спасброска живучести.`;
    ruling.say(flaming.rule, { by: target, text });
  }
  const fortitude = lethal || flaming ? 7 : hardiness;
  if (Math.min(aegis, fortitude) > 6) return countOf(wounds);
  const divine = attackTrait(attack, 'rerollsAegis');
  const chance = (roll: PoolRoll<AboutAttack>, need: number): number =>
    clamp(7 - need + sum(ruling.houseModifiers(roll, subject).map(({ bonus }) => bonus)), 0, 5) / 6;
  const byAegis =
    fortitude > 6 || (aegis <= 6 && chance(aegisSave, aegis) ** (divine ? 2 : 1) >= chance(fortitudeSave, fortitude));
  const saved = ruling.pool(byAegis ? aegisSave : fortitudeSave, {
    by: target,
    subject,
    dice: wounds,
    limit: wounds,
    need: byAegis ? aegis : fortitude,
    oneFails: true,
    hopelessAbove: 6,
    rerolls: byAegis && divine ? [{ rule: divine.rule, which: 'SUCCESSES' }] : [],
    because: byAegis
      ? target.statsChangedBy('aegis', 'aegisBonus')
      : target.statsChangedBy('fortitude', 'fortitudeBonus'),
    text: byAegis
      ? en`${pool} takes its Aegis save`.ru`${pool} спасается эгидой`
      : en`${pool} takes its Fortitude save`.ru`${pool} спасается живучестью`,
  });
  return saved.count.map((count) => wounds - count);
}
