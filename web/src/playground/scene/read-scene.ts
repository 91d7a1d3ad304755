import { fieldsOf, isFields } from '../../forms/schema';
import type { Scene } from './scene';

const isText = (value: unknown): boolean => typeof value === 'string';
const isName = (value: unknown): boolean => typeof value === 'string' && /^[a-z][a-z-]*$/.test(value);
const orAbsent = (check: (value: unknown) => boolean) => (value: unknown) => value === undefined || check(value);

const CHECKS: Record<keyof Scene, (value: unknown) => boolean> = {
  system: isName,
  example: orAbsent(isText),
  board: isFields,
  action: isName,
  input: isFields,
  ruleset: isText,
  rival: orAbsent(isText),
  dice: (value) => value === 'SCRIPT' || value === 'UMPIRE' || value === 'TABLE',
  script: orAbsent(
    (value) => isFields(value) && Object.keys(value).every((name) => name === 'dice' || name === 'decisions'),
  ),
  seed: orAbsent(isText),
  undecided: (value) => value === 'ASK' || value === 'DEFAULT',
};

/** Reads a scene that anyone may have written. Only its outline is checked here: the server checks the rest. */
export function readScene(json: string): Scene | undefined {
  try {
    const fields = fieldsOf(JSON.parse(json));
    const sound = Object.entries(CHECKS).every(([name, check]) => check(fields[name]));
    return sound ? (fields as unknown as Scene) : undefined;
  } catch {
    return undefined;
  }
}
