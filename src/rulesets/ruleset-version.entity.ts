import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { HashedLayer, RulesetDocument } from './documents/document.js';

@Entity('ruleset_versions')
export class RulesetVersion {
  @PrimaryColumn('integer', { name: 'club_id' })
  clubId!: number;

  @PrimaryColumn('text')
  name!: string;

  @PrimaryColumn('integer')
  version!: number;

  @Column('text')
  system!: string;

  @Column('json')
  document!: RulesetDocument;

  @Column('text')
  hash!: string;

  /** A copy of the chain that it extends, root first, so that it never depends on another club, or on this server. */
  @Column('json')
  inherited!: readonly HashedLayer[];

  @Column('text', { nullable: true })
  note!: string | null;

  @Column('integer', { name: 'restored_from', nullable: true })
  restoredFrom!: number | null;

  /** Null for a version that ships with Umpire. */
  @Column('uuid', { name: 'key_id', nullable: true })
  keyId!: string | null;

  @Column('text', { name: 'idempotency_key', nullable: true })
  idempotencyKey!: string | null;

  /** Of the request that came with `idempotencyKey`. */
  @Column('text', { name: 'request_hash', nullable: true })
  requestHash!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
