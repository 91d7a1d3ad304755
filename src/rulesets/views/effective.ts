/** A version with its chain folded in, and the origin of each value. */
import { BASE_RULES } from '../../engine/rulebook/ruleset.js';
import { choice, field, json, model, optional, output, type Static } from '../../engine/schema/builders.js';
import type { Locale } from '../../engine/text/phrase.js';
import type { Chain } from '../chain.js';
import { RerollChoice, rulesInForce, toPhrase, type HouseRule, type RuleInForce } from '../documents/document.js';
import { effectsOf, type Effects } from '../documents/effects.js';

const { text, integer, list } = output;

const Origin = model('ValueOrigin', 'Where a value comes from.', {
  ruleset: field(text(), '`base`, or the version that holds the house rule.'),
  houseRule: optional(text()),
  reference: optional(text()),
});

export const EffectiveRule = model('EffectiveRule', 'A house rule in force.', {
  id: text(),
  ruleset: field(text(), 'The version that holds it.'),
  kind: field(choice('HouseRuleKind', ['CHANGE', 'RESTATEMENT', 'NOTE']), 'A note is not enforced.'),
  title: text(),
  description: optional(text()),
  reference: optional(text()),
  restates: optional(text()),
});

export const EffectiveModifier = model('EffectiveModifier', 'A change to a roll.', {
  roll: text(),
  when: optional(json()),
  bonus: optional(integer()),
  dice: optional(integer()),
  reroll: optional(RerollChoice),
  source: Origin,
});

const value = { value: json(), base: optional(json(), 'Absent where the base has none.'), source: Origin };

export const EffectiveRuleset = model('EffectiveRuleset', 'What a version comes to, with all that it extends.', {
  ref: text(),
  system: text(),
  layers: field(
    list(model('RulesetLayer', 'One version of a chain.', { ref: text(), hash: text(), title: text() })),
    'Root first, ending with this version.',
  ),
  rules: list(EffectiveRule),
  repealed: list(
    model('RepealedRule', 'An inherited house rule that is not in force.', {
      id: text(),
      ruleset: text(),
      repealedBy: text(),
    }),
  ),
  settings: field(
    list(model('EffectiveSetting', "A setting's value.", { id: text(), ...value })),
    'Every setting of the game.',
  ),
  cells: field(
    list(model('EffectiveCell', "A cell's value.", { table: text(), row: text(), column: text(), ...value })),
    "Those that house rules give. Every other is the base's.",
  ),
  modifiers: list(EffectiveModifier),
});

export type EffectiveRuleset = Static<typeof EffectiveRuleset>;
export type EffectiveRule = Static<typeof EffectiveRule>;
export type EffectiveModifier = Static<typeof EffectiveModifier>;

const originOf = (by: RuleInForce | undefined): Static<typeof Origin> =>
  by ? { ruleset: by.ref, houseRule: by.rule.id, reference: by.rule.reference } : { ruleset: BASE_RULES.ref };

function kindOf({ set = {}, tables = {}, modify = [], restates }: HouseRule): EffectiveRule['kind'] {
  if (Object.keys(set).length + Object.keys(tables).length + modify.length > 0) return 'CHANGE';
  return restates === undefined ? 'NOTE' : 'RESTATEMENT';
}

export const describeRule = ({ ref, rule }: RuleInForce, locale: Locale): EffectiveRule => ({
  id: rule.id,
  ruleset: ref,
  kind: kindOf(rule),
  title: toPhrase(rule.title).in(locale),
  description: rule.description === undefined ? undefined : toPhrase(rule.description).in(locale),
  reference: rule.reference,
  restates: rule.restates,
});

export const modifiersOf = ({ modifications }: Effects): EffectiveModifier[] =>
  modifications.map(({ modification, by }) => ({ ...modification, source: originOf(by) }));

export function effectiveView({ layers, top, system }: Chain, locale: Locale): EffectiveRuleset {
  const effects = effectsOf(system.book, layers);
  return {
    ref: top.ref,
    system: system.id,
    layers: layers.map(({ ref, hash, document }) => ({ ref, hash, title: toPhrase(document.title).in(locale) })),
    rules: effects.rules.map((rule) => describeRule(rule, locale)),
    repealed: layers.flatMap(({ ref: repealedBy, document }, index) =>
      rulesInForce(layers.slice(0, index))
        .filter(({ rule }) => document.repeal?.includes(rule.id))
        .map(({ ref, rule }) => ({ id: rule.id, ruleset: ref, repealedBy })),
    ),
    settings: [...system.book.settings.values()]
      .sort((a, b) => (a.id < b.id ? -1 : 1))
      .map(({ id, default: base }) => {
        const given = effects.settings.get(id);
        return { id, value: given?.value ?? base, base, source: originOf(given?.by) };
      }),
    cells: effects.rows.flatMap(({ table, key, cells }) =>
      [...cells].map(([column, { value: given, base, by }]) => ({
        table: table.id,
        row: key,
        column,
        value: given,
        base,
        source: originOf(by),
      })),
    ),
    modifiers: modifiersOf(effects),
  };
}
