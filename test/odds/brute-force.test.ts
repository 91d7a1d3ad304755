/** Exact odds against a ruling for every face of every die. */
import { REROLLS } from '../../src/engine/rulebook/ruleset.js';
import * as gothic from '../support/bfg.js';
import * as caesar from '../support/hail-caesar.js';
import { A, B } from '../support/ninth-age-melee.js';
import * as ninth from '../support/ninth-age.js';
import { effect, expectBruteForce } from '../support/odds.js';

const modified = (game, ...modify) => game.houseRule({ modify });
const destroyed = (id) => effect(id, ({ state }) => state === 'DESTROYED');

describe('Battlefleet Gothic', () => {
  const check = (...rest) => expectBruteForce(gothic.referee, ...rest);
  const lunar = gothic.ship('lunar', 90, 60);

  it('two orders, of which a failure stops the second', () => {
    const ships = [lunar, gothic.ship('gothic', 120, 60, 0, { leadership: 6 })];
    const orders = ships.map(({ id }) => ({ unit: id, order: 'LOCK_ON' }));
    const passed =
      (index) =>
      ({ outcome }) =>
        outcome.orders[index].result === 'PASSED';
    check('order', { ships }, { orders }, { 'passed lunar': passed(0), 'passed gothic': passed(1) });
  });

  it.each(['NO', 'YES'])('a lance, with its critical hits, when the answer to bracing is %s', (brace) => {
    const weapons = [{ mount: 'PROW', kind: 'LANCES', strength: 1, range: 30 }];
    const ships = [
      { ...lunar, stats: { weapons } },
      gothic.ship('murder', 90, 80, 0, { stats: { shields: 0, hits: 14 } }),
    ];
    const readings = {
      'hits murder': ({ outcome }) => outcome.volleys[0].hits,
      'damage murder': effect('murder', ({ damage }) => damage),
      'criticals murder': effect('murder', ({ criticals }) => criticals.length),
    };
    const shots = [{ shooter: 'lunar', target: 'murder', weapons: ['prow-lances'] }];
    // One die for the command check keeps the count of rulings down.
    const short = modified(gothic, { roll: 'command-check', dice: -1, bonus: -4 });
    check('shoot', { ships }, { shots }, readings, gothic.choose('brace', brace), short);
  });
});

describe('Hail Caesar', () => {
  const check = (...rest) => expectBruteForce(caesar.referee, ...rest);
  const cohort = caesar.red('cohort', 'medium-infantry', 30, 20);

  it.each([undefined, ...REROLLS])('an order to charge, with its blunders, re-rolling %s', (reroll) => {
    const board = {
      units: [cohort, caesar.blue('band', 'medium-infantry', 30, 30)],
      commanders: [caesar.commander(30, 15)],
    };
    const readings = {
      passed: ({ outcome }) => outcome.passed,
      'moves cohort': ({ outcome }) => outcome.units[0].moves,
      'charged cohort': ({ outcome }) => outcome.units[0].charged !== undefined,
    };
    const rules = reroll ? modified(caesar, { roll: 'order-test', reroll }) : {};
    check('order', board, { units: [{ unit: 'cohort', charge: 'band' }] }, readings, rules);
  });

  it('a shot, with the break test that a six or the last casualty brings', () => {
    const archers = caesar.red('archers', 'medium-archers', 30, 20, { stats: { short: 1, long: 1 } });
    const units = [archers, caesar.blue('band', 'medium-infantry', 30, 30, { casualties: 5 })];
    const readings = {
      'casualties band': ({ outcome }) => outcome.volleys[0].casualties,
      'shaken band': effect('band', ({ shaken }) => shaken),
      'disordered band': effect('band', ({ disordered }) => disordered),
      'destroyed band': destroyed('band'),
    };
    check('shoot', { units }, { shots: [{ shooter: 'archers', target: 'band' }] }, readings);
  });

  it('a round of melee with one die a side', () => {
    const stats = { clash: 1, sustained: 1, save: 0 };
    const units = [{ ...cohort, stats }, caesar.blue('band', 'medium-infantry', 30, 22, { stats })];
    const taken =
      (id) =>
      ({ outcome }) =>
        outcome.rounds[0].units.find(({ unit }) => unit === id).casualties;
    const readings = {
      'won cohort': ({ outcome }) => outcome.rounds[0].winner === 'red',
      drawn: ({ outcome }) => outcome.rounds[0].winner === undefined,
      'casualties cohort': taken('cohort'),
      'casualties band': taken('band'),
      'destroyed band': destroyed('band'),
    };
    check('fight', { units }, { unit: 'cohort' }, readings);
  });
});

