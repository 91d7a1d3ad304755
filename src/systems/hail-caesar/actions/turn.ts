import { declareAdvance } from '../../../engine/advance.js';
import { reject, unknownName } from '../../../engine/schema/bad-input.js';
import { field, id, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import { ArmySchema, PhaseChoice, TurnSchema } from '../model/board.js';
import { checkArmies } from '../rules/morale/divisions.js';
import { advanceTurn } from '../rules/turn/advancing.js';
import { phaseOf, requirePhase, sequenceRule } from '../rules/turn/sequence.js';
import { action } from './action.js';

const UNBROKEN = 'Those whose army is not broken.';

const unbroken = (battle: Battle): string[] =>
  battle.sides.filter((side) => !battle.army(side).broken && battle.unitsOf(side).length > 0);

export const advanceAction = declareAdvance(action, {
  phases: PhaseChoice,
  turn: field(TurnSchema, 'The same phase, if a winner of a combat fought here has chosen to `reform`.'),
  inPlay: UNBROKEN,
  requirePhase,
  advance: advanceTurn,
  sidesInPlay: unbroken,
});

export const checkDivisionsAction = action('check-divisions', {
  summary: en`Find the broken divisions and armies. With a turn, \`advance\` does this as each turn begins.`
    .ru`Определить разбитые дивизии и армии. При наличии хода это делает \`advance\` в начале каждого хода.`,
  input: { side: optional(id(), 'Absent: both.') },
  outcome: { armies: output.list(ArmySchema), sidesInPlay: field(output.list(output.text()), UNBROKEN) },
  resolve: (battle, { side }) => {
    const { turn, ruling, sides } = battle;
    if (side !== undefined && !sides.includes(side)) reject('/action/side', unknownName('side', side, sides));
    if (turn && (turn.stage || phaseOf(turn) !== 'COMMAND')) {
      const text = en`Divisions are checked only as a turn begins.`.ru`Дивизии проверяются только в начале хода.`;
      ruling.forbid(sequenceRule, 'TOO_LATE', { by: { side: turn.activeSide }, text });
    }
    return { armies: checkArmies(battle, side), sidesInPlay: unbroken(battle) };
  },
});
