import { present } from '../../../../engine/collections.js';
import { countOf } from '../../../../engine/dice/count.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { gap } from '../../../../engine/geometry/shapes.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { innateAttributes, type Attack } from '../damage/attack.js';
import type { Losses } from '../damage/casualties.js';
import { hitUnit } from '../damage/distributing.js';
import { rollAmount } from '../general/amounts.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import { outlookOf } from '../general/outlook.js';
import { sees } from '../general/sight.js';
import { doused } from '../melee/strikers.js';
import { isShakenIn } from '../psychology/shaken.js';
import { attributesNamed } from '../special/attack-attributes.js';
import { hasReformed, ranksThatShoot, type Shot } from './aiming.js';

export const breathRule = book.rule('breath-attack', 'SOURCED', {
  title: en`Breath Attack`.ru`Дыхание`,
  statement: en`Once a game it causes 2D6 hits, either as a shot of 6 inches, even after a march, or in melee at its Agility.`
    .ru`Раз за игру наносит 2D6 попаданий: либо выстрелом на 6 дюймов, даже после марша, либо в ближнем бою на своей ловкости.`,
});

export const breathChoice = breathRule.decision('breath-attack', {
  description: en`Whether to breathe in this round, or in this Stand and Shoot.`
    .ru`Применять ли дыхание в этом раунде или в ответ на это нападение.`,
  madeFor: MADE_FOR.attacker,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

const breathHits = breathRule.total<AboutAttack>('breath-hits', {
  description: en`How many hits a Breath Attack causes.`.ru`Сколько попаданий наносит дыхание.`,
  madeFor: MADE_FOR.attacker,
  facts: attackFacts,
});

export const BREATH_RANGE = 6;

export const hasBreath = ({ stats, data }: Unit): boolean => stats.breathAttack !== undefined && !data.breathUsed;

export const mayBreatheAtRange = (unit: Unit, piece: Unit): boolean =>
  hasBreath(piece) && !hasReformed(unit, piece) && !isShakenIn(unit, piece);

export const choosesToBreathe = ({ ruling }: Battle, by: Unit): boolean =>
  ruling.confirm(breathChoice, {
    by,
    default: false,
    text: en`Does ${by} use its Breath Attack?`.ru`${by} применяет дыхание?`,
  });

/** The models that could breathe on a target from where they stand. A Stand and Shoot reaches any charger. */
export function breathersAt(battle: Battle, { unit, target, reacting }: Shot): Stand[] {
  if (!unit.members.some(hasBreath)) return [];
  const outlook = outlookOf(battle, unit, target);
  return unit.layout.stands.filter((stand) => {
    const { piece } = stand.pool;
    if (!mayBreatheAtRange(unit, piece) || stand.rank >= ranksThatShoot(battle, piece)) return false;
    const reaches = reacting === true || atMost(gap(unit.shapeOf(stand), target.shape), BREATH_RANGE);
    return reaches && sees(battle, { outlook, stand });
  });
}

export function breathe(
  battle: Battle,
  by: Unit,
  models: number,
  target: Unit,
  inMelee: boolean,
  losses: Losses,
): number {
  const { strength, armourPenetration, specialRules } = present(by.stats.breathAttack);
  const rules = [...attributesNamed(specialRules), ...innateAttributes(by)];
  const attack: Attack = {
    kind: 'BREATH',
    by,
    inMelee,
    strength,
    armourPenetration,
    rules: inMelee ? doused(battle, rules, by, target) : rules,
    because: by.statsChangedBy('breathAttack'),
  };
  by.change({ breathUsed: true });
  const text = en`${by} breathes on ${target}`.ru`${by} дышит на ${target}`;
  const { total } = rollAmount(
    battle,
    breathHits,
    '2D6',
    {
      by,
      target,
      subject: { unit: by, target, attack },
      text,
      marks: () =>
        !inMelee && [
          show.range(by.shape, BREATH_RANGE, show.rangeOf(inches(BREATH_RANGE))),
          show.fireBetween(by, by.shape, target.shape),
        ],
    },
    models,
  );
  hitUnit(battle, attack, target, { hits: countOf(total) }, losses);
  return total;
}
