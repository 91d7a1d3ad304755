import { unescape } from 'node:querystring';
import type { Config } from '../config.js';

const CLUB_KEY = /umpire_[\w-]{43}/g;
const HIDDEN = '[secret]';

/** As it is written in the URL, and as it is sent. */
function passwordsIn(url: string): string[] {
  const written = [/^\w+:\/\/[^:/]*:([^/]*)@/, /[?&]password=([^&]*)/].flatMap((place) => place.exec(url)?.[1] ?? []);
  return written.flatMap((password) => [password, unescape(password)]);
}

/** Returns a function that takes this server's secrets, and any club's key, out of a text. */
export function secretsHider({ operatorToken, metricsToken, database }: Config): (text: string) => string {
  const passwords = database.kind === 'postgres' ? passwordsIn(database.url) : [];
  const secrets = [operatorToken ?? '', metricsToken ?? '', ...passwords].filter((secret) => secret !== '');
  return (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text.replace(CLUB_KEY, HIDDEN));
}
