import { Module, type DynamicModule } from '@nestjs/common';
import { DiscoveryModule } from './discovery/discovery.module.js';
import { OddsModule } from './odds/odds.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { PicturesModule } from './pictures/pictures.module.js';
import type { Database } from './platform/database/database.js';
import type { Limits } from './platform/limits.js';
import type { Metrics } from './platform/monitoring/metrics.js';
import { MonitoringModule } from './platform/monitoring/monitoring.module.js';
import type { Operator } from './platform/operator.js';
import { PlatformModule } from './platform/platform.module.js';
import { BatchModule } from './rulings/batch/batch.module.js';
import { systemModule } from './rulings/system-module.js';
import { SYSTEMS } from './systems/index.js';

@Module({
  imports: [
    ...[...SYSTEMS.values()].map(systemModule),
    BatchModule,
    OddsModule,
    PicturesModule,
    DiscoveryModule,
    OperationsModule,
  ],
})
export class AppModule {
  static using(database: Database, operator: Operator, limits: Limits, metrics: Metrics): DynamicModule {
    return {
      module: AppModule,
      imports: [PlatformModule.using(database.source, operator, limits), MonitoringModule.using(database, metrics)],
    };
  }
}
