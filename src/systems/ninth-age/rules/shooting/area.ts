import { repeat, sum } from '../../../../engine/collections.js';
import { countOf } from '../../../../engine/dice/count.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en, listed, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { FACINGS } from '../../model/vocabulary.js';
import type { Attack, Hits } from '../damage/attack.js';
import type { Losses } from '../damage/casualties.js';
import { hitUnit } from '../damage/distributing.js';
import { locatedIn } from '../general/measuring.js';
import { rowsFrom } from '../general/ranks.js';
import type { Firers } from './aiming.js';
import type { ShootingWeapon } from './weapons.js';

const areaRule = book.rule('area-attack', 'SOURCED', {
  title: en`Area Attack`.ru`Атака по площади`,
  statement: en`A hit becomes so many hits on each of so many ranks, or files from a flank, but no more than the models there. Its heavy values go to one of them.`
    .ru`Попадание превращается в заданное число попаданий по каждому из нескольких рядов, а с фланга колонн, но не больше числа моделей в них. Усиленные значения получает одно из них.`,
});

function areaHits({ ruling }: Battle, { shot, attack }: Firers, area: NonNullable<ShootingWeapon['area']>): number {
  const { unit, target } = shot;
  const face = locatedIn(unit, target);
  const struck = rowsFrom(target, face)
    .sort((a, b) => b - a)
    .slice(0, area.rows)
    .map((models) => Math.min(models, area.hits));
  const count = Math.min(target.headcount, sum(struck));
  const rows = struck.length > 1 ? phrase` (${listed(struck, ' + ')})` : '';
  ruling.say(areaRule, {
    by: attack.by,
    because: attack.because,
    target,
    measurement: measured('hits', count, 'COUNT'),
    text: en`An area of ${area.hits} by ${area.rows} on the ${FACINGS[face]} of ${target} gives ${hits(count)}${rows}.`
      .ru`Площадь ${area.hits} на ${area.rows} по ${target} (${FACINGS[face]}) даёт ${hits(count)}${rows}.`,
  });
  return count;
}

export const heavyOf = ({ attack, weapon }: Firers): Attack | undefined =>
  weapon.heavy && { ...attack, ...weapon.heavy };

/** Takes a weapon's hits to the target, each as an Area Attack if the weapon makes one. Returns how many they came to. */
export function land(battle: Battle, firers: Firers, rolled: Hits, losses: Losses): number {
  const { attack, weapon, shot } = firers;
  if (!weapon.area) return hitUnit(battle, attack, shot.target, rolled, losses);
  const [count, sixes] = [rolled.hits.value, rolled.sixes ?? 0];
  if (count === 0) return 0;
  const each = { hits: countOf(areaHits(battle, firers, weapon.area)), heavy: heavyOf(firers) };
  return sum(
    repeat(count, (index) => hitUnit(battle, attack, shot.target, { ...each, sixes: Number(index < sixes) }, losses)),
  );
}
