import { readFile } from 'node:fs/promises';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { ClubsService } from '../clubs/clubs.service.js';
import { parseYaml } from '../platform/http/body-parsers.js';
import { projectPath } from '../platform/project-root.js';
import { formatRef, type Ref } from './refs.js';
import { RulesetsService } from './rulesets.service.js';
import { VersionStore } from './version-store.js';

/** Each is the file `rulesets/<ref>.yaml`. A released file is never edited: ship the next number. Parents go first. */
const SHIPPED: readonly (Required<Ref> & { clubName: string })[] = [
  { club: 'familiar-faces', clubName: 'Familiar Faces', name: 'bfg', version: 1 },
  { club: 'starter', clubName: 'Starter', name: 'ninth-age-third-edition-pursuit', version: 1 },
];

/** Adds the shipped versions that the database lacks, at every start. */
@Injectable()
export class ShippedRulesets implements OnApplicationBootstrap {
  constructor(
    private readonly clubs: ClubsService,
    private readonly rulesets: RulesetsService,
    private readonly store: VersionStore,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    for (const shipped of SHIPPED) {
      const { id: clubId } = await this.clubs.ensureShipped(shipped.club, shipped.clubName);
      const text = await readFile(projectPath('rulesets', `${formatRef(shipped)}.yaml`), 'utf8');
      const document = await this.rulesets.prepare(parseYaml(text), undefined);
      await this.store.ensure({ clubId, name: shipped.name, document, keyId: null }, shipped.version);
    }
  }
}
