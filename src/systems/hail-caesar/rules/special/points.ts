import type { Cause } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { Impact } from './special-rule.js';

const rule = book.rule('spear-points', 'UNVERIFIED', {
  title: en`Where spears and pikes count`.ru`Где действуют копья и пики`,
  statement: en`Long spears and pikes count against a charge on the front of a unit that is neither in column nor in open order.`
    .ru`Длинные копья и пики действуют против атаки во фронт отряда, который не в колонне и не в открытой формации.`,
});

const allRound = rule.setting('spear-points-all-round', flag(), {
  default: false,
  description: en`They count against a charge on a flank or the rear too.`
    .ru`Они действуют и против атаки во фланг или тыл.`,
});

export const meetsPoints = ({ battle, defender, headOn, charged }: Impact): boolean =>
  charged && (headOn || battle.ruling.setting(allRound)) && !defender.openOrder && defender.formation !== 'COLUMN';

/** Credits the house rule that lets them count where they would not. */
export const pointsCredit = (impact: Impact): Cause[] =>
  !impact.headOn && meetsPoints(impact) && (impact.defender.has('PIKES') || impact.defender.has('LONG_SPEARS'))
    ? [allRound]
    : [];
