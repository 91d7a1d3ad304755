import { ninthAge } from '../../src/systems/ninth-age/index.js';
import { TERRAIN_KINDS } from '../../src/systems/ninth-age/model/vocabulary.js';
import { statFields } from '../../src/systems/ninth-age/model/stats.js';
import { SPECIAL_RULES } from '../../src/systems/ninth-age/rules/special/index.js';
import { applied, seriesOf } from '../support/bot/series.js';
import { overhangOf, overlapOf, rowsOf, rulesOf, sizeOf, statsOf } from '../support/ninth-age-bot/footprints.js';
import { playBattle, playBrawl, SCENARIOS } from '../support/ninth-age-bot/index.js';
import { faultsOf } from '../support/ninth-age-bot/invariants.js';
import { red, thirdEdition } from '../support/ninth-age.js';

const BRAWLS = Number(process.env.BRAWLS ?? 2);
const MOST_BATTLES = 60;

const pursued = (test) => (ruling) => ruling.id === 'pursue' && ruling.outcome.pursuits.some(test);

const PURSUIT_EVENTS = {
  'a caught unit': ({ outcome }) => outcome.flights?.some(({ caught }) => caught),
  'a unit that gets away': ({ outcome }) => outcome.flights?.some(({ caught }) => !caught),
  'a pursuit into a fresh enemy': pursued(({ result }) => result === 'CHARGED'),
  'a rewind': pursued(({ rewound }) => rewound > 0),
  'an overrun': ({ id, outcome }) => id === 'pursue' && outcome.flights.length === 0 && outcome.pursuits.length > 0,
};

const EVENTS = {
  ...Object.fromEntries(ninthAge.actions.map(({ id }) => [`the action ${id}`, (ruling) => ruling.id === id])),
  ...PURSUIT_EVENTS,
  'a charge that hits home': applied('charge-move'),
  'a failed charge': applied('failed-charge'),
  'a redirected charge': applied('redirecting'),
  'a Character joining a unit': applied('joining'),
  'an ambush': applied('ambush'),
  'dangerous terrain': applied('dangerous-terrain'),
  'a misfire': applied('misfire'),
  panic: applied('panic'),
  'a rally': ({ outcome }) => outcome.rallied,
  'a pursuer leaving the table': pursued(({ result }) => result === 'LEFT_TABLE'),
  'its return': ({ before, outcome }) =>
    outcome.effects.some(({ unit, state }) => state === 'IN_PLAY' && stateOf(before, unit) === 'OFF_TABLE'),
};

const stateOf = ({ units }, id) => units.find((unit) => unit.id === id).state;

describe('the scenarios', () => {
  const units = Object.values(SCENARIOS)
    .flatMap((scenario) => [...scenario.red, ...scenario.blue])
    .flatMap((unit) => [unit, ...(unit.characters ?? [])]);
  const stats = units.map(statsOf);

  it.each([
    ['profile', Object.keys(rowsOf('profiles')), units.map(({ profile }) => profile)],
    ['stat', Object.keys(statFields), stats.flatMap(Object.keys)],
    ['model rule', Object.keys(SPECIAL_RULES), units.flatMap(rulesOf)],
    ['melee weapon', Object.keys(rowsOf('melee-weapons')), stats.map(({ weapon = 'hand-weapon' }) => weapon)],
    ['shooting weapon', Object.keys(rowsOf('shooting-weapons')), stats.map(({ shootingWeapon }) => shootingWeapon)],
    ['kind of terrain', TERRAIN_KINDS, Object.values(SCENARIOS).flatMap(({ terrain }) => terrain)],
  ])('have every %s between them', (_, all, fielded) => {
    expect(all.filter((name) => !fielded.includes(name))).toEqual([]);
  });
});

describe("the bot's own geometry", () => {
  const block = red('a', 4, 2, 10, 10);
  const disc = (x, y) => ({ x, y, base: { diameter: 50.8 } });
  const hero = (width, depth) => ({ base: { width, depth } });

  it('finds how far a round base overlaps a side, a corner or the edge', () => {
    expect(overlapOf(block, disc(10, 11.5))).toBeCloseTo(0.5);
    expect(overlapOf(block, disc(15, 15))).toBeCloseTo(-4);
    expect(overhangOf(disc(0.25, 10), { width: 72, depth: 48 })).toBeCloseTo(0.75);
  });

  it('puts a matching base in the ranks, and any other beside them', () => {
    const size = (width, depth) => ({ width: expect.closeTo(width), depth: expect.closeTo(depth) });
    expect(sizeOf({ ...block, characters: [hero(25.4, 25.4)] })).toMatchObject(size(4, 3));
    expect(sizeOf({ ...block, characters: [hero(38.1, 63.5)] })).toMatchObject(size(5.5, 2.5));
  });
});

describe.each([
  ['the base rules', undefined, Object.keys(SCENARIOS), EVENTS],
  ['third-edition pursuit', thirdEdition.ruleset, ['pitched'], PURSUIT_EVENTS],
])('whole battles under %s', (rules, ruleset, scenarios, events) => {
  /** Each scenario once, and then crowded starts, which are quicker to show a rare event. */
  function play(number, watch) {
    const options = { seed: `battle ${number} under ${rules}`, ruleset, watch };
    if (number < scenarios.length) playBattle({ ...options, scenario: scenarios[number] });
    else playBrawl(options);
  }

  const { battle, occurs } = seriesOf(play, (exchange) => faultsOf(exchange, ruleset));

  it.each(scenarios)('play the %s scenario to its end with every ruling sound', (name) => {
    expect(battle(scenarios.indexOf(name)).faults).toEqual([]);
  });

  it('stay sound from a crowded start', () => {
    const faults = Array.from({ length: BRAWLS }, (_, number) => battle(scenarios.length + number).faults);
    expect(faults.flat()).toEqual([]);
  });

  it.each(Object.entries(events))('include %s', (_, happened) => {
    expect(occurs(happened, { usual: scenarios.length + BRAWLS, most: MOST_BATTLES })).toBe(true);
  });
});
