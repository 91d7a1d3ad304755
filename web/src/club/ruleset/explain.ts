/** A check speaks English, and names things as a document does. This says the same to someone who sees only forms. */
import type { Locale } from '../../shell/text';

export interface Names {
  /** A house rule's title, by its id. */
  readonly rule: (id: string) => string;
  /** The words for a field or a value. */
  readonly term: (name: string) => string;
}

/** In the wording, `$1` is what the pattern caught, `{rule $1}` that rule's title and `{term $1}` that name in words. */
type Explanation = readonly [pattern: RegExp, en: string, ru: string];

const FILL_IN = ['Fill this in.', 'Заполните это поле.'] as const;

const EXPLANATIONS: readonly Explanation[] = [
  [/^The field ".*" is required|^The row has a gap|^Must not be empty|^Must be .*, not ""\.$/, ...FILL_IN],
  [
    /^Must be lower-case Latin/,
    'Use small Latin letters and digits, joined by hyphens.',
    'Нужны строчные латинские буквы и цифры через дефис.',
  ],
  [
    /^Must be text that is not empty/,
    'It holds a character that cannot be stored. Type it again.',
    'Здесь есть знак, который нельзя сохранить. Наберите текст заново.',
  ],
  [/^Must be .*\bD[36]\b/, 'Write a number or dice, such as 2, D6 or 2D3+1.', 'Нужно число или кубики: 2, D6, 2D3+1.'],
  [/^Must be at most (\d+) characters/, 'Must be at most $1 characters long.', 'Наибольшее число знаков — $1.'],
  [/^Must list at least (\d+)/, 'Add at least $1.', 'Добавьте не меньше $1.'],
  [/^Must list at most (\d+)/, 'There may be at most $1.', 'Может быть не больше $1.'],
  [/^Duplicate id/, 'An earlier rule has the same short name.', 'Такое короткое имя уже есть у одного из правил выше.'],
  [
    /^"(.*)" is inherited\./,
    'The inherited rule “{rule $1}” has this short name. Choose another, or drop that rule.',
    'Это короткое имя занято унаследованным правилом «{rule $1}». Выберите другое или отмените то правило.',
  ],
  [
    /^The house rules "(.*?)" and ".*?" give different values/,
    'The rule “{rule $1}” gives this another value. Keep one of the two.',
    'Правило «{rule $1}» задаёт здесь другое значение. Оставьте одно из двух.',
  ],
  [
    /^The house rule ".*?" gives two different values/,
    'This rule gives the same cell another value too.',
    'Это же правило задаёт этой ячейке и другое значение.',
  ],
  [
    /^Give a "bonus", "dice" or "reroll"/,
    'Give a bonus, extra dice or a re-roll. As it is, this changes nothing.',
    'Укажите бонус, кубики или переброс. Пока это ничего не меняет.',
  ],
  [
    /^Give at least one (row|cell)/,
    'Change at least one value here, or remove this.',
    'Измените здесь хотя бы одно значение или уберите это.',
  ],
  [/^An empty condition/, 'Give a value, or remove this condition.', 'Укажите значение или уберите это условие.'],
  [
    /^Nothing is at least (\S+) and at most (\S+),/,
    'Nothing is at least $1 and at most $2, so this can never apply.',
    'Не бывает числа не меньше $1 и не больше $2: условие никогда не выполнится.',
  ],
  [
    /^No value under "oneOf"/,
    'None of the exact values is within the limits, so this can never apply.',
    'Ни одно из точных значений не попадает в границы: условие никогда не выполнится.',
  ],
  [
    /^This changes .* leaves a gap at rows? (.*?)\. /,
    'You changed most of this table, but not: $1. What is left out stays as it was.',
    'Изменена почти вся таблица, кроме строк: $1. Они останутся прежними.',
  ],
  [
    /^This leaves row "(.*?)" of "(.*?)" broken/,
    'A rule that you dropped is needed to complete “$1” in the table “{term $2}”.',
    'Без отменённого правила строка «$1» в таблице «{term $2}» остаётся неполной.',
  ],
  [
    /^Unknown inherited house rule "(.*?)"/,
    'There is no inherited rule “$1” to drop.',
    'Унаследованного правила «$1» нет, отменять нечего.',
  ],
  [/^Unknown .*? "([^"]*)"\.( |$)/, 'These rules have no “$1”.', 'В этих правилах нет «$1».'],
  [
    /^There is no such ruleset/,
    'This ruleset cannot be read: its club may have gone private.',
    'Этот свод недоступен: возможно, его клуб стал закрытым.',
  ],
  [
    /^A chain of rulesets may be at most (\d+)/,
    'At most $1 rulesets can build on one another.',
    'В цепочке может быть не больше $1 сводов.',
  ],
  [
    /^The earlier versions are for/,
    'A ruleset for another game has been published under this short name.',
    'Под этим коротким именем уже опубликован свод для другой игры.',
  ],
  [
    /^"(\w+)" means nothing on (\w+)\./,
    'This does not apply to “{term $2}”.',
    'К оружию «{term $2}» это не относится.',
  ],
  [
    /^(\w+) is for ([A-Z_]+), not/,
    '“{term $1}” is only for “{term $2}”.',
    '«{term $1}» — только для оружия «{term $2}».',
  ],
  [
    /^A lance is (\w+) or (\w+),/,
    'Choose “{term $1}” or “{term $2}”, not both.',
    'Выберите что-то одно: «{term $1}» или «{term $2}».',
  ],
  [
    /^A ship with 3 shields/,
    'A ship with 3 shields or more than 10 hits needs a 60 mm base.',
    'Кораблю с 3 щитами или прочностью больше 10 нужна подставка 60 мм.',
  ],
  [
    /^Only a ship with the (\w+) rule/,
    'Only a ship with the rule “{term $1}” has sails.',
    'Паруса бывают только у корабля с правилом «{term $1}».',
  ],
  [/^This ship moves by its/, 'This ship moves by its sails.', 'Скорость этого корабля задают паруса.'],
  [/^It must be less than "(\w+)"/, 'It must be less than “{term $1}”.', 'Должно быть меньше, чем «{term $1}».'],
  [/^A (\w+) needs an "(\w+)"/, '“{term $1}” needs “{term $2}”.', 'Для вида «{term $1}» нужно поле «{term $2}».'],
  [
    /^It needs an "(\w+)", or a (\w+)/,
    'It needs “{term $1}”, or “{term $2}”.',
    'Нужно поле «{term $1}» или вид «{term $2}».',
  ],
  [
    /^A (\w+) rolls for its hits/,
    '“{term $1}” rolls for its hits instead.',
    'У вида «{term $1}» число попаданий задаёт бросок.',
  ],
  [/^Give a width and a depth/, 'Give a width and a depth, or a diameter.', 'Укажите ширину и глубину либо диаметр.'],
];

/** A message that is not known here is passed on as it came. */
export function explain(message: string, locale: Locale, names: Names): string {
  for (const [pattern, en, ru] of EXPLANATIONS) {
    const caught = pattern.exec(message);
    if (!caught) continue;
    return { en, ru }[locale].replace(
      /(?:\{(rule|term) )?\$(\d)\}?/g,
      (_, kind: keyof Names | undefined, group: string) => {
        const name = caught[Number(group)] ?? '';
        return kind ? names[kind](name) : name;
      },
    );
  }
  return message;
}
