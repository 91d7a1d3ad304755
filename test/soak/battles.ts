import { BadInput } from '../../src/engine/schema/bad-input.js';
import { commonFaultsOf } from '../support/bot/invariants.js';
import { documentOf, randomEffect } from '../support/fuzz/documents.js';

const ODD_RULES = 8;

/** House rules that a club could publish, though none would. */
function oddDocument({ system, referee }, random) {
  const effects = [];
  while (effects.length < ODD_RULES) {
    const effect = randomEffect(system, random);
    try {
      referee.rulesetOf('odd/rules@1', documentOf(system, [...effects, effect]));
      effects.push(effect);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
    }
  }
  return documentOf(system, effects);
}

/**
 * Plays one game, under the base rules, a shipped ruleset or random house rules, in turn.
 * `watch` is given every `{ id, request, ruling }`, and `report(action, fault, input)` every fault.
 */
export function playGame(game, number, random, { seed, watch, report }) {
  const { referee, bot } = game;
  const document = number % 3 === 2 ? oddDocument(game, random) : undefined;
  const ruleset = document ? referee.rulesetOf('odd/rules@1', document) : [undefined, game.shipped][number % 3];
  // A game's own checks take sizes and stats from the base tables.
  const faultsOf = (exchange) =>
    document ? commonFaultsOf(referee, exchange, ruleset) : game.faultsOf(exchange, ruleset);
  const rules = { seed, ruleset: document ?? ruleset?.ref };
  const play = bot.playBrawl && number % 4 > 0 ? bot.playBrawl : bot.playBattle;
  try {
    play({
      seed,
      ruleset,
      scenario: random.pick(Object.keys(bot.SCENARIOS)),
      watch(exchange) {
        for (const fault of faultsOf(exchange)) report(exchange.id, fault, { ...rules, request: exchange.request });
        watch(exchange, { shipped: !document });
      },
    });
  } catch (error) {
    // House rules can change sizes, so that the bot's deployment overlaps.
    if (document && error instanceof BadInput && error.request.dice.seed === `${seed}/0`)
      return playGame(game, number, random, { seed, watch, report });
    const { action = 'game', request, board, issues, stack } = error;
    report(action, error.message.replace(/^.*, seed [^:]*: /, ''), { ...rules, request, board, issues, stack });
  }
}
