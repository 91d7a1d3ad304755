import { Injectable } from '@nestjs/common';
import { actionNamed } from '../../discovery/system-named.js';
import { parserOf } from '../../engine/schema/validator.js';
import type { Caller } from '../../platform/http/caller.js';
import { toProblem } from '../../platform/problems/problem.js';
import { RulingsService } from '../rulings.service.js';
import { BatchRequest, type BatchEntry, type BatchResponse, type BatchResult } from './batch.dto.js';

const parseBatch = parserOf(BatchRequest);

@Injectable()
export class BatchService {
  constructor(private readonly rulings: RulingsService) {}

  async rule(body: unknown, caller: Caller): Promise<BatchResponse> {
    const results: BatchResult[] = [];
    for (const entry of parseBatch(body).rulings) results.push(await this.resultOf(entry, caller));
    return { results };
  }

  private async resultOf(entry: BatchEntry, caller: Caller): Promise<BatchResult> {
    const { system, action, request } = entry;
    try {
      const response = await caller.turns.take(() => this.rulings.rule(actionNamed(system, action), request, caller));
      return { system, action, response };
    } catch (error) {
      return { system, action, error: toProblem(error, caller.log) };
    }
  }
}
