import type { Odds, OddsRequest } from '../contract/odds.js';
import type { Warning } from '../contract/response.js';
import { Queues } from '../dice/queues.js';
import type { Decision } from '../rulebook/parts.js';
import { notOffered, type Answers, type Question } from '../ruling/answers.js';
import { reject } from '../schema/bad-input.js';
import { en, type Locale } from '../text/phrase.js';

interface Given {
  readonly for: string;
  readonly unit?: string;
  readonly choose: string;
  wasTaken: boolean;
  /** The options, after dice that left this answer off them. */
  missed?: readonly string[];
  /** Whether its decision declares it, so that other dice might offer it. */
  isDeclared?: boolean;
}

/** A request's decisions, over all the runs of its odds. What is on offer may differ from run to run. */
export class AssumedChoices {
  private readonly given: readonly Given[];

  constructor({ decisions = [] }: OddsRequest) {
    this.given = decisions.map((entry) => ({ ...entry, wasTaken: false }));
  }

  forOneRun(): Pick<Answers, 'choose' | 'throw'> {
    let queues: Queues<Given> | undefined;
    return {
      choose: <Id extends string>(decision: Decision, question: Question<Id>) => {
        queues ??= new Queues(this.given.map((given) => ({ for: given.for, unit: given.unit, values: [given] })));
        const given = queues.take(decision.id, question.by.id);
        const choice = question.options.find(({ id }) => id === given?.choose)?.id;
        if (given && choice === undefined) {
          given.missed = question.options.map(({ id }) => id);
          given.isDeclared = decision.options?.includes(given.choose);
        } else if (given) given.wasTaken = true;
        return { choice: choice ?? question.default, defaulted: choice === undefined };
      },
      throw: () => {
        throw new Error('Odds take no dice from the request.');
      },
    };
  }

  /** Refuses an answer that was asked for and never on offer, unless the samples may just have missed its dice. */
  warnings(locale: Locale, method: NonNullable<Odds['method']>): Warning[] {
    return this.given.flatMap(({ for: id, unit, choose, wasTaken, missed, isDeclared }, index): Warning[] => {
      if (wasTaken && !missed) return [];
      const mayBeOffered = wasTaken || (method === 'SAMPLED' && isDeclared);
      if (missed && !mayBeOffered) reject(`/decisions/${index}/choose`, notOffered(choose, missed));
      const what = `${unit === undefined ? id : `${id} (${unit})`}: ${choose}`;
      const text = missed
        ? en`Some dice leave this off the options, and then the default is taken, for ${what}.`
            .ru`При некоторых бросках такого варианта нет, и тогда берётся выбор по умолчанию, для ${what}.`
        : en`Not used, for ${what}.`.ru`Не использовано, для ${what}.`;
      return [{ code: 'UNUSED_DECISION', text: text.in(locale) }];
    });
  }
}
