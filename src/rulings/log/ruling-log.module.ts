import { Module } from '@nestjs/common';
import { ClubsModule } from '../../clubs/clubs.module.js';
import { OddsModule } from '../../odds/odds.module.js';
import { RulesetsModule } from '../../rulesets/rulesets.module.js';
import { PreviewService } from './preview.service.js';
import { ReplayService } from './replay.service.js';
import { RulingLog } from './ruling-log.js';

const SERVICES = [RulingLog, ReplayService, PreviewService];

@Module({ imports: [ClubsModule, OddsModule, RulesetsModule], providers: SERVICES, exports: SERVICES })
export class RulingLogModule {}
