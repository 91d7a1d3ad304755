import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import { riskCommander } from './risk.js';
import { appointSuccessor, escape } from './succession.js';

/**
 * For when a round or volley has had all its tests and forced moves, so that nobody flees to a unit, or appears beside
 * one, that is about to go. Those `killed` in it are replaced, and any with a lost unit run their risk and flee.
 */
export function regroupCommanders(battle: Battle, killed: readonly Commander[] = []): void {
  for (const commander of killed) appointSuccessor(battle, commander);
  const stranded = battle.commanders.filter(({ data }) => battle.findUnit(data.joined)?.state === 'DESTROYED');
  for (const commander of stranded) {
    if (!commander.onTable) continue;
    if (riskCommander(battle, commander, 'unitLost')) appointSuccessor(battle, commander);
    else escape(battle, commander);
  }
}
