import { withFields } from '../../../../engine/collections.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { FACINGS } from '../../model/vocabulary.js';
import { hitsOf, toHit, toHitRule, type Attack } from '../damage/attack.js';
import type { Losses } from '../damage/casualties.js';
import { wound } from '../damage/wounding.js';
import type { AboutAttack } from '../general/facts.js';
import { terrainRule, wallsDefendedBy } from '../general/terrain.js';
import { PROTECTIONS } from '../special/protections.js';
import { PSYCHOLOGY } from '../special/psychology.js';
import type { Allocation, Foe } from './allocating.js';
import { doused, type Striker } from './strikers.js';
import { meleeWeapons, meleeWeaponsRule, weaponName } from './weapons.js';

const hitTable = toHitRule.table('to-hit', record({ need: integer(2, 6) }), {
  description: en`The score that hits in melee, by Offensive Skill less Defensive Skill.`
    .ru`Число для попадания в ближнем бою по разнице навыков атаки и защиты.`,
  rows: Object.fromEntries([6, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 2].map((need, index) => [index - 8, { need }])),
});

const isAfraid = (piece: Unit): boolean => (piece.host ?? piece).data.afraid === true && !piece.trait('ignoresFear');

function parryOf({ ruling }: Battle, piece: Unit): { parries: boolean; because: Cause[] } {
  const { weapon, shield, mount, type } = piece.stats;
  if (piece.trait('parries')) return { parries: true, because: [] };
  if (mount || type === 'CAVALRY' || !shield) return { parries: false, because: [] };
  const entry = ruling.row(meleeWeapons, weapon);
  return {
    parries: entry.row.parries === true,
    because: [...entry.changedBy('parries'), ...piece.statsChangedBy('shield', 'weapon')],
  };
}

function hitModifiers(battle: Battle, striker: Striker, { contact }: Foe, subject: AboutAttack): NamedModifier[] {
  const { unit: piece, target } = subject;
  const modifiers = [...striker.modifiers];
  const { rule } = PSYCHOLOGY.FEAR;
  if (isAfraid(piece)) modifiers.push({ rule, value: -1 });
  if (isAfraid(target)) modifiers.push({ rule, value: 1, text: en`the target is afraid`.ru`цель в страхе` });
  const hindered =
    modifiers.some(({ value }) => value < 0) ||
    battle.ruling.houseModifiers(toHit, subject).some(({ bonus }) => bonus < 0);
  if (hindered) return modifiers;
  const distracting = target.trait('distracts');
  if (distracting) modifiers.push({ rule: distracting.rule, value: -1 });
  else if (piece.charging && contact.enemyFacing === 'FRONT' && wallsDefendedBy(battle, contact.enemy).length > 0) {
    modifiers.push({ rule: terrainRule, value: -1, text: en`Defended wall`.ru`Обороняемая стена` });
  }
  return modifiers;
}

/** The striker's attack, with what depends on whom it is made against. */
function attackOn(battle: Battle, { attack, piece, name, lance }: Striker, { pool, contact }: Foe): Attack {
  const { ruling } = battle;
  const bonus = contact.facing === 'FRONT' ? lance : 0;
  const rules = doused(battle, attack.rules, piece, pool.piece);
  const who = { by: piece, target: pool.piece };
  if (bonus > 0) {
    const arm = weaponName(piece.stats.weapon);
    ruling.say(meleeWeaponsRule, {
      ...who,
      modifiers: [{ rule: meleeWeaponsRule, value: bonus, text: arm }],
      text: en`${name} charges ${pool} with the ${arm}: +${bonus} Strength and Armour Penetration.`
        .ru`${name} нападает на ${pool}, ${arm}: +${bonus} к силе и пробитию.`,
    });
  }
  if (rules !== attack.rules) {
    ruling.say(terrainRule, {
      ...who,
      text: en`${name}: water puts out the Flaming Attacks on ${pool}.`
        .ru`${name}: вода гасит огненные атаки по ${pool}.`,
    });
  }
  const { strength, armourPenetration } = attack;
  return withFields(attack, { strength: strength + bonus, armourPenetration: armourPenetration + bonus, rules });
}

export function strike(battle: Battle, { striker, foe, attacks }: Allocation, losses: Losses): void {
  const { ruling } = battle;
  const { piece, offensiveSkill, name } = striker;
  const { pool, contact } = foe;
  const target = pool.piece;
  const attack = attackOn(battle, striker, foe);
  const subject = { unit: piece, target, attack };
  const guard = contact.enemyFacing === 'FRONT' && !striker.ignoresParry ? parryOf(battle, target) : undefined;
  const { defensiveSkill } = target.stats;
  const defence = guard?.parries ? Math.max(defensiveSkill + 1, offensiveSkill) : defensiveSkill;
  const score = ruling.row(hitTable, offensiveSkill - defence);
  const { title } = PROTECTIONS.PARRY.rule;
  const parry = guard?.parries ? en` (${defensiveSkill} before ${title})`.ru` (${title}, иначе ${defensiveSkill})` : '';
  const result = ruling.pool(toHit, {
    by: piece,
    target,
    subject,
    dice: attacks,
    need: score.row.need,
    modifiers: hitModifiers(battle, striker, foe, subject),
    rerolls: striker.rerolls,
    oneFails: true,
    sixSucceeds: true,
    because: [
      ...score.changedBy(),
      ...(attack.because ?? []),
      ...(guard?.because ?? []),
      ...target.statsChangedBy('defensiveSkill'),
    ],
    marks: () =>
      show.engaged(
        contact.unit,
        contact.enemy,
        contact.enemyFacing,
        contact.enemyFacing === 'FRONT' ? undefined : FACINGS[contact.enemyFacing],
      ),
    text: en`${name} against ${pool}, Offensive Skill ${offensiveSkill} to Defensive Skill ${defence}${parry}`
      .ru`${name} против ${pool}, навык атаки ${offensiveSkill} против навыка защиты ${defence}${parry}`,
  });
  wound(battle, attack, pool, hitsOf(attack, result), losses);
}
