import { Controller, Get, Module, Param, Query as QueryParam, type Type } from '@nestjs/common';
import { Args, Query, Resolver } from '@nestjs/graphql';
import { ApiOperation, ApiParam, ApiQuery, ApiTags } from '@nestjs/swagger';
import { LocaleChoice } from '../engine/contract/request.js';
import { ScaleChoice } from '../engine/contract/response.js';
import { field, model, optional, output, record, type Static } from '../engine/schema/builders.js';
import { parserOf } from '../engine/schema/validator.js';
import { LOCALES, type Locale } from '../engine/text/phrase.js';
import { StatesAccess } from '../platform/access.js';
import { inputType, outputType } from '../platform/graphql/types.js';
import { Asking, type Caller } from '../platform/http/caller.js';
import { ApiReturns } from '../platform/http/openapi.js';
import { SYSTEMS } from '../systems/index.js';
import { LISTINGS, type Listing } from './listings.js';
import { systemNamed } from './system-named.js';

const SystemInfo = model('SystemInfo', 'A game that Umpire referees.', {
  id: output.text(),
  title: output.text(),
  scale: field(ScaleChoice, 'The unit of its positions and distances.'),
});

type SystemInfo = Static<typeof SystemInfo>;

const SYSTEMS_SUMMARY = 'List the games.';
const parseQuery = parserOf(record({ locale: optional(LocaleChoice) }));
const ApiLocale = ApiQuery({ name: 'locale', required: false, enum: LOCALES });
const LocaleArgument = Args('locale', { type: inputType(LocaleChoice), nullable: true });

const listSystems = (locale: Locale): SystemInfo[] =>
  [...SYSTEMS.values()].map(({ id, title, scale }) => ({ id, title: title.in(locale), scale }));

@ApiTags('discovery')
@Controller('v1/systems')
class SystemsController {
  @Get()
  @StatesAccess('ANYONE')
  @ApiOperation({ operationId: 'systems', summary: SYSTEMS_SUMMARY })
  @ApiLocale
  @ApiReturns(200, output.list(SystemInfo), 'The games.')
  systems(@QueryParam() query: unknown, @Asking() caller: Caller): SystemInfo[] {
    return listSystems(parseQuery(query).locale ?? caller.locale);
  }
}

@Resolver()
class SystemsResolver {
  @Query(outputType(output.list(SystemInfo)), { description: SYSTEMS_SUMMARY })
  @StatesAccess('ANYONE')
  systems(@LocaleArgument locale: Locale | null, @Asking() caller: Caller): SystemInfo[] {
    return listSystems(locale ?? caller.locale);
  }
}

function transportsOf(listing: Listing): { controller: Type; resolver: Type } {
  const { name } = listing;
  const items = output.list(listing.item);
  const summary = `List a game's ${name}.`;

  @ApiTags('discovery')
  @Controller(`v1/:system/${name}`)
  class ListingController {
    @Get()
    @StatesAccess('ANYONE')
    @ApiOperation({ operationId: name, summary })
    @ApiParam({ name: 'system', enum: [...SYSTEMS.keys()] })
    @ApiLocale
    @ApiReturns(200, items, `The ${name}.`)
    list(@Param('system') system: string, @QueryParam() query: unknown, @Asking() caller: Caller): unknown[] {
      return listing.list(systemNamed(system), parseQuery(query).locale ?? caller.locale);
    }
  }

  @Resolver()
  class ListingResolver {
    @Query(outputType(items), { name, description: summary })
    @StatesAccess('ANYONE')
    list(
      @Args('system') system: string,
      @LocaleArgument locale: Locale | null,
      @Asking() caller: Caller,
    ): Promise<unknown[]> {
      return caller.turns.take(() => Promise.resolve(listing.list(systemNamed(system), locale ?? caller.locale)));
    }
  }

  return { controller: ListingController, resolver: ListingResolver };
}

const transports = LISTINGS.map(transportsOf);

@Module({
  controllers: [SystemsController, ...transports.map(({ controller }) => controller)],
  providers: [SystemsResolver, ...transports.map(({ resolver }) => resolver)],
})
export class DiscoveryModule {}
