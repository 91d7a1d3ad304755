/** Words for every name that a form must show: the fields and values of boards, actions, settings and tables. */
import { model, nodeOf, optional, output, type SchemaNode, type Static } from '../engine/schema/builders.js';
import type { System } from '../engine/system.js';
import type { Glossary } from '../engine/text/glossary.js';
import { capitalised, type Locale, type Phrase } from '../engine/text/phrase.js';
import { SHARED_GLOSSARY } from './shared-glossary.js';

export const Term = model('Term', 'What people call an action, a roll, a table, a row, a field or a value.', {
  name: output.text(),
  within: optional(
    output.text(),
    'Set where the name means something else in one place: the name of a type, or else of what holds it.',
  ),
  title: output.text(),
});

export type Term = Static<typeof Term>;

function namesIn({ enum: values = [], properties = {}, items, oneOf = [] }: SchemaNode): string[] {
  const inner = [...Object.values(properties), ...(items ? [items] : []), ...oneOf];
  return [...values.map(String), ...Object.keys(properties), ...inner.flatMap(namesIn)];
}

/** Numbers, dice and lettered columns, such as `7`, `D6` and `A`, need no words. */
const needsWords = (name: string): boolean => !/^(-?\d+|[A-Z]\d*)$/.test(name);

function namesOf({ book, actions }: System): Set<string> {
  const names = [
    ...actions.flatMap(({ id, request }) => [
      id,
      ...['board', 'action'].flatMap((part) => namesIn(nodeOf(request).properties?.[part] ?? {})),
    ]),
    ...[...book.settings.values()].flatMap(({ schema }) => namesIn(nodeOf(schema))),
    ...[...book.tables.values()].flatMap(({ id, schema, rows }) => [
      id,
      ...Object.keys(rows),
      ...namesIn(nodeOf(schema)),
    ]),
    ...[...book.rolls.values()].flatMap(({ id, facts }) => [
      id,
      ...Object.values(facts).flatMap(({ options = [] }) => options),
    ]),
  ];
  return new Set(names.filter(needsWords));
}

/** `frontArmour`, `FRONT_ARMOUR` and `front-armour` are all `front-armour`. */
const kebabCase = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-').toLowerCase();

const entryOf = ({ glossary = {} }: System, key: string): Glossary[string] | undefined =>
  [glossary, SHARED_GLOSSARY].find((words) => Object.hasOwn(words, key))?.[key];

/** A name that the glossary lacks takes the title of the rule that it spells, as `PILUM` does, or is spelled out. */
export const termFor = (system: System, name: string, within = ''): Phrase => ({
  in: (locale) => {
    if (!needsWords(name)) return name;
    const entry = entryOf(system, `${within}.${name}`) ?? entryOf(system, name);
    const spelled = kebabCase(name).replaceAll('-', ' ');
    const [en, ru] = typeof entry === 'string' ? [spelled, entry] : (entry ?? []);
    return capitalised({ en, ru }[locale] ?? system.book.rules.get(kebabCase(name))?.title.in(locale) ?? spelled);
  },
});

export function termsOf(system: System, locale: Locale): Term[] {
  const scoped = Object.keys({ ...SHARED_GLOSSARY, ...system.glossary }).filter((key) => key.includes('.'));
  return [...namesOf(system), ...scoped].sort().map((key) => {
    const [name = key, within] = key.split('.').reverse();
    return { name, within, title: termFor(system, name, within).in(locale) };
  });
}
