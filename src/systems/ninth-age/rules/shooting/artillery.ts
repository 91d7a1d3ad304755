import { countOf } from '../../../../engine/dice/count.js';
import type { TotalRoll } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import type { RollRequest } from '../../../../engine/ruling/attempt.js';
import { measured } from '../../../../engine/ruling/notes.js';
import type { TotalResult } from '../../../../engine/ruling/totals.js';
import { hits, noun } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { isFlank } from '../../model/vocabulary.js';
import type { Losses } from '../damage/casualties.js';
import { hitUnit } from '../damage/distributing.js';
import { rollAmount } from '../general/amounts.js';
import { attackFacts, MADE_FOR, type AboutAttack } from '../general/facts.js';
import { locatedIn } from '../general/measuring.js';
import { rowsFrom } from '../general/ranks.js';
import { shootingRule, type Firers } from './aiming.js';
import { heavyOf, land } from './area.js';
import { rerollsForEngineer } from './engineer.js';
import { rollShots } from './hitting.js';
import type { Mishap } from './misfire.js';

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
  en`How many shots a weapon fires, where that is given as dice.`
    .ru`Сколько выстрелов делает оружие, если их число задано кубиками.`,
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
const AVERAGE_D6 = 3.5;
const AVERAGE_D3 = 2;

export interface Fired {
  readonly dice: number;
  readonly hits: number;
  readonly mishap?: Mishap;
}

const NATURAL_ONE = en`a natural 1`.ru`натуральная 1`;

const mishapOf = ({ ones }: { readonly ones: number }): Mishap | undefined =>
  ones > 0 ? { why: NATURAL_ONE } : undefined;

/** `aim` is an Engineer's, if one helps. */
type Gun = (battle: Battle, firers: Firers, losses: Losses, aim: number | undefined) => Fired;

const requestFor = (
  { attack, shot: { target } }: Firers,
  text: Phrase,
): Pick<RollRequest<AboutAttack>, 'by' | 'target' | 'subject' | 'text' | 'because'> => ({
  by: attack.by,
  target,
  subject: { unit: attack.by, target, attack },
  because: attack.because,
  text,
});

function countShots(battle: Battle, firers: Firers): { shots: number; thrown: TotalResult } {
  const { shots = '1', shotMultiplier = 1 } = firers.weapon;
  const times = shotMultiplier > 1 ? en`, times ${shotMultiplier}`.ru`, умноженное на ${shotMultiplier}` : '';
  const text = en`${firers.attack.by} rolls its shots${times}`.ru`${firers.attack.by} бросает число выстрелов${times}`;
  const thrown = rollAmount(battle, shotsRoll, shots, requestFor(firers, text), firers.models);
  return { shots: thrown.total * shotMultiplier, thrown };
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
  const rolled = rollShots(battle, firers, { shots, aim, modifiers, mayMisfire: true });
  return { dice: shots, hits: land(battle, firers, rolled, losses), mishap: mishapOf(rolled) };
};

const catapult: Gun = (battle, firers, losses, aim) => {
  const { attack, weapon } = firers;
  const { shots } = countShots(battle, firers);
  const rolled = rollShots(battle, firers, { shots, aim, mayMisfire: true });
  const misses = shots - rolled.hits.value - rolled.ones;
  let count = land(battle, firers, rolled, losses);
  if (misses > 0 && weapon.area && Math.min(weapon.area.hits, weapon.area.rows) > 1) {
    const partial: Firers = {
      ...firers,
      weapon: { ...weapon, heavy: undefined, area: { hits: weapon.area.hits - 1, rows: weapon.area.rows - 1 } },
      attack: {
        ...attack,
        strength: Math.ceil(attack.strength / 2),
        armourPenetration: Math.ceil(attack.armourPenetration / 2),
      },
    };
    const { strength, armourPenetration } = partial.attack;
    battle.ruling.say(catapultRule, {
      by: attack.by,
      text: en`A miss rolls again for a partial hit, at Strength ${strength} and Armour Penetration ${armourPenetration}. That roll cannot misfire.`
        .ru`После промаха бросок на частичное попадание с силой ${strength} и пробитием ${armourPenetration}. Осечки при нём не бывает.`,
    });
    count += land(battle, partial, rollShots(battle, partial, { shots: misses, aim }), losses);
  }
  return { dice: shots, hits: count, mishap: mishapOf(rolled) };
};

