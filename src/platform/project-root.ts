import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The source and the build sit at different depths.
const rootAbove = (folder: string): string =>
  existsSync(join(folder, 'package.json')) || dirname(folder) === folder ? folder : rootAbove(dirname(folder));

const root = rootAbove(dirname(fileURLToPath(import.meta.url)));

export const projectPath = (...segments: string[]): string => join(root, ...segments);
