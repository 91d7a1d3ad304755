import { Body, Controller, HttpCode, Module, Post, Res } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { ClubsModule } from '../../clubs/clubs.module.js';
import { StatesAccess } from '../../platform/access.js';
import { inputType, outputType } from '../../platform/graphql/types.js';
import { Asking, type Caller } from '../../platform/http/caller.js';
import { ApiReturns, apiSchema } from '../../platform/http/openapi.js';
import { refuseQuery } from '../../platform/input/parameters.js';
import { RulesetsModule } from '../../rulesets/rulesets.module.js';
import { RulingLogModule } from '../log/ruling-log.module.js';
import { RulingsService } from '../rulings.service.js';
import { BatchRequest, BatchResponse } from './batch.dto.js';
import { BatchService } from './batch.service.js';
import { BATCH_EXAMPLE, TypedBatchRequest, TypedBatchResponse } from './typed.js';

const SUMMARY = 'Make many independent rulings, each with its own result or error.';

@ApiTags('batch')
@Controller('v1/batch')
class BatchController {
  constructor(private readonly batches: BatchService) {}

  @Post()
  @HttpCode(200)
  @StatesAccess('RULING')
  @ApiOperation({ operationId: 'batch', summary: SUMMARY })
  @ApiBody({ schema: apiSchema(TypedBatchRequest), examples: { batch: { value: BATCH_EXAMPLE } } })
  @ApiReturns(200, TypedBatchResponse, 'The results, even if every one is an error.')
  async batch(@Body() request: unknown, @Asking() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
    refuseQuery(reply.request.query);
    void reply.send(await this.batches.rule(request, caller));
  }
}

@Resolver()
class BatchResolver {
  constructor(private readonly batches: BatchService) {}

  @Mutation(outputType(BatchResponse), { description: SUMMARY, nullable: true })
  @StatesAccess('RULING')
  batch(
    @Args('request', { type: inputType(BatchRequest) }) request: unknown,
    @Asking() caller: Caller,
  ): Promise<BatchResponse> {
    return this.batches.rule(request, caller);
  }
}

@Module({
  imports: [ClubsModule, RulesetsModule, RulingLogModule],
  controllers: [BatchController],
  providers: [RulingsService, BatchService, BatchResolver],
})
export class BatchModule {}
