import { actionsOf } from '../../../engine/actions.js';
import type { Battle } from '../battle/battle.js';
import { Effects, effectsOf } from '../battle/effects.js';
import { settlePanic } from '../rules/psychology/panic.js';
import { HARMS } from './harms.js';

/** Declares an action of this game. Every one ends with its Panic Tests taken. */
export const action = actionsOf(
  'NinthAge',
  Effects,
  (battle: Battle) => {
    settlePanic(battle);
    return effectsOf(battle);
  },
  HARMS,
);
