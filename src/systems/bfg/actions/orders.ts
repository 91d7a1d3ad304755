import { groupBy } from '../../../engine/collections.js';
import { choice, field, id, list, model, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { OrderChoice } from '../model/ship.js';
import { namedUnit, unitNow, crewOf } from '../rules/general/squadrons.js';
import { checkOrder, giveOrder, ORDER_RESULTS } from '../rules/orders/giving-orders.js';
import { rollLeadership as rollFor } from '../rules/orders/starting-leadership.js';
import { action } from './action.js';

const Given = model('BfgGivenOrder', 'An order for a ship or a squadron.', {
  unit: field(id(), 'A ship in a squadron stands for the squadron.'),
  order: OrderChoice,
});

const Result = model('BfgOrderResult', 'What came of one order.', {
  unit: output.text(),
  order: OrderChoice,
  result: choice('BfgCheckResult', ORDER_RESULTS),
});

export const order = action('order', {
  summary: en`Give special orders, each with its command check.`
    .ru`Отдать спецприказы, каждый с проверкой командования.`,
  input: { orders: field(list(Given, 100, 1), 'Tried in this order, until one fails.') },
  outcome: { orders: output.list(Result) },
  measures: [
    {
      name: 'passed',
      text: en`The order is given`.ru`Приказ отдан`,
      read: ({ orders }) => orders.map(({ unit, result }) => ({ unit, value: result === 'PASSED' })),
    },
  ],
  resolve: (battle, { orders }) => {
    const given = orders.map((entry, index) => ({
      ...entry,
      unit: unitNow(battle, namedUnit(battle, entry.unit, `/action/orders/${index}/unit`).ships[0]),
    }));
    for (const entry of given) checkOrder(battle, entry.unit, entry.order);
    battle.ruling.proceed();
    const ended = new Set<string>();
    return {
      orders: given.map((entry) => ({
        ...entry,
        unit: entry.unit.id,
        result: giveOrder(battle, entry.unit, entry.order, ended),
      })),
    };
  },
});

const Crew = model('BfgCrew', 'A Leadership that was rolled.', { unit: output.text(), leadership: output.integer() });

export const rollLeadership = action('roll-leadership', {
  summary: en`Roll the starting Leadership of ships that have none of their own.`
    .ru`Бросить начальное лидерство для кораблей, у которых нет своего.`,
  input: { side: optional(id(), 'Absent: every side.') },
  outcome: { crews: output.list(Crew) },
  measures: [
    {
      name: 'leadership',
      text: en`Leadership`.ru`Лидерство`,
      read: ({ crews }) => crews.map(({ unit, leadership }) => ({ unit, value: leadership })),
    },
  ],
  resolve: (battle, action) => {
    const side = action.side === undefined ? undefined : battle.side(action.side, '/action/side');
    const green = battle.ships.filter(
      (ship) =>
        ship.fighting &&
        ship.data.leadership === undefined &&
        ship.stats.type !== 'DEFENCE' &&
        ship.weaponsOf('SEPULCHRE').length === 0 &&
        (side ?? ship.side) === ship.side,
    );

    const crews = groupBy(green, crewOf).map((ships) => ({ id: crewOf(ships[0]), side: ships[0].side, ships }));
    return { crews: crews.map((crew) => ({ unit: crew.id, leadership: rollFor(battle, crew) })) };
  },
});
