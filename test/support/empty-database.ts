import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { projectPath } from '../../src/platform/project-root.js';

/** Installing another PGlite clears this folder. */
const SAVED = projectPath('node_modules', '.cache', 'empty-database.tar');

const create = PGlite.create.bind(PGlite);

async function emptyDatabase() {
  if (!existsSync(SAVED)) {
    const database = await create();
    const files = await database.dumpDataDir('none');
    await database.close();
    // Another worker may be reading it.
    const unfinished = `${SAVED}.${process.pid}`;
    mkdirSync(dirname(SAVED), { recursive: true });
    writeFileSync(unfinished, Buffer.from(await files.arrayBuffer()));
    renameSync(unfinished, SAVED);
  }
  return new Blob([readFileSync(SAVED)]);
}

/** `initdb` is half of a server's start, so each database in memory is a copy of one that is empty and not migrated. */
export function copyEmptyDatabases() {
  PGlite.create = async (directory, options) =>
    directory === undefined ? create({ ...options, loadDataDir: await emptyDatabase() }) : create(directory, options);
}
