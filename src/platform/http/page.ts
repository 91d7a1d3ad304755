import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { projectPath } from '../project-root.js';

/** The page runs its own files, talks to its own server, and cannot be framed. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves what Vite built from web/. */
export function servePage(fastify: FastifyInstance): void {
  const built = projectPath('dist', 'web');
  void fastify.register(async (page) => {
    page.addHook('onRequest', (_request, reply, done) => {
      void reply.headers({
        'content-security-policy': POLICY,
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'no-referrer',
      });
      done();
    });
    await page.register(fastifyStatic, { root: built, serve: false });
    page.get('/', (_request, reply) => reply.sendFile('index.html'));
    // An asset's name holds the hash of its content.
    page.get<{ Params: { name: string } }>('/assets/:name', (request, reply) =>
      reply.sendFile(request.params.name, `${built}/assets`, { immutable: true, maxAge: '1y' }),
    );
  });
}
