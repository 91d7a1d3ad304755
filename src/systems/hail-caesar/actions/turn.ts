import { reject, unknownName } from '../../../engine/schema/bad-input.js';
import { field, id, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import { ArmySchema, PhaseChoice, TurnSchema } from '../model/board.js';
import { checkArmies } from '../rules/morale/divisions.js';
import { advanceTurn } from '../rules/turn/advancing.js';
import { phaseOf, requirePhase, sequenceRule } from '../rules/turn/sequence.js';
import { action } from './action.js';

const sidesInPlay = field(
  output.list(output.text()),
  'Those whose army is not broken. Fewer than two ends the battle.',
);

const unbroken = (battle: Battle): string[] =>
  battle.sides.filter((side) => !battle.army(side).broken && battle.unitsOf(side).length > 0);

export const advanceAction = action('advance', {
  summary: en`End the phase, doing whatever is still compulsory in it, and begin the next.`
    .ru`Завершить фазу, выполнив всё, что в ней ещё обязательно, и начать следующую.`,
  input: { from: optional(PhaseChoice, 'If given, the action is refused in any other phase.') },
  outcome: {
    turn: field(TurnSchema, 'The same phase, if a winner of a combat fought here has chosen to `reform`.'),
    sidesInPlay,
  },
  resolve: (battle, { from }) => {
    const current = battle.turn ?? reject('/board/turn', 'A board needs a "turn" to advance.');
    if (from) requirePhase(battle, { side: current.activeSide }, from);
    const turn = advanceTurn(battle, current);
    return { turn, sidesInPlay: unbroken(battle) };
  },
});

export const checkDivisionsAction = action('check-divisions', {
  summary: en`Find the broken divisions and armies. With a turn, \`advance\` does this as each turn begins.`
    .ru`Определить разбитые дивизии и армии. При наличии хода это делает \`advance\` в начале каждого хода.`,
  input: { side: optional(id(), 'Absent: both.') },
  outcome: { armies: output.list(ArmySchema), sidesInPlay },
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
