import { Faces, type Thrower } from '../dice/thrower.js';
import { throwPool, throwTotal, type Cup, type PoolPlan, type Thrown, type TotalPlan } from '../dice/throws.js';
import { REROLL_SUFFIX } from '../rulebook/parts.js';
import { en, listed, phrase, type Phrase } from '../text/phrase.js';
import type { Attempt } from './attempt.js';
import type { Figures } from './notes.js';

/** How one kind of roll words and counts a set of faces. */
export interface Reading {
  readonly throwing: Phrase;
  read(faces: readonly number[]): { verdict: Phrase; figures: Figures };
}

/** Takes a roll's dice from the request. Each throw is explained as it lands, so a ruling paused at the re-roll shows the first. */
export class ExplainedThrow<Subject> implements Thrower, Cup {
  constructor(
    private readonly attempt: Attempt<Subject>,
    private readonly reading: Reading,
  ) {}

  pool(plan: PoolPlan): Faces {
    return this.landed(throwPool(this, plan));
  }

  total(plan: TotalPlan): Faces {
    return this.landed(throwTotal(this, plan));
  }

  totalAgain({ dice }: TotalPlan): Faces {
    const again = this.throwAgain(dice);
    return this.landed({ again, final: again });
  }

  throw(count: number): number[] {
    const { ruling, roll, request, bonuses, extraDice } = this.attempt;
    const { by, target, because, marks } = request;
    const purpose = phrase`${request.text}: ${this.reading.throwing}`;
    const faces = ruling.throw(roll.id, roll.sides, count, by, purpose);
    const { verdict, figures } = this.reading.read(faces);
    const text =
      faces.length > 0
        ? en`${purpose}. Rolled ${listed(faces)}: ${verdict}.`.ru`${purpose}. Выпало ${listed(faces)}: ${verdict}.`
        : en`${purpose}. Nothing is rolled: ${verdict}.`.ru`${purpose}. Броска нет: ${verdict}.`;
    ruling.say(roll.rule, {
      by,
      target,
      because,
      modifiers: extraDice.length > 0 ? [...bonuses, ...extraDice] : bonuses,
      figures: { for: roll.id, faces, ...figures },
      text,
      marks,
    });
    return faces;
  }

  throwAgain(count: number): number[] {
    const { ruling, roll, request } = this.attempt;
    const { by, text } = request;
    return ruling.throw(roll.id + REROLL_SUFFIX, roll.sides, count, by, en`${text}: re-roll`.ru`${text}: переброс`);
  }

  private landed(thrown: Thrown): Faces {
    if (thrown.again.length > 0) this.explainReroll(thrown);
    return Faces.of(thrown);
  }

  private explainReroll({ again, final }: Thrown): void {
    const { ruling, roll, request, rerolls } = this.attempt;
    const rules = rerolls.map(({ rule }) => rule);
    const reason = rules.length > 0 ? phrase` (${listed(rules.map(({ title }) => title))})` : '';
    const { verdict, figures } = this.reading.read(final);
    ruling.say(rules.find((rule) => 'statement' in rule) ?? roll.rule, {
      by: request.by,
      target: request.target,
      because: rerolls.flatMap(({ rule, because = [] }) => ('houseRule' in rule ? [rule] : because)),
      figures: { for: roll.id + REROLL_SUFFIX, faces: again, ...figures },
      text: en`Re-roll${reason}: ${listed(again)}. In all: ${verdict}.`
        .ru`Переброс${reason}: ${listed(again)}. После него: ${verdict}.`,
    });
  }
}
