/** A sheet is plain text in blocks. Markup is added here and nowhere else, so all of its text is escaped. */
import escapeHtml from 'escape-html';
import type { Locale } from '../../engine/text/phrase.js';

export type Block =
  | { readonly kind: 'h1' | 'h2' | 'h3' | 'p'; readonly text: string }
  | { readonly kind: 'ul'; readonly items: readonly string[] };

const MARKDOWN_LEADS = { h1: '# ', h2: '## ', h3: '### ', p: '' };
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** Also keeps a line from starting a list or a rule, and an address from becoming a link. */
const escapeMarkdown = (text: string): string =>
  oneLine(text)
    .replace(/[\\`*_[\]#|~$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, '\\$&')
    .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark);

export function toMarkdown(blocks: readonly Block[]): string {
  const written = blocks.map((block) =>
    block.kind === 'ul'
      ? block.items.map((item) => `- ${escapeMarkdown(item)}`).join('\n')
      : MARKDOWN_LEADS[block.kind] + escapeMarkdown(block.text),
  );
  return `${written.join('\n\n')}\n`;
}

const STYLE = `
body { font: 11pt/1.4 Georgia, serif; max-width: 46em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
h2 { border-bottom: 1px solid; margin-top: 1.6em; }
h3 { font-size: 1em; margin: 1em 0 0; }
h2, h3 { break-after: avoid; }
p, ul { margin: 0.25em 0; }
li { break-inside: avoid; }
@page { margin: 18mm; }
@media print { body { margin: 0; max-width: none; padding: 0; } }
`;

const element = (tag: string, text: string): string => `<${tag}>${escapeHtml(oneLine(text))}</${tag}>`;

export const toHtml = (blocks: readonly Block[], locale: Locale): string =>
  [
    '<!doctype html>',
    `<html lang="${locale}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    ...blocks.flatMap((block) => (block.kind === 'h1' ? element('title', block.text) : [])),
    `<style>${STYLE}</style>`,
    ...blocks.map((block) =>
      block.kind === 'ul'
        ? `<ul>${block.items.map((item) => element('li', item)).join('')}</ul>`
        : element(block.kind, block.text),
    ),
    '</html>\n',
  ].join('\n');
