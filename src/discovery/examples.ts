import { readdirSync, readFileSync } from 'node:fs';
import { field, json, model, output, type Static } from '../engine/schema/builders.js';
import type { System } from '../engine/system.js';
import type { Locale } from '../engine/text/phrase.js';
import { projectPath } from '../platform/project-root.js';

export const Example = model('Example', 'A request that runs as it stands.', {
  id: output.text(),
  action: output.text(),
  path: output.text(),
  title: output.text(),
  about: output.text(),
  request: json(),
  expect: field(json(), 'Part of the response, which a test holds it to.'),
});

export type Example = Static<typeof Example>;

type Wording = Pick<Example, 'title' | 'about'>;
type ExampleFile = Omit<Example, 'id' | 'path'> & { ru?: Wording };

function read({ id: system }: System): Record<Locale, Example>[] {
  const folder = projectPath('examples', system);
  return readdirSync(folder)
    .sort()
    .map((file) => {
      const { ru, ...example } = JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')) as ExampleFile;
      const en = { id: file.replace(/\.json$/, ''), path: `/v1/${system}/${example.action}`, ...example };
      return { en, ru: { ...en, ...ru } };
    });
}

const loaded = new Map<System, Record<Locale, Example>[]>();

export function examplesOf(system: System, locale: Locale = 'en'): Example[] {
  const examples = loaded.get(system) ?? read(system);
  loaded.set(system, examples);
  return examples.map((example) => example[locale]);
}
