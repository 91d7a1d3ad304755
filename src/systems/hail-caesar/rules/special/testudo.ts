import { present } from '../../../../engine/collections.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { shootingDice } from '../formations/dice-limits.js';
import { isShot } from '../general/attack.js';
import { modifier, MODIFIES } from '../general/modifiers.js';
import { formWhereItStands } from '../general/troop-types.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('testudo', 'SOURCED', {
  title: en`Testudo`.ru`Черепаха`,
  statement: en`In this formation it has a free move, saves at +2 against missiles, shows them its front on every side, and does not shoot. In melee it becomes a battle line. By our reading, heavy infantry are thus harder to hit from any side.`
    .ru`В этой формации у отряда есть свободное движение, +2 к спасброску от стрельбы и фронт со всех сторон, но сам он не стреляет. В рукопашной становится боевой линией. В нашем прочтении по тяжёлой пехоте поэтому труднее попасть с любой стороны.`,
});

const roofed = modifier(rule, 'testudo-save', 2, MODIFIES.save);

export const testudo: SpecialRule = { rule, grantsFormation: 'TESTUDO' };

export const testudoFormation: SpecialRule = {
  rule,
  freeMove: () => true,
  shootingDice: shootingDice(rule, 0),
  frontAllRoundToMissiles: true,
  ownSave: (attack) => isShot(attack) && roofed,
  onContact: (battle, unit) => {
    const { formations } = unit.troop.row;
    const formation = formations.includes('BATTLE_LINE') ? 'BATTLE_LINE' : present(formations[0]);
    formWhereItStands(battle, unit, formation);
    const text =
      formation === 'BATTLE_LINE'
        ? en`${unit} opens from testudo into battle line.`.ru`${unit} перестраивается из черепахи в боевую линию.`
        : en`${unit} opens from testudo into its usual formation.`
            .ru`${unit} перестраивается из черепахи в свою обычную формацию.`;
    battle.ruling.say(rule, { by: unit, text });
  },
};
