import { bfg } from '../../src/systems/bfg/index.js';
import { playBattle, SCENARIOS } from '../support/bfg-bot/index.js';
import { faultsOf } from '../support/bfg-bot/invariants.js';
import { familiarFaces } from '../support/bfg.js';
import { rolled, seriesOf } from '../support/bot/series.js';

const TURNS = 5;
const BATTLES = 6;
const MOST_BATTLES = 24;

const scenarioOf = (number) => Object.keys(SCENARIOS)[number % Object.keys(SCENARIOS).length];

const scored = (roll) => (ruling) => ruling.steps.some((step) => step.for === roll && step.successes > 0);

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
  const play = (number, watch) =>
    playBattle({ scenario: scenarioOf(number), seed: `battle-${number}`, ruleset, turns: TURNS, watch });
  const { battle, occurs: occursIn } = seriesOf(play, (exchange) => faultsOf(exchange, ruleset));
  const occurs = (happened) => occursIn(happened, { usual: BATTLES, most: MOST_BATTLES });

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
