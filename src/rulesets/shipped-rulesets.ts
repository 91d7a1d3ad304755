import { readFile } from 'node:fs/promises';
import { Injectable } from '@nestjs/common';
import { ClubsService } from '../clubs/clubs.service.js';
import { readYaml } from '../platform/input/yaml.js';
import { Draft } from './documents/draft.js';
import { PublishingService } from './publishing.service.js';
import { fileOfShipped, SHIPPED } from './shipped.js';
import { VersionStore } from './version-store.js';

/** Adds the shipped versions that the database lacks, at every start. */
@Injectable()
export class ShippedRulesets {
  constructor(
    private readonly clubs: ClubsService,
    private readonly publishing: PublishingService,
    private readonly store: VersionStore,
  ) {}

  async addMissing(): Promise<void> {
    for (const shipped of SHIPPED) {
      const club = await this.clubs.ensureShipped(shipped.club, shipped.clubName);
      const text = await readFile(fileOfShipped(shipped), 'utf8');
      const content = await this.publishing.prepare({ club, key: undefined }, shipped.name, new Draft(readYaml(text)));
      await this.store.ensure({ clubId: club.id, name: shipped.name, ...content }, shipped.version);
    }
  }
}
