import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document, type ErrorCode } from 'yaml';
import { LIMITS, theLimit } from '../../engine/limits.js';
import { pointerSegment } from '../../engine/schema/bad-input.js';
import { reasonOf } from '../config.js';
import { aliasesIn, outgrowsBody, TOO_MANY_ALIASES, TOO_MUCH_REPEATED } from './aliases.js';
import { FaultyInput, type Fault, type Place } from './faults.js';
import { Source } from './source.js';
import { excessInYaml, obstacleIn } from './values.js';

const MOST_SYNTAX_FAULTS = 20;

/** Where the parser's own words would not tell a person what to do. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'put text that holds a colon in quotes, and start lines of one level in the same column',
  MULTIPLE_DOCS: 'a second document starts here. Send one at a time',
  RESOURCE_EXHAUSTION: `it is past ${theLimit(LIMITS.nesting)}`,
  TAB_AS_INDENT: 'the line is indented with a tab. Use spaces',
};

/** What copying from a web page or a chat leaves behind, unseen or unsuspected. */
const PASTING_SLIPS = [
  [/^ *(- *)?([\w-]+:)?\u00a0/m, 'the line is laid out with no-break spaces. Use plain ones'],
  [/^```/, 'remove the lines of backticks around the document'],
] as const;

const broken = (cause: string, place?: Place): Fault => ({
  pointer: '',
  message: `Broken YAML${place ? ` at line ${place.line}, column ${place.column}` : ''}: ${cause}.`,
  ...place,
});

const malformed = (faults: readonly Fault[]): FaultyInput => new FaultyInput(faults, 'MALFORMED_YAML');

function refuseFor(message: string | undefined): void {
  if (message) throw malformed([{ pointer: '', message }]);
}

function valueOf(document: Document): unknown {
  const aliases = aliasesIn(document);
  if (aliases > LIMITS.yamlAliases.most) refuseFor(TOO_MANY_ALIASES);
  let value: unknown;
  try {
    // The parser's own count takes quadratic time, and lets a long text be repeated.
    value = document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw malformed([broken(reasonOf(error))]);
  }
  if (aliases > 0 && outgrowsBody(value)) refuseFor(TOO_MUCH_REPEATED);
  refuseFor(obstacleIn(value));
  // Parts that an alias repeats become copies.
  return JSON.parse(JSON.stringify(value));
}

/** Text that starts with `*` or `&` reads as an alias or an anchor, and an unused anchor would vanish without a word. */
function strayMarks(document: Document, placeAt: (offset?: number) => Place): Fault[] {
  const anchors = new Set<string>();
  const unused = new Map<string, number | undefined>();
  const strays: [mark: string, offset: number | undefined][] = [];
  visit(document, {
    Alias: (_, { source, range }) => {
      if (!anchors.has(source)) strays.push(['*', range?.[0]]);
      unused.delete(source);
    },
    Value: (_, node) => {
      if (node.anchor === undefined) return;
      anchors.add(node.anchor);
      if (isScalar(node) && node.type === 'PLAIN' && typeof node.value === 'string')
        unused.set(node.anchor, node.range?.[0]);
    },
  });
  for (const offset of unused.values()) strays.push(['&', offset]);
  return strays
    .slice(0, MOST_SYNTAX_FAULTS)
    .map(([mark, offset]) => broken(`put text that starts with "${mark}" in quotes`, placeAt(offset)));
}

function markAll(source: Source, node: unknown, pointer: string, placeAt: (offset?: number) => Place): void {
  if (!isNode(node)) return;
  const place = placeAt(node.range?.[0]);
  const scalar = isScalar(node) ? node : undefined;
  const endsAtHash = scalar?.type === 'PLAIN' && /^\d/.test(scalar.comment ?? '');
  source.mark(pointer, { ...place, typed: scalar?.source, endsAtHash });
  if (isSeq(node)) {
    for (const [index, item] of node.items.entries()) markAll(source, item, pointer + pointerSegment(index), placeAt);
  }
  if (!isMap(node)) return;
  const siblings = new Map<string, Place>();
  for (const { key, value } of node.items) {
    if (!isScalar(key)) continue;
    const name = String(key.value);
    source.markKey(pointer + pointerSegment(name), name, placeAt(key.range?.[0]), siblings);
    markAll(source, value, pointer + pointerSegment(name), placeAt);
  }
}

export function readYaml(typed: string): Source {
  const text = typed.replace(/\r\n?/g, '\n');
  refuseFor(excessInYaml(text));
  const lineCounter = new LineCounter();
  const placeAt = (offset = 0): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  const options = { schema: 'core', resolveKnownTags: false, uniqueKeys: false, prettyErrors: false } as const;
  const document = parseDocument(text, { ...options, lineCounter, logLevel: 'error' });
  const faults = [...document.errors, ...document.warnings]
    .slice(0, MOST_SYNTAX_FAULTS)
    .map(({ code, message, pos }) => broken(ADVICE[code] ?? message, placeAt(pos[0])));
  for (const [pattern, cause] of PASTING_SLIPS) {
    const slip = pattern.exec(text);
    if (slip) faults.unshift(broken(cause, placeAt(slip.index)));
  }
  if (faults.length === 0) faults.push(...strayMarks(document, placeAt));
  if (faults.length > 0) throw malformed(faults);
  const source = new Source(valueOf(document));
  markAll(source, document.contents, '', placeAt);
  return source;
}
