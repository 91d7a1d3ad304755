import type { Locale, Phrase } from './phrase.js';

/** Counts something: `hits(2)` is "2 hits" or "2 попадания". */
export interface Noun {
  (count: number): Phrase;
  readonly singular: Phrase;
}

type RussianForms = readonly [one: string, few: string, many: string];

function russianForm(count: number, [one, few, many]: RussianForms): string {
  const last = count % 10;
  if (count % 100 >= 11 && count % 100 <= 14) return many;
  if (last === 1) return one;
  return last >= 2 && last <= 4 ? few : many;
}

type EnglishForms = readonly [one: string, many: string];

class Counted implements Phrase {
  constructor(
    private readonly count: number,
    private readonly english: EnglishForms,
    private readonly russian: RussianForms,
  ) {}

  in(locale: Locale): string {
    const { count, english, russian } = this;
    return `${count} ${locale === 'ru' ? russianForm(count, russian) : english[count === 1 ? 0 : 1]}`;
  }
}

export function noun(english: EnglishForms, russian: RussianForms): Noun {
  const singular: Phrase = { in: (locale) => (locale === 'ru' ? russian : english)[0] };
  return Object.assign((count: number) => new Counted(count, english, russian), { singular });
}

export const dice = noun(['die', 'dice'], ['кубик', 'кубика', 'кубиков']);
export const hits = noun(['hit', 'hits'], ['попадание', 'попадания', 'попаданий']);
export const saves = noun(['save', 'saves'], ['успешный спасбросок', 'успешных спасброска', 'успешных спасбросков']);

/** For English alone, in a sentence whose Russian needs no plural. */
export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;
