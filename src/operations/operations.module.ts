import { Module } from '@nestjs/common';
import { ARCHIVE_OPERATIONS } from '../archives/archive.operations.js';
import { ArchivesModule } from '../archives/archives.module.js';
import { CLUB_OPERATIONS } from '../clubs/club.operations.js';
import { ClubsModule } from '../clubs/clubs.module.js';
import { RULESET_OPERATIONS } from '../rulesets/ruleset.operations.js';
import { RulesetsModule } from '../rulesets/rulesets.module.js';
import { LOG_OPERATIONS } from '../rulings/log/log.operations.js';
import { RulingLogModule } from '../rulings/log/ruling-log.module.js';
import { resolverOf } from './graphql.js';
import { controllerOf } from './rest.js';

const OPERATIONS = [...CLUB_OPERATIONS, ...RULESET_OPERATIONS, ...LOG_OPERATIONS, ...ARCHIVE_OPERATIONS];

export const UPLOAD_ROUTES: ReadonlySet<string> = new Set(
  OPERATIONS.filter(({ body }) => body?.upload).map(({ path }) => path),
);

@Module({
  imports: [ClubsModule, RulesetsModule, RulingLogModule, ArchivesModule],
  controllers: OPERATIONS.map(controllerOf),
  providers: OPERATIONS.map(resolverOf),
})
export class OperationsModule {}
