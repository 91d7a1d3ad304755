/** The words under a picture: what it is, whose the colours are, and the steps that its numbers stand for. */
import { present, sum } from '../../engine/collections.js';
import type { RulingResponse } from '../../engine/contract/response.js';
import type { Action } from '../../engine/system.js';
import { en, listed, phrase, type Locale, type Phrase } from '../../engine/text/phrase.js';
import type { Sketch } from '../sketch.js';
import type { Canvas } from './canvas.js';
import { badge, BADGE, badgeWidth } from './labels.js';
import { shortened, widthOf, wrapped, type Font } from './lettering.js';
import { numberOf } from './mark-labels.js';
import { element, type Content } from './svg.js';

const PADDING = 16;
const BODY = { size: 13 };
const HEADING = { size: 15, bold: true };
const LINE = 18;
const MOST_ENTRIES = 16;
const MOST_VIOLATIONS = 6;
const MOST_LINES_EACH = 5;
const MOST_SIDES = 8;

const VERDICTS: Readonly<Record<RulingResponse['status'], Phrase>> = {
  RESOLVED: en`Resolved`.ru`Решено`,
  PENDING: en`Waiting for an answer`.ru`Нужен ответ`,
  ILLEGAL: en`Not allowed`.ru`Нельзя`,
};

interface Entry {
  readonly text: string;
  readonly number?: string;
  readonly colour?: string;
  /** Its number is not on the picture. */
  readonly quiet?: boolean;
}

/** The start of its summary. */
const aimOf = ({ summary }: Action, locale: Locale): string => summary.in(locale).replace(/[.:].*/s, '');

export function titleOf({ system, ruling, locale }: Sketch): string {
  if (!ruling) return system.title.in(locale);
  return `${VERDICTS[ruling.status].in(locale)} · ${aimOf(ruling.action, locale)}`;
}

/** Too many are cut down to those that are drawn, and then to the last, which say how it ended. */
function stepsOf({ ruling, locale }: Sketch, { palette }: Canvas, drawn: ReadonlySet<number>, most: number): Entry[] {
  const steps = ruling?.steps ?? [];
  const indexes = steps.map((_, index) => index);
  const preferred = [
    ...indexes.filter((index) => drawn.has(index)),
    ...indexes.filter((index) => !drawn.has(index)).reverse(),
  ];
  const shown = preferred.slice(0, most).sort((a, b) => a - b);
  const left = steps.length - shown.length;
  return [
    ...shown.map((index) => ({
      text: present(steps[index]).text,
      number: numberOf(index, false),
      quiet: !drawn.has(index),
    })),
    ...(left > 0
      ? [{ text: en`Steps not shown: ${left}.`.ru`Не показано шагов: ${left}.`.in(locale), colour: palette.faint }]
      : []),
  ];
}

function entriesOf(sketch: Sketch, canvas: Canvas, drawn: ReadonlySet<number>): Entry[] {
  const { ruling, after, locale } = sketch;
  const { palette } = canvas;
  if (!ruling) {
    const absent = after.figures.flatMap(({ id, gone }) => (gone ? [phrase`${id} (${gone})`] : []));
    return absent.length > 0
      ? [{ text: en`Not on the table: ${listed(absent)}.`.ru`Не на столе: ${listed(absent)}.`.in(locale) }]
      : [];
  }
  const { violations = [], pending } = ruling;
  const faults = violations
    .slice(0, MOST_VIOLATIONS)
    .map(({ text }, index): Entry => ({ text, number: numberOf(index, true), colour: palette.fault }));
  const more = violations.length - faults.length;
  if (more > 0)
    faults.push({
      text: en`Violations not shown: ${more}.`.ru`Не показано нарушений: ${more}.`.in(locale),
      colour: palette.fault,
    });
  const options = pending?.options ? ` ${pending.options.map(({ text }) => text).join(' / ')}` : '';
  const question = pending
    ? [{ text: `${pending.side}: ${pending.text}${options}`, number: '?', colour: palette.question }]
    : [];
  return [...faults, ...stepsOf(sketch, canvas, drawn, MOST_ENTRIES - faults.length), ...question];
}

export function drawCaption(
  canvas: Canvas,
  sketch: Sketch,
  drawn: ReadonlySet<number>,
): { content: Content; height: number } {
  const { frame, palette, locale } = canvas;
  const { ruling, system, ruleset, after } = sketch;
  const room = frame.width - 2 * PADDING;
  const parts: Content[] = [];
  let [x, y] = [PADDING, frame.height + PADDING + 11];
  const write = (text: string, font: Font, fill: string, at: number): void => {
    parts.push(element('text', { x: at, y, 'font-size': font.size, 'font-weight': font.bold && 'bold', fill }, text));
  };
  const flow = (whole: string, font: Font, fill: string, swatch?: string): void => {
    const indent = swatch ? 16 : 0;
    const text = shortened(whole, font, swatch ? 140 : room);
    const width = indent + widthOf(text, font);
    if (x > PADDING && x + width > PADDING + room) [x, y] = [PADDING, y + LINE + 2];
    if (swatch) parts.push(element('rect', { x, y: y - 10, width: 11, height: 11, rx: 2, fill: swatch }));
    write(text, font, fill, x + indent);
    x += width + 16;
  };

  const tones = { RESOLVED: palette.ink, PENDING: palette.question, ILLEGAL: palette.fault };
  flow((ruling ? VERDICTS[ruling.status] : system.title).in(locale), HEADING, tones[ruling?.status ?? 'RESOLVED']);
  const context = [ruling && aimOf(ruling.action, locale), ruleset !== 'base' && ruleset, after.turn];
  for (const part of context) if (part) flow(phrase`${part}`.in(locale), BODY, palette.faint);
  const sides = palette.sides.slice(0, MOST_SIDES);
  if (x + sum(sides.map((side) => widthOf(side, BODY) + 32)) > frame.width) [x, y] = [PADDING, y + LINE + 2];
  for (const side of sides) flow(side, BODY, palette.ink, palette.livery(side).body);
  y += 4;

  const entries = entriesOf(sketch, canvas, drawn);
  const indent = Math.max(0, ...entries.map(({ number }) => (number === undefined ? 0 : badgeWidth(number) + 8)));
  for (const { text, number, colour = palette.ink, quiet } of entries) {
    y += 4;
    const [fill, ink] = quiet ? [palette.grid, palette.faint] : [colour, palette.paper];
    if (number !== undefined) parts.push(badge({ x: PADDING, y: y + LINE - BADGE + 4.5 }, number, fill, ink));
    for (const line of wrapped(text, BODY, room - indent, MOST_LINES_EACH)) {
      y += LINE;
      write(line, BODY, colour, PADDING + indent);
    }
  }
  const height = Math.ceil(y + PADDING - 2 - frame.height);
  const panel = [
    element('rect', { y: frame.height, width: frame.width, height, fill: palette.paper }),
    element('rect', { y: frame.height, width: frame.width, height: 1, fill: palette.faint }),
  ];
  return { content: element('g', { 'data-caption': '' }, panel, parts), height };
}
