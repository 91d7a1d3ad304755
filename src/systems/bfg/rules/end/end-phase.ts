import type { Battle } from '../../battle/battle.js';
import { settleWrecks } from '../damage/catastrophic.js';
import { burn, repair } from './damage-control.js';
import { clearMarkers } from './marker-removal.js';
import { fightOutstanding } from './outstanding-boardings.js';

/** Returns the ids of the blast markers removed. */
export function runEndPhase(battle: Battle, activeSide: string): string[] {
  // With no turn there is no record of what has been fought, so each round is asked for by name.
  if (battle.turn) fightOutstanding(battle, activeSide);
  const ships = battle.ships.toSorted((a, b) => Number(b.side === activeSide) - Number(a.side === activeSide));
  for (const ship of ships) repair(battle, ship);
  for (const ship of ships) burn(battle, ship, activeSide);
  settleWrecks(battle);
  return clearMarkers(battle, activeSide);
}
