import { field, model, output, type Static } from '../../../engine/schema/builders.js';
import { CriticalChoice, StateChoice } from '../model/ship.js';
import type { Battle } from './battle.js';

const Effect = model('BfgEffect', 'What an action did to one piece.', {
  unit: output.text(),
  damage: field(output.integer(), 'Taken in this action.'),
  criticals: field(output.list(CriticalChoice), 'Taken in this action, including those that leave no lasting mark.'),
  state: StateChoice,
});

export type Effect = Static<typeof Effect>;

export const Effects = field(output.list(Effect), 'Each piece that was damaged, or whose state changed.');

export function effectsOf({ ships, ordnance }: Battle): Effect[] {
  const effects: Effect[] = [];
  for (const ship of ships) {
    if (ship.data === ship.before && ship.criticalsTaken.length === 0) continue;
    const { before, state, criticalsTaken: criticals } = ship;
    const damage = ship.damage - (before.damage ?? 0);
    if (damage > 0 || criticals.length > 0 || state !== (before.state ?? 'IN_PLAY')) {
      effects.push({ unit: ship.id, damage, criticals, state });
    }
  }
  for (const { id, state, before } of ordnance) {
    if (state !== (before.state ?? 'IN_PLAY')) effects.push({ unit: id, damage: 0, criticals: [], state });
  }
  return effects;
}
