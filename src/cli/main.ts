#!/usr/bin/env node
/** The `umpire` command. Each subcommand loads only what it needs, so `--help` is instant and only `serve` loads Nest. */
import { Command, CommanderError, Option } from 'commander';
import { UmpireError } from '../client/error.js';
import { ENGINE_VERSION } from '../engine/version.js';
import type { CheckOptions } from './check.js';
import { EXIT, Unusable } from './exit.js';
import type { ResolveOptions } from './resolve.js';
import type { ServeOptions } from './serve.js';

const load = (purpose: string): Option =>
  new Option('--load <[club/name=]file>', `a ruleset ${purpose}; repeat it, parents first`).argParser(
    (file, earlier: string[] | undefined) => [...(earlier ?? []), file],
  );

const program = new Command('umpire')
  .description('A referee for tabletop wargames.')
  .version(ENGINE_VERSION)
  .exitOverride()
  .addHelpText(
    'after',
    `
Exit codes:
  0  the ruling is RESOLVED, the ruleset is valid, or the server was stopped
  1  the ruling is ILLEGAL, the ruleset is not valid, or the server cannot start
  2  the command or a file that it needs cannot be used
  3  the ruling is PENDING`,
  );

program
  .command('serve')
  .description('serve the API and the web page')
  .option('--port <number>', 'replaces PORT; 0 takes any free port (default: 3000)')
  .option('--host <address>', 'replaces HOST (default: 127.0.0.1)')
  .option('--data-dir <folder>', 'replaces DATA_DIR and DATABASE_URL (default: data)')
  .addOption(new Option('--memory', 'keep nothing on disk').conflicts('dataDir'))
  .addOption(load('to publish at the start, with --memory'))
  .action(async (options: ServeOptions) => {
    process.exitCode = await (await import('./serve.js')).serve(options);
  });

program
  .command('resolve')
  .description('rule on a request, and print the explanation')
  .argument('<file>', 'a request, or { system, action, request }, as JSON or YAML; - for standard input')
  .option('--system <id>', 'such as bfg (default: the one that the request fits)')
  .option('--action <id>', 'such as shoot (default: the one that the request fits)')
  .addOption(load('file to rule under, unless the request names another'))
  .option('--ruleset <ref>', "replaces the request's: base, a shipped ruleset or a loaded one")
  .option('--seed <text>', 'throw the dice that the request lacks from this seed')
  .option('--defaults', 'take the default of each unanswered choice')
  .addOption(new Option('--locale <language>', 'of the explanation').choices(['en', 'ru']))
  .option('--json', 'print the whole ruling, with the new board')
  .action(async (file: string, options: ResolveOptions) => {
    process.exitCode = await (await import('./resolve.js')).resolve(file, options);
  });

program
  .command('check')
  .description('list every problem in a ruleset')
  .argument('<file>', 'a ruleset, as YAML or JSON; - for standard input')
  .addOption(load('that it extends'))
  .option('--json', 'print the result as the API gives it')
  .action(async (file: string, options: CheckOptions) => {
    process.exitCode = await (await import('./check.js')).check(file, options);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof Unusable || error instanceof UmpireError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
}
