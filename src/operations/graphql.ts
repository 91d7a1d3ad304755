import { Inject, type Type } from '@nestjs/common';
import { Args, ArgsType, Field, Mutation, Query, Resolver } from '@nestjs/graphql';
import { AccessService } from '../clubs/access.service.js';
import { ACCESS, StatesAccess } from '../platform/access.js';
import { declareFields, outputType } from '../platform/graphql/types.js';
import { Asking, type Caller } from '../platform/http/caller.js';
import { TextResult, type Operation } from './operation.js';

function argumentsOf({ path, parameters, body }: Operation): Type {
  @ArgsType()
  class Arguments {}
  if (path.includes(':club')) Field(() => String)(Arguments.prototype, 'club');
  declareFields(Arguments, parameters, 'input');
  if (body) Field(body.graphqlType, { description: body.description })(Arguments.prototype, body.argument);
  return Arguments;
}

export function resolverOf(operation: Operation): Type {
  const { name, access, body } = operation;
  const Arguments = argumentsOf(operation);
  const returns = outputType(operation.returns);
  const options = { name, description: `${operation.summary} ${ACCESS[access]}` };
  // Every mutation is nullable, or a later failure in the same document would wipe out a key that is never shown again.
  const Entry =
    operation.method === 'GET' ? Query(returns, options) : Mutation(returns, { ...options, nullable: true });

  @Resolver()
  class OperationResolver {
    constructor(
      @Inject(operation.service) private readonly service: unknown,
      private readonly access: AccessService,
    ) {}

    @Entry
    @StatesAccess(access)
    async perform(
      @Args({ type: () => Arguments }) sent: Record<string, unknown>,
      @Asking() caller: Caller,
    ): Promise<unknown> {
      const { [body?.argument ?? '']: value, club, ...parameters } = sent;
      const call = { caller, club: typeof club === 'string' ? club : undefined, parameters, body: value };
      const result = await caller.turns.take(() => operation.perform(this.service, this.access, call));
      return result instanceof TextResult ? result.text : result;
    }
  }
  return OperationResolver;
}
