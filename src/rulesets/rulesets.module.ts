import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { PublishingService } from './publishing.service.js';
import { RulesetsService } from './rulesets.service.js';
import { ShippedRulesets } from './shipped-rulesets.js';
import { VersionStore } from './version-store.js';
import { VersionsService } from './versions.service.js';

const SERVICES = [RulesetsService, PublishingService, VersionsService, VersionStore];

@Module({ imports: [ClubsModule], providers: [...SERVICES, ShippedRulesets], exports: SERVICES })
export class RulesetsModule {}
