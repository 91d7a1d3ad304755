import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';

export const shakenRule = book.rule('shaken', 'SOURCED', {
  title: en`Shaken`.ru`Потрясение`,
  statement: en`A Shaken model cannot shoot, and its unit cannot charge, pursue, overrun, move or reform. It may still reform in or after a combat.`
    .ru`Потрясённая модель не стреляет, а её отряд не нападает, не преследует, не прорывается, не двигается и не перестраивается. Перестроения в бою и после боя разрешены.`,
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

/** A unit's state is that of all its models, but for a Character that has walked in since, and those that ignore Fear. */
export function isShakenIn(unit: Unit, piece: Unit): boolean {
  const { shaken, afraid } = unit.data;
  if (piece.data.shaken || (shaken && !piece.did('MOVE'))) return true;
  return afraid === true && !piece.trait('ignoresFear');
}

export const hasShakenModels = (unit: Unit): boolean => unit.members.some((piece) => isShakenIn(unit, piece));

export const SHAKEN = en`it is Shaken`.ru`он потрясён`;

/** What keeps a unit from charging, moving and shooting alike. */
export function whyHeld(battle: Battle, unit: Unit, shaken = hasShakenModels(unit)): Phrase | undefined {
  if (unit.fleeing) return en`it is fleeing`.ru`он бежит`;
  if (shaken) return SHAKEN;
  return isEngaged(battle, unit) ? en`it is engaged in combat`.ru`он связан боем` : undefined;
}
