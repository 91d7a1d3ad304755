import { Body, Controller, Module, Post } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { outputType } from '../platform/graphql/types.js';
import { DtoPipe } from '../platform/http/dto.js';
import { ApiReturns } from '../platform/http/openapi.js';
import { CreatedClub, NewClub } from './club.dto.js';
import { ClubsService } from './clubs.service.js';

const CREATE = "Create a club, and get its owner's key.";

@ApiTags('clubs')
@Controller('v1/clubs')
class ClubsController {
  constructor(private readonly clubs: ClubsService) {}

  @Post()
  @ApiOperation({ operationId: 'createClub', summary: CREATE })
  @ApiReturns(201, CreatedClub, 'The club.')
  create(@Body(new DtoPipe(NewClub)) club: NewClub): Promise<CreatedClub> {
    return this.clubs.create(club);
  }
}

@Resolver()
class ClubsResolver {
  constructor(private readonly clubs: ClubsService) {}

  // Nullable, or a later failure in the same document would wipe out a key that is never shown again.
  @Mutation(outputType(CreatedClub), { description: CREATE, nullable: true })
  createClub(@Args('club', { type: () => NewClub }, new DtoPipe(NewClub)) club: NewClub): Promise<CreatedClub> {
    return this.clubs.create(club);
  }
}

@Module({ controllers: [ClubsController], providers: [ClubsService, ClubsResolver], exports: [ClubsService] })
export class ClubsModule {}
