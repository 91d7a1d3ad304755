import type { Measure } from '../../../../engine/measures.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { casualties } from '../../model/vocabulary.js';

export const shakenRule = book.rule('shaken', 'SOURCED', {
  title: en`Casualties and shaken units`.ru`Потери и потрясённые отряды`,
  statement: en`A unit is shaken while its casualties reach its stamina. Any beyond that count for the break test, and are then dropped.`
    .ru`Отряд потрясён, пока его потери не меньше стойкости. Потери сверх неё учитываются в брейк-тесте, а затем снимаются.`,
});

export const shatteredRule = book.rule('shattered', 'SOURCED', {
  title: en`Shattered`.ru`Уничтожен`,
  statement: en`A unit whose casualties reach twice its stamina is removed without a test. That old casualties count with new ones, and that shooting can shatter, is unverified.`
    .ru`Отряд, чьи потери достигли удвоенной стойкости, снимается без теста. Не проверено, что старые потери складываются с новыми и что уничтожить может и стрельба.`,
});

export const shatteredAt = shatteredRule.setting('shattered-at', integer(2, 4), {
  default: 2,
  description: en`The multiple of its stamina that shatters a unit.`
    .ru`Во сколько раз больше стойкости нужно потерь, чтобы уничтожить отряд.`,
});

export const shatterLimit = (ruling: Ruling, unit: Unit): number => unit.stats.stamina * ruling.setting(shatteredAt);

export const excessOf = (unit: Unit): number => Math.max(0, unit.casualties - unit.stats.stamina);

export const casualtiesTaken: Measure = {
  name: 'casualties',
  text: en`Casualties taken, before any are cut back`.ru`Потери, до сокращения`,
};

export function addCasualties({ ruling }: Battle, unit: Unit, count: number): void {
  if (count === 0) return;
  ruling.tally(casualtiesTaken, unit, count);
  unit.change({ casualties: unit.casualties + count });
  const shaken = unit.shaken ? en` It is shaken.`.ru` Отряд потрясён.` : '';
  ruling.say(shakenRule, {
    by: unit,
    because: [
      ...unit.statsChangedBy('stamina'),
      ...ruling.ifChanged(shatteredAt, (times) => unit.casualties >= times * unit.stats.stamina),
    ],
    measurement: { of: 'casualties', value: count, scale: 'COUNT' },
    text: en`${unit} takes ${casualties(count)}, and has ${unit.casualties} against its stamina of ${unit.stats.stamina}.${shaken}`
      .ru`${unit}: ${casualties(count)}, всего ${unit.casualties} при стойкости ${unit.stats.stamina}.${shaken}`,
  });
}

export function dropExcess({ ruling }: Battle, unit: Unit): void {
  const { stamina } = unit.stats;
  if (excessOf(unit) === 0) return;
  if (!unit.onTable) {
    unit.change({ casualties: Math.min(unit.casualties, shatterLimit(ruling, unit)) });
    return;
  }
  unit.change({ casualties: stamina });
  ruling.say(shakenRule, {
    by: unit,
    text: en`The casualties of ${unit} are cut back to ${stamina}.`.ru`Потери ${unit} сокращаются до ${stamina}.`,
  });
}

export function removeCasualty({ ruling }: Battle, unit: Unit, rule: RuleEntry): void {
  const { shaken } = unit;
  unit.change({ casualties: unit.casualties - 1 });
  const steadied = shaken ? en` It is no longer shaken.`.ru` Отряд больше не потрясён.` : '';
  ruling.say(rule, {
    by: unit,
    text: en`${unit} sheds a casualty, and has ${unit.casualties}.${steadied}`
      .ru`${unit} снимает одну потерю, остаётся ${unit.casualties}.${steadied}`,
  });
}
