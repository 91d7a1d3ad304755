import { Injectable } from '@nestjs/common';
import { AccessService } from '../clubs/access.service.js';
import type { Odds } from '../engine/contract/odds.js';
import type { Action } from '../engine/system.js';
import type { Caller } from '../platform/http/caller.js';
import { parseRef } from '../rulesets/refs.js';
import { RulesetsService } from '../rulesets/rulesets.service.js';
import { OddsPool } from './odds-pool.js';

@Injectable()
export class OddsService {
  constructor(
    private readonly access: AccessService,
    private readonly rulesets: RulesetsService,
    private readonly pool: OddsPool,
  ) {}

  async odds(action: Action, body: unknown, { key, locale }: Caller): Promise<Odds> {
    const request = action.parseOdds(body);
    const ref = parseRef(request.ruleset);
    const chain = ref && (await this.rulesets.forRuling(action.system, ref, await this.access.identify(key)));
    return this.pool.run(action, request, { chain, locale });
  }
}
