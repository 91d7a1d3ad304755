import { Controller, Get, Header } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { model, output, type Static } from '../../engine/schema/builders.js';
import { ENGINE_VERSION } from '../../engine/version.js';
import { StatesAccess } from '../access.js';
import { Database } from '../database/database.js';
import { ApiReturns } from '../http/openapi.js';
import { databaseUnavailable } from '../problems/failure.js';

const Health = model('Health', 'What was checked is well.', {
  status: output.text(),
  engine: output.text(),
});

type Health = Static<typeof Health>;

const WELL: Health = { status: 'ok', engine: ENGINE_VERSION };

@ApiTags('service')
@Controller('health')
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get()
  @Header('cache-control', 'no-store')
  @StatesAccess('ANYONE')
  @ApiOperation({ operationId: 'health', summary: 'Check the server and its database, as `/health/ready` does.' })
  @ApiReturns(200, Health, 'All is well.')
  health(): Promise<Health> {
    return this.readiness();
  }

  @Get('live')
  @Header('cache-control', 'no-store')
  @StatesAccess('ANYONE')
  @ApiOperation({ operationId: 'liveness', summary: 'Check the server alone, whatever the state of its database.' })
  @ApiReturns(200, Health, 'The server answers, and can rule under the base rules.')
  liveness(): Health {
    return WELL;
  }

  @Get('ready')
  @Header('cache-control', 'no-store')
  @StatesAccess('ANYONE')
  @ApiOperation({ operationId: 'readiness', summary: 'Check that the server can meet every kind of request.' })
  @ApiReturns(200, Health, 'The server and its database both answer.')
  async readiness(): Promise<Health> {
    if (!(await this.database.answers())) throw databaseUnavailable();
    return WELL;
  }
}
