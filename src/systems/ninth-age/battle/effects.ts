import { field, flag, model, output, type Static } from '../../../engine/schema/builders.js';
import { StateChoice } from '../model/unit.js';
import type { Battle } from './battle.js';

const Effect = model('NinthAgeEffect', 'What an action did to one piece.', {
  unit: output.text(),
  damage: field(
    output.integer(),
    'Health Points lost in this action. A piece that is destroyed loses all that it had.',
  ),
  casualties: field(output.integer(), 'Models removed in this action.'),
  fleeing: field(flag(), 'It is broken or fleeing now.'),
  state: StateChoice,
});

export type Effect = Static<typeof Effect>;

export const Effects = field(output.list(Effect), 'Each piece that was hurt, fled or rallied, or whose state changed.');

export function effectsOf({ pieces }: Battle): Effect[] {
  const effects: Effect[] = [];
  for (const piece of pieces) {
    if (piece.data === piece.before) continue;
    const { before, state, fleeing } = piece;
    const { models = 1, damage: carried = 0, championDamage = 0 } = before;
    const damage = models * piece.stats.health - carried - championDamage - piece.ownHealth;
    const turned = fleeing !== Boolean(before.fleeing) || Boolean(before.broken) !== Boolean(piece.data.broken);
    if (damage > 0 || turned || state !== (before.state ?? 'IN_PLAY')) {
      effects.push({ unit: piece.id, damage, casualties: models - piece.models, fleeing, state });
    }
  }
  return effects;
}
