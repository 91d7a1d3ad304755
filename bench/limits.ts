/** The longest that one ruling keeps the server from other requests: one that uses up its work, and a long search. */
import { actionNamed } from '../src/discovery/system-named.js';
import { LIMIT_EXCEEDED } from '../src/engine/limits.js';
import { referee } from '../src/engine/referee.js';
import { BASE_RULES } from '../src/engine/rulebook/ruleset.js';
import { BadInput } from '../src/engine/schema/bad-input.js';
import { crowdedCharge, powderKeg, type Crowd } from './crowds.js';
import { roundTripOf, timeAgainst, type Row } from './row.js';

function heavy(name: string, system: string, id: string, crowd: () => Crowd, ending: string): Row {
  const action = actionNamed(system, id);
  const endingOf = (request: Crowd): string => {
    try {
      return referee(action, action.parse(request), { ruleset: BASE_RULES, locale: 'en', freshSeed: () => '' }).status;
    } catch (error) {
      if (error instanceof BadInput) return error.code;
      throw error;
    }
  };
  return {
    name: `heavy/${name}`,
    measure: () => {
      const request = crowd();
      if (endingOf(request) !== ending) throw new Error(`The row heavy/${name} no longer ends as ${ending}.`);
      return timeAgainst(roundTripOf(request.board), () => endingOf(request));
    },
  };
}

export const heavyRows: readonly Row[] = [
  heavy('explosions', 'bfg', 'shoot', () => powderKeg(500, 3.3), LIMIT_EXCEEDED),
  heavy('crowded-charge', 'ninth-age', 'charge', () => crowdedCharge(500, 1), 'ILLEGAL'),
];
