/** What the odds of every action give. */
import { harm } from '../../../engine/measures.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import type { Effect } from '../battle/effects.js';
import type { Ship } from '../battle/ship.js';

/** A piece that was a hulk already is lost only when nothing is left of it. */
function wasLost({ unit, state }: Effect, battle: Battle): boolean {
  if (state === 'DESTROYED' || state === 'LOST_IN_WARP') return true;
  const ship = battle.findShip(unit);
  return ship !== undefined && ship.isHulk && (ship.before.state ?? 'IN_PLAY') === 'IN_PLAY';
}

function becameCrippled(effect: Effect, battle: Battle): boolean {
  const ship = battle.findShip(effect.unit);
  if (!ship) return false;
  return wasLost(effect, battle) || (ship.crippled && !ship.isCrippledAt(ship.damage - effect.damage));
}

export const HARMS = [
  harm('damage', en`Damage taken`.ru`Полученные повреждения`, ({ damage }: Effect) => damage),
  harm('criticals', en`Critical hits taken`.ru`Критические повреждения`, ({ criticals }: Effect) => criticals.length),
  harm('crippled', en`Becomes crippled, or worse`.ru`Искалечен или хуже`, becameCrippled),
  harm('destroyed', en`Destroyed, or left a hulk`.ru`Уничтожен или стал остовом`, wasLost),
];

/** The ships with these ids, and those of squadrons with these names. */
export const shipsNamed = ({ ships }: Battle, ...names: (string | undefined)[]): Ship[] =>
  ships.filter(({ id, data }) => names.includes(id) || (data.squadron !== undefined && names.includes(data.squadron)));
