import { exceeds } from '../../../../engine/geometry/precision.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { removeCasualty } from '../general/casualties.js';
import { declareCheck } from '../general/checks.js';
import { apart, Inches, nearestOf, reachOf } from '../general/distances.js';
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

function isOutOfDanger(battle: Battle, unit: Unit): boolean {
  const enemy = nearestOf(battle.enemiesOf(unit), unit);
  if (!enemy) return true;
  const [away, { length, because }] = [apart(unit, enemy), reachOf(battle.ruling, safeBeyond)];
  const safe = exceeds(away, length);
  battle.ruling.say(rule, {
    by: unit,
    target: enemy,
    because,
    measurement: measured('distance', away),
    text: safe
      ? en`${unit} has no enemy within ${inches(length)}: the nearest is ${inches(away)} off.`
          .ru`В пределах ${inches(length)} от ${unit} врагов нет: до ближайшего ${inches(away)}.`
      : en`${unit} is Brave, but cannot recover: ${enemy} is ${inches(away)} off, and so within ${inches(length)}.`
          .ru`${unit} (Отвага) не может оправиться: до ${enemy} ${inches(away)}, то есть не больше ${inches(length)}.`,
  });
  return safe;
}

export const brave: SpecialRule = {
  rule,
  asCommandEnds: (battle, unit) => {
    if (!unit.shaken || !isOutOfDanger(battle, unit)) return;
    if (recovers(battle, unit, en`${unit} is Brave, and tries to recover`.ru`${unit} (Отвага) пытается оправиться`)) {
      removeCasualty(battle, unit, rule);
    }
  },
};
