import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';

export const inMeleeRule = book.rule('commander-in-melee', 'OUR_READING', {
  title: en`A commander in melee`.ru`Командир в рукопашной`,
  statement: en`A commander whose unit is engaged does not leave it, and gives no orders, except to bring it out by Feigned Flight.`
    .ru`Командир, чей отряд связан боем, не покидает его и не отдаёт приказов, кроме приказа самому этому отряду выйти из боя по правилу «Бегство из боя».`,
});

/** The unit that he is with, if it is engaged. */
export function unitInMelee(battle: Battle, commander: Commander): Unit | undefined {
  const unit = battle.findUnit(commander.data.joined);
  return unit && isEngaged(battle, unit) ? unit : undefined;
}
