import { crowdedCharge, ORDERLY, powderKeg } from '../../bench/crowds.js';
import { LIMITS } from '../../src/engine/limits.js';
import { Explanation } from '../../src/engine/ruling/explanation.js';
import { BASE_RULES } from '../../src/engine/rulebook/ruleset.js';
import { phrase } from '../../src/engine/text/phrase.js';
import { Budget, spend, totalWork } from '../../src/engine/work.js';
import { compile } from '../../src/rulesets/documents/compile.js';
import { SYSTEMS } from '../../src/systems/index.js';
import { issuesOf, refereeFor } from '../support/rulings.js';
import { expectNamed, star, times } from './support.js';

const referees = Object.fromEntries([...SYSTEMS].map(([id, system]) => [id, refereeFor(system, [ORDERLY[id].list])]));
const { bfg } = referees;

const expectPast = (limit, run) => expectNamed(issuesOf(run)[0].message, limit);

function workOf(run) {
  const before = totalWork();
  run();
  return totalWork() - before;
}

it('a ruling may spend its whole budget, and not one unit more', () => {
  const budget = new Budget();
  budget.run(() => spend(LIMITS.work.most));
  expectPast(LIMITS.work, () => budget.run(() => spend(1)));
});

it.each(Object.keys(ORDERLY))('a shot on a full board of %s takes under 1%% of it, and the same each time', (game) => {
  const [first, second] = times(2, () =>
    workOf(() => referees[game].respond('shoot', ORDERLY[game].shoot(LIMITS.pieces.most))),
  );
  expect(first).toBeGreaterThan(LIMITS.pieces.most);
  expect(first).toBeLessThan(LIMITS.work.most / 100);
  expect(second).toBe(first);
});

it('a chain of explosions among 100 ships in base contact is ruled on, and one among 500 is refused', () => {
  const { board } = bfg.respond('shoot', powderKeg(100, 3.3));
  expect(board.ships.filter(({ state }) => state === 'DESTROYED').length).toBeGreaterThan(10);
  bfg.checkBoard(board);
  expectPast(LIMITS.work, () => bfg.respond('shoot', powderKeg(500, 3.3)));
});

it('a charge that 500 models bar is found illegal within the budget', () => {
  expect(referees['ninth-age'].respond('charge', crowdedCharge(500, 2)).status).toBe('ILLEGAL');
});

it('forty hindered chargers use up the charge search, and still leave the ruling work to finish with', () => {
  const around = (centre, degrees, away) => ({
    x: centre.x + away * Math.sin((degrees * Math.PI) / 180),
    y: centre.y + away * Math.cos((degrees * Math.PI) / 180),
  });
  const targets = times(10, (at) => ({
    id: `t${at}`,
    side: 'blue',
    profile: 'infantry',
    models: 20,
    x: 30 + 40 * at,
    y: 30,
    heading: 37 * at,
  }));
  const chargersOf = (target) =>
    times(4, (at) => ({
      ...around(target, 36 * at, 10),
      id: `${target.id}-${at}`,
      side: 'red',
      profile: 'infantry',
      stats: { advance: 9 },
      models: 6,
      files: 3,
      heading: 170 + 40 * at,
      declaredCharge: { target: target.id, facing: 'FRONT' },
    }));
  const rockBy = (target) => {
    const { x, y } = around(target, 50, 5);
    return { id: `rock-${target.id}`, kind: 'IMPASSABLE', outline: star(12, x, y, 1) };
  };
  const board = {
    table: { width: 450, depth: 60 },
    units: [...targets, ...targets.flatMap(chargersOf)],
    terrain: targets.map(rockBy),
    turn: { activeSide: 'red' },
  };
  const request = { board, action: { from: 'CHARGE' }, undecided: 'DEFAULT' };
  const work = workOf(() => expect(referees['ninth-age'].respond('advance', request).status).toBe('RESOLVED'));
  expect(work).toBeGreaterThan(LIMITS.work.most / 3);
});

