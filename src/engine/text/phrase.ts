export const LOCALES = ['en', 'ru'] as const;
export type Locale = (typeof LOCALES)[number];

/** Words in every language. Nothing is formatted until `in` is called, so an unread explanation costs little. */
export interface Phrase {
  in(locale: Locale): string;
}

/** A piece is named by its id. */
export type Part = string | number | Phrase | { readonly id: string };

/** Two decimals, or as many more as keep 30.004 from reading as 30 in "30 is more than 30". */
function formatNumber(value: number, locale: Locale): string {
  if (Number.isInteger(value)) return String(value);
  let shown = Math.round(value * 100) / 100;
  for (let scale = 1e3; scale <= 1e6 && Number.isInteger(shown * 2); scale *= 10) {
    shown = Math.round(value * scale) / scale;
  }
  return locale === 'ru' ? String(shown).replace('.', ',') : String(shown);
}

function render(part: Part, locale: Locale): string {
  if (typeof part === 'string') return part;
  if (typeof part === 'number') return formatNumber(part, locale);
  if (part instanceof Template) return part.in(locale);
  return 'in' in part ? part.in(locale) : part.id;
}

function fill(strings: readonly string[], parts: readonly Part[], locale: Locale): string {
  let text = strings[0] ?? '';
  for (let index = 0; index < parts.length; index++) {
    text += render(parts[index] ?? '', locale) + (strings[index + 1] ?? '');
  }
  return text;
}

class Template implements Phrase {
  constructor(
    private readonly english: readonly string[],
    private readonly englishParts: readonly Part[],
    private readonly russian = english,
    private readonly russianParts = englishParts,
  ) {}

  in(locale: Locale): string {
    return locale === 'en'
      ? fill(this.english, this.englishParts, locale)
      : fill(this.russian, this.russianParts, locale);
  }
}

class Draft {
  constructor(
    private readonly english: readonly string[],
    private readonly englishParts: readonly Part[],
  ) {}

  ru(russian: TemplateStringsArray, ...parts: Part[]): Phrase {
    return new Template(this.english, this.englishParts, russian, parts);
  }
}

class List implements Phrase {
  constructor(
    private readonly parts: readonly Part[],
    private readonly separator: string,
  ) {}

  in(locale: Locale): string {
    let text = '';
    for (const part of this.parts) text += (text === '' ? '' : this.separator) + render(part, locale);
    return text;
  }
}

/** en`${ship} turns.`.ru`${ship} поворачивает.` The types allow no phrase in English alone. */
export const en = (strings: TemplateStringsArray, ...parts: Part[]): Draft => new Draft(strings, parts);

/** Joins parts that need no translation of their own. */
export const phrase = (strings: TemplateStringsArray, ...parts: Part[]): Phrase => new Template(strings, parts);

export const listed = (parts: readonly Part[], separator = ', '): Phrase => new List(parts, separator);

// A hyphen: one character beyond Latin-1 makes V8 hold, and so encode, a whole response at two bytes a character.
export const signed = (value: number): Phrase => phrase`${value < 0 ? '-' : '+'}${Math.abs(value)}`;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const inches = (length: number): Phrase => phrase`${length}"`;
