import { Module, type Type } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import type { System } from '../engine/system.js';
import { RulesetsModule } from '../rulesets/rulesets.module.js';
import { controllerOf, resolverOf } from './action-transports.js';
import { RulingLogModule } from './log/ruling-log.module.js';
import { RulingsService } from './rulings.service.js';

/** A game's Nest module is made from its declaration, so that no game has to import Nest. */
export function systemModule({ actions }: System): Type {
  @Module({
    imports: [ClubsModule, RulesetsModule, RulingLogModule],
    controllers: actions.map(controllerOf),
    providers: [RulingsService, ...actions.map(resolverOf)],
  })
  class SystemModule {}
  return SystemModule;
}
