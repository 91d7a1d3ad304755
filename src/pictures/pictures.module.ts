import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { RulesetsModule } from '../rulesets/rulesets.module.js';
import { SYSTEMS } from '../systems/index.js';
import { Painter } from './painter.js';
import { PicturesService } from './pictures.service.js';
import { subjectsOf } from './subjects.js';
import { controllerOf, resolverOf } from './transports.js';

const SUBJECTS = [...SYSTEMS.values()].flatMap(subjectsOf);

@Module({
  imports: [ClubsModule, RulesetsModule],
  controllers: SUBJECTS.map(controllerOf),
  providers: [Painter, PicturesService, ...SUBJECTS.map(resolverOf)],
})
export class PicturesModule {}
