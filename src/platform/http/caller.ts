import type { IncomingHttpHeaders } from 'node:http';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { FastifyBaseLogger } from 'fastify';
import { LOCALES, type Locale } from '../../engine/text/phrase.js';
import { Turns } from './turns.js';

/** Who is asking, whichever transport they came by. */
export interface Caller {
  readonly key: string | undefined;
  readonly locale: Locale;
  readonly idempotencyKey: unknown;
  /** Infinite where the sender did not say. */
  readonly bodyBytes: number;
  /** Where a request may hold several operations, each takes one. */
  readonly turns: Turns;
  /** Its lines carry the request's id. */
  readonly log: FastifyBaseLogger;
}

function preferredLocale(header: string | undefined): Locale {
  let best: { locale: Locale; weight: number } = { locale: 'en', weight: 0 };
  for (const range of header?.toLowerCase().split(',') ?? []) {
    const locale = LOCALES.find((known) => known === range.trim().split(/[-;\s]/)[0]);
    const weight = Number(/;\s*q=([\d.]+)/.exec(range)?.[1] ?? 1);
    if (locale && weight > best.weight) best = { locale, weight };
  }
  return best.locale;
}

interface Request {
  readonly headers: IncomingHttpHeaders;
  readonly log: FastifyBaseLogger;
  turns?: Turns;
}

/** A key sent without `Bearer` counts too. Another scheme, such as a proxy's `Basic`, is not ours to judge. */
export const keyIn = (headers: IncomingHttpHeaders): string | undefined =>
  /^(?!Bearer$)(?:Bearer +)?(\S+)$/i.exec(headers.authorization ?? '')?.[1];

function callerOf(_: unknown, context: ExecutionContext): Caller {
  const request =
    context.getType() === 'http' ? context.getArgByIndex<Request>(0) : context.getArgByIndex<{ req: Request }>(2).req;
  const { headers } = request;
  return {
    key: keyIn(headers),
    locale: preferredLocale(headers['accept-language']),
    idempotencyKey: headers['idempotency-key'],
    bodyBytes: Number(headers['content-length'] ?? Infinity),
    turns: (request.turns ??= new Turns()),
    log: request.log,
  };
}

export const Asking = createParamDecorator(callerOf);
