import type { TOptional, TUnsafe } from '@sinclair/typebox';
import type { ActionMaker } from './actions.js';
import type { Ruling } from './ruling/ruling.js';
import { reject } from './schema/bad-input.js';
import { field, optional, output, type TObject } from './schema/builders.js';
import type { ActionDeclaration } from './system.js';
import { en } from './text/phrase.js';
import type { Sequence, Turn } from './turns.js';

interface Advancing<G, Phase extends string, T> {
  readonly phases: TUnsafe<Phase>;
  readonly turn: TObject;
  /** Says which sides count as in play. */
  readonly inPlay: string;
  readonly requirePhase: Sequence<Phase>['requirePhase'];
  readonly advance: (game: G, turn: T) => T;
  readonly sidesInPlay: (game: G) => string[];
}

/** Declares `advance`, which every game has in the same form. */
export function declareAdvance<
  Phase extends string,
  T extends Turn<Phase> & Record<string, unknown>,
  G extends { readonly ruling: Ruling; readonly turn: T | undefined },
>(action: ActionMaker<G>, game: Advancing<G, Phase, T>): ActionDeclaration<G> {
  const from: TOptional<TUnsafe<string>> = optional(game.phases, 'If given, the action is refused in any other phase.');
  return action('advance', {
    summary: en`End the phase, doing whatever is still compulsory in it, and begin the next.`
      .ru`Завершить фазу, выполнив всё, что в ней ещё обязательно, и начать следующую.`,
    input: { from },
    outcome: {
      turn: game.turn,
      sidesInPlay: field(output.list(output.text()), `${game.inPlay} Fewer than two ends the battle.`),
    },
    resolve: (battle, input) => {
      const current = battle.turn ?? reject('/board/turn', 'A board needs a "turn" to advance.');
      if (input.from) game.requirePhase(battle, { side: current.activeSide }, input.from as Phase);
      const turn = game.advance(battle, current);
      return { turn, sidesInPlay: game.sidesInPlay(battle) };
    },
  });
}
