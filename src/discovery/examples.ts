import { readdirSync, readFileSync } from 'node:fs';
import { field, json, model, output, type Static } from '../engine/schema/builders.js';
import type { System } from '../engine/system.js';
import { projectPath } from '../platform/project-root.js';

export const Example = model('Example', 'A request that runs as it stands.', {
  id: output.text(),
  action: output.text(),
  path: output.text(),
  about: output.text(),
  request: json(),
  expect: field(json(), 'Part of the response, which a test holds it to.'),
});

export type Example = Static<typeof Example>;

function read({ id: system }: System): Example[] {
  const folder = projectPath('examples', system);
  return readdirSync(folder)
    .sort()
    .map((file) => {
      const example = JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')) as Omit<Example, 'id' | 'path'>;
      return { id: file.replace(/\.json$/, ''), path: `/v1/${system}/${example.action}`, ...example };
    });
}

const loaded = new Map<System, Example[]>();

export function examplesOf(system: System): Example[] {
  const examples = loaded.get(system) ?? read(system);
  loaded.set(system, examples);
  return examples;
}
