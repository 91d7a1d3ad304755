import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { Impact, SpecialRule } from './special-rule.js';

const rule = book.rule('kontos', 'UNVERIFIED', {
  title: en`Kontos`.ru`Контос`,
  statement: en`When it charges or countercharges, it ignores long spears, and an enemy with neither kontos nor pikes loses its charge bonus.`
    .ru`В атаке и контратаке отряд игнорирует длинные копья, а враг без контосов и пик теряет бонус за атаку.`,
});

const cancels = rule.setting('kontos-cancels', oneOf(['CHARGE_BONUS', 'ALL_BONUSES']), {
  default: 'CHARGE_BONUS',
  description: en`The enemy loses its charge bonus, or its bonuses for winning and for high ground as well.`
    .ru`Враг теряет бонус за атаку либо ещё и бонусы за победу в прошлом раунде и за высоту.`,
});

const outreaches = ({ defender, charger, headOn }: Impact): boolean =>
  defender.charging && headOn && !charger.has('KONTOS') && !charger.has('PIKES');

export const kontos: SpecialRule = {
  rule,
  deniesChargeBonus: outreaches,
  deniesAllBonuses: (impact) =>
    impact.battle.ruling.setting(cancels) === 'ALL_BONUSES' && outreaches(impact) && cancels,
};
