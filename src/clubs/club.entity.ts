import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn, type DataSource, type EntityManager } from 'typeorm';

export const VISIBILITIES = ['PRIVATE', 'PUBLIC'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** Each may do all that those after it may. */
export const ROLES = ['OWNER', 'EDITOR', 'APP'] as const;
export type Role = (typeof ROLES)[number];

@Entity('clubs')
export class Club {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'ALWAYS' })
  id!: number;

  @Column('text')
  slug!: string;

  @Column('text')
  name!: string;

  @Column('text')
  visibility!: Visibility;

  /** Of the last ruling recorded, even if it has been deleted since. */
  @Column('integer', { name: 'last_position' })
  lastPosition!: number;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

@Entity('club_keys')
export class ClubKey {
  @PrimaryColumn('integer', { name: 'club_id' })
  clubId!: number;

  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  @Column('text')
  role!: Role;

  /** Null once revoked. The row stays, since versions and rulings name it. */
  @Column('text', { nullable: true })
  hash!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'revoked_at', nullable: true })
  revokedAt!: Date | null;
}

/** A transaction in which writers to one club queue on its row, whichever instance they came to. */
export const inTurn = <T>(
  database: DataSource,
  clubId: number,
  work: (manager: EntityManager, club: Club) => Promise<T>,
): Promise<T> =>
  database.transaction(async (manager) =>
    work(manager, await manager.findOneOrFail(Club, { where: { id: clubId }, lock: { mode: 'for_no_key_update' } })),
  );
