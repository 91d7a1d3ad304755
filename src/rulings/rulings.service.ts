import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { RulingResponse } from '../engine/contract/response.js';
import { referee } from '../engine/referee.js';
import type { Action } from '../engine/system.js';
import type { Caller } from '../platform/http/caller.js';
import { RulesetsService } from '../rulesets/rulesets.service.js';

@Injectable()
export class RulingsService {
  constructor(private readonly rulesets: RulesetsService) {}

  async rule(action: Action, body: unknown, { key, locale }: Caller): Promise<RulingResponse> {
    const request = action.parse(body);
    const ruleset = await this.rulesets.forRuling(action.system, request.ruleset, key);
    return referee(action, request, { ruleset, locale, freshSeed: randomUUID });
  }
}
