import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { fact } from '../../../../engine/rulebook/facts.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { directionOf } from '../general/arcs.js';
import { targetFacts } from '../general/facts.js';
import { FIRST_ROW } from './critical-tables.js';
import { sufferCritical } from './criticals.js';
import { pastField } from './field-saves.js';
import { destroyEscort } from './hull.js';
import { pastBrace } from './saves.js';

const raidRule = book.rule('hit-and-run', 'SOURCED', {
  title: en`Hit-and-run`.ru`Налёт`,
  statement: en`A D6 of 1 fails, and any other is that row of the critical table. An escort is destroyed on 4+. Fields and bracing both save.`
    .ru`На D6 единица — неудача, а любое другое число — эта строка таблицы критических повреждений. Эскорт гибнет на 4+. Спасают и поля, и готовность к удару.`,
});

const escortsFallOn = raidRule.setting('hit-and-run-against-escorts', integer(2, 6), {
  default: 4,
  basis: 'UNVERIFIED',
  description: en`The score that destroys an escort. The 2007 FAQ is believed to have 2.`
    .ru`Результат, уничтожающий эскорт. По FAQ 2007, предположительно, 2.`,
});

const hitAndRun = raidRule.total<{ raider: Ship | Ordnance; target: Ship }>('hit-and-run', {
  description: en`A D6 for each raid.`.ru`D6 за каждый налёт.`,
  madeFor: en`The ship that teleports, or the salvo or wave.`.ru`Телепортирующий корабль, залп или волна.`,
  facts: {
    side: fact.text(en`The raiders' side.`.ru`Сторона нападающих.`, ({ raider }) => raider.side),
    tags: fact.text(en`The raiders' tags.`.ru`Метки нападающих.`, ({ raider }) => raider.data.tags),
    teleport: fact.flag(
      en`Whether it is a teleport attack.`.ru`Телепорт-атака ли это.`,
      ({ raider }) => raider instanceof Ship,
    ),
    ...targetFacts,
  },
});

/** Makes raids one by one, for as long as there is a crew to raid. Returns how many are saved. */
export function raid(battle: Battle, raider: Ship | Ordnance, target: Ship, count: number): number {
  const { ruling } = battle;
  const skill = raider.trait('raidBonus');
  const guard = target.trait('repelsRaids');
  const modifiers: NamedModifier[] = [
    ...(skill ? [skill] : []),
    ...(guard ? [{ rule: guard.rule, value: -guard.value }] : []),
  ];
  let saved = 0;
  for (let made = 0; made < count && target.fighting; made++) {
    const need = target.isSmall ? ruling.setting(escortsFallOn) : FIRST_ROW;
    const total = ruling.total(hitAndRun, {
      by: raider,
      target,
      subject: { raider, target },
      dice: 1,
      modifiers,
      because: target.isSmall ? [escortsFallOn] : [],
      meaning: (score) => (score >= need ? en`a success`.ru`успех` : en`short of ${need}`.ru`меньше ${need}`),
      text: en`${raider} raids ${target}`.ru`${raider} совершает налёт на ${target}`,
    });
    if (total < need) continue;
    if (pastBrace(battle, target, pastField(battle, target, 1, directionOf(target, raider))) === 0) saved++;
    else if (target.isSmall) destroyEscort(battle, target, raidRule);
    else sufferCritical(battle, target, total);
  }
  return saved;
}
