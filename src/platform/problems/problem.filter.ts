import { Catch, NotFoundException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { toGraphqlError } from '../graphql/errors.js';
import { Failure } from './failure.js';
import { toProblem } from './problem.js';
import { unknownRoute } from './unknown-route.js';

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const problem = toProblem(error, reply.log);
  if (problem.status === 401) void reply.header('www-authenticate', 'Bearer');
  if (problem.code === 'DATABASE_UNAVAILABLE') void reply.header('retry-after', 1);
  void reply.status(problem.status).type('application/problem+json').send(JSON.stringify(problem));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  /** `routes` are as "POST /v1/clubs", to suggest the nearest to one that does not exist. */
  constructor(private readonly routes: readonly string[]) {}

  catch(error: unknown, host: ArgumentsHost): void {
    if (host.getType() !== 'http') {
      throw toGraphqlError(toProblem(error, host.getArgByIndex<{ req: FastifyRequest }>(2).req.log));
    }
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const { method, url } = reply.request;
    const lost = error instanceof NotFoundException;
    sendProblem(reply, lost ? new Failure('NOT_FOUND', unknownRoute(method, url, this.routes)) : error);
  }
}
