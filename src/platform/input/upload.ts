import { isAscii, isUtf8 } from 'node:buffer';
import { reject } from '../../engine/schema/bad-input.js';
import { BODY_LIMITS, YAML_LIMIT } from '../limits.js';
import { Failure } from '../problems/failure.js';
import { FaultyInput } from './faults.js';
import { readJson } from './json.js';
import { Source } from './source.js';
import { obstacleIn } from './values.js';
import { readYaml } from './yaml.js';

const MARKS: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

const NOT_UTF8 =
  'The body is not UTF-8. Save it as that, or name its encoding in Content-Type, as in "; charset=windows-1251".';

/** UTF-8, or else the encoding that a byte-order mark or the request's `charset` names. Nothing is guessed. */
export function decode(bytes: Buffer, contentType = '', refusal = NOT_UTF8): string {
  const hasNul = bytes.subarray(0, 2).includes(0);
  if (isAscii(bytes) && !hasNul) return bytes.toString('latin1');
  const named = MARKS[bytes.toString('hex', 0, 2)] ?? /;\s*charset="?([\w-]+)/i.exec(contentType)?.[1];
  const encoding = isUtf8(bytes) && !hasNul ? 'utf-8' : named;
  try {
    if (encoding !== undefined) return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Refused below, as when no encoding is named.
  }
  return reject('', refusal);
}

/** A file that a person wrote. It is read only once its sender has been let in. */
export class Upload {
  constructor(
    readonly bytes: Buffer,
    readonly format: 'JSON' | 'YAML',
    readonly contentType?: string,
  ) {}
}

/** For text that comes with no media type. YAML in braces leaves its first name bare, and has no `//` comments. */
export const isJson = (text: string): boolean => /^\s*(\/[/*]|\{\s*["/])/.test(text);

/** Reads an upload, the text of a file in either format, or a value that is parsed already. */
export function sourceOf(input: unknown): Source {
  if (input instanceof Upload) {
    return (input.format === 'JSON' ? readJson : readYaml)(decode(input.bytes, input.contentType));
  }
  if (typeof input === 'string') {
    const text = input.replace(/^\uFEFF/, '');
    if (isJson(text)) return readJson(text);
    if (Buffer.byteLength(text) <= YAML_LIMIT) return readYaml(text);
    throw new Failure('BODY_TOO_LARGE', BODY_LIMITS);
  }
  const message = obstacleIn(input);
  if (message) throw new FaultyInput([{ pointer: '', message }], 'INVALID_REQUEST');
  return new Source(input);
}
