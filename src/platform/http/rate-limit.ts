/** Holds each key, or else each address, to so many requests a minute. */
import { hash } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Failure } from '../problems/failure.js';
import { keyIn } from './caller.js';
import { Turns } from './turns.js';

const MINUTE = 60_000;
const MOST_CALLERS = 100_000;
export const MOST_KEY_CHECKS = 100;
/** A ruling under the base rules must not wait for a database that is down. */
const KEY_CHECK_PATIENCE = 250;

const PROBES = /^\/health(\/|$)/;

/** So many a minute for each name, counted from the first. */
class Allowances {
  private readonly minutes = new LRUCache<string, { readonly ends: number; spent: number }>({ max: MOST_CALLERS });

  constructor(private readonly most: number) {}

  /** Gives 0 if there was one to spend, and otherwise the seconds until there will be. */
  spend(name: string): number {
    const now = performance.now();
    let minute = this.minutes.get(name);
    if (!minute || minute.ends <= now) this.minutes.set(name, (minute = { ends: now + MINUTE, spent: 0 }));
    return ++minute.spent > this.most ? Math.ceil((minute.ends - now) / 1000) : 0;
  }
}

/** Whether a secret is a key, or the operator's token. It may also reject if it is neither. */
export type KeyCheck = (secret: string) => Promise<boolean>;

/** Finds whose allowance a request draws on. Only a key found to be real has its own, or any text would buy one. */
class Payers {
  private readonly networks = new LRUCache<string, string, undefined>({
    max: MOST_CALLERS,
    memoMethod: (address) => normalizeIP(address),
  });
  /** For counting only: access is never decided from here. */
  private readonly keys = new LRUCache<string, boolean | Promise<boolean>>({ max: MOST_CALLERS, ttl: MINUTE });
  private readonly checks = new Allowances(MOST_KEY_CHECKS);

  constructor(private readonly isKey: KeyCheck) {}

  of({ ip, headers }: FastifyRequest): string | Promise<string> {
    // A socket that has already closed has no address.
    const address = `address ${ip ? this.networks.memo(ip) : ''}`;
    const secret = keyIn(headers);
    if (secret === undefined) return address;
    const key = `key ${hash('sha256', secret)}`;
    const real = this.keys.get(key) ?? (this.checks.spend(address) === 0 && this.check(key, secret));
    const payer = (isReal: boolean): string => (isReal ? key : address);
    return typeof real === 'boolean' ? payer(real) : real.then(payer);
  }

  private check(key: string, secret: string): Promise<boolean> {
    const found = this.isKey(secret).catch(() => false);
    const soon = Promise.race([found, setTimeout(KEY_CHECK_PATIENCE, false, { ref: false })]);
    this.keys.set(key, soon);
    void found.then((real) => this.keys.set(key, real));
    return soon;
  }
}

export function limitRate(fastify: FastifyInstance, perMinute: number, isKey: KeyCheck): void {
  const allowances = new Allowances(perMinute);
  const payers = new Payers(isKey);

  function refusal(payer: string, reply: FastifyReply): Failure | undefined {
    const seconds = allowances.spend(payer);
    if (seconds === 0) return undefined;
    void reply.header('retry-after', seconds);
    const who = payer.startsWith('key') ? 'key' : 'address';
    const message = `This ${who} is past the rate limit of ${perMinute} requests a minute. Try again in ${seconds} s.`;
    return new Failure('RATE_LIMITED', message);
  }

  fastify.addHook('onRequest', (request, reply, done) => {
    const admit = (payer: string): void => {
      request.turns = new Turns(() => {
        const refused = refusal(payer, reply);
        if (refused) throw refused;
      });
      done(refusal(payer, reply));
    };
    if (PROBES.test(request.routeOptions.url ?? '')) {
      done();
      return;
    }
    const payer = payers.of(request);
    if (typeof payer === 'string') admit(payer);
    else void payer.then(admit);
  });
}
