/** Writes SVG. A string is always text: only what `element` made is ever markup. */
import type { Point } from '../../engine/geometry/points.js';

export class Markup {
  constructor(readonly source: string) {}
}

export type Attributes = Readonly<Record<string, string | number | false | undefined>>;
export type Content = Markup | string | false | undefined | readonly Content[];

/** XML has no way to write these, not even as references. */
const UNWRITABLE = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Would break a line, or turn the rest of a sentence round. */
const UNRULY = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

const escaped = (text: string): string =>
  text.replace(UNWRITABLE, '\ufffd').replace(/[&<>"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);

export const printable = (text: string): string => text.replace(UNRULY, '\ufffd');

export const tenths = (value: number): number => Math.round(value * 10) / 10 + 0;

function written(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escaped(printable(content));
  return content instanceof Markup ? content.source : content.map(written).join('');
}

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  let tag = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    tag += ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escaped(value)}"`;
  }
  const inner = written(content);
  return new Markup(inner === '' ? `<${tag}/>` : `<${tag}>${inner}</${name}>`);
}

export const through = (points: readonly Point[]): string =>
  points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${tenths(x)} ${tenths(y)}`).join('');
