import { integer, oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('phalanx', 'SOURCED', {
  title: en`Phalanx`.ru`Фаланга`,
  statement: en`Until it is shaken, a defeat by 1 or 2 counts as a draw. By our reading, this round's casualties count towards shaken.`
    .ru`Пока отряд не потрясён, поражение с разницей 1 или 2 считается ничьей. В нашем прочтении учитываются и потери этого раунда.`,
});

const effect = rule.setting('phalanx-effect', oneOf(['NARROW_DEFEAT_DRAWS', 'FEWER_CASUALTIES_IN_DRAW']), {
  default: 'NARROW_DEFEAT_DRAWS',
  description: en`A narrow defeat is a draw; or in a draw it takes fewer casualties.`
    .ru`Поражение с малой разницей считается ничьей; либо при ничьей отряд несёт меньше потерь.`,
});

const margin = rule.setting('phalanx-margin', integer(0, 20), {
  default: 2,
  description: en`The defeat that it shrugs off, or the casualties that it is spared.`
    .ru`Разница, которую отряд выдерживает, или число снятых потерь.`,
});

const because = [effect, margin];

export const phalanx: SpecialRule = {
  rule,
  countsAsDraw: (ruling, unit, lostBy) => {
    const most = ruling.setting(effect) === 'NARROW_DEFEAT_DRAWS' ? ruling.setting(margin) : 0;
    if (lostBy <= most && !unit.shaken) return because;
    // Where a player would expect the draw, say why there is none.
    if (lostBy > Math.max(most, margin.default)) return false;
    ruling.say(rule, {
      by: unit,
      because: unit.shaken ? [] : because,
      text: unit.shaken
        ? en`${unit} is shaken, so its defeat by ${lostBy} stands (${rule.title}).`
            .ru`${unit} потрясён, поэтому поражение с разницей ${lostBy} остаётся в силе (${rule.title}).`
        : en`The defeat of ${unit} by ${lostBy} stands (${rule.title}).`
            .ru`Поражение ${unit} с разницей ${lostBy} остаётся в силе (${rule.title}).`,
    });
    return false;
  },
  sparedInDraw: (ruling) =>
    ruling.setting(effect) === 'FEWER_CASUALTIES_IN_DRAW' && { count: ruling.setting(margin), because },
};
