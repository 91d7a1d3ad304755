import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { RulesetDocument } from './documents/document.js';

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

  /** Null for a version that ships with Umpire. */
  @Column('integer', { name: 'key_id', nullable: true })
  keyId!: number | null;
}
