import {
  applyDecorators,
  Controller,
  Inject,
  Req,
  RequestMapping,
  RequestMethod,
  Res,
  type Type,
} from '@nestjs/common';
import {
  ApiBearerAuth,
  ApiBody,
  ApiConsumes,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiTags,
} from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessService } from '../clubs/access.service.js';
import { nodeOf } from '../engine/schema/builders.js';
import { ACCESS, StatesAccess } from '../platform/access.js';
import { Asking, type Caller } from '../platform/http/caller.js';
import { ApiReturns, apiSchema } from '../platform/http/openapi.js';
import { TextResult, type Operation } from './operation.js';

type Request = FastifyRequest<{ Params: Record<string, string>; Querystring: Record<string, unknown> }>;

/** A page that holds users' text may style itself, and do nothing else. */
export const TEXT_HEADERS = {
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
  'x-content-type-options': 'nosniff',
};

function describeInput({ path, parameters, body, access }: Operation): MethodDecorator[] {
  const decorators = Object.entries(parameters.properties).map(([name, field]): MethodDecorator => {
    const required = parameters.required?.includes(name) ?? false;
    const described = { name, required, description: nodeOf(field).note, schema: apiSchema(field) };
    if (name === 'idempotencyKey') return ApiHeader({ ...described, name: 'Idempotency-Key' });
    return path.split('/').includes(`:${name}`) ? ApiParam(described) : ApiQuery(described);
  });
  if (path.includes(':club')) decorators.unshift(ApiParam({ name: 'club', type: String }));
  if (body) decorators.push(ApiBody(body.api));
  if (body?.upload) decorators.push(ApiConsumes('application/json', 'application/yaml'));
  if (access !== 'ANYONE' && access !== 'READER' && access !== 'SIGN_UP') decorators.push(ApiBearerAuth());
  return decorators;
}

export function controllerOf(operation: Operation): Type {
  const { name, summary, access, status = 200 } = operation;
  const Input = applyDecorators(...describeInput(operation));

  @ApiTags(operation.tag)
  @Controller()
  class OperationController {
    constructor(
      @Inject(operation.service) private readonly service: unknown,
      private readonly access: AccessService,
    ) {}

    @RequestMapping({ path: operation.path, method: RequestMethod[operation.method] })
    @StatesAccess(access)
    @ApiOperation({ operationId: name, summary, description: ACCESS[access] })
    @Input
    @ApiReturns(status, operation.returns, 'The result.', operation.mediaTypes)
    async perform(@Req() request: Request, @Asking() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
      const { club, ...inPath } = request.params;
      const call = { caller, club, parameters: inPath, query: request.query, body: request.body };
      const result = await operation.perform(this.service, this.access, call);
      void reply.status(status).header('cache-control', 'no-store');
      if (result instanceof TextResult) {
        void reply.headers(TEXT_HEADERS).type(`${result.mediaType}; charset=utf-8`).send(result.text);
      } else void reply.send(result);
    }
  }
  return OperationController;
}
