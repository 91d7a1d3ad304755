import type { Phrase } from './phrase.js';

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

export function noun([one, many]: readonly [one: string, many: string], russian: RussianForms): Noun {
  const counted = (count: number): Phrase => ({
    in: (locale) => `${count} ${locale === 'ru' ? russianForm(count, russian) : count === 1 ? one : many}`,
  });
  const singular: Phrase = { in: (locale) => (locale === 'ru' ? russian[0] : one) };
  return Object.assign(counted, { singular });
}

export const dice = noun(['die', 'dice'], ['кубик', 'кубика', 'кубиков']);
export const hits = noun(['hit', 'hits'], ['попадание', 'попадания', 'попаданий']);
export const saves = noun(['save', 'saves'], ['успешный спасбросок', 'успешных спасброска', 'успешных спасбросков']);
