import { resolve } from 'node:path';

/** A reason not to start, worded for whoever ran the command. */
export class StartFailure extends Error {}

export type DatabaseConfig =
  | { readonly kind: 'postgres'; readonly url: string }
  | { readonly kind: 'embedded'; readonly directory: string }
  | { readonly kind: 'memory' };

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly database: DatabaseConfig;
}

type Environment = Readonly<Record<string, string | undefined>>;

function valueOf(environment: Environment, name: string): string | undefined {
  const value = environment[name]?.trim();
  return value === '' ? undefined : value;
}

function readPort(port = '3000'): number {
  if (/^\d{1,5}$/.test(port) && Number(port) <= 65535) return Number(port);
  throw new StartFailure(`PORT must be a whole number from 0 to 65535, not ${JSON.stringify(port)}.`);
}

function readHost(host = '127.0.0.1'): string {
  if (/^[\w.:%-]+$/.test(host)) return host;
  throw new StartFailure(`HOST must be an IP address or a host name, not ${JSON.stringify(host)}.`);
}

function readDatabase(url: string | undefined, directory = 'data'): DatabaseConfig {
  if (url === undefined) return { kind: 'embedded', directory: resolve(directory) };
  if (/^postgres(ql)?:\/\//.test(url)) return { kind: 'postgres', url };
  // The value is not echoed, since it may hold a password.
  throw new StartFailure('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}

export const readConfig = (environment: Environment): Config => ({
  port: readPort(valueOf(environment, 'PORT')),
  host: readHost(valueOf(environment, 'HOST')),
  database: readDatabase(valueOf(environment, 'DATABASE_URL'), valueOf(environment, 'DATA_DIR')),
});

export const codeOf = (error: unknown): string | undefined =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;

export function reasonOf(error: unknown): string {
  const message = typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : '';
  return (message || (codeOf(error) ?? String(error))).replace(/\s+/g, ' ');
}
