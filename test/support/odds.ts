/** Odds in-process, and the same figures found by making a ruling for every way that the dice can fall. */
import { oddsOf } from '../../src/engine/odds/odds.js';
import { BASE_RULES } from '../../src/engine/rulebook/ruleset.js';

/** Script item: more of an odds request, such as `measures` or `exact`. */
export const asked = (more) => ({ more });

export function oddsFor(referee, id, board, action, ...script) {
  const { ruleset = BASE_RULES, more, timeUsed, exactRuns } = Object.assign({}, ...script);
  const declared = referee.actionNamed(id);
  const decisions = script.flatMap((item) => item.decisions ?? []);
  const odds = oddsOf(declared, declared.parseOdds({ board, action, decisions, ...more }), {
    ruleset,
    locale: 'en',
    timeUsed,
    exactRuns,
  });
  /** `key` is a measure's name, with its unit after a space. */
  const of = (key) => odds.measures.find(({ name, unit }) => [name, unit].join(' ').trim() === key);
  return { ...odds, of };
}

export const chanceOf = ({ distribution }, test) =>
  distribution.filter(({ value }) => test(value)).reduce((sum, { probability }) => sum + probability, 0);

function* throwsOf(count, sides) {
  if (count === 0) return yield [];
  for (const rest of throwsOf(count - 1, sides)) for (let face = 1; face <= sides; face++) yield [...rest, face];
}

/** Answers each request for table dice with every throw in turn. It knows nothing of how odds are worked out. */
function* everyRuling(referee, id, request, ruleset, rolls = [], chance = 1) {
  const ruling = referee.respond(id, { ...request, dice: { rolls } }, ruleset);
  if (ruling.status !== 'PENDING') return yield { ruling, chance };
  const { for: roll, unit, count, sides } = ruling.pending;
  for (const faces of throwsOf(count, sides)) {
    yield* everyRuling(referee, id, request, ruleset, [...rolls, { for: roll, unit, faces }], chance / sides ** count);
  }
}

/** `readings` maps each key of a measure to its value in one ruling. */
export function expectBruteForce(referee, id, board, action, readings, ...script) {
  const { ruleset } = Object.assign({}, ...script);
  const request = { board, action, decisions: script.flatMap((item) => item.decisions ?? []), undecided: 'DEFAULT' };
  const found = new Map(Object.keys(readings).map((key) => [key, new Map()]));
  for (const { ruling, chance } of everyRuling(referee, id, request, ruleset)) {
    if (ruling.status !== 'RESOLVED') throw new Error(JSON.stringify(ruling.violations));
    for (const [key, chances] of found) {
      const value = Number(readings[key](ruling) ?? 0);
      chances.set(value, (chances.get(value) ?? 0) + chance);
    }
  }
  const odds = oddsFor(referee, id, board, action, ...script);
  expect(odds.method).toBe('EXACT');
  for (const [key, chances] of found) {
    const distribution = [...chances]
      .sort(([a], [b]) => a - b)
      .map(([value, chance]) => ({ value, probability: expect.closeTo(chance, 11) }));
    expect({ key, distribution: odds.of(key)?.distribution }).toEqual({ key, distribution });
    // A case in which the dice change nothing would prove nothing.
    expect([key, distribution.length > 1]).toEqual([key, true]);
  }
}

/** A reading: one field of what the action did to a piece. */
export const effect = (id, read) => (ruling) => {
  const found = ruling.outcome.effects.find(({ unit }) => unit === id);
  return found && read(found);
};
