import { Module } from '@nestjs/common';
import { AccessService } from './access.service.js';
import { ClubsService } from './clubs.service.js';
import { KeysService } from './keys.service.js';

const SERVICES = [AccessService, ClubsService, KeysService];

@Module({ providers: SERVICES, exports: SERVICES })
export class ClubsModule {}
