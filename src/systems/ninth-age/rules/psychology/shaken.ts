import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';

export const shakenRule = book.rule('shaken', 'SOURCED', {
  title: en`Shaken`.ru`Потрясение`,
  statement: en`A Shaken unit cannot charge, pursue, overrun, move, reform or shoot. It may still reform in or after a combat.`
    .ru`Потрясённый отряд не нападает, не преследует, не прорывается, не двигается, не перестраивается и не стреляет. Перестроения в бою и после боя разрешены.`,
});

/** Until the end of this Player Turn, and so many more. */
export function shake({ ruling }: Battle, unit: Unit, turns = 0): void {
  unit.change(turns > (unit.data.shakenTurns ?? 0) ? { shaken: true, shakenTurns: turns } : { shaken: true });
  ruling.say(shakenRule, {
    by: unit,
    text:
      turns === 0
        ? en`${unit} is Shaken until this Player Turn ends.`.ru`${unit} потрясён до конца этого хода игрока.`
        : en`${unit} is Shaken for this Player Turn and ${turns} more.`
            .ru`${unit} потрясён на этот ход игрока и ещё на ${turns}.`,
  });
}

/** What keeps a unit from charging, moving and shooting alike. */
export function whyHeld(battle: Battle, unit: Unit): Phrase | undefined {
  if (unit.fleeing) return en`it is fleeing`.ru`он бежит`;
  if (unit.shaken) return en`it is Shaken`.ru`он потрясён`;
  return isEngaged(battle, unit) ? en`it is engaged in combat`.ru`он связан боем` : undefined;
}
