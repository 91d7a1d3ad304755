import type { TotalRoll } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { hits, noun } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { measured } from '../../model/vocabulary.js';
import type { Losses } from '../damage/casualties.js';
import { hitUnit } from '../damage/distributing.js';
import { rollAmount } from '../general/amounts.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import { locatedIn } from '../general/measuring.js';
import { rowsFrom } from '../general/ranks.js';
import { shootingRule, type Firers } from './aiming.js';
import { heavyOf, land } from './area.js';
import { rollShots } from './hitting.js';
import { rerollsForEngineer } from './misfire.js';

const cannonRule = book.rule('cannon', 'SOURCED', {
  title: en`Cannon`.ru`Пушка`,
  statement: en`It ignores cover, has +1 to hit a Gigantic unit in the open, and misfires on a natural 1.`
    .ru`Не учитывает укрытие, получает +1 по гигантской цели на открытом месте и даёт осечку на натуральной 1.`,
});

const catapultRule = book.rule('catapult', 'SOURCED', {
  title: en`Catapult`.ru`Катапульта`,
  statement: en`It ignores cover, and misfires on a natural 1. Any other miss rolls again for a partial hit: an area one smaller each way, at half Strength and Armour Penetration, with no heavy hit.`
    .ru`Не учитывает укрытие и даёт осечку на натуральной 1. При ином промахе бросает на частичное попадание: площадь меньше на 1 в обе стороны, сила и пробитие вдвое ниже, усиленного попадания нет.`,
});

const flameRule = book.rule('flamethrower', 'SOURCED', {
  title: en`Flamethrower`.ru`Огнемёт`,
  statement: en`It does not roll to hit, but misfires at -1 on a roll of 1. It causes D6 hits, and D3 for each of up to four ranks after the first, or files from a flank, but no more than there are models.`
    .ru`Не бросает на попадание, но на 1 даёт осечку с -1. Наносит D6 попаданий и по D3 за каждый из четырёх рядов после первого, а с фланга колонн, но не больше числа моделей.`,
});

const volleyGunRule = book.rule('volley-gun', 'SOURCED', {
  title: en`Volley gun`.ru`Залповое орудие`,
  statement: en`It rolls for its shots. One natural 6 among those dice gives -1 to hit, and two are a misfire.`
    .ru`Число выстрелов определяется броском. Одна натуральная 6 в нём даёт -1 на попадание, а две означают осечку.`,
});

const attackTotal = (rule: Rule, id: string, description: Phrase): TotalRoll<AboutAttack> =>
  rule.total(id, { description, madeFor: MADE_FOR.attacker, facts: attackFacts });

const shotsRoll = attackTotal(
  shootingRule,
  'shots',
  en`How many shots a weapon fires.`.ru`Сколько выстрелов делает оружие.`,
);
const flameHits = attackTotal(
  flameRule,
  'flamethrower-hits',
  en`The D6 of a flamethrower's hits.`.ru`D6 попаданий огнемёта.`,
);
const rankHits = attackTotal(
  flameRule,
  'flamethrower-rank-hits',
  en`A D3 for each further rank or file.`.ru`По D3 за каждый следующий ряд или колонну.`,
);

const flameTest = flameRule.pool<AboutAttack>('flamethrower-test', {
  description: en`One die, on which a 1 misfires.`.ru`Один кубик; 1 означает осечку.`,
  madeFor: MADE_FOR.attacker,
  success: noun(['jet', 'jets'], ['струя', 'струи', 'струй']),
  facts: attackFacts,
});

const MOST_FLAME_ROWS = 4;

export interface Fired {
  readonly dice: number;
  readonly hits: number;
  /** The modifiers of the misfire roll that is owed. */
  readonly misfire?: readonly NamedModifier[];
}

/** `aim` is an Engineer's, if one helps. */
type Gun = (battle: Battle, firers: Firers, losses: Losses, aim: number | undefined) => Fired;

const requestFor = (
  { attack, shot: { target } }: Firers,
  text: Phrase,
): { by: Unit; target: Unit; subject: AboutAttack; text: Phrase } => ({
  by: attack.by,
  target,
  subject: { unit: attack.by, target, attack },
  text,
});

function countShots(battle: Battle, firers: Firers): { shots: number; sixes: number } {
  const { shots = '1', shotsTimes = 1 } = firers.weapon;
  const times = shotsTimes > 1 ? en`, times ${shotsTimes}`.ru`, умноженное на ${shotsTimes}` : '';
  const text = en`${firers.attack.by} rolls its shots${times}`.ru`${firers.attack.by} бросает число выстрелов${times}`;
  const { total, sixes } = rollAmount(battle, shotsRoll, shots, requestFor(firers, text), firers.models);
  return { shots: total * shotsTimes, sixes };
}

