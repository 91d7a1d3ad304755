import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';

const DAY_IN_SECONDS = 86_400;

/** Keys travel in a header that a page sets itself, so no cookie or other credential is ever allowed. */
export async function allowOrigins(fastify: FastifyInstance, origins: '*' | readonly string[]): Promise<void> {
  await fastify.register(cors, {
    origin: origins === '*' ? origins : [...origins],
    methods: ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'],
    exposedHeaders: ['retry-after', 'x-request-id', 'umpire-status', 'umpire-seed'],
    maxAge: DAY_IN_SECONDS,
    // Otherwise an OPTIONS that is no preflight is refused in plain text.
    strictPreflight: false,
  });
}