/** An Engineer re-rolls all of these dice or none, so the D3s are thrown before the D6 is let stand. */
function rollFlames(battle: Battle, firers: Firers, helped: boolean): number {
  const { ruling } = battle;
  const { unit, target } = firers.shot;
  const face = locatedIn(unit, target);
  const rows = Math.min(MOST_FLAME_ROWS, rowsFrom(target, face).length - 1);
  const text = isFlank(face)
    ? en`More hits, for the files after the first`.ru`Ещё попадания, за колонны после первой`
    : en`More hits, for the ranks after the first`.ru`Ещё попадания, за ряды после первого`;
  const rollDepth = (tryAgain?: (total: number) => boolean): number =>
    rows === 0 ? 0 : ruling.total(rankHits, { ...requestFor(firers, text), dice: rows, d3: true, tryAgain });
  const rerolls = (total: number): boolean =>
    total < target.headcount &&
    rerollsForEngineer(battle, firers.attack.by, hits(total), total < AVERAGE_D6 + AVERAGE_D3 * rows);
  let depth: number | undefined;
  const withDepth = (first: number): boolean => {
    let again = rows === 0 && rerolls(first);
    depth = rollDepth((more) => (again = rerolls(first + more)));
    return again;
  };
  const request = requestFor(firers, en`Its hits`.ru`Попадания`);
  const first = ruling.total(flameHits, { ...request, dice: 1, tryAgain: helped ? withDepth : undefined });
  return first + (depth ?? rollDepth());
}

const flamethrower: Gun = (battle, firers, losses, aim) => {
  const { ruling } = battle;
  const { target } = firers.shot;
  const { by } = firers.attack;
  const lit = ruling.pool(flameTest, {
    ...requestFor(firers, en`${by} flames ${target}`.ru`${by} бьёт огнём по ${target}`),
    dice: 1,
    need: 2,
    oneFails: true,
  });
  if (lit.successes === 0) {
    const why = en`a failed jet`.ru`струя не вышла`;
    return { dice: 1, hits: 0, mishap: { why, modifiers: [{ rule: flameRule, value: -1 }] } };
  }
  const rolled = rollFlames(battle, firers, aim !== undefined);
  const count = Math.min(target.headcount, rolled);
  const heavy = firers.longRange ? undefined : heavyOf(firers);
  const capped = count < rolled ? en`, as it has no more models`.ru`, по числу моделей` : '';
  const near = heavy ? en` At short range they have the higher values.`.ru` На ближней дистанции они усилены.` : '';
  ruling.say(flameRule, {
    by,
    target,
    measurement: measured('hits', count, 'COUNT'),
    text: en`${target} takes ${hits(count)}${capped}.${near}`.ru`По ${target}: ${hits(count)}${capped}.${near}`,
  });
  hitUnit(battle, heavy ?? firers.attack, target, { hits: countOf(count) }, losses);
  return { dice: 1, hits: count };
};

const volleyGun: Gun = (battle, firers, losses, aim) => {
  const { shots, thrown } = countShots(battle, firers);
  const { sixes } = thrown;
  if (sixes > 1) return { dice: 0, hits: 0, mishap: { why: en`two sixes or more`.ru`две шестёрки или больше` } };
  const modifiers =
    sixes === 1
      ? [{ rule: volleyGunRule, value: -1, text: en`A 6 among the shots`.ru`Шестёрка в числе выстрелов` }]
      : [];
  return { dice: shots, hits: land(battle, firers, rollShots(battle, firers, { shots, aim, modifiers }), losses) };
};

export const GUNS = { CANNON: cannon, CATAPULT: catapult, FLAMETHROWER: flamethrower, VOLLEY_GUN: volleyGun };
