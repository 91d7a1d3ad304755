import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { RulesetsModule } from '../rulesets/rulesets.module.js';
import { SYSTEMS } from '../systems/index.js';
import { OddsPool } from './odds-pool.js';
import { OddsService } from './odds.service.js';
import { controllerOf, resolverOf } from './transports.js';

const ACTIONS = [...SYSTEMS.values()].flatMap(({ actions }) => actions).filter(({ measures }) => measures.length > 0);

@Module({
  imports: [ClubsModule, RulesetsModule],
  controllers: ACTIONS.map(controllerOf),
  providers: [OddsPool, OddsService, ...ACTIONS.map(resolverOf)],
  exports: [OddsPool],
})
export class OddsModule {}
