import { Injectable } from '@nestjs/common';
import { systemNamed } from '../../discovery/system-named.js';
import { unknownName } from '../../engine/schema/bad-input.js';
import { parserOf } from '../../engine/schema/validator.js';
import type { Action } from '../../engine/system.js';
import type { Caller } from '../../platform/http/caller.js';
import { Failure } from '../../platform/problems/failure.js';
import { toProblem } from '../../platform/problems/problem.js';
import { RulingsService } from '../rulings.service.js';
import { BatchRequest, type BatchEntry, type BatchResponse, type BatchResult } from './batch.dto.js';

const parseBatch = parserOf(BatchRequest);

function actionOf({ system, action: id }: BatchEntry): Action {
  const { actions } = systemNamed(system);
  const action = actions.find((known) => known.id === id);
  if (action) return action;
  const ids = actions.map((known) => known.id);
  throw new Failure('NOT_FOUND', unknownName('action', id, ids));
}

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
      return { system, action, response: await this.rulings.rule(actionOf(entry), request, caller) };
    } catch (error) {
      return { system, action, error: toProblem(error) };
    }
  }
}
