// Writes dist/package/: what other projects import, as ES modules and as CommonJS, with types.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { rolldown } from 'rolldown';
import ts from 'typescript';

const OUT = 'dist/package';
const ENTRIES = { index: 'src/library/index.ts', client: 'src/client/index.ts', testing: 'src/testing/index.ts' };

/** Declares a file and those that its public types come from, which must therefore state their types in full. */
function declare(/** @type {string} */ file) {
  const target = join(OUT, 'types', file.replace(/\.ts$/, '.d.ts'));
  if (existsSync(target)) return;
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(file, 'utf8'), {
    fileName: file,
    reportDiagnostics: true,
  });
  if (diagnostics[0]) throw new Error(`${file}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n')}`);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, outputText);
  for (const { fileName } of ts.preProcessFile(outputText).importedFiles)
    if (fileName.startsWith('.')) declare(join(dirname(file), fileName.replace(/\.js$/, '.ts')));
}

rmSync(OUT, { recursive: true, force: true });

const bundle = await rolldown({
  input: ENTRIES,
  platform: 'node',
  // With openapi-fetch inside it the client imports no package, so a browser can load it as it stands.
  external: (id) => !id.startsWith('.') && !isAbsolute(id) && id !== 'openapi-fetch',
});
await bundle.write({ dir: OUT, format: 'esm', entryFileNames: '[name].js', chunkFileNames: 'shared/[name].js' });
await bundle.write({ dir: OUT, format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'shared/[name].cjs' });
await bundle.close();
cpSync('node_modules/openapi-fetch/LICENSE', join(OUT, 'shared/openapi-fetch.LICENSE'));

Object.values(ENTRIES).forEach(declare);
// TypeScript lets an ES module import CommonJS types, but not always the other way round.
writeFileSync(join(OUT, 'types/package.json'), '{ "type": "commonjs" }\n');
cpSync('generated/fragments', join(OUT, 'fragments'), { recursive: true });
