import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer, record } from '../../../../engine/schema/builders.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { toHit, toHitRule } from '../damage/attack.js';
import type { Losses } from '../damage/casualties.js';
import { wound } from '../damage/wounding.js';
import { terrainRule, wallsDefendedBy } from '../general/terrain.js';
import { PROTECTIONS } from '../special/protections.js';
import { PSYCHOLOGY } from '../special/psychology.js';
import type { Allocation, Foe } from './allocating.js';
import { doused, type Striker } from './strikers.js';
import { meleeWeapons } from './weapons.js';

const hitTable = toHitRule.table('to-hit', record({ need: integer(2, 6) }), {
  description: en`The score that hits in melee, by Offensive Skill less Defensive Skill.`
    .ru`Число для попадания в ближнем бою по разнице навыков атаки и защиты.`,
  rows: Object.fromEntries([6, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 2].map((need, index) => [index - 8, { need }])),
});

export const isAfraid = (piece: Unit): boolean =>
  (piece.host ?? piece).data.afraid === true && !piece.trait('ignoresFear');

function parries({ ruling }: Battle, piece: Unit): boolean {
  const { weapon, shield, mount, type } = piece.stats;
  const onFoot = !mount && type !== 'CAVALRY';
  return (
    piece.trait('parries') !== undefined || (onFoot && shield && ruling.row(meleeWeapons, weapon).row.parries === true)
  );
}

function hitModifiers(battle: Battle, { piece, modifiers: own }: Striker, { pool, contact }: Foe): NamedModifier[] {
  const modifiers = [...own];
  const { rule } = PSYCHOLOGY.FEAR;
  if (isAfraid(piece)) modifiers.push({ rule, value: -1 });
  if (isAfraid(pool.piece)) modifiers.push({ rule, value: 1 });
  if (modifiers.some(({ value }) => value < 0)) return modifiers;
  const distracting = pool.piece.trait('distracts');
  if (distracting) modifiers.push({ rule: distracting.rule, value: -1 });
  else if (piece.charging && contact.enemyFacing === 'FRONT' && wallsDefendedBy(battle, contact.enemy).length > 0) {
    modifiers.push({ rule: terrainRule, value: -1, text: en`Defended wall`.ru`Обороняемая стена` });
  }
  return modifiers;
}

export function strike(battle: Battle, { striker, foe, attacks }: Allocation, losses: Losses): void {
  const { ruling } = battle;
  const { piece, offensiveSkill, name } = striker;
  const { pool, contact } = foe;
  const target = pool.piece;
  const lance = contact.facing === 'FRONT' ? striker.lance : 0;
  const attack = Object.assign({}, striker.attack, {
    strength: striker.attack.strength + lance,
    armourPenetration: striker.attack.armourPenetration + lance,
    rules: doused(battle, striker.attack.rules, piece, target),
  });
  const parried = contact.enemyFacing === 'FRONT' && !striker.ignoresParry && parries(battle, target);
  const defence = parried ? Math.max(target.stats.defensiveSkill + 1, offensiveSkill) : target.stats.defensiveSkill;
  const score = ruling.row(hitTable, offensiveSkill - defence);
  const parry = parried ? phrase` (${PROTECTIONS.PARRY.rule.title})` : '';
  const { successes, sixes } = ruling.pool(toHit, {
    by: piece,
    target,
    subject: { unit: piece, target, attack },
    dice: attacks,
    need: score.row.need,
    modifiers: hitModifiers(battle, striker, foe),
    rerolls: striker.rerolls,
    oneFails: true,
    sixSucceeds: true,
    because: [...score.changedBy(), ...(attack.because ?? []), ...target.statsChangedBy('defensiveSkill')],
    text: en`${name} against ${pool}, Offensive Skill ${offensiveSkill} to Defensive Skill ${defence}${parry}`
      .ru`${name} против ${pool}, навык атаки ${offensiveSkill} против навыка защиты ${defence}${parry}`,
  });
  wound(battle, attack, pool, { hits: successes, sixes }, losses);
}
