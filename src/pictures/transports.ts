/** Turns each subject into its REST route and its GraphQL query. */
import {
  applyDecorators,
  Body,
  Controller,
  HttpCode,
  Post,
  Query as QueryString,
  Res,
  type Type,
} from '@nestjs/common';
import { Args, ArgsType, Field, Query, Resolver } from '@nestjs/graphql';
import { ApiBody, ApiOperation, ApiQuery, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { nodeOf, output } from '../engine/schema/builders.js';
import { TEXT_HEADERS } from '../operations/rest.js';
import { StatesAccess } from '../platform/access.js';
import { plainInput } from '../platform/graphql/plain-input.js';
import { declareFields, inputType, outputType } from '../platform/graphql/types.js';
import { Asking, type Caller } from '../platform/http/caller.js';
import { ApiReturns, apiSchema } from '../platform/http/openapi.js';
import { PictureOptions, PictureSchema, type Picture } from './picture.dto.js';
import { PicturesService } from './pictures.service.js';
import type { Subject } from './subjects.js';

const ApiOptions = (): MethodDecorator =>
  applyDecorators(
    ...Object.entries(PictureOptions.properties).map(([name, option]) =>
      ApiQuery({ name, required: false, description: nodeOf(option).note, schema: apiSchema(option) }),
    ),
  );

export function controllerOf(subject: Subject): Type {
  @ApiTags(`${subject.system.id} pictures`)
  @Controller(subject.path)
  class PictureController {
    constructor(private readonly pictures: PicturesService) {}

    @Post()
    @HttpCode(200)
    @StatesAccess('RULING')
    @ApiOperation({ operationId: subject.operation, summary: subject.summary })
    @ApiOptions()
    @ApiBody({ schema: apiSchema(subject.request), examples: { example: { value: subject.example } } })
    @ApiReturns(200, output.text(), 'The picture.', ['image/svg+xml', 'image/png'])
    async draw(
      @Body() request: unknown,
      @QueryString() options: Record<string, unknown>,
      @Asking() caller: Caller,
      @Res() reply: FastifyReply,
    ): Promise<void> {
      const { mediaType, data, status, seed } = await this.pictures.picture(subject, request, options, caller);
      void reply
        .headers({ ...TEXT_HEADERS, 'cache-control': 'no-store' })
        .headers({ ...(status && { 'umpire-status': status }), ...(seed && { 'umpire-seed': seed }) })
        .type(typeof data === 'string' ? `${mediaType}; charset=utf-8` : mediaType)
        .send(data);
    }
  }
  return PictureController;
}

export function resolverOf(subject: Subject): Type {
  @ArgsType()
  class Arguments {}
  Field(inputType(subject.request))(Arguments.prototype, 'request');
  declareFields(Arguments, PictureOptions, 'input');

  @Resolver()
  class PictureResolver {
    constructor(private readonly pictures: PicturesService) {}

    @Query(outputType(PictureSchema), { name: subject.operation, description: subject.summary })
    @StatesAccess('RULING')
    draw(
      @Args({ type: () => Arguments }) { request, ...options }: Record<string, unknown>,
      @Asking() caller: Caller,
    ): Promise<Picture> {
      return caller.turns.take(async () => {
        const picture = await this.pictures.picture(subject, plainInput(request, subject.request), options, caller);
        const { data } = picture;
        return { ...picture, data: typeof data === 'string' ? data : data.toString('base64') };
      });
    }
  }
  return PictureResolver;
}