export const smallArms: Gun = (battle, firers, losses) => {
  const { shots } = countShots(battle, firers);
  return { dice: shots, hits: land(battle, firers, rollShots(battle, firers, { shots }), losses) };
};

const cannon: Gun = (battle, firers, losses, aim) => {
  const exposed =
    firers.cover === 'NONE' && firers.shot.target.members.every(({ stats }) => stats.height === 'GIGANTIC');
  const modifiers = exposed ? [{ rule: cannonRule, value: 1, text: en`Gigantic target`.ru`Гигантская цель` }] : [];
  const { shots } = countShots(battle, firers);
  const rolled = rollShots(battle, firers, { shots, aim, modifiers });
  return { dice: shots, hits: land(battle, firers, rolled, losses), misfire: rolled.ones > 0 ? [] : undefined };
};

const catapult: Gun = (battle, firers, losses, aim) => {
  const { attack, weapon } = firers;
  const { shots } = countShots(battle, firers);
  const rolled = rollShots(battle, firers, { shots, aim });
  let count = land(battle, firers, rolled, losses);
  const misses = shots - rolled.hits - rolled.ones;
  if (misses > 0 && weapon.area && Math.min(weapon.area.hits, weapon.area.rows) > 1) {
    battle.ruling.say(catapultRule, {
      by: attack.by,
      text: en`A miss rolls again, for a partial hit.`.ru`После промаха бросок на частичное попадание.`,
    });
    const partial: Firers = {
      ...firers,
      weapon: { ...weapon, heavy: undefined, area: { hits: weapon.area.hits - 1, rows: weapon.area.rows - 1 } },
      attack: {
        ...attack,
        strength: Math.ceil(attack.strength / 2),
        armourPenetration: Math.ceil(attack.armourPenetration / 2),
      },
    };
    count += land(battle, partial, rollShots(battle, partial, { shots: misses, aim }), losses);
  }
  return { dice: shots, hits: count, misfire: rolled.ones > 0 ? [] : undefined };
};

const flamethrower: Gun = (battle, firers, losses, aim) => {
  const { ruling } = battle;
  const { unit, target } = firers.shot;
  const { by } = firers.attack;
  const lit = ruling.pool(flameTest, {
    ...requestFor(firers, en`${by} flames ${target}`.ru`${by} бьёт огнём по ${target}`),
    dice: 1,
    need: 2,
    oneFails: true,
  });
  if (lit.successes === 0) return { dice: 1, hits: 0, misfire: [{ rule: flameRule, value: -1 }] };
  const rows = Math.min(MOST_FLAME_ROWS, rowsFrom(target, locatedIn(unit, target)).length - 1);
  const throwHits = (): number =>
    ruling.total(flameHits, { ...requestFor(firers, en`Its hits`.ru`Попадания`), dice: 1 }) +
    (rows === 0
      ? 0
      : ruling.total(rankHits, {
          ...requestFor(firers, en`More hits, for depth`.ru`Ещё попадания за глубину`),
          dice: rows,
          d3: true,
        }));
  const first = throwHits();
  const again = aim !== undefined && first < target.headcount && rerollsForEngineer(battle, by, first < 3.5 + 2 * rows);
  const count = Math.min(target.headcount, again ? throwHits() : first);
  ruling.say(flameRule, {
    by,
    target,
    measurement: measured('hits', count, 'COUNT'),
    text: en`${target} takes ${hits(count)}.`.ru`По ${target}: ${hits(count)}.`,
  });
  hitUnit(battle, (firers.longRange ? undefined : heavyOf(firers)) ?? firers.attack, target, { hits: count }, losses);
  return { dice: 1, hits: count };
};

const volleyGun: Gun = (battle, firers, losses, aim) => {
  const { shots, sixes } = countShots(battle, firers);
  if (sixes > 1) return { dice: 0, hits: 0, misfire: [] };
  const modifiers =
    sixes === 1
      ? [{ rule: volleyGunRule, value: -1, text: en`A 6 among the shots`.ru`Шестёрка в числе выстрелов` }]
      : [];
  return { dice: shots, hits: land(battle, firers, rollShots(battle, firers, { shots, aim, modifiers }), losses) };
};

export const GUNS = { CANNON: cannon, CATAPULT: catapult, FLAMETHROWER: flamethrower, VOLLEY_GUN: volleyGun };
