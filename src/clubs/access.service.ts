import { Injectable } from '@nestjs/common';
import { Operator } from '../platform/operator.js';
import { Failure } from '../platform/problems/failure.js';
import { ROLES, type Club, type ClubKey, type Role } from './club.entity.js';
import { ClubsService, describeClub } from './clubs.service.js';
import { KeysService } from './keys.service.js';

/** Someone who may read a club. Their key, if they have one, may be another club's. */
export interface Reader {
  readonly club: Club;
  readonly key: ClubKey | undefined;
}

/** The holder of one of a club's own keys. */
export interface Member extends Reader {
  readonly key: ClubKey;
}

/** What each access rule gives an operation to work with. */
export interface Grants extends Record<Role | 'KEY', Member> {
  ANYONE: undefined;
  READER: Reader;
  SIGN_UP: undefined;
  OPERATOR: Club;
}

/** It names nothing, so the answer for a private club is the answer for a missing one, byte for byte. */
export const hidden = (what: 'club' | 'ruleset', pointer = ''): Failure =>
  new Failure('NOT_FOUND', `There is no such ${what}, or it is private and the request lacks the club's key.`, pointer);

const required = (what: string): Failure =>
  new Failure('KEY_REQUIRED', `Send ${what} as \`Authorization: Bearer <key>\`.`);

type Gates = { [Rule in keyof Grants]: (slug: string, secret: string | undefined) => Promise<Grants[Rule]> };

/** Every decision on who may do what. */
@Injectable()
export class AccessService {
  private readonly gates: Gates = {
    ANYONE: () => Promise.resolve(undefined),
    READER: (slug, secret) => this.reader(slug, secret),
    KEY: async (_, secret) => {
      const key = await this.requireKey(secret);
      return { key, club: await this.clubs.withId(key.clubId) };
    },
    APP: (slug, secret) => this.member(slug, secret, 'APP'),
    EDITOR: (slug, secret) => this.member(slug, secret, 'EDITOR'),
    OWNER: (slug, secret) => this.member(slug, secret, 'OWNER'),
    SIGN_UP: async (_, secret) => {
      if (this.operator.exists) await this.requireOperator(secret);
      return undefined;
    },
    OPERATOR: (slug, secret) => this.operated(slug, secret),
  };

  constructor(
    private readonly clubs: ClubsService,
    private readonly keys: KeysService,
    private readonly operator: Operator,
  ) {}

  admit<Rule extends keyof Grants>(
    rule: Rule,
    slug: string | undefined,
    secret: string | undefined,
  ): Promise<Grants[Rule]> {
    return this.gates[rule](slug ?? '', secret);
  }

  /** The operator's token is no club's key, and opens no private club. */
  async identify(secret: string | undefined): Promise<ClubKey | undefined> {
    return secret === undefined || this.operator.holds(secret) ? undefined : this.keys.withSecret(secret);
  }

  async requireKey(secret: string | undefined): Promise<ClubKey> {
    const key = await this.identify(secret);
    if (!key) throw required("a club's key");
    return key;
  }

  /** Undefined for a private club without its key, exactly as for a club that does not exist. */
  async readable(slug: string, key: ClubKey | undefined): Promise<Club | undefined> {
    const club = await this.clubs.find(slug);
    return club?.visibility === 'PUBLIC' || club?.id === key?.clubId ? club : undefined;
  }

  private async reader(slug: string, secret: string | undefined): Promise<Reader> {
    const key = await this.identify(secret);
    const club = await this.readable(slug, key);
    if (!club) throw hidden('club');
    return { club, key };
  }

  private async member(slug: string, secret: string | undefined, least: Role): Promise<Member> {
    if (secret === undefined) throw required("the club's key");
    const { club, key } = await this.reader(slug, secret);
    this.refuseShipped(club);
    if (key?.clubId !== club.id) throw new Failure('FORBIDDEN', `This key is not for the club "${slug}".`);
    if (ROLES.indexOf(key.role) > ROLES.indexOf(least)) {
      throw new Failure('FORBIDDEN', `This needs a key with the role ${least}, and this one has ${key.role}.`);
    }
    return { club, key };
  }

  private async operated(slug: string, secret: string | undefined): Promise<Club> {
    await this.requireOperator(secret);
    const club = await this.clubs.find(slug);
    if (!club) throw new Failure('NOT_FOUND', 'There is no such club.');
    this.refuseShipped(club);
    return club;
  }

  private async requireOperator(secret: string | undefined): Promise<void> {
    if (!this.operator.exists)
      throw new Failure('FORBIDDEN', 'This server has no operator: OPERATOR_TOKEN is not set.');
    if (secret === undefined) throw required("the operator's token");
    if (await this.identify(secret)) throw new Failure('FORBIDDEN', "Only the server's operator may do this.");
  }

  private refuseShipped(club: Club): void {
    if (describeClub(club).readOnly)
      throw new Failure('FORBIDDEN', `"${club.slug}" ships with Umpire, and is read-only.`);
  }
}
