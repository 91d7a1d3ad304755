import { declareAdvance } from '../../../engine/advance.js';
import { unique } from '../../../engine/collections.js';
import { reject } from '../../../engine/schema/bad-input.js';
import { field, id, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { TurnSchema } from '../model/board.js';
import { PhaseChoice } from '../model/ship.js';
import { runEndPhase } from '../rules/end/end-phase.js';
import { advance as advanceTurn } from '../rules/turn/advancing.js';
import { enterStage, objectAgain, requirePhase } from '../rules/turn/sequence.js';
import { action } from './action.js';

export const endPhase = action('end-phase', {
  summary: en`Fight any boarding actions left, make repairs, burn, and clear blast markers.`
    .ru`Разыграть оставшиеся абордажи, провести ремонт, учесть пожары и снять бласт-маркеры.`,
  input: { side: optional(id(), 'Whose End Phase it is. Required on a board with no `turn`.') },
  outcome: { removed: field(output.list(output.text()), 'The ids of the blast markers removed.') },
  resolve: (battle, action) => {
    const named =
      action.side ??
      battle.turn?.activeSide ??
      reject('/action/side', 'Say whose End Phase it is, or give the board a "turn".');
    const side = battle.side(named, '/action/side');
    if (battle.turn?.stage === 'REPAIRED') objectAgain(battle, { side }, en`repairs`.ru`ремонт`);
    enterStage(battle, { side }, 'REPAIRED');
    battle.ruling.proceed();
    return { removed: runEndPhase(battle, side) };
  },
});

export const advance = declareAdvance(action, {
  phases: PhaseChoice,
  turn: TurnSchema,
  inPlay: 'Those with a ship still fighting.',
  requirePhase,
  advance: advanceTurn,
  sidesInPlay: ({ ships }) => unique(ships.filter(({ fighting }) => fighting).map(({ side }) => side)),
});
