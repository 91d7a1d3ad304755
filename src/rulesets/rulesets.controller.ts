import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiBearerAuth, ApiBody, ApiConsumes, ApiOperation, ApiParam, ApiTags } from '@nestjs/swagger';
import { quote, reject } from '../engine/schema/bad-input.js';
import { Asking, type Caller } from '../platform/http/caller.js';
import { ApiReturns, apiSchema } from '../platform/http/openapi.js';
import { DocumentSchema } from './documents/document.js';
import { PublishedVersion, RulesetsService, StoredVersion } from './rulesets.service.js';

export const VERSIONS_ROUTE = '/v1/clubs/:club/rulesets/:name/versions';
export const PUBLISH = 'Publish the next version of a ruleset.';
export const READ = 'Read one version of a ruleset.';

@ApiTags('clubs')
@Controller(VERSIONS_ROUTE)
export class RulesetsController {
  constructor(private readonly rulesets: RulesetsService) {}

  @Post()
  @ApiOperation({ operationId: 'publishRuleset', summary: PUBLISH })
  @ApiBearerAuth()
  @ApiConsumes('application/json', 'application/yaml')
  @ApiBody({ schema: apiSchema(DocumentSchema) })
  @ApiReturns(201, PublishedVersion, 'The new version.')
  publish(
    @Param('club') club: string,
    @Param('name') name: string,
    @Body() document: unknown,
    @Asking() { key }: Caller,
  ): Promise<PublishedVersion> {
    return this.rulesets.publish({ club, name }, document, key);
  }

  @Get(':version')
  @ApiOperation({ operationId: 'rulesetVersion', summary: READ })
  @ApiParam({ name: 'version', type: 'integer' })
  @ApiReturns(200, StoredVersion, 'The version.')
  read(
    @Param('club') club: string,
    @Param('name') name: string,
    @Param('version') version: string,
    @Asking() { key }: Caller,
  ): Promise<StoredVersion> {
    if (!/^\d+$/.test(version)) reject('', `A version is a whole number, not ${quote(version)}.`);
    return this.rulesets.read({ club, name, version: Number(version) }, key);
  }
}
