import { Injectable } from '@nestjs/common';
import type { Member } from '../../clubs/access.service.js';
import { actionNamed } from '../../discovery/system-named.js';
import { BASE_RULES } from '../../engine/rulebook/ruleset.js';
import { requireSystem } from '../../rulesets/chain.js';
import { RulesetsService } from '../../rulesets/rulesets.service.js';
import type { ReplayedRuling } from './log.dto.js';
import { differenceOf, figuresOf, obstacleIn, rerun } from './rerun.js';
import { RulingLog } from './ruling-log.js';

@Injectable()
export class ReplayService {
  constructor(
    private readonly log: RulingLog,
    private readonly rulesets: RulesetsService,
  ) {}

  /** Under the version that it was recorded under, unless `ref` names another. */
  async replay({ club, key }: Member, id: string, ref: string | undefined): Promise<ReplayedRuling> {
    const record = await this.log.require(club, id);
    const action = actionNamed(record.system, record.action);
    const chain = await (ref === undefined ? this.log.chainOf(record) : this.rulesets.named(ref, key, '/ruleset'));
    requireSystem(chain, action.system, '/ruleset');
    const ruleset = chain?.ruleset ?? BASE_RULES;
    const again = rerun(action, record.request, ruleset);
    const difference = differenceOf({ response: record.response }, again, figuresOf);
    const verdict = difference ? 'DIFFERENT' : 'SAME';
    return { verdict, ruleset: ruleset.ref, difference, ...obstacleIn(again), response: again.response };
  }
}
