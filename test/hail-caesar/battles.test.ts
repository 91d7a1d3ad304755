import { hailCaesar } from '../../src/systems/hail-caesar/index.js';
import {
  ARMS,
  FORMATION_NAMES,
  SIZES,
  SPECIAL_RULE_NAMES,
  TERRAIN_KINDS,
} from '../../src/systems/hail-caesar/model/vocabulary.js';
import { applied, rolled, seriesOf } from '../support/bot/series.js';
import { formationOf, overhangOf, overlapOf, statsOf } from '../support/hail-caesar-bot/footprints.js';
import { playBattle, playBrawl, SCENARIOS } from '../support/hail-caesar-bot/index.js';
import { faultsOf } from '../support/hail-caesar-bot/invariants.js';
import { literally, red } from '../support/hail-caesar.js';

const TURNS = 8;
const BATTLES = 4;
const MOST_BATTLES = 32;
const BRAWLS = Number(process.env.BRAWLS ?? 4);

const scenarioOf = (number) => Object.keys(SCENARIOS)[number % Object.keys(SCENARIOS).length];

const EVENTS = {
  'a division order': ({ id, outcome }) => id === 'order' && outcome.passed && outcome.units.length > 1,
  'a blunder': rolled('blunder'),
  "a general's re-roll": rolled('order-test-reroll'),
  'a change of formation': applied('changing-formation'),
  'a move through friends': applied('passing-through'),
  'a charge': ({ outcome }) => outcome.units?.some(({ charged }) => charged),
  'a countercharge': applied('countercharge'),
  'an evasion': applied('evade'),
  'traversing shots': applied('traversing-shots'),
  'a supported melee': ({ outcome }) => outcome.rounds?.some(({ units }) => units.some(({ supporting }) => supporting)),
  'a retreat': applied('retreat'),
  'ground given': applied('give-ground'),
  'a shattered unit': applied('shattered'),
  'a commander hit': rolled('commander-fate'),
  'a broken army': ({ outcome }) => outcome.sidesInPlay?.length < 2,
};

describe('the scenarios', () => {
  const units = Object.values(SCENARIOS).flatMap((scenario) => [scenario.red, scenario.blue].flat(3));
  /** A weapon or a troop type brings the special rule of the same name. */
  const rulesOf = (unit) => {
    const { specialRules = [], weapon, type } = statsOf(unit);
    return [...specialRules, ...(unit.specialRules ?? []), weapon, type];
  };

  it.each([
    ['troop type', Object.keys(ARMS), units.map((unit) => statsOf(unit).type)],
    ['size', SIZES, units.map((unit) => statsOf(unit).size)],
    ['formation', FORMATION_NAMES, units.map(formationOf)],
    ['special rule', SPECIAL_RULE_NAMES, units.flatMap(rulesOf)],
    ['kind of terrain', TERRAIN_KINDS, Object.values(SCENARIOS).flatMap(({ terrain }) => terrain)],
  ])('have every %s between them', (_, all, fielded) => {
    expect(all.filter((name) => !fielded.includes(name))).toEqual([]);
  });
});

describe("the bot's own geometry", () => {
  const block = (x, y, heading = 0) => red('a', 'warband', x, y, { heading });

  it('finds how far two blocks overlap', () => {
    expect(overlapOf(block(10, 10), block(15.5, 10))).toBeCloseTo(0.5);
    expect(overlapOf(block(10, 10), block(10, 15, 90))).toBeCloseTo(-1);
    expect(overlapOf(block(10, 10), block(10, 13, 45))).toBeCloseTo(2 * Math.SQRT2 - 2);
  });

  it('finds how far a block is over the edge', () => {
    expect(overhangOf(block(10, 2, 90), { width: 72, depth: 48 })).toBeCloseTo(1);
  });
});

describe.each([
  ['the base rules', undefined],
  ['the summary', literally.ruleset],
])('whole battles under %s', (rules, ruleset) => {
  const faultsIn = (exchange) =>
    faultsOf(exchange, ruleset).map((fault) => `${exchange.id}, seed ${exchange.request.dice.seed}: ${fault}`);

  const play = (number, watch) =>
    playBattle({ scenario: scenarioOf(number), seed: `battle ${number} under ${rules}`, ruleset, turns: TURNS, watch });
  const { battle, occurs: occursIn } = seriesOf(play, (exchange) => faultsOf(exchange, ruleset));
  const occurs = (happened) => occursIn(happened, { usual: BATTLES, most: MOST_BATTLES });

  it.each(Array.from({ length: BATTLES }, (_, number) => [number, scenarioOf(number)]))(
    'battle %i (%s) is played to its end with every ruling sound',
    (number) => {
      expect(battle(number).faults).toEqual([]);
    },
  );

  it('stay sound from a crowded start', () => {
    const faults = [];
    const watch = (exchange) => faults.push(...faultsIn(exchange));
    for (let number = 0; number < BRAWLS; number++)
      playBrawl({ seed: `brawl ${number} under ${rules}`, ruleset, watch });
    expect(faults).toEqual([]);
  });

  it('use every action', () => {
    const actions = hailCaesar.actions.map(({ id }) => id);
    expect(actions.filter((action) => !occurs(({ id }) => id === action))).toEqual([]);
  });

  it.each(Object.entries(EVENTS))('include %s', (_, happened) => {
    expect(occurs(happened)).toBe(true);
  });
});
