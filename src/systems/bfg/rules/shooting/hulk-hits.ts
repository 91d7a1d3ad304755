import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { catastrophicRule, hulkRolls } from '../damage/catastrophic.js';
import { unitOf } from '../general/squadrons.js';

/** Whether hits count, which they do not on a hulk that has rolled for this attacker already. Records it if so. */
export function hitsCount(battle: Battle, firer: Ship, target: Ship): boolean {
  if (!target.isHulk) return true;
  const unit = unitOf(battle, firer);
  if (!unit.ships.some(({ thisTurn }) => thisTurn.hulksHit?.includes(target.id))) {
    firer.remember({ hulksHit: [...(firer.thisTurn.hulksHit ?? []), target.id] });
    return true;
  }
  const again = battle.ruling.setting(hulkRolls) === 'PER_DAMAGE';
  const yet = again ? en`, but rolls for new damage too`.ru`, но бросает и за новый урон` : '';
  battle.ruling.say(catastrophicRule, {
    by: target,
    because: [hulkRolls],
    text: en`${target} has already rolled for the fire of ${unit}${yet}.`
      .ru`${target} уже бросал за огонь ${unit}${yet}.`,
  });
  return again;
}
