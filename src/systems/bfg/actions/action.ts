import type { TProperties } from '@sinclair/typebox';
import { model, type Static, type TObject } from '../../../engine/schema/builders.js';
import type { ActionDeclaration } from '../../../engine/system.js';
import type { Phrase } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import { Effects, effectsOf } from '../battle/effects.js';
import { settleWrecks } from '../rules/damage/catastrophic.js';

interface Declared<Input extends TProperties, Outcome extends TProperties> {
  readonly summary: Phrase;
  readonly input: Input;
  readonly outcome: Outcome;
  resolve(battle: Battle, action: Static<TObject<Input>>): Static<TObject<Outcome>>;
}

/** Declares an action of this game. Every one ends with its wrecks settled, and reports its `effects`. */
export function action<Input extends TProperties, Outcome extends TProperties>(
  id: string,
  declared: Declared<Input, Outcome>,
): ActionDeclaration<Battle> {
  const name = `Bfg${id.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase())}`;
  const { summary } = declared;
  return {
    id,
    summary,
    input: model<TProperties>(`${name}Action`, summary.in('en'), declared.input),
    outcome: model<TProperties>(`${name}Outcome`, `What came of \`${id}\`.`, { ...declared.outcome, effects: Effects }),
    resolve: (battle, input) => {
      const outcome = declared.resolve(battle, input as Static<TObject<Input>>);
      settleWrecks(battle);
      return { ...outcome, effects: effectsOf(battle) };
    },
  };
}
