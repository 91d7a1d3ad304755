import type { PoolRoll } from '../../../../engine/rulebook/parts.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { WeaponKind } from '../../model/vocabulary.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { attackFacts, type AboutAttack } from '../general/facts.js';

const toHit = { madeFor: MADE_FOR.shooter, success: hits, facts: attackFacts };

const batteryHit = book
  .rule('batteries', 'SOURCED', {
    title: en`Weapons batteries`.ru`Орудийные батареи`,
    statement: en`Each die from the gunnery table hits if it equals or beats the armour that faces the firer, or on a 6 against ordnance.`
      .ru`Каждый кубик из артиллерийской таблицы попадает, если не ниже брони, обращённой к стреляющему, а по орднансу — на 6.`,
  })
  .pool('battery-hit', { description: en`Batteries, against armour.`.ru`Батареи, против брони.`, ...toHit });

const lanceHit = book
  .rule('lances', 'SOURCED', {
    title: en`Lances`.ru`Лэнсы`,
    statement: en`Each point of strength hits on 4+ whatever the armour, or on a 6 against ordnance. A pulsar rolls again after a hit, up to three hits; a phantom lance scores two on 5+.`
      .ru`Каждое очко силы попадает на 4+ при любой броне, а по орднансу — на 6. Пульсар после попадания бросает снова, до трёх попаданий; фантомный лэнс на 5+ даёт два.`,
  })
  .pool('lance-hit', { description: en`Lances, on 4+.`.ru`Лэнсы, на 4+.`, ...toHit });

const bombardmentHit = book
  .rule('bombardment-cannon', 'SOURCED', {
    title: en`Bombardment cannon`.ru`Бомбардировочные орудия`,
    statement: en`They take their dice from the gunnery table, hit anything on 4+, and cause criticals on 4+.`
      .ru`Берут кубики из артиллерийской таблицы, попадают по любой цели на 4+ и наносят критические повреждения на 4+.`,
  })
  .pool('bombardment-hit', {
    description: en`Bombardment cannon, on 4+.`.ru`Бомбардировочные орудия, на 4+.`,
    ...toHit,
  });

export interface Gunfire {
  readonly roll: PoolRoll<AboutAttack>;
  /** Absent: the armour. */
  readonly againstShips?: number;
  readonly againstOrdnance: number;
  readonly criticalOn?: number;
}

const BATTERIES: Gunfire = { roll: batteryHit, againstOrdnance: 6 };
const LANCES: Gunfire = { roll: lanceHit, againstShips: 4, againstOrdnance: 6 };
const BOMBARDMENT: Gunfire = { roll: bombardmentHit, againstShips: 4, againstOrdnance: 4, criticalOn: 4 };

export const gunfireOf = (kind: WeaponKind): Gunfire =>
  kind === 'LANCES' ? LANCES : kind === 'BOMBARDMENT_CANNON' ? BOMBARDMENT : BATTERIES;
