import type { MigrationInterface, QueryRunner } from 'typeorm';

// Documents and boards are json. jsonb would reorder their fields, and refuses NUL and half of a surrogate pair.
const STATEMENTS = [
  `CREATE TABLE clubs (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    slug text NOT NULL UNIQUE,
    name text NOT NULL,
    visibility text NOT NULL CHECK (visibility IN ('PRIVATE', 'PUBLIC')),
    last_position integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL
  )`,
  `CREATE TABLE club_keys (
    club_id integer NOT NULL REFERENCES clubs,
    id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL CHECK (role IN ('OWNER', 'EDITOR', 'APP')),
    hash text UNIQUE,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz,
    PRIMARY KEY (club_id, id),
    CHECK ((hash IS NULL) = (revoked_at IS NOT NULL))
  )`,
  `CREATE TABLE ruleset_versions (
    club_id integer NOT NULL REFERENCES clubs,
    name text NOT NULL,
    version integer NOT NULL CHECK (version > 0),
    system text NOT NULL,
    document json NOT NULL,
    hash text NOT NULL,
    inherited json NOT NULL,
    note text,
    restored_from integer,
    key_id uuid,
    idempotency_key text,
    request_hash text,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (club_id, name, version),
    UNIQUE (club_id, idempotency_key),
    FOREIGN KEY (club_id, key_id) REFERENCES club_keys
  )`,
  `CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    RAISE EXCEPTION 'A published ruleset version is immutable.';
  END $$`,
  `CREATE TRIGGER immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON ruleset_versions
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`,
  `CREATE TABLE recorded_rulesets (
    club_id integer NOT NULL REFERENCES clubs,
    digest text NOT NULL,
    layers json NOT NULL,
    PRIMARY KEY (club_id, digest)
  )`,
  `CREATE TABLE recorded_rulings (
    club_id integer NOT NULL REFERENCES clubs,
    id uuid NOT NULL,
    position integer NOT NULL,
    system text NOT NULL,
    action text NOT NULL,
    ruleset text NOT NULL,
    ruleset_digest text,
    game text,
    key_id uuid NOT NULL,
    request json NOT NULL,
    response json NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (club_id, id),
    UNIQUE (club_id, position),
    FOREIGN KEY (club_id, key_id) REFERENCES club_keys,
    FOREIGN KEY (club_id, ruleset_digest) REFERENCES recorded_rulesets
  )`,
  'CREATE INDEX ON recorded_rulings (club_id, game, position)',
];

export class ClubsAndRulesets1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of STATEMENTS) await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE recorded_rulings, recorded_rulesets, ruleset_versions, club_keys, clubs');
    await runner.query('DROP FUNCTION refuse_change');
  }
}