describe('The Ninth Age', () => {
  const check = (...rest) => expectBruteForce(ninth.referee, ...rest);
  const shots = [{ shooter: 'S', target: 'N' }];
  const damage = (id) => effect(id, (done) => done.damage);

  function shooting(bows, stats, ...script) {
    const target = ninth.red('N', 5, 4, 20, 20, 180, { stats: { bodyArmour: 'NONE', ...stats } });
    const units = [ninth.blue('S', bows, 1, 20, 10, 0, { profile: 'archers' }), target];
    check(
      'shoot',
      { units },
      { shots },
      { 'wounds N': damage('N'), 'slain N': damage('N'), 'damage N': damage('N') },
      ...script,
    );
  }

  it.each(REROLLS)('two shots, re-rolling %s to hit', (reroll) => {
    // One die fewer to wound keeps the count of rulings down.
    shooting(2, {}, modified(ninth, { roll: 'to-hit', reroll }, { roll: 'to-wound', dice: -1 }));
  });

  it('a shot through both saves, with a re-roll at each link', () => {
    const rerolls = [
      { roll: 'to-wound', reroll: 'ONES' },
      { roll: 'armour-save', reroll: 'SUCCESSES' },
    ];
    shooting(1, { bodyArmour: 'HEAVY', aegis: 5 }, modified(ninth, ...rerolls));
  });

  it('a shot to which a house rule adds a die at the second link', () => {
    shooting(1, { bodyArmour: 'LIGHT' }, modified(ninth, { roll: 'to-wound', dice: 1 }));
  });

  it.each([
    ['Battle Focus', { specialRules: ['UNBREAKABLE', 'BATTLE_FOCUS'] }, {}],
    ['Poison Attacks', { specialRules: ['UNBREAKABLE', 'POISON_ATTACKS'] }, {}],
    ['Lethal Strike', { specialRules: ['UNBREAKABLE', 'LETHAL_STRIKE'] }, {}],
    ['Multiple Wounds', {}, { multipleWounds: 'D3' }],
  ])('a blow with %s', (_, more, stats) => {
    const units = [A(1, 1, stats, more), B(1, 1, { health: 4, bodyArmour: 'HEAVY' })];
    check('fight', { units }, { unit: 'A' }, { 'damage B': damage('B') });
  });

  it('a duel in which the slower may fall before it strikes, and either may break', () => {
    const plain = { specialRules: [] };
    const units = [A(1, 1, { agility: 5, health: 2 }, plain), B(1, 1, { attacks: 1 }, plain)];
    const readings = {
      'won A': ({ outcome }) => outcome.winner === 'blue',
      'damage A': damage('A'),
      'destroyed B': destroyed('B'),
      'fleeing A': ({ outcome }) => outcome.broken.includes('A'),
    };
    check('fight', { units }, { unit: 'A' }, readings);
  });

  it.each([[[]], [['SWIFTSTRIDE']]])('a charge with %j', (specialRules) => {
    const units = [ninth.blue('C', 3, 1, 20, 10, 0, { specialRules }), ninth.red('N', 3, 1, 20, 23, 180)];
    const readings = {
      'range C': ({ outcome }) => outcome.charges[0].range,
      'charged C': ({ outcome }) => outcome.charges[0].result === 'CHARGED',
    };
    check('charge', { units }, { unit: 'C', target: 'N' }, readings);
  });

  it('a pursuit that may reach a fresh enemy', () => {
    const fearless = { specialRules: ['FEARLESS'] };
    const units = [
      A(2, 1),
      B(2, 1, {}, { broken: true, specialRules: [] }),
      ninth.red('N', 1, 1, 21, 29, 180, fearless),
    ];
    const readings = {
      'caught B': ({ outcome }) => outcome.flights[0].caught,
      'distance A': ({ outcome }) => outcome.pursuits[0].distance,
      'charged A': ({ outcome }) => outcome.pursuits[0].result === 'CHARGED',
    };
    check('pursue', { units }, { pursuits: [{ unit: 'A', target: 'B' }] }, readings);
  });
});
