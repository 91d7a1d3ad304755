import { reject } from '../../../engine/schema/bad-input.js';
import { choice, field, id, list, optional, output } from '../../../engine/schema/builders.js';
import { en } from '../../../engine/text/phrase.js';
import { BOARDING_RESULTS, fightBoarding } from '../rules/end/boarding.js';
import { checkBoarding, checkParty, declareBoarding as declare } from '../rules/end/declaring-boarding.js';
import { teleport as sendRaiders } from '../rules/end/teleport.js';
import { action } from './action.js';
import { shipsNamed } from './harms.js';
import { shipAndOthers } from './inputs.js';

export const declareBoarding = action('declare-boarding', {
  summary: en`Declare that a ship which has moved into contact will board.`
    .ru`Объявить абордаж кораблём, вошедшим в контакт.`,
  input: { ship: id(), target: id() },
  outcome: {},
  resolve: (battle, { ship, target }) => {
    declare(battle, battle.ship(ship, '/action/ship'), battle.ship(target, '/action/target'));
    return {};
  },
});

export const board = action('board', {
  summary: en`Fight one round of a boarding action.`.ru`Разыграть один раунд абордажа.`,
  input: { ship: id(), with: optional(list(id(), 11), 'Other attackers that fight as one with it.'), target: id() },
  outcome: {
    result: field(choice('BfgBoardingResult', BOARDING_RESULTS), "`EVADED` is a save by the defender's field."),
    difference: output.integer(),
  },
  measures: [
    { name: 'won', text: en`The attackers win`.ru`Победа атакующих`, read: ({ result }) => result === 'ATTACKERS_WIN' },
  ],
  targets: (battle, { target }) => shipsNamed(battle, target),
  resolve: (battle, assault) => {
    const attackers = shipAndOthers(battle, assault);
    const target = battle.ship(assault.target, '/action/target');
    const stranger = attackers.findIndex(({ side }) => side !== attackers[0].side);
    if (stranger > 0) reject(`/action/with/${stranger - 1}`, 'Ships that board together are of one side.');
    for (const ship of attackers) checkBoarding(battle, ship, target);
    checkParty(battle, attackers, target);
    battle.ruling.proceed();
    return fightBoarding(battle, attackers, target);
  },
});

export const teleport = action('teleport', {
  summary: en`Make a teleport attack.`.ru`Провести телепорт-атаку.`,
  input: { ship: id(), target: id() },
  outcome: {},
  targets: (battle, { target }) => shipsNamed(battle, target),
  resolve: (battle, { ship, target }) => {
    sendRaiders(battle, battle.ship(ship, '/action/ship'), battle.ship(target, '/action/target'));
    return {};
  },
});
