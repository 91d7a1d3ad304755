/** Turns one declared action into its REST route and its GraphQL mutation. */
import { Body, Controller, HttpCode, Post, Res, type Type } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { examplesOf } from '../discovery/examples.js';
import type { RulingResponse } from '../engine/contract/response.js';
import { field, json, model, type TObject } from '../engine/schema/builders.js';
import type { Action } from '../engine/system.js';
import { StatesAccess } from '../platform/access.js';
import { plainInput } from '../platform/graphql/plain-input.js';
import { inputType, outputType, titleOf } from '../platform/graphql/types.js';
import { Asking, type Caller } from '../platform/http/caller.js';
import { ApiReturns, apiSchema } from '../platform/http/openapi.js';
import { refuseQuery } from '../platform/input/parameters.js';
import { RulingsService } from './rulings.service.js';

export function controllerOf(action: Action): Type {
  const examples = examplesOf(action.system)
    .filter((example) => example.action === action.id)
    .map(({ id, about, request }) => [id, { summary: id, description: about, value: request }] as const);

  @ApiTags(action.system.id)
  @Controller(`v1/${action.system.id}/${action.id}`)
  class ActionController {
    constructor(private readonly rulings: RulingsService) {}

    @Post()
    @HttpCode(200)
    @StatesAccess('RULING')
    @ApiOperation({ operationId: action.operation, summary: action.summary.in('en') })
    @ApiBody({ schema: apiSchema(action.request), examples: Object.fromEntries(examples) })
    @ApiReturns(200, action.response, 'A ruling, whatever its `status`.')
    async rule(@Body() request: unknown, @Asking() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
      refuseQuery(reply.request.query);
      // Nest keeps what a handler returns in a WeakMap, which carries every board into V8's old heap.
      void reply.send(await this.rulings.rule(action, request, caller));
    }
  }
  return ActionController;
}

/** A selection may leave out state, so what a client must send back is also offered whole. */
const withWholeValues = (response: TObject): TObject =>
  model(titleOf(response), response.description ?? '', {
    ...response.properties,
    boardJson: field(json(), "The whole board. Send this as the next request's `board`."),
    replay: field(json(), 'Lay this over the request to get the same ruling again.'),
  });

export function resolverOf(action: Action): Type {
  @Resolver()
  class ActionResolver {
    constructor(private readonly rulings: RulingsService) {}

    @Mutation(outputType(withWholeValues(action.response)), {
      name: action.operation,
      description: action.summary.in('en'),
      nullable: true,
    })
    @StatesAccess('RULING')
    async rule(
      @Args('request', { type: inputType(action.request) }) request: unknown,
      @Asking() caller: Caller,
    ): Promise<RulingResponse & { boardJson: unknown }> {
      const ruling = await caller.turns.take(() =>
        this.rulings.rule(action, plainInput(request, action.request), caller),
      );
      return Object.assign(ruling, { boardJson: ruling.board });
    }
  }
  return ActionResolver;
}
