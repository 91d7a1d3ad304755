import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RulingRequest } from '../../engine/contract/request.js';
import type { RulingResponse } from '../../engine/contract/response.js';
import type { HashedLayer } from '../../rulesets/documents/document.js';

/** A club's own copy of a version that it recorded rulings under. The original may go private, or stay behind. */
@Entity('recorded_rulesets')
export class RecordedRuleset {
  @PrimaryColumn('integer', { name: 'club_id' })
  clubId!: number;

  @PrimaryColumn('text')
  digest!: string;

  @Column('json')
  layers!: readonly HashedLayer[];
}

@Entity('recorded_rulings')
export class RecordedRuling {
  @PrimaryColumn('integer', { name: 'club_id' })
  clubId!: number;

  @PrimaryColumn('uuid')
  id!: string;

  /** Counts within the club, so that a cursor says nothing of other clubs. */
  @Column('integer')
  position!: number;

  @Column('text')
  system!: string;

  @Column('text')
  action!: string;

  @Column('text')
  ruleset!: string;

  /** Null under the base rules. */
  @Column('text', { name: 'ruleset_digest', nullable: true })
  rulesetDigest!: string | null;

  @Column('text', { nullable: true })
  game!: string | null;

  @Column('uuid', { name: 'key_id' })
  keyId!: string;

  @Column('json')
  request!: RulingRequest;

  @Column('json')
  response!: RulingResponse;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
