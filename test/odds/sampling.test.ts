import { examplesOf } from '../../src/discovery/examples.js';
import * as gothic from '../support/bfg.js';
import * as caesar from '../support/hail-caesar.js';
import * as ninth from '../support/ninth-age.js';
import { asked, effect, oddsFor } from '../support/odds.js';
import { choose, issuesOf } from '../support/rulings.js';

const requestOf = ({ referee }, id) => examplesOf(referee.system).find((example) => example.id === id);

function exampleOdds(game, id, ...script) {
  const { action, request } = requestOf(game, id);
  return oddsFor(game.referee, action, request.board, request.action, ...script);
}

const sampled = (samples, seed?) => asked({ exact: false, samples, seed });

describe('sampled odds', () => {
  it('have margins that hold the exact figure about 19 times in 20', () => {
    const exact = exampleOdds(ninth, 'shoot').of('damage raiders');
    const trials = Array.from({ length: 60 }, (_, seed) => exampleOdds(ninth, 'shoot', sampled(300, `${seed}`)));
    const held = trials
      .map((odds) => odds.of('damage raiders'))
      .filter(({ mean, margin }) => Math.abs(mean - exact.mean) <= margin);
    expect(held.length).toBeGreaterThanOrEqual(53);
    // Five shots that each wound 5 times in 36 have a variance of 775/1296.
    expect(held[0].margin).toBeCloseTo(1.96 * Math.sqrt(775 / 1296 / 300), 1);
  });

  it('give a margin for each probability, and none of 0', () => {
    const { method, samples, measures } = exampleOdds(ninth, 'shoot', sampled(100));
    expect({ method, samples }).toEqual({ method: 'SAMPLED', samples: 100 });
    const margins = measures.flatMap(({ margin, distribution }) => [margin, ...distribution.map((one) => one.margin)]);
    expect(Math.min(...margins)).toBeGreaterThan(0.02);
  });

  it('repeat for one seed, and differ for another', () => {
    const [first, again, other] = ['a', 'a', 'b'].map(
      (seed) => exampleOdds(gothic, 'shoot', sampled(200, seed)).measures,
    );
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it.each([
    [gothic, 'ram', 'damage unclean', effect('unclean', ({ damage }) => damage)],
    [gothic, 'move-ordnance', 'damage unclean', effect('unclean', ({ damage }) => damage)],
    [caesar, 'fight-with-supports', 'won cohort', ({ outcome }) => outcome.rounds[0].winner === 'rome'],
    [ninth, 'fight', 'damage raiders', effect('raiders', ({ damage }) => damage)],
  ])('agree with seeded rulings (%#)', (game, id, key, read) => {
    const { action, request } = requestOf(game, id);
    const values = Array.from({ length: 500 }, (_, seed) =>
      Number(read(game.attempt(action, request.board, request.action, { seed: `${seed}` })) ?? 0),
    );
    const { mean, margin } = exampleOdds(game, id, sampled(500)).of(key);
    // Both are samples of one size, so twice the margin is 2.8 standard errors of their difference.
    expect(Math.abs(values.reduce((a, b) => a + b) / values.length - mean)).toBeLessThan(2 * margin);
  });

  it('stop at the deadline, and say so', () => {
    let looks = 0;
    const odds = exampleOdds(gothic, 'shoot', sampled(5000), { timeUsed: () => ++looks / 40 });
    expect(odds).toMatchObject({ samples: 40, warnings: [{ code: 'FEWER_SAMPLES' }] });
  });

  it('take over when enumerating runs out of time', () => {
    expect(exampleOdds(ninth, 'shoot', asked({ samples: 10 }), { timeUsed: () => 0.7 }).method).toBe('SAMPLED');
  });
});

describe('a request for odds', () => {
  it('gives only the measures that it names', () => {
    const { measures } = exampleOdds(ninth, 'shoot', asked({ measures: ['casualties'] }));
    expect(measures).toMatchObject([{ name: 'casualties', unit: 'raiders', mean: expect.closeTo(25 / 36, 12) }]);
  });

  it('is refused for an unknown measure', () => {
    expect(issuesOf(() => exampleOdds(ninth, 'shoot', asked({ measures: ['wound'] })))).toEqual([
      { pointer: '/measures/0', message: expect.stringContaining('Did you mean "wounds"?') },
    ]);
  });

  it('is refused for an answer that is never on offer', () => {
    expect(issuesOf(() => exampleOdds(gothic, 'shoot', sampled(50), choose('brace', 'MAYBE')))).toMatchObject([
      { pointer: '/decisions/0/choose' },
    ]);
  });

  it('is not refused because few samples missed the dice that offer an answer', () => {
    const followUp = choose('after-combat', 'FOLLOW_UP');
    const warnings = Array.from(
      { length: 100 },
      (_, seed) => exampleOdds(caesar, 'fight', sampled(1, `${seed}`), followUp).warnings,
    );
    expect(warnings).toContainEqual([{ code: 'UNUSED_DECISION', text: expect.stringContaining('Some dice') }]);
  });

  it('warns of an answer that nobody is asked for', () => {
    expect(exampleOdds(gothic, 'order', choose('brace', 'YES')).warnings).toMatchObject([{ code: 'UNUSED_DECISION' }]);
  });

  it('is illegal for the reasons that a ruling is', () => {
    const board = { ships: [gothic.ship('lunar', 10, 10), gothic.ship('murder', 170, 10)] };
    const action = { shots: [{ shooter: 'lunar', target: 'murder', weapons: ['starboard-lances'] }] };
    const violations = gothic.refusal('shoot', board, action);
    expect(oddsFor(gothic.referee, 'shoot', board, action)).toMatchObject({
      status: 'ILLEGAL',
      violations,
      measures: [],
    });
  });
});
