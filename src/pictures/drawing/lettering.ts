/** Measures and breaks text. Widths are those of DejaVu Sans by class of letter, which is near enough to lay out by. */
import { printable } from './svg.js';

export const FONT_FAMILY = 'DejaVu Sans';

const BOLD = 1.14;

const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ijlI']/, 0.29],
  [/[ ft.,:;/|J]/, 0.34],
  [/[r()[\]!"-]/, 0.41],
  [/[cszгзстэ°]/, 0.55],
  [/[mMW@%жфшщюДМФЫ]/, 0.92],
  [/[ЖШЩЮ]/, 1.09],
  [/[w+<>=&#^~×мыъ]/, 0.81],
  [/[A-ZА-ЯЁ]/, 0.72],
  [/[aekvxyаекухчья]/, 0.605],
  [/[\x20-\u024f\u0370-\u052f]/, 0.645],
];

const known = new Map<string, number>();

function advanceOf(character: string): number {
  if (character > '\u052f') return 1.03;
  let width = known.get(character);
  if (width === undefined) known.set(character, (width = WIDTHS.find(([test]) => test.test(character))?.[1] ?? 1.03));
  return width;
}

export interface Font {
  readonly size: number;
  readonly bold?: boolean;
}

export function widthOf(text: string, { size, bold }: Font): number {
  let width = 0;
  for (const character of printable(text)) width += advanceOf(character);
  return width * size * (bold ? BOLD : 1);
}

/** The longest start of a text that fits, which is never empty. */
function fitting(text: string, font: Font, room: number): string {
  let start = '';
  for (const character of text) {
    room -= widthOf(character, font);
    if (room < 0 && start !== '') break;
    start += character;
  }
  return start;
}

export const shortened = (text: string, font: Font, room: number): string =>
  fitting(text, font, room) === text ? text : `${fitting(text, font, room - font.size).trimEnd()}…`;

export function wrapped(text: string, font: Font, room: number, mostLines: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest !== '' && lines.length < mostLines - 1) {
    const start = fitting(rest, font, room);
    const space = start === rest ? -1 : rest.lastIndexOf(' ', start.length);
    const line = space > 0 ? rest.slice(0, space) : start;
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return rest === '' ? lines : [...lines, shortened(rest, font, room)];
}
