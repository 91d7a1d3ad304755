import { integer, oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { shootingDice } from '../formations/dice-limits.js';
import { modifier, waivedBy } from '../general/modifiers.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('wedge', 'UNVERIFIED', {
  title: en`Wedge`.ru`Клин`,
  statement: en`In this formation it has a free move, saves at +1, has no flanks, shoots one die, and neither gives nor gets support. A beaten enemy at its point may not hold, and it may then sweep on for up to three moves.`
    .ru`В этой формации у отряда есть свободное движение и +1 к спасброску, нет флангов, он стреляет одним кубиком, не поддерживает и не получает поддержки. Побеждённый враг перед остриём не может устоять, после чего клин делает до трёх движений вперёд.`,
});

const bonusGoesTo = rule.setting('wedge-bonus', oneOf(['OWN_SAVE', 'ENEMY_TO_HIT']), {
  default: 'OWN_SAVE',
  description: en`Its +1 against all attacks is to its own saves, or to the enemy's rolls to hit.`
    .ru`Его +1 от всех атак идёт к своим спасброскам либо к броскам врага на попадание.`,
});

const bonus = modifier(rule, 'wedge-modifier', 1, en`The size of that bonus.`.ru`Величина этого бонуса.`);

const pushed = rule.setting('wedge-pushes', oneOf(['BEATEN_ENEMY', 'ANY_ENEMY']), {
  default: 'BEATEN_ENEMY',
  description: en`Who must give ground at its point.`.ru`Кто обязан сдать позицию перед остриём.`,
});

export const wedge: SpecialRule = { rule, grantsFormation: 'WEDGE' };

export const wedgeFormation: SpecialRule = {
  rule,
  freeMove: () => true,
  noFlanks: true,
  frontAllRoundToMissiles: true,
  shootingDice: shootingDice(rule, 1, 'SOURCED'),
  ownSave: ({ battle }) => (battle.ruling.setting(bonusGoesTo) === 'OWN_SAVE' ? bonus : waivedBy(bonus, bonusGoesTo)),
  enemyToHit: ({ battle }) =>
    battle.ruling.setting(bonusGoesTo) === 'ENEMY_TO_HIT' && { ...bonus, chosenBy: bonusGoesTo },
  supportedBy: {},
  supports: () => false,
  pushes: (ruling, won) => (won || ruling.setting(pushed) === 'ANY_ENEMY') && pushed,
  sweepingMoves: rule.setting('wedge-sweeping-moves', integer(1, 6), {
    default: 3,
    basis: 'SOURCED',
    description: en`The most moves in its sweeping advance.`.ru`Наибольшее число движений в его прорыве.`,
  }),
};
