import type { TProperties } from '@sinclair/typebox';
import { model, type Static, type TObject, type TSchema } from './schema/builders.js';
import type { ActionDeclaration } from './system.js';
import { capitalised, type Phrase } from './text/phrase.js';

interface Declared<G, Input extends TProperties, Outcome extends TProperties> {
  readonly summary: Phrase;
  readonly input: Input;
  readonly outcome: Outcome;
  resolve(game: G, action: Static<TObject<Input>>): Static<TObject<Outcome>>;
}

export type ActionMaker<G> = <Input extends TProperties, Outcome extends TProperties>(
  id: string,
  declared: Declared<G, Input, Outcome>,
) => ActionDeclaration<G>;

/**
 * How one game declares its actions. Their types are named from `prefix`. Each ends with `finish`, whose result is the
 * `effects` of its outcome.
 */
export function actionsOf<G, Effects extends TSchema>(
  prefix: string,
  effects: Effects,
  finish: (game: G) => Static<Effects>,
): ActionMaker<G> {
  return (id, declared) => {
    const name = prefix + id.split('-').map(capitalised).join('');
    const { summary } = declared;
    return {
      id,
      summary,
      input: model<TProperties>(`${name}Action`, summary.in('en'), declared.input),
      outcome: model<TProperties>(`${name}Outcome`, `What came of \`${id}\`.`, { ...declared.outcome, effects }),
      resolve: (game, input) => ({
        ...declared.resolve(game, input as Parameters<typeof declared.resolve>[1]),
        effects: finish(game),
      }),
    };
  };
}
