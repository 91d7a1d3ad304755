import type { Source } from './source.js';
import { decode, sourceOf } from './upload.js';

export const textOfFile = (bytes: Buffer): string =>
  decode(bytes, '', 'The file is not UTF-8. Save it again with that encoding.');

/** Reads the bytes of a JSON or YAML file, which come with no media type to tell which. */
export const sourceOfFile = (bytes: Buffer): Source => sourceOf(textOfFile(bytes));
