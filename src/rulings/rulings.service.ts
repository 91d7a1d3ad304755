import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../clubs/access.service.js';
import type { RulingResponse } from '../engine/contract/response.js';
import { referee } from '../engine/referee.js';
import { BASE_RULES } from '../engine/rulebook/ruleset.js';
import { reject } from '../engine/schema/bad-input.js';
import type { Action } from '../engine/system.js';
import type { Caller } from '../platform/http/caller.js';
import { Metrics } from '../platform/monitoring/metrics.js';
import { parseRef } from '../rulesets/refs.js';
import { RulesetsService } from '../rulesets/rulesets.service.js';
import { checkBoardSize } from './board-size.js';
import { RulingLog } from './log/ruling-log.js';

@Injectable()
export class RulingsService {
  constructor(
    private readonly access: AccessService,
    private readonly rulesets: RulesetsService,
    private readonly log: RulingLog,
    private readonly metrics: Metrics,
  ) {}

  async rule(action: Action, body: unknown, caller: Caller): Promise<RulingResponse> {
    const {
      key: secret,
      locale,
      bodyBytes,
      turns: { spending },
    } = caller;
    const request = action.parse(body);
    if (request.game !== undefined && request.record === undefined) {
      reject('/game', 'A game tag is kept only with a recorded ruling. Add "record": true.');
    }
    const ref = parseRef(request.ruleset);
    const recorder = request.record ? await this.access.requireKey(secret) : undefined;
    // An unrecorded ruling under the base rules concerns no club, and so never waits on the database.
    const chain =
      ref && (await this.rulesets.forRuling(action.system, ref, recorder ?? (await this.access.identify(secret))));
    const ruleset = chain?.ruleset ?? BASE_RULES;
    const response = spending.count(() => referee(action, request, { ruleset, locale, freshSeed: randomUUID }));
    if (response.status === 'RESOLVED') checkBoardSize(response.board, bodyBytes, spending.work);
    if (recorder && response.status === 'RESOLVED') {
      response.recordId = await this.log.record(recorder, { action, chain, request: { locale, ...request }, response });
    }
    this.metrics.countRuling(action, response.status);
    return response;
  }
}
