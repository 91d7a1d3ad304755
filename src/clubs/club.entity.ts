import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

export const VISIBILITIES = ['PRIVATE', 'PUBLIC'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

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
}

@Entity('club_keys')
export class ClubKey {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'ALWAYS' })
  id!: number;

  @Column('integer', { name: 'club_id' })
  clubId!: number;

  @Column('text')
  hash!: string;
}
