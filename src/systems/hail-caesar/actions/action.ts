import { actionsOf } from '../../../engine/actions.js';
import type { Battle } from '../battle/battle.js';
import { Effects, effectsOf } from '../battle/effects.js';
import { forgetCombatIfFree } from '../rules/general/contact.js';

/** Declares an action of this game. After any that moved or removed a unit, those left free forget their combats. */
export const action = actionsOf('HailCaesar', Effects, (battle: Battle) => {
  const stirred = battle.units.some(
    ({ data, before }) => data.x !== before.x || data.y !== before.y || data.state !== before.state,
  );
  if (stirred) for (const unit of battle.units) forgetCombatIfFree(battle, unit);
  return effectsOf(battle);
});
