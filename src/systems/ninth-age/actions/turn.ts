import { declareAdvance } from '../../../engine/advance.js';
import { unique } from '../../../engine/collections.js';
import { PhaseChoice, TurnSchema } from '../model/board.js';
import { advanceTurn } from '../rules/turn/advancing.js';
import { requirePhase } from '../rules/turn/sequence.js';
import { action } from './action.js';

export const advanceAction = declareAdvance(action, {
  phases: PhaseChoice,
  turn: TurnSchema,
  inPlay: 'Those with a unit that is not destroyed.',
  requirePhase,
  advance: advanceTurn,
  sidesInPlay: ({ pieces }) => unique(pieces.filter(({ state }) => state !== 'DESTROYED').map(({ side }) => side)),
});
