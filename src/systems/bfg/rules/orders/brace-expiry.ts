import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import type { Phase } from '../../model/vocabulary.js';
import { braceRule } from './brace.js';

const ENDINGS = ['NEXT_TURN', 'NEXT_SHOOTING_PHASE', 'SHOOTING_PHASE_OF_NEXT_TURN'] as const;

const braceEnds = braceRule.setting('brace-ends', oneOf(ENDINGS), {
  default: 'NEXT_TURN',
  description: en`With the end of what a Brace ends. The last two differ for a ship that braces in its own Movement Phase: NEXT_SHOOTING_PHASE frees it in that same turn.`
    .ru`С концом чего истекает приказ. Два последних значения различаются для корабля, приготовившегося в своей фазе движения: NEXT_SHOOTING_PHASE освобождает его в тот же ход.`,
});

function expires({ thisTurn: { bracedIn } }: Ship, phase: Phase, ending: (typeof ENDINGS)[number]): boolean {
  if (ending === 'NEXT_TURN') return phase === 'END' && !bracedIn;
  return phase === 'SHOOTING' && (!bracedIn || (bracedIn === 'MOVEMENT' && ending === 'NEXT_SHOOTING_PHASE'));
}

/** Called as each of a side's own phases ends. */
export function expireBrace({ ruling, ships }: Battle, side: string, phase: Phase): void {
  for (const ship of ships) {
    if (ship.side !== side || !ship.braced || !expires(ship, phase, ruling.setting(braceEnds))) continue;
    // A ship with sails has a second move to come, which the replaced order still governs.
    const sailsAgain = phase === 'SHOOTING' && ship.trait('sails') !== undefined;
    ship.change({ order: undefined, replacedOrder: sailsAgain ? ship.data.replacedOrder : undefined });
    ruling.say(braceRule, {
      by: ship,
      because: [braceEnds],
      text: en`${ship} is no longer braced.`.ru`${ship} больше не готов к удару.`,
    });
  }
}
