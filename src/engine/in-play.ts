import type { Rule, Rulebook } from './rulebook/rulebook.js';
import type { Ruling } from './ruling/ruling.js';
import { en } from './text/phrase.js';

interface Party {
  readonly id: string;
  readonly side: string;
  readonly state: string;
}

interface InPlay {
  readonly inPlayRule: Rule;
  readonly requireInPlay: (game: { readonly ruling: Ruling }, piece: Party) => void;
  readonly requireEnemy: (
    game: { readonly ruling: Ruling },
    attacker: Party,
    target: Party & { readonly onTable: boolean },
    friendsToo?: boolean,
  ) => void;
}

/** Enters the rule that every game has in one game's book. */
export function declareInPlay(book: Rulebook): InPlay {
  const inPlayRule = book.rule('in-play', 'SOURCED', {
    title: en`Who may act`.ru`Кто может действовать`,
    statement: en`Only a piece in play acts, and it attacks only enemies that are on the table.`
      .ru`Действует только фигура в игре, и атакует она только врагов, стоящих на столе.`,
  });
  return {
    inPlayRule,
    requireInPlay: ({ ruling }, piece) => {
      if (piece.state === 'IN_PLAY') return;
      ruling.forbid(inPlayRule, 'NOT_IN_PLAY', {
        by: piece,
        text: en`${piece} is out of action (${piece.state}).`.ru`${piece} выведен из боя (${piece.state}).`,
      });
    },
    requireEnemy: ({ ruling }, attacker, target, friendsToo = false) => {
      if (!target.onTable) {
        ruling.forbid(inPlayRule, 'TARGET_NOT_ON_TABLE', {
          by: attacker,
          text: en`${target} is no longer on the table.`.ru`${target} уже не на столе.`,
        });
      }
      if (target.side !== attacker.side || friendsToo) return;
      ruling.forbid(inPlayRule, 'FRIENDLY_TARGET', {
        by: attacker,
        text: en`${target} is on the same side as ${attacker}.`.ru`${target} на той же стороне, что и ${attacker}.`,
      });
    },
  };
}
