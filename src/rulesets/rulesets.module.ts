import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { RulesetsController } from './rulesets.controller.js';
import { RulesetsResolver } from './rulesets.resolver.js';
import { RulesetsService } from './rulesets.service.js';
import { ShippedRulesets } from './shipped-rulesets.js';
import { VersionStore } from './version-store.js';

@Module({
  imports: [ClubsModule],
  controllers: [RulesetsController],
  providers: [RulesetsService, RulesetsResolver, VersionStore, ShippedRulesets],
  exports: [RulesetsService],
})
export class RulesetsModule {}