describe('an explanation', () => {
  const [rule] = bfg.system.book.rules.values();

  it('may have as many steps as the limit, and no more', () => {
    const explanation = new Explanation(BASE_RULES);
    const say = () => explanation.note(rule, { text: phrase`.` });
    times(LIMITS.steps.most, say);
    expect(explanation.steps('en')).toHaveLength(LIMITS.steps.most);
    expectPast(LIMITS.steps, say);
  });

  it('may have as many characters as the limit, and no more', () => {
    const worded = (length) => {
      const explanation = new Explanation(BASE_RULES);
      explanation.note(rule, { text: phrase`${'A'.repeat(length)}` });
      return explanation.steps('en');
    };
    expect(worded(LIMITS.characters.most)).toHaveLength(1);
    expectPast(LIMITS.characters, () => worded(LIMITS.characters.most + 1));
  });
});

describe('house rules', () => {
  const under = (effects, request = ORDERLY.bfg.shoot(2)) =>
    bfg.respond('shoot', request, bfg.houseRule(effects).ruleset);
  const lanceDice = ({ steps }) => steps.find((step) => step.for === 'lance-hit').faces.length;
  const adding = (effect, total) => ({
    modify: times(Math.ceil(total / 20), (at) => ({ roll: 'lance-hit', [effect]: Math.min(20, total - 20 * at) })),
  });

  it.each([
    ['dice', 2 + LIMITS.added.most],
    ['bonus', 2],
  ])('may add %s up to the limit, and no more', (effect, dice) => {
    expect(lanceDice(under(adding(effect, LIMITS.added.most)))).toBe(dice);
    expectPast(LIMITS.added, () => under(adding(effect, LIMITS.added.most + 1)));
  });

  it('that re-roll both successes and failures throw each die twice, and no more', () => {
    const { steps } = under({ modify: ['SUCCESSES', 'FAILURES'].map((reroll) => ({ roll: 'lance-hit', reroll })) });
    expect(steps.filter((step) => step.for?.startsWith('lance-hit')).map(({ faces }) => faces.length)).toEqual([2, 2]);
  });

  it('that fill a table with a result that is rolled again still end', () => {
    const effects = {
      tables: { criticals: { '2-12': { result: 'SEPULCHRE_DAMAGED' } } },
      modify: ['lance-hit', 'critical-check'].map((roll) => ({
        roll,
        bonus: 20,
        dice: roll === 'lance-hit' ? 3 : undefined,
      })),
    };
    const { status, steps } = under(effects);
    expect([status, steps.some((step) => step.for === 'critical-table')]).toEqual(['RESOLVED', true]);
  });

  it('that make every wreck and every hulk explode are stopped by the work that they take', () => {
    const effects = { tables: { 'catastrophic-damage': { '2-12': { result: 'WARP_DRIVE_IMPLOSION' } } } };
    expect(issuesOf(() => under(effects, powderKeg(500, 0)))[0].message).toMatch(/would pass the limit of/);
  });

  it('pay for each condition that is tested', () => {
    const modify = times(20, () => ({ roll: 'lance-hit', bonus: 1, when: { side: times(100, String) } }));
    const rules = times(LIMITS.houseRules.most, (at) => ({ id: `r${at}`, title: 'R', modify }));
    const ruleset = compile(bfg.system.book, [{ ref: 'a/b@1', document: { system: 'bfg', title: 'A', rules } }]);
    const request = ORDERLY.bfg.shoot(200);
    const [first] = request.action.shots;
    expect(bfg.respond('shoot', request, ruleset).status).toBe('RESOLVED');
    request.action.shots = times(100, (at) => ({ ...first, shooter: `p${2 * at}`, target: `p${2 * at + 1}` }));
    expectPast(LIMITS.work, () => bfg.respond('shoot', request, ruleset));
  });
});

it('the rules may call for as many dice in a roll as the limit, and no more', () => {
  // A squadron throws its lances together.
  const lances = (total) => {
    const request = ORDERLY.bfg.shoot(2);
    const [shooter, target] = request.board.ships;
    const squadron = times(Math.ceil(total / 100), (at) => ({
      ...shooter,
      id: `s${at}`,
      squadron: 'p0',
      stats: { weapons: [{ mount: 'PROW', kind: 'LANCES', strength: Math.min(100, total - 100 * at) }] },
    }));
    request.board.ships = [...squadron, target];
    return bfg.respond('shoot', request).steps.find((step) => step.for === 'lance-hit').faces;
  };
  expect(lances(LIMITS.dice.most)).toHaveLength(LIMITS.dice.most);
  expectPast(LIMITS.dice, () => lances(LIMITS.dice.most + 1));
});
