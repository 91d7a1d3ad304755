import { actionsOf } from '../../../engine/actions.js';
import type { Battle } from '../battle/battle.js';
import { Effects, effectsOf } from '../battle/effects.js';
import { settleWrecks } from '../rules/damage/catastrophic.js';
import { HARMS } from './harms.js';

/** Declares an action of this game. Every one ends with its wrecks settled. */
export const action = actionsOf(
  'Bfg',
  Effects,
  (battle: Battle) => {
    settleWrecks(battle);
    return effectsOf(battle);
  },
  HARMS,
);
