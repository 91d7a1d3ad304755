/** The settings that say who may call the server, and how often. */
import { isIP } from 'node:net';
import { DEFAULT_RATE_LIMIT } from './limits.js';

export interface NetworkConfig {
  /** Requests a minute. Absent or 0: no limit. */
  readonly rateLimit?: number;
  /** Those whose pages may call the server. Absent: none but its own. */
  readonly corsOrigins?: '*' | readonly string[];
  /** Those whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: boolean | string[];
}

type Refuse = (reason: string) => never;

const entriesOf = (list: string): string[] => list.split(',').map((entry) => entry.trim());

function readRateLimit(limit: string | undefined, refuse: Refuse): number {
  if (limit === undefined) return DEFAULT_RATE_LIMIT;
  if (/^\d{1,9}$/.test(limit)) return Number(limit);
  return refuse(`RATE_LIMIT must be a whole number of requests a minute, or 0 for none, not ${JSON.stringify(limit)}.`);
}

/** As a browser would send it. An app's own scheme, such as `capacitor:`, has no `origin` in a URL. */
function originOf(text: string): string | undefined {
  if (!/^[a-z][\w+.-]*:\/\/[^/?#@*\s]+\/?$/i.test(text) || !URL.canParse(text)) return undefined;
  const { protocol, host } = new URL(text);
  return `${protocol}//${host}`;
}

function readOrigins(origins: string | undefined, refuse: Refuse): NetworkConfig['corsOrigins'] {
  if (origins === undefined || origins === '*') return origins;
  return entriesOf(origins).map(
    (entry) =>
      originOf(entry) ??
      refuse(
        `CORS_ORIGINS must be *, or origins such as https://club.example with commas between, not ${JSON.stringify(entry)}.`,
      ),
  );
}

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

function isRange(text: string): boolean {
  const [, address = '', prefix = '1'] = /^([^/%]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return NAMED_RANGES.includes(text) || (isIP(address) !== 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128));
}

function readProxies(proxies: string | undefined, refuse: Refuse): NetworkConfig['trustProxy'] {
  if (proxies === undefined || /^(true|false)$/i.test(proxies)) return proxies?.toLowerCase() === 'true';
  const ranges = entriesOf(proxies);
  const bad = ranges.find((range) => !isRange(range));
  if (bad === undefined) return ranges;
  return refuse(
    `TRUST_PROXY must be true, false, or addresses such as 10.0.0.1, 10.0.0.0/8 or loopback with commas between, not ${JSON.stringify(bad)}.`,
  );
}

export const readNetworkConfig = (valueOf: (name: string) => string | undefined, refuse: Refuse): NetworkConfig => ({
  rateLimit: readRateLimit(valueOf('RATE_LIMIT'), refuse),
  corsOrigins: readOrigins(valueOf('CORS_ORIGINS'), refuse),
  trustProxy: readProxies(valueOf('TRUST_PROXY'), refuse),
});
