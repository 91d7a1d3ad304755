import { Module, type DynamicModule } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { GraphiqlController } from './graphql/graphiql.controller.js';
import { graphqlModule } from './graphql/graphql.module.js';
import { HealthController } from './health.controller.js';

@Module({ controllers: [HealthController, GraphiqlController] })
export class PlatformModule {
  static using(database: DataSource): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [graphqlModule()],
      providers: [{ provide: DataSource, useValue: database }],
      exports: [DataSource],
    };
  }
}
