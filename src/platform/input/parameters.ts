import { BadInput } from '../../engine/schema/bad-input.js';
import { nodeOf, type TObject } from '../../engine/schema/builders.js';
import { Forgiver } from './forgive.js';

/** A query string holds only text, so `3` and `true` are read by their declarations. */
export function forgiven(parameters: Record<string, unknown>, schema: TObject): unknown {
  const forgiver = new Forgiver();
  const read = forgiver.forgive(parameters, nodeOf(schema));
  if (forgiver.faults.length > 0) throw new BadInput(forgiver.faults);
  return read;
}
