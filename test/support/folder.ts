import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a folder's test files as one. They share their modules, so none of them may call `jest.mock`. */
export function describeFolder(folder) {
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.test.ts')))
    describe(file, () => void jest.requireActual(join(folder, file)));
}
