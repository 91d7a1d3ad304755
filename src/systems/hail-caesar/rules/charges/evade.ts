import { bearing } from '../../../../engine/geometry/points.js';
import { flag, integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { moveCount } from '../../model/vocabulary.js';
import { paceOf } from '../general/troop-types.js';
import { goAlong, Journey } from '../movement/journey.js';
import { plotStraight } from '../movement/plotting.js';
import { movesFor } from '../orders/moves-given.js';
import { testOrder } from '../orders/order-test.js';
import { chargeAfresh, closeIn } from './closing-in.js';
import { canShootAtCharger, shootAtCharger } from './closing-shots.js';
import type { Onset, Reaction } from './reactions.js';

const evadeRule = book.rule('evade', 'UNVERIFIED', {
  title: en`Evade`.ru`Уклонение`,
  statement: en`A unit in open order, and not disordered, takes an order test, and makes that many moves straight away from the charger. If it fails, it is caught standing. By our reading it keeps its facing and stops at the table's edge, and the charger goes on after it, and after no other enemy.`
    .ru`Отряд в открытой формации и не в беспорядке проходит тест приказа и делает столько движений прямо от атакующего. При провале его застают на месте. В нашем прочтении отряд не разворачивается и останавливается у края стола, а атакующий идёт за ним и другого врага не атакует.`,
});

const movesOnFailure = evadeRule.setting('failed-evade-moves', integer(0, 6), {
  default: 0,
  description: en`The moves that it makes if its test fails.`.ru`Сколько движений отряд делает при провале теста.`,
});

const whenDisordered = evadeRule.setting('evade-when-disordered', flag(), {
  default: false,
  description: en`A disordered unit may evade.`.ru`Отряд в беспорядке может уклоняться.`,
});

function run(onset: Onset): Journey | undefined {
  const { battle, charger, journey, arrival } = onset;
  const { target: unit } = arrival;
  const { test, moves: given } = testOrder(battle, {
    commander: battle.commanderOf(unit),
    units: [unit],
    kind: 'EVADE',
    way: 'RETIRE',
  });
  // A failure leaves it standing, whatever free move it would have on an order.
  const moves = test.passed ? movesFor(given, { battle, unit, test }) : battle.ruling.setting(movesOnFailure);
  const because = [...(test.passed ? [] : [movesOnFailure]), ...(unit.disordered ? [whenDisordered] : [])];
  if (moves === 0) {
    battle.ruling.say(evadeRule, {
      by: unit,
      because,
      text: en`${unit} is caught standing.`.ru`${unit} не успевает уклониться.`,
    });
    closeIn(battle, journey, arrival);
    return undefined;
  }
  const text = en`${unit} evades for ${moveCount(moves)}.`.ru`${unit} уклоняется: ${moveCount(moves)}.`;
  battle.ruling.say(evadeRule, { by: unit, target: charger, because, text });
  const length = moves * paceOf(battle.ruling, unit).length;
  goAlong(battle, new Journey(battle, plotStraight(battle, unit, { heading: bearing(charger, unit), length }), true));
  return chargeAfresh(onset);
}

export const evade: Reaction = {
  text: evadeRule.title,
  isOpen: ({ battle, arrival: { target } }) =>
    target.openOrder && (!target.disordered || battle.ruling.setting(whenDisordered)),
  play: run,
};

export const shootAndEvade: Reaction = {
  text: en`Shoot, and then evade`.ru`Выстрелить и уклониться`,
  isOpen: (onset) =>
    onset.arrival.target.trait('shootsAsItEvades') !== undefined &&
    evade.isOpen(onset) &&
    canShootAtCharger({ ...onset, arrival: { ...onset.arrival, face: 'FRONT' } }),
  play: (onset) => (shootAtCharger(onset) ? undefined : run(onset)),
};
