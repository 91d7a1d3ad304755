import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { shipFacts } from '../general/facts.js';
import { movingUnit } from '../general/squadrons.js';
import { movementOrder, ORDER_EFFECTS } from '../orders/special-orders.js';

const { rule } = ORDER_EFFECTS.ALL_AHEAD_FULL;

const extraDistance = rule.total('all-ahead-full', {
  description: en`The extra centimetres: 4D6 for most ships. Necrons roll one die, worth ten times its face.`
    .ru`Добавочные сантиметры: у большинства кораблей 4D6. Некроны бросают один кубик и умножают его на десять.`,
  madeFor: MADE_FOR.unit,
  facts: shipFacts,
});

export const isAllAhead = (ship: Ship): boolean => movementOrder(ship) === 'ALL_AHEAD_FULL';

export const boostOf = ({ data: { extraMove } }: Ship): NamedModifier | undefined =>
  extraMove === undefined ? undefined : { rule, value: extraMove };

/** One roll serves every ship of the squadron that has yet to move, as this one has. */
export function rollExtraMove(battle: Battle, ship: Ship): void {
  if (ship.data.extraMove !== undefined) return;
  const unit = movingUnit(battle, ship);
  const ships = unit.ships.filter((member) => isAllAhead(member) && !member.did('MOVE'));
  const inertialess = ship.trait('inertialess') !== undefined;
  const total = battle.ruling.total(extraDistance, {
    by: unit,
    subject: { ship },
    dice: inertialess ? 1 : Math.min(...ships.map(({ stats }) => stats.allAheadFullDice)),
    because: ship.statsChangedBy('allAheadFullDice'),
    text: en`${unit} rolls for its extra speed`.ru`${unit} бросает на добавочную скорость`,
  });
  for (const member of ships) member.change({ extraMove: total * (inertialess ? 10 : 1) });
}
