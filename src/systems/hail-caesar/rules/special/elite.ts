import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { declareCheck } from '../general/checks.js';
import { isEngaged } from '../general/contact.js';
import { regainOrder } from '../general/disorder.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('elite', 'SOURCED', {
  title: en`Elite`.ru`Элита`,
  statement: en`As its Command Phase begins, it sheds disorder on 4+. That it must not be engaged is unverified.`
    .ru`В начале своей фазы командования отряд снимает беспорядок на 4+. Запрет для связанных боем не проверен.`,
});

const recovers = declareCheck(rule, 'elite-recovery', 4, en`To shed disorder early.`.ru`Снять беспорядок досрочно.`);

const inMelee = rule.setting('elite-recovers-in-melee', flag(), {
  default: false,
  basis: 'UNVERIFIED',
  description: en`It rolls even when it is engaged.`.ru`Отряд бросает кубик, даже если связан боем.`,
});

export const elite: SpecialRule = {
  rule,
  asCommandBegins: (battle, unit) => {
    if (!unit.disordered) return;
    const engaged = isEngaged(battle, unit);
    if (engaged && !battle.ruling.setting(inMelee)) {
      const text = en`${unit} is Elite, but cannot regain its order in melee.`
        .ru`${unit} (Элита) не может восстановить порядок в рукопашной.`;
      battle.ruling.say(rule, { by: unit, text });
      return;
    }
    const text = en`${unit} is Elite, and tries to regain its order`.ru`${unit} (Элита) пытается восстановить порядок`;
    if (recovers(battle, unit, text)) regainOrder(battle, unit, rule, engaged ? [inMelee] : []);
  },
};
