import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { And, DataSource, LessThan, Like, MoreThanOrEqual, type FindOptionsWhere } from 'typeorm';
import type { KeyLabel } from '../../clubs/club.dto.js';
import { Club, inTurn, type ClubKey } from '../../clubs/club.entity.js';
import { KeysService } from '../../clubs/keys.service.js';
import { present } from '../../engine/collections.js';
import type { RulingRequest } from '../../engine/contract/request.js';
import type { RulingResponse } from '../../engine/contract/response.js';
import { BASE_RULES } from '../../engine/rulebook/ruleset.js';
import { reject, unknownName } from '../../engine/schema/bad-input.js';
import type { Action } from '../../engine/system.js';
import { insertRows } from '../../platform/database/insert.js';
import { readMoment } from '../../platform/fields.js';
import { boundOf, PAGE_SIZE, pageOf, type Page, type PageRequest } from '../../platform/pages.js';
import { Failure } from '../../platform/problems/failure.js';
import { Chain } from '../../rulesets/chain.js';
import { SYSTEMS } from '../../systems/index.js';
import type { LogFilters, RulingSummary, WholeRuling } from './log.dto.js';
import { RecordedRuleset, RecordedRuling } from './recorded-ruling.entity.js';

interface Ruled {
  readonly action: Action;
  readonly chain: Chain | undefined;
  readonly request: RulingRequest;
  readonly response: RulingResponse;
}

const HEAD = {
  clubId: true,
  id: true,
  position: true,
  system: true,
  action: true,
  ruleset: true,
  game: true,
  keyId: true,
  createdAt: true,
};

function checkNames({ system, action }: LogFilters): void {
  if (system !== undefined && !SYSTEMS.has(system)) reject('/system', unknownName('system', system, SYSTEMS.keys()));
  const systems = [...SYSTEMS.values()].filter(({ id }) => system === undefined || id === system);
  const actions = new Set(systems.flatMap((each) => each.actions.map(({ id }) => id)));
  if (action !== undefined && !actions.has(action)) reject('/action', unknownName('action', action, actions));
}

function matching(filters: LogFilters): FindOptionsWhere<RecordedRuling> {
  checkNames(filters);
  const { system, action, game, ruleset, since, before } = filters;
  const times = [
    ...(since === undefined ? [] : [MoreThanOrEqual(readMoment(since, '/since'))]),
    ...(before === undefined ? [] : [LessThan(readMoment(before, '/before'))]),
  ];
  const pinned = ruleset === BASE_RULES.ref || ruleset?.includes('@');
  return {
    ...(system !== undefined && { system }),
    ...(action !== undefined && { action }),
    ...(game !== undefined && { game }),
    ...(ruleset !== undefined && { ruleset: pinned ? ruleset : Like(`${ruleset}@%`) }),
    ...(times.length > 0 && { createdAt: And(...times) }),
  };
}

function summarise(row: RecordedRuling, labels: ReadonlyMap<string | null, KeyLabel>): RulingSummary {
  const { id, system, action, ruleset, game, keyId, createdAt } = row;
  return {
    id,
    system,
    action,
    ruleset,
    game: game ?? undefined,
    key: present(labels.get(keyId)),
    createdAt: createdAt.toISOString(),
  };
}

/** The rulings that a club's apps have recorded. */
@Injectable()
export class RulingLog {
  constructor(
    private readonly database: DataSource,
    private readonly keys: KeysService,
  ) {}

  /** Returns the record's id. */
  record({ clubId, id: keyId }: ClubKey, { action, chain, request, response }: Ruled): Promise<string> {
    const { record, game = null, ...asked } = request;
    const { ruleset = BASE_RULES.ref, dice } = response.replay;
    const ruling = {
      system: action.system.id,
      action: action.id,
      ruleset,
      request: { ...asked, ruleset, dice },
      response,
    };
    return inTurn(this.database, clubId, async (manager, { lastPosition }) => {
      if (chain && !(await manager.existsBy(RecordedRuleset, { clubId, digest: chain.digest }))) {
        await insertRows(manager, RecordedRuleset, [{ clubId, digest: chain.digest, layers: chain.layers }]);
      }
      const entry = { clubId, id: randomUUID(), position: lastPosition + 1, keyId, game, createdAt: new Date() };
      await insertRows(manager, RecordedRuling, [{ ...entry, ...ruling, rulesetDigest: chain?.digest ?? null }]);
      await manager.update(Club, { id: clubId }, { lastPosition: entry.position });
      return entry.id;
    });
  }

  /** A page of rows, which lack their requests and responses. */
  async heads({ id: clubId }: Club, asked: LogFilters & PageRequest): Promise<Page<RecordedRuling>> {
    const { cursor, limit = PAGE_SIZE } = asked;
    const where = { ...matching(asked), clubId, position: LessThan(boundOf(cursor)) };
    const rows = await this.database.manager.find(RecordedRuling, {
      where,
      select: HEAD,
      order: { position: 'DESC' },
      take: limit + 1,
    });
    return pageOf(rows, limit, ({ position }) => position);
  }

  async list(club: Club, asked: LogFilters & PageRequest): Promise<Page<RulingSummary>> {
    const { items, nextCursor } = await this.heads(club, asked);
    const labels = await this.keys.labels(club);
    return { items: items.map((row) => summarise(row, labels)), nextCursor };
  }

  find({ id: clubId }: Club, id: string): Promise<RecordedRuling | null> {
    return this.database.manager.findOneBy(RecordedRuling, { clubId, id });
  }

  async require(club: Club, id: string): Promise<RecordedRuling> {
    const row = await this.find(club, id);
    if (!row) throw new Failure('NOT_FOUND', "The club's log has no ruling with this id.", '/id');
    return row;
  }

  async read(club: Club, id: string): Promise<WholeRuling> {
    const row = await this.require(club, id);
    return { ...summarise(row, await this.keys.labels(club)), request: row.request, response: row.response };
  }

  async delete(club: Club, id: string): Promise<RulingSummary> {
    const row = await this.require(club, id);
    await this.database.manager.delete(RecordedRuling, { clubId: club.id, id });
    return summarise(row, await this.keys.labels(club));
  }

  /** The rules that a ruling was made under. Undefined for the base rules. */
  async chainOf({ clubId, rulesetDigest: digest }: RecordedRuling): Promise<Chain | undefined> {
    if (digest === null) return undefined;
    return new Chain((await this.database.manager.findOneByOrFail(RecordedRuleset, { clubId, digest })).layers);
  }
}
