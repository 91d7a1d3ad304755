import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';

export const inPlayRule = book.rule('in-play', 'SOURCED', {
  title: en`Who may act`.ru`Кто может действовать`,
  statement: en`Only a piece in play acts, and it attacks only enemies that are on the table.`
    .ru`Действует только фигура в игре, и атакует она только врагов, стоящих на столе.`,
});

export function requireInPlay({ ruling }: Battle, piece: Ship | Ordnance): void {
  if (piece.state === 'IN_PLAY') return;
  ruling.forbid(inPlayRule, 'NOT_IN_PLAY', {
    by: piece,
    text: en`${piece} is out of action (${piece.state}).`.ru`${piece} выведен из боя (${piece.state}).`,
  });
}

export function requireEnemy({ ruling }: Battle, attacker: Ship, target: Ship | Ordnance): void {
  if (!target.onTable) {
    ruling.forbid(inPlayRule, 'TARGET_NOT_ON_TABLE', {
      by: attacker,
      text: en`${target} is no longer on the table.`.ru`${target} уже не на столе.`,
    });
  }
  const scuttling = !(target instanceof Ordnance) && target.isHulk && attacker.trait('scuttles') !== undefined;
  if (target.side !== attacker.side || scuttling) return;
  ruling.forbid(inPlayRule, 'FRIENDLY_TARGET', {
    by: attacker,
    text: en`${target} is on the same side as ${attacker}.`.ru`${target} на той же стороне, что и ${attacker}.`,
  });
}
