/** Turns one declared action into the REST route and the GraphQL query for its odds. */
import { Body, Controller, HttpCode, Post, Query as QueryString, type Type } from '@nestjs/common';
import { Args, Query, Resolver } from '@nestjs/graphql';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import { OddsSchema, type Odds } from '../engine/contract/odds.js';
import type { Action } from '../engine/system.js';
import { StatesAccess } from '../platform/access.js';
import { plainInput } from '../platform/graphql/plain-input.js';
import { inputType, outputType } from '../platform/graphql/types.js';
import { Asking, type Caller } from '../platform/http/caller.js';
import { ApiReturns, apiSchema } from '../platform/http/openapi.js';
import { refuseQuery } from '../platform/input/parameters.js';
import { OddsService } from './odds.service.js';

const nameOf = ({ operation }: Action): string => `${operation}Odds`;

const summaryOf = ({ id, measures }: Action): string =>
  `The odds of \`${id}\`: ${measures.map(({ name }) => `\`${name}\``).join(', ')}.`;

export function controllerOf(action: Action): Type {
  @ApiTags(action.system.id)
  @Controller(`v1/${action.system.id}/${action.id}/odds`)
  class OddsController {
    constructor(private readonly service: OddsService) {}

    @Post()
    @HttpCode(200)
    @StatesAccess('RULING')
    @ApiOperation({ operationId: nameOf(action), summary: summaryOf(action) })
    @ApiBody({ schema: apiSchema(action.oddsRequest) })
    @ApiReturns(200, OddsSchema, 'The odds, or why the action is illegal.')
    odds(@Body() request: unknown, @QueryString() query: unknown, @Asking() caller: Caller): Promise<Odds> {
      refuseQuery(query);
      return this.service.odds(action, request, caller);
    }
  }
  return OddsController;
}

export function resolverOf(action: Action): Type {
  @Resolver()
  class OddsResolver {
    constructor(private readonly service: OddsService) {}

    @Query(outputType(OddsSchema), { name: nameOf(action), description: summaryOf(action) })
    @StatesAccess('RULING')
    odds(
      @Args('request', { type: inputType(action.oddsRequest) }) request: unknown,
      @Asking() caller: Caller,
    ): Promise<Odds> {
      return caller.turns.take(() => this.service.odds(action, plainInput(request, action.oddsRequest), caller));
    }
  }
  return OddsResolver;
}
