import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';
import { regainOrder } from '../general/disorder.js';

const recoveryRule = book.rule('recovery', 'UNVERIFIED', {
  title: en`Recovering from disorder`.ru`Выход из беспорядка`,
  statement: en`At the end of its own turn a unit sheds disorder, unless it is engaged or became disordered in that turn.`
    .ru`В конце своего хода отряд снимает беспорядок, если не связан боем и не получил его в этом же ходу.`,
});

const freshDisorderLasts = recoveryRule.setting('fresh-disorder-lasts', flag(), {
  default: true,
  description: en`Disorder from a unit's own turn lasts until the end of its next.`
    .ru`Беспорядок, полученный в свой ход, держится до конца следующего своего хода.`,
});

const ENGAGED = en`it is engaged`.ru`он связан боем`;
const FRESH = en`it became so in this turn`.ru`беспорядок получен в этом ходу`;

export function recover(battle: Battle, unit: Unit): void {
  if (!unit.disordered) return;
  const { ruling } = battle;
  const fresh = unit.did('DISORDERED');
  const hindrance = isEngaged(battle, unit) ? ENGAGED : fresh && ruling.setting(freshDisorderLasts) && FRESH;
  if (hindrance) {
    const text = en`${unit} stays disordered, since ${hindrance}.`.ru`${unit} остаётся в беспорядке: ${hindrance}.`;
    ruling.say(recoveryRule, { by: unit, text });
  } else if (unit.trait('regainsOrder')?.value(battle, unit) ?? true) {
    regainOrder(battle, unit, recoveryRule, fresh ? [freshDisorderLasts] : []);
  }
}
