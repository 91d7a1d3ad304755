/** Every modifier is a setting of its own rule, so a step names the rule and a club can change the number. */
import type { Basis, Setting } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en, phrase, signed, type Phrase } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';

export const Bonus = integer(-6, 6);

/** A score on a D6. 7 is never made. */
export const Score = integer(1, 7);

export const MODIFIES = {
  shooting: en`Added to rolls to hit with missiles.`.ru`Прибавляется к броскам на попадание при стрельбе.`,
  melee: en`Added to rolls to hit in melee.`.ru`Прибавляется к броскам на попадание в рукопашной.`,
  attacks: en`Added to the unit's rolls to hit.`.ru`Прибавляется к броскам отряда на попадание.`,
  save: en`Added to the unit's morale saves.`.ru`Прибавляется к спасброскам отряда.`,
  enemySave: en`Added to the enemy's morale saves.`.ru`Прибавляется к спасброскам противника.`,
};

export const modifier = (
  rule: Rule,
  id: string,
  value: number,
  description: Phrase,
  basis = rule.basis,
): Setting<number> => rule.setting(id, Bonus, { default: value, description, basis });

/** A modifier that is a whole rule. */
export const modifierRule = (id: string, basis: Basis, value: number, title: Phrase, to: Phrase): Setting<number> =>
  modifier(
    book.rule(id, basis, { title, statement: phrase`${title}: ${signed(value)}. ${to}` }),
    `${id}-modifier`,
    value,
    to,
  );

export type Maybe<T> = T | false | undefined;

/** `chosenBy` is a setting that decides whether it applies. */
export type ModifierSetting = Setting<number> & { readonly chosenBy?: Setting; readonly waived?: true };

/** A modifier that a house rule took away still shows, as 0, so that the step can credit that rule. */
export const waivedBy = (setting: Setting<number>, chosenBy: Setting): ModifierSetting => ({
  ...setting,
  chosenBy,
  waived: true,
});

export function modifiersOf(ruling: Ruling, settings: readonly Maybe<ModifierSetting>[]): NamedModifier[] {
  const modifiers: NamedModifier[] = [];
  for (const setting of settings) {
    if (!setting) continue;
    const { rule, chosenBy, waived } = setting;
    const choice = chosenBy ? [chosenBy] : [];
    modifiers.push(
      waived
        ? { rule, value: 0, because: choice }
        : { rule, value: ruling.setting(setting), because: [setting, ...choice] },
    );
  }
  return modifiers;
}
