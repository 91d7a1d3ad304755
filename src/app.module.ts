import { Module, type DynamicModule } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { DiscoveryModule } from './discovery/discovery.module.js';
import { OperationsModule } from './operations/operations.module.js';
import { PicturesModule } from './pictures/pictures.module.js';
import type { Limits } from './platform/limits.js';
import type { Operator } from './platform/operator.js';
import { PlatformModule } from './platform/platform.module.js';
import { BatchModule } from './rulings/batch/batch.module.js';
import { systemModule } from './rulings/system-module.js';
import { SYSTEMS } from './systems/index.js';

@Module({
  imports: [...[...SYSTEMS.values()].map(systemModule), BatchModule, PicturesModule, DiscoveryModule, OperationsModule],
})
export class AppModule {
  static using(database: DataSource, operator: Operator, limits: Limits): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.using(database, operator, limits)] };
  }
}
