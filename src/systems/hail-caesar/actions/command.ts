import type { NonEmpty } from '../../../engine/collections.js';
import { PointSchema } from '../../../engine/contract/board.js';
import { reject } from '../../../engine/schema/bad-input.js';
import {
  field,
  flag,
  id,
  list,
  model,
  optional,
  output,
  type Static,
  type TObject,
} from '../../../engine/schema/builders.js';
import { rejectRepeats, rejectTogether } from '../../../engine/schema/inputs.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import { moveFields, type Leg } from '../model/path.js';
import { ride } from '../rules/commanders/riding.js';
import type { Intent } from '../rules/movement/plotting.js';
import { giveOrder } from '../rules/orders/giving-orders.js';
import { useInitiative } from '../rules/orders/initiative.js';
import { followMe, rallyUnit } from '../rules/orders/personal-orders.js';
import { commanderFor } from '../rules/orders/who-may-order.js';
import { action } from './action.js';
import { moveMeasures, TEST_MEASURES } from './order-measures.js';

const Move = model('HailCaesarMove', 'What one unit is told to do.', moveFields);

const moved = {
  unit: output.text(),
  moves: field(output.integer(), 'The moves that it was given. After a blunder, 0.'),
  charged: optional(output.text(), 'The enemy that it is now charging.'),
};

const commander = optional(id(), "Absent: the commander of the unit's division.");

const tested = {
  passed: flag(),
  blunder: optional(output.integer(), 'The row of the blunder table.'),
  ordersEnded: field(flag(), 'He may give no more orders this turn.'),
};

const report = {
  ...tested,
  units: output.list(model('HailCaesarMoved', 'What came of an order for one unit.', moved)),
};

const LEG_KINDS = ['forward', 'sideways', 'turn', 'to', 'formation'] as const;

export function rejectLooseFootprint(wanted: Pick<Leg, 'formation' | 'frontage' | 'depth'>, at: string): void {
  const loose = (['frontage', 'depth'] as const).find((name) => wanted[name] !== undefined);
  if (loose && !wanted.formation) reject(`${at}/${loose}`, 'This goes with a "formation".');
}

function intentOf(battle: Battle, { unit, path = [], charge }: Static<typeof Move>, at: string): Intent {
  path.forEach((leg, index) => {
    if (LEG_KINDS.filter((kind) => leg[kind] !== undefined).length !== 1) {
      reject(`${at}/path/${index}`, `A leg is exactly one of: ${LEG_KINDS.join(', ')}.`);
    }
    rejectLooseFootprint(leg, `${at}/path/${index}`);
  });
  if (path.length === 0 && charge === undefined) reject(at, 'Give a "path", a "charge", or both.');
  const target = charge === undefined ? undefined : battle.unit(charge, `${at}/charge`);
  return { unit: battle.unit(unit, `${at}/unit`), path, target };
}

export const initiativeAction = action('initiative', {
  summary: en`Make one move or a charge with no order, near the enemy, or withdraw a unit of a broken division.`
    .ru`Сделать одно движение или атаку без приказа вблизи врага либо отвести отряд разбитой дивизии.`,
  input: moveFields,
  outcome: moved,
  measures: moveMeasures((outcome: Static<TObject<typeof moved>>) => [outcome]),
  resolve: (battle, input) => useInitiative(battle, intentOf(battle, input, '/action')),
});

export const orderAction = action('order', {
  summary: en`Order one unit, or a group, to move, change formation or charge.`
    .ru`Приказать отряду или группе двигаться, перестроиться или атаковать.`,
  input: { commander, units: field(list(Move, 50, 1), 'They move in this order, so list those in front first.') },
  outcome: report,
  measures: [...TEST_MEASURES, ...moveMeasures(({ units }: Static<TObject<typeof report>>) => units)],
  resolve: (battle, input) => {
    rejectRepeats(
      input.units.map(({ unit }) => unit),
      (index) => `/action/units/${index}/unit`,
    );
    const intents = input.units.map((move, index) =>
      intentOf(battle, move, `/action/units/${index}`),
    ) as NonEmpty<Intent>;
    return giveOrder(battle, commanderFor(battle, intents[0].unit, input.commander), intents);
  },
});

export const followMeAction = action('follow-me', {
  summary: en`Have a commander join a unit and lead it for up to three moves.`
    .ru`Командир присоединяется к отряду и ведёт его до трёх движений.`,
  input: { commander, ...moveFields },
  outcome: report,
  measures: [...TEST_MEASURES, ...moveMeasures(({ units }: Static<TObject<typeof report>>) => units)],
  resolve: (battle, input) => {
    const intent = intentOf(battle, input, '/action');
    return followMe(battle, commanderFor(battle, intent.unit, input.commander), intent);
  },
});

export const rallyAction = action('rally', {
  summary: en`Have a commander join a unit and remove a casualty.`
    .ru`Командир присоединяется к отряду и снимает одну потерю.`,
  input: { commander, unit: id() },
  outcome: tested,
  measures: TEST_MEASURES,
  resolve: (battle, input) => {
    const unit = battle.unit(input.unit, '/action/unit');
    return rallyUnit(battle, commanderFor(battle, unit, input.commander), unit);
  },
});

export const moveCommanderAction = action('move-commander', {
  summary: en`Move a commander to a point, or to join a unit.`
    .ru`Передвинуть командира в точку или присоединить к отряду.`,
  input: { commander: id(), to: optional(PointSchema), join: optional(id(), 'A unit of his side. Give this or `to`.') },
  outcome: { distance: output.number() },
  resolve: (battle, input) => {
    rejectTogether(input, 'to', 'join');
    const to = input.to ?? battle.unit(input.join ?? reject('/action', 'Give "to" or "join".'), '/action/join');
    return { distance: ride(battle, battle.commander(input.commander, '/action/commander'), to) };
  },
});
