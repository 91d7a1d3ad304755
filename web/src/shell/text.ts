import { storedText } from './store';

export type Locale = 'en' | 'ru';

const chosen = storedText('localStorage', 'umpire.locale');
const localeOf = (choice = navigator.language): Locale => (choice.startsWith('ru') ? 'ru' : 'en');

export const currentLocale = (): Locale => localeOf(chosen.get());
export const useLocale = (): Locale => localeOf(chosen.use());
export const setLocale: (locale: Locale) => void = chosen.set;

/**
 * Declares a component's texts, and returns the hook that reads them. The types allow none in one language alone.
 *
 *     const useText = texts({ en: { hello: (name: string) => `Hello, ${name}` }, ru: { hello: (name) => `Привет, ${name}` } });
 */
export function texts<Texts>(both: { en: Texts; ru: NoInfer<Texts> }): () => Texts {
  return () => both[useLocale()];
}

/** The form of a Russian noun after a number, given its forms after 1, 2 and 5. */
export function ruPlural(count: number, one: string, few: string, many: string): string {
  const form = new Intl.PluralRules('ru').select(count);
  if (form === 'one') return one;
  return form === 'many' ? many : few;
}
