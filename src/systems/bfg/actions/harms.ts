/** What the odds of every action give. */
import { harm } from '../../../engine/measures.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import type { Effect } from '../battle/effects.js';
import type { Ship } from '../battle/ship.js';

function becameCrippled({ unit, damage }: Effect, battle: Battle): boolean {
  const ship = battle.findShip(unit);
  return ship !== undefined && ship.crippled && !ship.isCrippledAt(ship.damage - damage);
}

export const HARMS = [
  harm('damage', en`Damage taken`.ru`Полученные повреждения`, ({ damage }: Effect) => damage),
  harm('criticals', en`Critical hits taken`.ru`Критические повреждения`, ({ criticals }: Effect) => criticals.length),
  harm('crippled', en`Becomes crippled, or worse`.ru`Искалечен или хуже`, becameCrippled),
  harm(
    'destroyed',
    en`Destroyed, or left a hulk`.ru`Уничтожен или стал остовом`,
    ({ state }: Effect) => state !== 'IN_PLAY' && state !== 'OFF_TABLE',
  ),
];

/** The ships with these ids, and those of squadrons with these names. */
export const shipsNamed = ({ ships }: Battle, ...names: (string | undefined)[]): Ship[] =>
  ships.filter(({ id, data }) => names.includes(id) || (data.squadron !== undefined && names.includes(data.squadron)));
