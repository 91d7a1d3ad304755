import { parse } from 'node:path';
import { Unusable } from './exit.js';
import { readInput } from './files.js';

/** A file given with no name is known as `local/` and as much of its own name as fits. */
function nameOf(file: string): string {
  const words = parse(file)
    .name.toLowerCase()
    .slice(0, 40)
    .match(/[a-z0-9]+/g);
  return `local/${words?.join('-') ?? 'ruleset'}`;
}

/** Reads each `[club/name=]FILE`, in order. */
export async function readRulesets(options: readonly string[] = []): Promise<Record<string, Buffer>> {
  const rulesets: Record<string, Buffer> = {};
  for (const option of options) {
    const [, ref, file = option] = /^([^=/]+\/[^=/]+)=(.+)$/.exec(option) ?? [];
    const name = ref ?? nameOf(file);
    if (name in rulesets) throw new Unusable(`Two rulesets are named ${name}. Give each as club/name=FILE.`);
    rulesets[name] = await readInput(file);
  }
  return rulesets;
}
