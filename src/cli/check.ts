import { createEngine } from '../library/engine.js';
import { EXIT } from './exit.js';
import { located, readInput } from './files.js';
import { readRulesets } from './ruleset-option.js';

export interface CheckOptions {
  readonly load?: string[];
  readonly json?: boolean;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export async function check(file: string, options: CheckOptions): Promise<number> {
  const engine = createEngine({ rulesets: await readRulesets(options.load) });
  const result = engine.check(await readInput(file));
  const { valid, errors, warnings, document } = result;
  if (options.json) console.log(JSON.stringify(result, null, 2));
  else {
    for (const error of errors) console.log(located(file, 'error', error));
    for (const warning of warnings) console.log(located(file, 'warning', warning));
    const { system = '', rules = [] } = (document ?? {}) as { system?: string; rules?: unknown[] };
    console.log(
      valid
        ? `Valid: ${counted(rules.length, 'house rule')} for ${system}.`
        : `Not valid: ${counted(errors.length, 'error')}.`,
    );
  }
  return valid ? EXIT.ok : EXIT.refused;
}
