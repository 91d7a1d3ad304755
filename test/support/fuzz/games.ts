import * as bfgBot from '../bfg-bot/index.js';
import { faultsOf as bfgFaults } from '../bfg-bot/invariants.js';
import { oddStates as oddShips } from '../bfg-bot/odd-states.js';
import * as bfg from '../bfg.js';
import * as hailCaesarBot from '../hail-caesar-bot/index.js';
import { faultsOf as hailCaesarFaults } from '../hail-caesar-bot/invariants.js';
import { oddStates as oddAncients } from '../hail-caesar-bot/odd-states.js';
import * as hailCaesar from '../hail-caesar.js';
import * as ninthAgeBot from '../ninth-age-bot/index.js';
import { faultsOf as ninthAgeFaults } from '../ninth-age-bot/invariants.js';
import { oddStates as oddRegiments } from '../ninth-age-bot/odd-states.js';
import * as ninthAge from '../ninth-age.js';

const game = (referee, more) => ({ id: referee.system.id, system: referee.system, referee, ...more });

/** `list` holds the main pieces, and `shipped` is a ruleset that the bot can play under. */
export const GAMES = [
  game(bfg.referee, {
    list: 'ships',
    oddStates: oddShips,
    bot: bfgBot,
    faultsOf: bfgFaults,
    shipped: bfg.familiarFaces.ruleset,
  }),
  game(hailCaesar.referee, {
    list: 'units',
    oddStates: oddAncients,
    bot: hailCaesarBot,
    faultsOf: hailCaesarFaults,
    shipped: hailCaesar.literally.ruleset,
  }),
  game(ninthAge.referee, {
    list: 'units',
    oddStates: oddRegiments,
    bot: ninthAgeBot,
    faultsOf: ninthAgeFaults,
    shipped: ninthAge.thirdEdition.ruleset,
  }),
];
