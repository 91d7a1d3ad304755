import { BlockList, isIP } from 'node:net';
import { resolve } from 'node:path';
import { DEFAULT_ODDS_LIMITS, MOST_EXPORT_MIB, type OddsLimits } from './limits.js';
import { readNetworkConfig, type NetworkConfig } from './network-config.js';

/** A reason not to start, worded for whoever ran the command. */
export class StartFailure extends Error {}

export interface PostgresConfig {
  readonly kind: 'postgres';
  readonly url: string;
  /** How long it may be silent before it counts as down. */
  readonly timeoutSeconds?: number;
}

export type DatabaseConfig =
  PostgresConfig | { readonly kind: 'embedded'; readonly directory: string } | { readonly kind: 'memory' };

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MOST_TIMEOUT_SECONDS = 600;

export interface Config extends NetworkConfig {
  readonly port: number;
  readonly host: string;
  readonly database: DatabaseConfig;
  /** Absent: anyone may create a club. */
  readonly operatorToken?: string;
  readonly exportLimitMib?: number;
  readonly odds?: OddsLimits;
  /** Absent: only errors. */
  readonly logLevel?: (typeof LOG_LEVELS)[number];
  /** Absent: anyone may read the metrics. */
  readonly metricsToken?: string;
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

/** The value is not echoed, since it may hold a password. */
export const badDatabaseUrl = (): StartFailure =>
  new StartFailure(
    'DATABASE_URL must look like postgres://user:password@host:5432/database, with any / # ? or % in the password percent-encoded.',
  );

/** A bare / # or ? in a password ends the host early, and its first part would be taken for a port. */
const SPLIT_PASSWORD = /^\w+:\/\/[^@/?#]*(\/[^?]*|#.*|\?[^=]*)@/;

function readDatabase(environment: Environment): DatabaseConfig {
  const url = valueOf(environment, 'DATABASE_URL');
  const timeoutSeconds = readWhole(environment, 'DATABASE_TIMEOUT_SECONDS', MOST_TIMEOUT_SECONDS);
  if (url === undefined) return { kind: 'embedded', directory: resolve(valueOf(environment, 'DATA_DIR') ?? 'data') };
  if (!/^postgres(ql)?:\/\//.test(url) || SPLIT_PASSWORD.test(url)) throw badDatabaseUrl();
  return { kind: 'postgres', url, timeoutSeconds };
}

function readToken(environment: Environment, name: string): string | undefined {
  const token = valueOf(environment, name);
  if (token === undefined || /^[!-~]+$/.test(token)) return token;
  throw new StartFailure(`${name} must be Latin letters, digits and punctuation, with no spaces.`);
}

function readOpenSignup(flag = 'false'): boolean {
  if (/^(true|false)$/i.test(flag)) return flag.toLowerCase() === 'true';
  throw new StartFailure(`OPEN_SIGNUP must be true or false, not ${JSON.stringify(flag)}.`);
}

function readWhole(environment: Environment, name: string, most: number): number | undefined {
  const text = valueOf(environment, name);
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new StartFailure(`${name} must be a whole number from 1 to ${most}, not ${JSON.stringify(text)}.`);
}

function readLogLevel(level = 'info'): Config['logLevel'] {
  const known = LOG_LEVELS.find((name) => name === level.toLowerCase());
  if (known) return known;
  throw new StartFailure(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not ${JSON.stringify(level)}.`);
}

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return isIP(host) ? loopback.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4') : host.toLowerCase() === 'localhost';
}

export function readConfig(environment: Environment): Config {
  const port = readPort(valueOf(environment, 'PORT'));
  const host = readHost(valueOf(environment, 'HOST'));
  const database = readDatabase(environment);
  const operatorToken = readToken(environment, 'OPERATOR_TOKEN');
  const openSignup = readOpenSignup(valueOf(environment, 'OPEN_SIGNUP'));
  if (!isLoopback(host) && operatorToken === undefined && !openSignup) {
    throw new StartFailure(
      `HOST ${host} lets other machines in. Set OPERATOR_TOKEN so that only you create clubs, or OPEN_SIGNUP=true to let anyone.`,
    );
  }
  const exportLimitMib = readWhole(environment, 'EXPORT_LIMIT_MIB', MOST_EXPORT_MIB);
  const odds = {
    workers: readWhole(environment, 'ODDS_WORKERS', 64) ?? DEFAULT_ODDS_LIMITS.workers,
    seconds: readWhole(environment, 'ODDS_SECONDS', 300) ?? DEFAULT_ODDS_LIMITS.seconds,
  };
  const logLevel = readLogLevel(valueOf(environment, 'LOG_LEVEL'));
  const metricsToken = readToken(environment, 'METRICS_TOKEN');
  const network = readNetworkConfig(
    (name) => valueOf(environment, name),
    (reason) => {
      throw new StartFailure(reason);
    },
  );
  return { ...network, port, host, database, operatorToken, exportLimitMib, odds, logLevel, metricsToken };
}

export const codeOf = (error: unknown): string | undefined =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;

export function reasonOf(error: unknown): string {
  const message = typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : '';
  return (message || (codeOf(error) ?? String(error))).replace(/\s+/g, ' ');
}
