import type { ReactElement } from 'react';
import { Field, problemsAt } from '../../forms';
import { useForm } from '../../forms/context';
import { below } from '../../forms/problems';
import { withField } from '../../forms/schema';
import { texts, useLocale } from '../../shell/text';
import { wordsIn, type Words } from '../ruleset/document';

const useText = texts({
  en: {
    title: 'Title',
    description: 'Description',
    optional: 'optional',
    en: 'in English',
    ru: 'in Russian',
    both: 'In both English and Russian',
    sure: 'Keep only the English text?',
  },
  ru: {
    title: 'Название',
    description: 'Описание',
    optional: 'необязательно',
    en: 'по-английски',
    ru: 'по-русски',
    both: 'На русском и английском',
    sure: 'Оставить только русский текст?',
  },
});

interface Worded {
  readonly title: Words;
  readonly description?: Words;
}

interface WordsProps<Holder> {
  readonly pointer: string;
  readonly value: Holder;
  readonly onChange: (value: Holder) => void;
}

/** The title and the description of a ruleset or a rule. Each is one text, or one for each language. */
export function WordsFields<Holder extends Worded>({ pointer, value, onChange }: WordsProps<Holder>): ReactElement {
  const text = useText();
  const locale = useLocale();
  const { problems } = useForm();
  const pairs = [value.title, value.description].filter((words) => typeof words === 'object');

  function box(
    name: keyof Worded,
    label: string,
    at: string,
    typed: string,
    set: (typed: string) => void,
  ): ReactElement {
    // A one-line field would swallow a line break.
    const Box = name === 'description' || typed.includes('\n') ? 'textarea' : 'input';
    return (
      <Field key={at} label={label} problems={problemsAt(problems, at)}>
        {(wiring) => <Box {...wiring} autoComplete="off" value={typed} onChange={({ target }) => set(target.value)} />}
      </Field>
    );
  }

  function boxes(name: keyof Worded): ReactElement[] {
    const at = below(pointer, name);
    const words = value[name] ?? (pairs.length > 0 ? { en: '', ru: '' } : '');
    const set = (changed: Words): void =>
      onChange(withField(value, name, name === 'description' && wordsIn(changed, locale) === '' ? undefined : changed));
    if (typeof words === 'string')
      return [box(name, name === 'title' ? text.title : `${text.description} (${text.optional})`, at, words, set)];
    return (['en', 'ru'] as const).map((language) =>
      box(name, `${text[name]} ${text[language]}`, below(at, language), words[language], (typed) =>
        set({ ...words, [language]: typed }),
      ),
    );
  }

  function setBilingual(both: boolean): void {
    if (!both && pairs.some(({ en, ru }) => en && ru && en !== ru) && !confirm(text.sure)) return;
    const convert = (words: Words): Words => {
      const said = wordsIn(words, locale);
      return both ? { en: said, ru: said } : said;
    };
    const { title, description } = value;
    onChange(withField({ ...value, title: convert(title) }, 'description', description && convert(description)));
  }
  return (
    <>
      <div className="columns club-words">{boxes('title')}</div>
      <div className="columns">{boxes('description')}</div>
      <label className="club-option muted">
        <input type="checkbox" checked={pairs.length > 0} onChange={({ target }) => setBilingual(target.checked)} />
        {text.both}
      </label>
    </>
  );
}
