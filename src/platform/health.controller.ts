import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { DataSource } from 'typeorm';
import { model, output, type Static } from '../engine/schema/builders.js';
import { ENGINE_VERSION } from '../engine/version.js';
import { StatesAccess } from './access.js';
import { ApiReturns } from './http/openapi.js';
import { Failure } from './problems/failure.js';

const Health = model('Health', 'The server and its database both answer.', {
  status: output.text(),
  engine: output.text(),
});

@ApiTags('service')
@Controller('health')
export class HealthController {
  constructor(private readonly database: DataSource) {}

  @Get()
  @StatesAccess('ANYONE')
  @ApiOperation({ operationId: 'health', summary: 'Check the server and its database.' })
  @ApiReturns(200, Health, 'All is well.')
  async health(): Promise<Static<typeof Health>> {
    await this.database.query('SELECT 1').catch(() => {
      throw new Failure('DATABASE_UNAVAILABLE', 'The database does not answer.');
    });
    return { status: 'ok', engine: ENGINE_VERSION };
  }
}
