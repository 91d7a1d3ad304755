/** The cost of odds in-process, against a JSON round trip of the board. */
import { present } from '../src/engine/collections.js';
import type { Odds } from '../src/engine/contract/odds.js';
import { oddsOf } from '../src/engine/odds/odds.js';
import { BASE_RULES, type Ruleset } from '../src/engine/rulebook/ruleset.js';
import { compile } from '../src/rulesets/documents/compile.js';
import { parseDocument } from '../src/rulesets/documents/document.js';
import { findAction } from '../src/systems/index.js';
import { ninthAge } from '../src/systems/ninth-age/index.js';
import { ninthAgeBoard } from './boards.js';
import { roundTripOf, timeAgainst, type Row } from './row.js';
import { warmEveryGame } from './rulings.js';

const board = ninthAgeBoard(1) as { units: { id: string }[] };

const REROLLS = compile(ninthAge.book, [
  {
    ref: 'bench/re-rolls@1',
    document: parseDocument({
      system: ninthAge.id,
      title: 'Re-rolls',
      rules: [
        {
          id: 're-rolls',
          title: 'Re-rolls',
          modify: [
            { roll: 'to-hit', reroll: 'FAILURES' },
            { roll: 'to-wound', reroll: 'ONES' },
          ],
        },
      ],
    }),
  },
]);

/** Thirty bows in two ranks, on small bases so that they fit their place in the line. */
const CHANGES: Record<string, object> = {
  'red-4': { models: 30, files: 15, base: { width: 10, depth: 50.8 }, stats: { shootingWeapon: 'bow', aim: 3 } },
  'blue-4': { models: 30, files: 6, base: { width: 20, depth: 20 }, stats: { bodyArmour: 'HEAVY', aegis: 6 } },
};

const thirtyAttacks = {
  board: { ...board, units: board.units.map((unit) => ({ ...unit, ...CHANGES[unit.id] })) },
  action: { shots: [{ shooter: 'red-4', target: 'blue-4' }] },
};

interface OddsCase {
  readonly action: string;
  readonly request: object;
  readonly ruleset: Ruleset;
  /** So that no row times odds other than those that it names. */
  readonly isRight: (odds: Odds) => boolean;
}

function rowOf(name: string, { action: id, request: body, ruleset, isRight }: OddsCase, atMost?: number): Row {
  const action = present(findAction(ninthAge.id, id));
  return {
    name: `odds/${name}`,
    target: atMost === undefined ? undefined : { atMost },
    measure: () => {
      const request = action.parseOdds(JSON.parse(JSON.stringify(body)));
      let seed = 0;
      const odds = (): Odds => oddsOf(action, { ...request, seed: String(seed++) }, { ruleset, locale: 'en' });
      if (!isRight(odds())) throw new Error(`The odds of ${name} were not those expected.`);
      warmEveryGame();
      return timeAgainst(roundTripOf(board), odds);
    },
  };
}

const shooting = (more: object): OddsCase => ({
  action: 'shoot',
  request: { ...thirtyAttacks, ...more },
  ruleset: REROLLS,
  isRight: ({ method, measures }) => method === 'EXACT' && Math.abs(present(measures[0]).mean - 700 / 81) < 1e-9,
});

const melee: OddsCase = {
  action: 'fight',
  request: { board, action: { unit: 'red-1' }, exact: false },
  ruleset: BASE_RULES,
  isRight: ({ samples }) => samples === 10_000,
};

export const oddsRows: readonly Row[] = [
  rowOf('thirty-attacks', shooting({ measures: ['wounds'] }), 15),
  rowOf('thirty-attacks-by-default', shooting({})),
  rowOf('sampled-melee', melee, 5000),
];
