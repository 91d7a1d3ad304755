import { Module, type DynamicModule } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { GraphiqlController } from './graphql/graphiql.controller.js';
import { graphqlModule } from './graphql/graphql.module.js';
import { Limits } from './limits.js';
import { Operator } from './operator.js';

@Module({ controllers: [GraphiqlController] })
export class PlatformModule {
  static using(database: DataSource, operator: Operator, limits: Limits): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      imports: [graphqlModule()],
      providers: [
        { provide: DataSource, useValue: database },
        { provide: Operator, useValue: operator },
        { provide: Limits, useValue: limits },
      ],
      exports: [DataSource, Operator, Limits],
    };
  }
}
