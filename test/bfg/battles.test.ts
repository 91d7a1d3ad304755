import { bfg } from '../../src/systems/bfg/index.js';
import { playBattle, SCENARIOS } from '../support/bfg-bot/index.js';
import { faultsOf } from '../support/bfg-bot/invariants.js';
import { familiarFaces } from '../support/bfg.js';

const TURNS = 5;
const BATTLES = 6;
const MOST_BATTLES = 24;

const scenarioOf = (number) => Object.keys(SCENARIOS)[number % Object.keys(SCENARIOS).length];

const scored = (roll) => (ruling) => ruling.steps.some((step) => step.for === roll && step.successes > 0);
const rolled = (roll) => (ruling) => ruling.steps.some((step) => step.for === roll);

const EVENTS = {
  'a ram': scored('ram-hit'),
  'a boarding action': rolled('boarding-roll'),
  'a nova shot': rolled('nova-hits'),
  'a torpedo hit': scored('torpedo-hit'),
  'a bomber hit': scored('bomber-hit'),
  'a bombardment hit': scored('bombardment-hit'),
  'an explosion': rolled('explosion-radius'),
  'a solar flare': scored('solar-flare'),
  'a fleet re-roll': rolled('command-check-reroll'),
};

describe.each([
  ['the base rules', undefined],
  ['Familiar Faces', familiarFaces.ruleset],
])('whole battles under %s', (_, ruleset) => {
  const battles = [];

  /** Each battle is played once, by whichever test needs it first. */
  function battle(number) {
    if (battles[number]) return battles[number];
    const [faults, resolved] = [[], []];
    const watch = (exchange) => {
      const { id, request, ruling } = exchange;
      faults.push(...faultsOf(exchange, ruleset).map((fault) => `${id}, seed ${request.dice.seed}: ${fault}`));
      if (ruling.status === 'RESOLVED') resolved.push({ id, steps: ruling.steps });
    };
    playBattle({ scenario: scenarioOf(number), seed: `battle-${number}`, ruleset, turns: TURNS, watch });
    return (battles[number] = { faults, resolved });
  }

  /** A change to the rules changes every battle, so a rare event may take a few more than the usual ones. */
  function occurs(happened) {
    for (let number = 0; number < MOST_BATTLES; number++) {
      const { faults, resolved } = battle(number);
      if (number >= BATTLES) expect(faults).toEqual([]);
      if (resolved.some(happened)) return true;
    }
    return false;
  }

  it.each(Array.from({ length: BATTLES }, (_, number) => [number, scenarioOf(number)]))(
    'battle %i (%s) is played to its end with every ruling sound',
    (number) => {
      expect(battle(number).faults).toEqual([]);
    },
  );

  it('use every action', () => {
    expect(bfg.actions.map(({ id }) => id).filter((action) => !occurs(({ id }) => id === action))).toEqual([]);
  });

  it.each(Object.entries(EVENTS))('include %s', (_, happened) => {
    expect(occurs(happened)).toBe(true);
  });
});
