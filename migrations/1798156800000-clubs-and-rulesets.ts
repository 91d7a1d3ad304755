import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ClubsAndRulesets1798156800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE clubs (
        id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        slug text NOT NULL UNIQUE,
        name text NOT NULL,
        visibility text NOT NULL CHECK (visibility IN ('PRIVATE', 'PUBLIC')),
        created_at timestamptz NOT NULL DEFAULT now()
      )`);
    await runner.query(`
      CREATE TABLE club_keys (
        id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        club_id integer NOT NULL REFERENCES clubs,
        hash text NOT NULL UNIQUE,
        created_at timestamptz NOT NULL DEFAULT now()
      )`);
    // json rather than jsonb, which would reorder the fields of what an organiser wrote.
    await runner.query(`
      CREATE TABLE ruleset_versions (
        club_id integer NOT NULL REFERENCES clubs,
        name text NOT NULL,
        version integer NOT NULL CHECK (version > 0),
        system text NOT NULL,
        document json NOT NULL,
        hash text NOT NULL,
        key_id integer REFERENCES club_keys,
        created_at timestamptz NOT NULL DEFAULT now(),
        PRIMARY KEY (club_id, name, version)
      )`);
    await runner.query(`
      CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN
        RAISE EXCEPTION 'A published ruleset version is immutable.';
      END $$`);
    await runner.query(`
      CREATE TRIGGER immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON ruleset_versions
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE ruleset_versions, club_keys, clubs');
    await runner.query('DROP FUNCTION refuse_change');
  }
}
