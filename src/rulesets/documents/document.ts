import { Type } from '@sinclair/typebox';
import { RulesetRef } from '../../engine/contract/request.js';
import { LIMITS } from '../../engine/limits.js';
import { REROLLS } from '../../engine/rulebook/ruleset.js';
import {
  choice,
  field,
  id,
  integer,
  limited,
  model,
  optional,
  slug,
  text,
  type Static,
  type TSchema,
} from '../../engine/schema/builders.js';
import { parserOf } from '../../engine/schema/validator.js';
import type { Phrase } from '../../engine/text/phrase.js';

export type Words = string | { en: string; ru: string };

const words = (maxLength: number): ReturnType<typeof Type.Unsafe<Words>> =>
  Type.Unsafe<Words>({
    ...text(maxLength),
    type: ['string', 'object'],
    expects: 'text that is not empty and has no NUL or broken character, or { en, ru }',
    properties: { en: text(maxLength), ru: text(maxLength) },
    required: ['en', 'ru'],
    additionalProperties: false,
  });

export const toPhrase = (said: Words): Phrase => ({ in: (locale) => (typeof said === 'string' ? said : said[locale]) });

/** Keys and values depend on the game, and are checked against its rulebook. */
const keyed = <Value>(values: TSchema): ReturnType<typeof Type.Unsafe<Record<string, Value>>> =>
  Type.Unsafe<Record<string, Value>>({
    type: 'object',
    maxProperties: LIMITS.keys.most,
    limitOn: LIMITS.keys.of,
    additionalProperties: values,
  });

const anything = Type.Unknown();

export const RerollChoice = choice('Reroll', REROLLS);

export const ModificationSchema = model('Modification', 'A change to one declared roll.', {
  roll: id(),
  when: optional(keyed<unknown>(anything), 'Facts that must all match: a value, a list, or `{ atLeast, atMost }`.'),
  bonus: optional(integer(-20, 20), "Makes the roll's success likelier, or adds to its total."),
  dice: optional(integer(-20, 20), 'Extra dice, or fewer.'),
  reroll: optional(RerollChoice, 'Which dice are thrown again.'),
});

export const HouseRuleSchema = model(
  'HouseRule',
  'With no effect and no `restates`, it is a note, and is not enforced.',
  {
    id: slug(),
    title: words(200),
    description: optional(words(4000)),
    reference: optional(text(200), "The club's own numbering."),
    restates: optional(id(), 'The base rule that already enforces it.'),
    set: optional(keyed<unknown>(anything), 'Values by setting id.'),
    tables: optional(
      keyed<Record<string, Record<string, unknown>>>(keyed(keyed(anything))),
      'Cells by table id, row and column. `2-6` names a run of rows.',
    ),
    modify: optional(limited(ModificationSchema, LIMITS.modifications)),
  },
);

export const DocumentSchema = model('RulesetDocument', "One version of a club's house rules for one game.", {
  system: field(id(), 'Such as `bfg`.'),
  title: words(200),
  description: optional(words(4000)),
  extends: optional(RulesetRef, 'A ruleset to build on. It is pinned to a version when this one is published.'),
  repeal: optional(limited(id(), LIMITS.houseRules), 'Inherited house rules to drop.'),
  rules: optional(limited(HouseRuleSchema, LIMITS.houseRules)),
});

export type Modification = Static<typeof ModificationSchema>;
export type HouseRule = Static<typeof HouseRuleSchema>;
export type RulesetDocument = Static<typeof DocumentSchema>;

export const INVALID_RULESET = 'INVALID_RULESET';

export const parseDocument = parserOf(DocumentSchema, INVALID_RULESET);

/** A published version, as one step in a chain of `extends`. */
export interface Layer {
  readonly ref: string;
  readonly document: RulesetDocument;
}

/** A layer as it is stored and exported. */
export interface HashedLayer extends Layer {
  readonly hash: string;
}

export interface RuleInForce {
  readonly ref: string;
  readonly rule: HouseRule;
}

/** The house rules of a chain, given root first, less those repealed along the way. */
export const rulesInForce = (layers: readonly Layer[]): RuleInForce[] =>
  layers.reduce<RuleInForce[]>(
    (inherited, { ref, document }) => [
      ...inherited.filter(({ rule }) => !document.repeal?.includes(rule.id)),
      ...(document.rules ?? []).map((rule) => ({ ref, rule })),
    ],
    [],
  );
