import { readFile } from 'node:fs/promises';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { ClubsService } from '../clubs/clubs.service.js';
import { readYaml } from '../platform/input/yaml.js';
import { projectPath } from '../platform/project-root.js';
import { Draft } from './documents/draft.js';
import { PublishingService } from './publishing.service.js';
import { formatRef, type Ref } from './refs.js';
import { VersionStore } from './version-store.js';

/** Each is the file `rulesets/<ref>.yaml`. A released file is never edited: ship the next number. Parents go first. */
const SHIPPED: readonly (Required<Ref> & { clubName: string })[] = [
  { club: 'familiar-faces', clubName: 'Familiar Faces', name: 'bfg', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'hail-caesar-summary', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'hail-caesar-centimetres', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'hail-caesar-half-scale', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'ninth-age-third-edition-pursuit', version: 1 },
];

/** Adds the shipped versions that the database lacks, at every start. */
@Injectable()
export class ShippedRulesets implements OnApplicationBootstrap {
  constructor(
    private readonly clubs: ClubsService,
    private readonly publishing: PublishingService,
    private readonly store: VersionStore,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    for (const shipped of SHIPPED) {
      const club = await this.clubs.ensureShipped(shipped.club, shipped.clubName);
      const text = await readFile(projectPath('rulesets', `${formatRef(shipped)}.yaml`), 'utf8');
      const content = await this.publishing.prepare({ club, key: undefined }, shipped.name, new Draft(readYaml(text)));
      await this.store.ensure({ clubId: club.id, name: shipped.name, ...content }, shipped.version);
    }
  }
}
