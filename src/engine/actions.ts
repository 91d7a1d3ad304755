import type { TProperties } from '@sinclair/typebox';
import { withFields } from './collections.js';
import { figuresOf, type ActionMeasure, type Figure, type Measure, type OutcomeMeasure } from './measures.js';
import { model, type Static, type TObject, type TSchema } from './schema/builders.js';
import type { ActionDeclaration } from './system.js';
import { capitalised, type Phrase } from './text/phrase.js';

interface Declared<G, Input extends TProperties, Outcome extends TProperties> {
  readonly summary: Phrase;
  readonly input: Input;
  readonly outcome: Outcome;
  resolve(game: G, action: Static<TObject<Input>>): Static<TObject<Outcome>>;
  /** What its odds give, before the harm that every action may do. */
  readonly measures?: readonly (Measure | OutcomeMeasure<G, Static<TObject<Outcome>>, Static<TObject<Input>>>)[];
  /** The pieces whose harm its odds give even where there can be none. */
  targets?(
    game: G,
    action: Static<TObject<Input>>,
    outcome: Static<TObject<Outcome>>,
  ): readonly { readonly id: string }[];
  /** False for an action that has no odds. */
  readonly rollsDice?: false;
}

export type ActionMaker<G> = <Input extends TProperties, Outcome extends TProperties>(
  id: string,
  declared: Declared<G, Input, Outcome>,
) => ActionDeclaration<G>;

/**
 * How one game declares its actions. Their types are named from `prefix`. Each ends with `finish`, whose result is the
 * `effects` of its outcome, and the odds of each give the `harms` done.
 */
export function actionsOf<G, Effects extends TSchema>(
  prefix: string,
  effects: Effects,
  finish: (game: G) => Static<Effects>,
  harms: readonly (Measure | OutcomeMeasure<G, { effects: Static<Effects> }>)[],
): ActionMaker<G> {
  return (id, declared) => {
    const name = prefix + id.split('-').map(capitalised).join('');
    const { summary, measures = [] } = declared;
    const ofTargets = (harm: ActionMeasure<G>): ActionMeasure<G> => ({
      ...harm,
      read: (outcome, game, input) => [
        ...(declared.targets?.(game, input as never, outcome as never) ?? []).map(({ id: unit }): Figure => ({
          unit,
          value: 0,
        })),
        ...figuresOf(harm, outcome, game, input),
      ],
    });
    return {
      id,
      summary,
      measures: declared.rollsDice === false ? [] : [...measures, ...harms.map(ofTargets)],
      input: model<TProperties>(`${name}Action`, summary.in('en'), declared.input),
      outcome: model<TProperties>(`${name}Outcome`, `What came of \`${id}\`.`, { ...declared.outcome, effects }),
      resolve: (game, input) =>
        withFields(declared.resolve(game, input as Parameters<typeof declared.resolve>[1]), { effects: finish(game) }),
    };
  };
}
