/** A version's house rules, for players to read. */
import { present } from '../../engine/collections.js';
import type { System } from '../../engine/system.js';
import { en, listed, phrase, type Locale, type Phrase } from '../../engine/text/phrase.js';
import type { Chain } from '../chain.js';
import { differsFromBase } from '../documents/compile.js';
import { toPhrase, type RuleInForce } from '../documents/document.js';
import { effectsOf, type Effects, type Value } from '../documents/effects.js';
import type { Comparison } from '../views/comparison.js';
import { describeRule, type EffectiveRule } from '../views/effective.js';
import type { Block } from './blocks.js';
import { modifierSentence, settingSentence, tableSentences, type Change } from './wording.js';

const HEADINGS: Record<EffectiveRule['kind'], Phrase> = {
  CHANGE: en`What differs from the base rules`.ru`Отличия от базовых правил`,
  NOTE: en`Agreed at the table (not enforced)`.ru`Договорённости за столом (не проверяются)`,
  RESTATEMENT: en`Reminders of the base rules`.ru`Напоминания о базовых правилах`,
};

const RULE_CHANGES: Record<Comparison['rules'][number]['change'], Phrase> = {
  ADDED: en`New rule`.ru`Новое правило`,
  REMOVED: en`Rule dropped`.ru`Правило отменено`,
  CHANGED: en`Rule changed`.ru`Правило изменено`,
};

const bullets = (items: readonly Phrase[], locale: Locale): Block => ({
  kind: 'ul',
  items: items.map((item) => item.in(locale)),
});

/** A blank line starts a paragraph, and so does an item of a list. Any other line break only wraps. */
const paragraphs = (text = ''): Block[] =>
  text
    .split(/\n\s*\n|\n(?=[ \t]*(?:[-*•–—]|\d+[.)]) )/)
    .filter((part) => part.trim() !== '')
    .map((part) => ({ kind: 'p', text: part }));

/** Only what the rule still decides: a value that a later rule overrides is shown under that one. */
function sentencesOf(system: System, effects: Effects, rule: RuleInForce): Phrase[] {
  const own = (values: ReadonlyMap<string, Value>): (Change & { column: string })[] =>
    [...values]
      .filter(([, value]) => value.by === rule && differsFromBase(value))
      .map(([column, { base, value }]) => ({ column, before: base, after: value }));
  return [
    ...own(effects.settings).map((change) => settingSentence(system, change.column, change)),
    ...tableSentences(
      system,
      effects.rows.flatMap(({ table, key, cells }) =>
        own(cells).map((cell) => ({ ...cell, table: table.id, row: key })),
      ),
    ),
    ...(rule.rule.modify ?? []).map((modification) => modifierSentence(system, modification)),
  ];
}

const decidesAValue = ({ settings, rows }: Effects, rule: RuleInForce): boolean =>
  [settings, ...rows.map(({ cells }) => cells)].some((values) => [...values.values()].some(({ by }) => by === rule));

interface Entry {
  readonly section: EffectiveRule['kind'];
  readonly blocks: Block[];
}

/** A rule that only repeats the base's values is a reminder, and one that later rules wholly override is left out. */
function entriesOf({ system, top }: Chain, effects: Effects, rule: RuleInForce, locale: Locale): Entry[] {
  const { kind, title, description, reference, restates, ruleset } = describeRule(rule, locale);
  const differences = sentencesOf(system, effects, rule);
  const idle = kind === 'CHANGE' && differences.length === 0;
  if (idle && !decidesAValue(effects, rule)) return [];
  const origin = [reference, ruleset === top.ref ? undefined : ruleset].filter((part) => part !== undefined);
  const sentences =
    restates === undefined ? differences : [...differences, present(system.book.rules.get(restates)).statement];
  const blocks: Block[] = [
    { kind: 'h3', text: origin.length > 0 ? `${title} (${origin.join('; ')})` : title },
    ...paragraphs(description),
    ...(sentences.length > 0 ? [bullets(sentences, locale)] : []),
  ];
  return [{ section: idle ? 'RESTATEMENT' : kind, blocks }];
}

function changeBlocks(system: System, changes: Comparison, locale: Locale): Block[] {
  const sentences = [
    ...changes.rules.map(({ change, title }) => phrase`${RULE_CHANGES[change]}: ${title}`),
    ...changes.settings.map((change) => settingSentence(system, change.id, change)),
    ...tableSentences(system, changes.cells),
    ...changes.modifiersRemoved.map(
      (gone) => phrase`${en`No longer`.ru`Больше не действует`}: ${modifierSentence(system, gone)}`,
    ),
    ...changes.modifiersAdded.map((added) => modifierSentence(system, added)),
  ];
  return [
    { kind: 'h2', text: en`What changed since ${changes.from}`.ru`Что изменилось после ${changes.from}`.in(locale) },
    bullets(sentences.length > 0 ? sentences : [en`No house rule changed.`.ru`Клубные правила не изменились.`], locale),
  ];
}

/** For each rule, the effects with only the rows that it has a say in, so that no rule looks through them all. */
function narrowerOf(effects: Effects): (rule: RuleInForce) => Effects {
  const rows = new Map(effects.rules.map((rule) => [rule, new Set<Effects['rows'][number]>()]));
  for (const row of effects.rows) for (const { by } of row.cells.values()) rows.get(by)?.add(row);
  return (rule) => ({ ...effects, rows: [...present(rows.get(rule))] });
}

export function sheetOf(clubName: string, chain: Chain, changes: Comparison | undefined, locale: Locale): Block[] {
  const { system, top, layers } = chain;
  const { title, description } = top.document;
  const effects = effectsOf(system.book, layers);
  const narrowedTo = narrowerOf(effects);
  const entries = effects.rules.flatMap((rule) => entriesOf(chain, narrowedTo(rule), rule, locale));
  const sections = (['CHANGE', 'NOTE', 'RESTATEMENT'] as const).flatMap((kind): Block[] => {
    const blocks = entries.flatMap((entry) => (entry.section === kind ? entry.blocks : []));
    const heading: Block = { kind: 'h2', text: HEADINGS[kind].in(locale) };
    if (blocks.length > 0) return [heading, ...blocks];
    return kind === 'CHANGE' ? [heading, { kind: 'p', text: en`Nothing.`.ru`Отличий нет.`.in(locale) }] : [];
  });
  return [
    { kind: 'h1', text: toPhrase(title).in(locale) },
    { kind: 'p', text: listed([clubName, system.title, top.ref], ' · ').in(locale) },
    ...paragraphs(description && toPhrase(description).in(locale)),
    ...(changes ? changeBlocks(system, changes, locale) : []),
    ...sections,
  ];
}
