import { useMemo } from 'react';
import type { Term } from '../../../src/discovery/terms';
import { api } from '../shell/api';
import { texts, useLocale, type Locale } from '../shell/text';
import { useLoad } from '../shell/use-load';
import { isFields, kindOf, resolve, type Schema } from './schema';

/** A game's words for the names of its fields, values and rows. `within` is a type's name, or else what holds the name. */
export interface Terms {
  readonly title: (name: string, within?: string) => string;
  /** Any value, in words. */
  readonly show: (value: unknown, schema: Schema, within: string, root?: unknown) => string;
}

const useText = texts({
  en: { yes: 'Yes', no: 'No', none: 'None' },
  ru: { yes: 'Да', no: 'Нет', none: 'Нет' },
});

/** `frontArmour` and `FRONT_ARMOUR` are both "Front armour". Anything else, such as `D6` or `2-6`, stays as it is. */
function spelledOut(name: string): string {
  if (!/^([a-z][a-zA-Z]*|[A-Z_]{2,})$/.test(name)) return name;
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('_', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export const showNumber = (value: number, locale: Locale): string =>
  locale === 'ru' ? String(value).replace('.', ',') : String(value);

const fetched = new Map<string, Promise<Term[]>>();

function fetchTerms(system: string, locale: Locale): Promise<Term[]> {
  const path = `/v1/${system}/terms?locale=${locale}`;
  const terms = fetched.get(path) ?? api<Term[]>(path);
  fetched.set(path, terms);
  terms.catch(() => fetched.delete(path));
  return terms;
}

/** Until they have loaded, and with no game, names are spelled out as they stand. */
export function useTerms(system: string | undefined): Terms {
  const locale = useLocale();
  const text = useText();
  const listed = useLoad(() => (system === undefined ? undefined : fetchTerms(system, locale)), [system, locale]).value;
  return useMemo(() => {
    const titles = new Map(listed?.map(({ within = '', name, title }) => [`${within} ${name}`, title]));
    const title: Terms['title'] = (name, within = '') =>
      titles.get(`${within} ${name}`) ?? titles.get(` ${name}`) ?? spelledOut(name);
    const show: Terms['show'] = (value, unresolved, holder, root) => {
      const schema = resolve(unresolved, root);
      const within = schema.title ?? holder;
      if (typeof value === 'boolean') return value ? text.yes : text.no;
      if (typeof value === 'number') return showNumber(value, locale);
      if (typeof value === 'string') return kindOf(schema) === 'choice' ? title(value, within) : value;
      if (Array.isArray(value) && value.length > 0)
        return value
          .map((item) => show(item, schema.items ?? {}, within, root))
          .join(value.some(isFields) ? '; ' : ', ');
      if (!isFields(value)) return text.none;
      return Object.entries(value)
        .map(([name, inner]) => `${title(name, within)}: ${show(inner, schema.properties?.[name] ?? {}, name, root)}`)
        .join(', ');
    };
    return { title, show };
  }, [listed, locale, text]);
}
