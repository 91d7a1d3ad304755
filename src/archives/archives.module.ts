import { Module } from '@nestjs/common';
import { ClubsModule } from '../clubs/clubs.module.js';
import { ArchivesService } from './archives.service.js';

@Module({ imports: [ClubsModule], providers: [ArchivesService], exports: [ArchivesService] })
export class ArchivesModule {}
