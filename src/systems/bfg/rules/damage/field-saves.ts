import type { Cause } from '../../../../engine/ruling/notes.js';
import { saves } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { blastMarkers, MADE_FOR } from '../../model/vocabulary.js';
import { shipFacts } from '../general/facts.js';
import { placeAgainst, placementRule } from '../general/marker-placement.js';
import { fieldRule } from '../special/fields.js';

const fieldSave = fieldRule.pool('holofield-save', {
  description: en`A holofield's or shadowfield's save, on 2+.`.ru`Спасбросок голополя или теневого поля на 2+.`,
  madeFor: MADE_FOR.victim,
  success: saves,
  facts: shipFacts,
});

export const hasField = (ship: Ship): boolean =>
  ship.trait('field') !== undefined && ship.fighting && !ship.has('FIELD_GENERATOR_DESTROYED');

/** Returns how many attacks get past the ship's field, if it has one. */
export function pastField(
  battle: Battle,
  ship: Ship,
  count: number,
  direction: number,
  because: readonly Cause[] = [],
): number {
  if (count === 0 || !hasField(ship)) return count;
  const { successes } = battle.ruling.pool(fieldSave, {
    by: ship,
    subject: { ship },
    dice: count,
    limit: count,
    need: 2,
    because: [...because, ...ship.statsChangedBy('specialRules')],
    text: en`${ship} saves with its field`.ru`${ship} защищается полем`,
  });
  if (successes === 0) return count;
  placeAgainst(battle, ship, direction, successes);
  battle.ruling.say(placementRule, {
    by: ship,
    text: en`The field leaves ${blastMarkers(successes)} against ${ship}.`
      .ru`Поле оставляет у базы ${ship} ${blastMarkers(successes)}.`,
  });
  return count - successes;
}
