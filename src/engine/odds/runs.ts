import { present, sum } from '../collections.js';
import type { OddsRequest } from '../contract/odds.js';
import { countOf, type Count } from '../dice/count.js';
import { figuresOf, type ActionMeasure, type Measure } from '../measures.js';
import type { Ruleset } from '../rulebook/ruleset.js';
import { Answers } from '../ruling/answers.js';
import { Explanation } from '../ruling/explanation.js';
import { Ruling } from '../ruling/ruling.js';
import type { Action, Game } from '../system.js';
import { AssumedChoices } from './assumed-choices.js';
import { convolved } from './distribution.js';
import { Forecast, SETTLED, type Tally } from './forecast.js';
import type { Entry } from './ledger.js';
import { distributionOf, OpenCount } from './open-count.js';
import type { Walk } from './walk.js';

function totalOf(amounts: readonly (Count | number)[], readsCounts: boolean): Entry['amount'] {
  const isOpen = !readsCounts && amounts.some((amount) => amount instanceof OpenCount);
  return isOpen ? amounts.map(distributionOf).reduce(convolved) : sum(amounts.map((amount) => countOf(amount).value));
}

function entriesOf(tallies: readonly Tally[], readsCounts: boolean): Entry[] {
  const groups = new Map<Measure, Map<string | undefined, (Count | number)[]>>();
  for (const { measure, unit, amount } of tallies) {
    if (!groups.has(measure)) groups.set(measure, new Map());
    const units = present(groups.get(measure));
    units.set(unit, [...(units.get(unit) ?? []), amount]);
  }
  const entries: Entry[] = [];
  for (const [measure, units] of groups) {
    for (const [unit, amounts] of units) entries.push({ measure, unit, amount: totalOf(amounts, readsCounts) });
  }
  return entries;
}

/** Runs one request's action again and again, by the same rule code as a ruling. */
export class Runs {
  /** It holds only the objections, if a run throws a `Refusal`. */
  readonly explanation: Explanation;
  readonly choices: AssumedChoices;
  private isChecked = false;

  constructor(
    private readonly action: Action,
    private readonly request: OddsRequest,
    private readonly ruleset: Ruleset,
  ) {
    this.explanation = new Explanation(ruleset);
    this.choices = new AssumedChoices(request);
  }

  /** With `readsCounts`, every amount is a number, as a sample needs. */
  play(walk: Walk, wanted: readonly ActionMeasure<Game>[], readsCounts: boolean): Entry[] {
    const { action, request } = this;
    const forecast = new Forecast(walk, wanted);
    const ruling = new Ruling(this.ruleset, this.choices.forOneRun(), this.explanation, forecast);
    const opened = action.open(request.board, ruling, this.isChecked);
    if (!this.isChecked) new Answers(request, () => '').check(action.system.book, opened.game.ids);
    this.isChecked = true;
    try {
      const outcome = opened.resolve(request.action);
      ruling.proceed();
      for (const measure of wanted) {
        for (const { unit, value } of figuresOf(measure, outcome, opened.game, request.action)) {
          forecast.tallies.push({ measure, unit, amount: Number(value) });
        }
      }
    } catch (stop) {
      if (stop !== SETTLED) throw stop;
    }
    return entriesOf(forecast.tallies, readsCounts);
  }
}
