import { Args, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { GraphQLJSON } from 'graphql-type-json';
import { outputType } from '../platform/graphql/types.js';
import { Asking, type Caller } from '../platform/http/caller.js';
import { PUBLISH, READ } from './rulesets.controller.js';
import { PublishedVersion, RulesetsService, StoredVersion } from './rulesets.service.js';

@Resolver()
export class RulesetsResolver {
  constructor(private readonly rulesets: RulesetsService) {}

  @Mutation(outputType(PublishedVersion), { description: PUBLISH, nullable: true })
  publishRuleset(
    @Args('club') club: string,
    @Args('name') name: string,
    @Args('document', { type: () => GraphQLJSON }) document: unknown,
    @Asking() { key }: Caller,
  ): Promise<PublishedVersion> {
    return this.rulesets.publish({ club, name }, document, key);
  }

  @Query(outputType(StoredVersion), { description: READ })
  rulesetVersion(
    @Args('club') club: string,
    @Args('name') name: string,
    @Args('version', { type: () => Int }) version: number,
    @Asking() { key }: Caller,
  ): Promise<StoredVersion> {
    return this.rulesets.read({ club, name, version }, key);
  }
}
