import { Module, type DynamicModule } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { ClubsModule } from './clubs/clubs.module.js';
import { DiscoveryModule } from './discovery/discovery.module.js';
import { PlatformModule } from './platform/platform.module.js';
import { RulesetsModule } from './rulesets/rulesets.module.js';
import { systemModule } from './rulings/system-module.js';
import { SYSTEMS } from './systems/index.js';

@Module({ imports: [...[...SYSTEMS.values()].map(systemModule), DiscoveryModule, ClubsModule, RulesetsModule] })
export class AppModule {
  static using(database: DataSource): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.using(database)] };
  }
}
