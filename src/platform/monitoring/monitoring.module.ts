import { Module, type DynamicModule } from '@nestjs/common';
import { Database } from '../database/database.js';
import { HealthController } from './health.controller.js';
import { Metrics } from './metrics.js';

@Module({ controllers: [HealthController] })
export class MonitoringModule {
  static using(database: Database, metrics: Metrics): DynamicModule {
    return {
      module: MonitoringModule,
      global: true,
      providers: [
        { provide: Database, useValue: database },
        { provide: Metrics, useValue: metrics },
      ],
      exports: [Metrics],
    };
  }
}
