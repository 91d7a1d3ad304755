import { keysOf } from '../../../../engine/collections.js';
import { fact } from '../../../../engine/rulebook/facts.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { MADE_FOR, ORDERS, type Order } from '../../model/vocabulary.js';
import { strainSuperstructure } from '../damage/superstructure.js';
import { markersOn } from '../general/blast-markers.js';
import { shipFacts, type AboutShip } from '../general/facts.js';
import { testLeadership } from '../general/leadership.js';
import type { Unit } from '../general/squadrons.js';

export const commandCheckRule = book.rule('command-check', 'SOURCED', {
  title: en`Command check`.ru`Проверка командования`,
  statement: en`A special order needs a Leadership test, at −1 with a blast marker in contact and +1 if any enemy is on an order. One failure leaves the fleet with only Brace for the rest of the turn.`
    .ru`Спецприказ требует проверки лидерства: −1 при бласт-маркере в контакте и +1, если хоть один враг на приказе. После провала флот в этот ход больше не отдаёт приказов, кроме «Приготовиться к удару».`,
});

const commandCheck = commandCheckRule.test<AboutShip & { attempted: Order }>('command-check', {
  description: en`2D6 against Leadership, for any special order, Brace included.`
    .ru`2D6 против лидерства для любого спецприказа, включая «Приготовиться к удару».`,
  madeFor: MADE_FOR.unit,
  facts: {
    ...shipFacts,
    attempted: fact.choice(
      en`The order being attempted.`.ru`Приказ, который пытаются отдать.`,
      keysOf(ORDERS),
      ({ attempted }) => attempted,
    ),
  },
});

export function passesCommandCheck(battle: Battle, unit: Unit, order: Order): boolean {
  for (const ship of unit.ships) if (!ship.trait('sails')) strainSuperstructure(battle, ship);

  const freedoms = unit.ships.map((ship) =>
    ship.has('MANOEUVRING_SYSTEMS_DAMAGED') ? undefined : ship.trait('freeOrder'),
  );
  if (freedoms[0] && freedoms.every((freedom) => freedom?.value === order)) {
    battle.ruling.say(freedoms[0].rule, {
      by: unit,
      text: en`${unit} needs no check for ${ORDERS[order]}.`
        .ru`${unit} не нужна проверка для приказа ${ORDERS[order]}.`,
    });
    return true;
  }

  const markers = unit.ships.filter((ship) => !ship.trait('weatherproof')).map((ship) => markersOn(battle, ship));
  const modifiers: NamedModifier[] = [];
  if (markers.some(({ count }) => count > 0))
    modifiers.push({ rule: commandCheckRule, value: -1, text: en`Under fire`.ru`под огнём` });
  if (battle.enemiesOf(unit).some((enemy) => enemy.order)) {
    modifiers.push({ rule: commandCheckRule, value: 1, text: en`Enemy contacts`.ru`враг на приказе` });
  }
  return testLeadership(battle, commandCheck, unit, {
    about: { attempted: order },
    modifiers,
    because: markers.flatMap(({ because }) => because),
    text: en`Command check by ${unit} for ${ORDERS[order]}`
      .ru`Проверка командования ${unit} для приказа ${ORDERS[order]}`,
  });
}

export function endOrders(battle: Battle, side: string): void {
  if (battle.turn) battle.changeFleet(side, { ordersFailed: true });
}
