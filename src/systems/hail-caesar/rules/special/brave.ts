import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { removeCasualty } from '../general/casualties.js';
import { declareCheck } from '../general/checks.js';
import { Inches, isWithin, reachOf } from '../general/distances.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('brave', 'SOURCED', {
  title: en`Brave`.ru`Отвага`,
  statement: en`As its Command Phase ends, a shaken unit with no enemy within 12" sheds a casualty on 4+.`
    .ru`В конце своей фазы командования потрясённый отряд снимает одну потерю на 4+, если в пределах 12" нет врага.`,
});

const safeBeyond = rule.setting('brave-distance', Inches, {
  default: 12,
  description: en`No enemy may be within this.`.ru`В этих пределах не должно быть врага.`,
});

const recovers = declareCheck(rule, 'brave-recovery', 4, en`To shed a casualty.`.ru`Снять одну потерю.`);

export const brave: SpecialRule = {
  rule,
  asCommandEnds: (battle, unit) => {
    const { length } = reachOf(battle.ruling, safeBeyond);
    if (!unit.shaken || battle.enemiesOf(unit).some((enemy) => isWithin(unit, enemy, length))) return;
    if (recovers(battle, unit, en`${unit} is Brave, and tries to recover`.ru`${unit} (Отвага) пытается оправиться`)) {
      removeCasualty(battle, unit, rule);
    }
  },
};
