import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { projectPath } from '../../../src/platform/project-root.js';

export const PAGES = [
  'README.md',
  ...readdirSync(projectPath('docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`)
    .sort(),
];

export const readPage = (page) => readFileSync(projectPath(page), 'utf8');

/**
 * A page's code, in order. `how` is the HTML comment just above a block, and `file` the name in a "Save this as"
 * just above it. A curl command within a sentence counts as a block.
 */
export function blocksOf(markdown) {
  const blocks = [];
  let above = {};
  for (const { type, info, content, children, map } of new MarkdownIt({ html: true }).parse(markdown, {})) {
    if (type === 'html_block') above.how = /^<!--\s*([^]*?)\s*-->/.exec(content)?.[1];
    if (type === 'inline') {
      above = { file: /[Ss]ave\s+(?:this|it)\s+as\s+`([\w.-]+)`/.exec(content)?.[1] };
      for (const span of children.filter((child) => child.type === 'code_inline' && /^curl\s/.test(child.content)))
        blocks.push({ language: 'sh', code: span.content, line: (map?.[0] ?? 0) + 1 });
    }
    if (type === 'fence' || type === 'code_block') {
      blocks.push({ language: info.trim(), code: content, line: map[0] + 1, ...above });
      above = {};
    }
  }
  return blocks;
}
