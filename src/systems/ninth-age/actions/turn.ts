import { unique } from '../../../engine/collections.js';
import { reject } from '../../../engine/schema/bad-input.js';
import { field, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { PhaseChoice, TurnSchema } from '../model/board.js';
import { advanceTurn } from '../rules/turn/advancing.js';
import { requirePhase } from '../rules/turn/sequence.js';
import { action } from './action.js';

export const advanceAction = action('advance', {
  summary: en`End the phase, doing whatever is still compulsory in it, and begin the next.`
    .ru`Завершить фазу, выполнив всё, что в ней ещё обязательно, и начать следующую.`,
  input: { from: optional(PhaseChoice, 'If given, the action is refused in any other phase.') },
  outcome: {
    turn: TurnSchema,
    sidesInPlay: field(
      output.list(output.text()),
      'Those with a unit that is not destroyed. Fewer than two ends the battle.',
    ),
  },
  resolve: (battle, { from }) => {
    const current = battle.turn ?? reject('/board/turn', 'A board needs a "turn" to advance.');
    if (from) requirePhase(battle, { side: current.activeSide }, from);
    const turn = advanceTurn(battle, current);
    return {
      turn,
      sidesInPlay: unique(battle.pieces.filter(({ state }) => state !== 'DESTROYED').map(({ side }) => side)),
    };
  },
});
