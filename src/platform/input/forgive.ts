/** Turns what a person typed into what a schema asks for, where only one meaning is possible. */
import { pointerSegment, quote } from '../../engine/schema/bad-input.js';
import { isObject } from '../../engine/schema/validator.js';
import type { Fault } from './faults.js';
import { Source } from './source.js';

/** The keywords of JSON Schema that say how to read a value. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly pattern?: string;
  readonly items?: Shape;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  /** Respells a key that is none of `properties`. */
  readonly spell?: (key: string) => string;
  /** Picks the shape of a value that may take several. */
  readonly shapeFor?: (value: unknown) => Shape;
}

const CYRILLIC = 'авекмнорстух';
const LOOKALIKES = 'abekmhopctyx';

/** Separators count only between digits, where the run of rows `1-2` is not row 12. */
const fold = (name: string): string =>
  name
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_–—-]+/g, '-')
    .replace(/(?<=\D)-(?=.)|(?<=.)-(?=\D)/g, '')
    .replace(/[а-я]/g, (letter) => LOOKALIKES[CYRILLIC.indexOf(letter)] ?? letter);

const declaredFolds = new Map<string, string>();

/** Declared names are few and met again and again, unlike what is typed. */
function foldDeclared(name: string): string {
  const folded = declaredFolds.get(name) ?? fold(name);
  declaredFolds.set(name, folded);
  return folded;
}

/** The one known name that differs from this only in letter case, in separators or in look-alike letters. */
export function nameAmong<Name>(typed: string, known: readonly Name[]): Name | undefined {
  const exact = known.find((name) => name === typed);
  if (exact !== undefined) return exact;
  const folded = fold(typed);
  const alike = known.filter((name) => foldDeclared(String(name)) === folded);
  return alike.length === 1 ? alike[0] : undefined;
}

const FLAGS = new Map([
  ...['true', 'yes', 'on', 'да'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', 'нет'].map((word) => [word, false] as const),
]);

const CUT_SHORT = 'A "#" starts a comment, so the rest of this line would be lost. Put the whole text in quotes.';

const couldHoldHash = ({ type, enum: values, pattern = '' }: Shape): boolean =>
  !values && [type].flat().includes('string') && new RegExp(pattern, 'u').test('Rule #2');

/** What cannot be forgiven is left as it is, for validation to name. */
export class Forgiver {
  readonly faults: Fault[] = [];
  private readonly typedPointers = new Map<string, string>();

  constructor(private readonly source = new Source(undefined)) {}

  /** Where a part of the result stood in what was typed, whose names may have been spelt otherwise. */
  typedPointer(pointer: string): string {
    if (pointer === '') return '';
    const cut = pointer.lastIndexOf('/');
    return this.typedPointers.get(pointer) ?? this.typedPointer(pointer.slice(0, cut)) + pointer.slice(cut);
  }

  forgive(value: unknown, declared: Shape, pointer = ''): unknown {
    const shape = declared.shapeFor?.(value) ?? declared;
    const { items } = shape;
    if (this.source.endsAtHash(this.typedPointer(pointer)) && couldHoldHash(shape))
      this.faults.push({ pointer, message: CUT_SHORT });
    if (Array.isArray(value)) {
      return items ? value.map((item, index) => this.forgive(item, items, pointer + pointerSegment(index))) : value;
    }
    if (isObject(value)) return this.fields(value, shape, pointer);
    if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') return value;
    return items ? [this.forgive(value, items, pointer)] : this.scalar(value, shape, pointer);
  }

  private fields(
    value: Record<string, unknown>,
    { properties = {}, additionalProperties, spell }: Shape,
    at: string,
  ): unknown {
    const known = Object.keys(properties);
    const fields = new Map<string, unknown>();
    for (const [typed, inner] of Object.entries(value)) {
      const declared = nameAmong(typed, known);
      const name = declared ?? spell?.(typed) ?? typed;
      const pointer = at + pointerSegment(name);
      if (fields.has(name)) {
        this.faults.push({ pointer, message: `${quote(name)} is given twice, in two spellings. Keep one of them.` });
        continue;
      }
      if (name !== typed) this.typedPointers.set(pointer, this.typedPointer(at) + pointerSegment(typed));
      const shape = declared === undefined ? additionalProperties : properties[declared];
      fields.set(name, typeof shape === 'object' ? this.forgive(inner, shape, pointer) : inner);
    }
    return Object.fromEntries(fields);
  }

  private scalar(value: string | number | boolean, shape: Shape, pointer: string): unknown {
    if (shape.enum) return nameAmong(String(value), shape.enum) ?? value;
    const types = [shape.type].flat();
    if (typeof value !== 'string') {
      return types.includes('string') ? (this.source.typedAt(this.typedPointer(pointer)) ?? String(value)) : value;
    }
    if (types.includes('boolean')) return FLAGS.get(value.trim().toLowerCase()) ?? value;
    return types.includes('number') || types.includes('integer') ? this.number(value, pointer) : value;
  }

  private number(typed: string, pointer: string): number | string {
    const text = typed.trim().replace(/^[−–]/, '-');
    if (/^[+-]?\d{1,15}(\.\d+|,\d\d?)?$/.test(text)) return Number(text.replace(',', '.'));
    if (/^[+-]?\d+,\d+$/.test(text)) {
      const readings = `${text.replace(',', '.')} or ${text.replace(',', '')}`;
      this.faults.push({ pointer, message: `The comma in ${quote(typed)} is ambiguous. Write ${readings}.` });
    }
    return typed;
  }
}
