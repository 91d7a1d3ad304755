import { BadInput, pointerSegment, quote, reject } from '../../engine/schema/bad-input.js';
import { nodeOf, type TObject } from '../../engine/schema/builders.js';
import { Forgiver } from './forgive.js';

/** A query string holds only text, so `3` and `true` are read by their declarations. */
export function forgiven(parameters: Record<string, unknown>, schema: TObject): unknown {
  const forgiver = new Forgiver();
  const read = forgiver.forgive(parameters, nodeOf(schema));
  if (forgiver.faults.length > 0) throw new BadInput(forgiver.faults);
  return read;
}

/** For a route whose whole request is its body. */
export function refuseQuery(query: unknown): void {
  const [name] = Object.keys(query ?? {});
  if (name === undefined) return;
  reject(
    pointerSegment(name),
    `This route takes no query string, so ${quote(name)} would be lost. Fields go in the body.`,
  );
}
