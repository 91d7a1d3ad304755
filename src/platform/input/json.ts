import { getLocation, printParseErrorCode, visit, type JSONPath, type ParseErrorCode } from 'jsonc-parser';
import { present } from '../../engine/collections.js';
import { LIMITS } from '../../engine/limits.js';
import { pointerSegment } from '../../engine/schema/bad-input.js';
import { reasonOf } from '../config.js';
import { FaultyInput, type Fault, type Place } from './faults.js';
import { Source } from './source.js';
import { obstacleIn, TOO_MANY_VALUES } from './values.js';

const MALFORMED = 'MALFORMED_JSON';

const pointerTo = (path: JSONPath): string => path.map(pointerSegment).join('');
const placeAt = (line: number, column: number): Place => ({ line: line + 1, column: column + 1 });

function causeOf(code: ParseErrorCode, text: string, offset: number): string {
  const found = text.charAt(offset);
  if (found === '/') return 'JSON has no comments. Remove it, or send YAML';
  if (found === '`') return 'remove the lines of backticks around the document';
  if (/[\]}]/.test(found) && text.slice(0, offset).trimEnd().endsWith(','))
    return 'remove the comma before this bracket';
  return printParseErrorCode(code)
    .replace(/\B([A-Z])/g, ' $1')
    .toLowerCase();
}

/** `JSON.parse` does not always say where it stopped, so a slower parser finds the place. */
function locateError(text: string): Fault | undefined {
  let found: Fault | undefined;
  const onError = (code: ParseErrorCode, offset: number, _length: number, line: number, column: number): void => {
    if (found) return;
    const place = placeAt(line, column);
    const pointer = pointerTo(getLocation(text, offset).path.filter((key) => key !== ''));
    found = {
      pointer,
      message: `Broken JSON at line ${place.line}, column ${place.column}: ${causeOf(code, text, offset)}.`,
      ...place,
    };
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Nested too deeply for this parser: the caller falls back on the native message.
  }
  return found;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new FaultyInput(
      [locateError(text) ?? { pointer: '', message: `Broken JSON: ${reasonOf(error)}.` }],
      MALFORMED,
    );
  }
}

function refuse(message: string): never {
  throw new FaultyInput([{ pointer: '', message }], MALFORMED);
}

export function readJson(text: string): Source {
  const source = new Source(parseJson(text));
  const message = obstacleIn(source.value);
  if (message) refuse(message);
  const open: Map<string, Place>[] = [];
  // A key that is given twice hides its first value from the count above.
  let literals = 0;
  visit(text, {
    onObjectBegin: (_offset, _length, line, column, path) => {
      source.mark(pointerTo(path()), placeAt(line, column));
      open.push(new Map());
    },
    onObjectEnd: () => open.pop(),
    onObjectProperty: (key, _offset, _length, line, column, path) => {
      source.markKey(pointerTo([...path(), key]), key, placeAt(line, column), present(open.at(-1)));
    },
    onLiteralValue: (value, offset, length, line, column, path) => {
      if (++literals > LIMITS.values.most) refuse(TOO_MANY_VALUES);
      const typed = typeof value === 'number' ? text.slice(offset, offset + length) : undefined;
      source.mark(pointerTo(path()), { ...placeAt(line, column), typed });
    },
  });
  return source;
}
