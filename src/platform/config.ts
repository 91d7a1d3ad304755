import { BlockList, isIP } from 'node:net';
import { resolve } from 'node:path';
import { MOST_EXPORT_MIB } from './limits.js';
import { readNetworkConfig, type NetworkConfig } from './network-config.js';

/** A reason not to start, worded for whoever ran the command. */
export class StartFailure extends Error {}

export type DatabaseConfig =
  | { readonly kind: 'postgres'; readonly url: string }
  | { readonly kind: 'embedded'; readonly directory: string }
  | { readonly kind: 'memory' };

export interface Config extends NetworkConfig {
  readonly port: number;
  readonly host: string;
  readonly database: DatabaseConfig;
  /** Absent: anyone may create a club. */
  readonly operatorToken?: string;
  readonly exportLimitMib?: number;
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

function readToken(token: string | undefined): string | undefined {
  if (token === undefined || /^[!-~]+$/.test(token)) return token;
  throw new StartFailure('OPERATOR_TOKEN must be Latin letters, digits and punctuation, with no spaces.');
}

function readOpenSignup(flag = 'false'): boolean {
  if (/^(true|false)$/i.test(flag)) return flag.toLowerCase() === 'true';
  throw new StartFailure(`OPEN_SIGNUP must be true or false, not ${JSON.stringify(flag)}.`);
}

function readExportLimit(mib: string | undefined): number | undefined {
  if (mib === undefined) return undefined;
  if (/^[1-9]\d*$/.test(mib) && Number(mib) <= MOST_EXPORT_MIB) return Number(mib);
  throw new StartFailure(
    `EXPORT_LIMIT_MIB must be a whole number from 1 to ${MOST_EXPORT_MIB}, not ${JSON.stringify(mib)}.`,
  );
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
  const database = readDatabase(valueOf(environment, 'DATABASE_URL'), valueOf(environment, 'DATA_DIR'));
  const operatorToken = readToken(valueOf(environment, 'OPERATOR_TOKEN'));
  const openSignup = readOpenSignup(valueOf(environment, 'OPEN_SIGNUP'));
  if (!isLoopback(host) && operatorToken === undefined && !openSignup) {
    throw new StartFailure(
      `HOST ${host} lets other machines in. Set OPERATOR_TOKEN so that only you create clubs, or OPEN_SIGNUP=true to let anyone.`,
    );
  }
  const exportLimitMib = readExportLimit(valueOf(environment, 'EXPORT_LIMIT_MIB'));
  const network = readNetworkConfig(
    (name) => valueOf(environment, name),
    (reason) => {
      throw new StartFailure(reason);
    },
  );
  return { ...network, port, host, database, operatorToken, exportLimitMib };
}

export const codeOf = (error: unknown): string | undefined =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;

export function reasonOf(error: unknown): string {
  const message = typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : '';
  return (message || (codeOf(error) ?? String(error))).replace(/\s+/g, ' ');
}
