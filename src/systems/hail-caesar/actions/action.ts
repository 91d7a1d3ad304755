import { actionsOf } from '../../../engine/actions.js';
import type { Battle } from '../battle/battle.js';
import { Effects, effectsOf } from '../battle/effects.js';
import type { Unit } from '../battle/unit.js';
import { forgetCombatIfFree } from '../rules/general/contact.js';
import { HARMS } from './harms.js';

const isStirred = ({ data, before }: Unit): boolean =>
  data !== before && (data.x !== before.x || data.y !== before.y || data.state !== before.state);

/**
 * Declares an action of this game. After any that moved or removed a unit, those left free forget their combats, and
 * a winner that has since left its place may no longer re-form.
 */
export const action = actionsOf(
  'HailCaesar',
  Effects,
  (battle: Battle) => {
    const stirred = battle.units.filter(isStirred);
    for (const unit of stirred) if (unit.before.mayReform) unit.change({ mayReform: undefined });
    if (stirred.length > 0) for (const unit of battle.units) forgetCombatIfFree(battle, unit);
    return effectsOf(battle);
  },
  HARMS,
);
