import type { Logger } from 'pino';
import { MigrationExecutor, type DataSource } from 'typeorm';

const MIGRATION_LOCK = 0x756d7069;

/** One transaction, so a crash leaves no half of a schema. Instances that start together take turns on its lock. */
export async function migrate(source: DataSource, log: Logger): Promise<void> {
  const migrations = await source.transaction(async (manager) => {
    await manager.query('SET LOCAL statement_timeout = 0');
    await manager.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(source, manager.queryRunner);
    const known = new Set(source.migrations.map((migration) => migration.name ?? migration.constructor.name));
    const unknown = (await executor.getExecutedMigrations()).find(({ name }) => !known.has(name));
    if (unknown) {
      throw new Error(`A later Umpire has migrated it (${unknown.name}). Run that version, or restore a backup.`);
    }
    return (await executor.executePendingMigrations()).map(({ name }) => name);
  });
  if (migrations.length > 0) log.info({ migrations }, 'Migrated the database.');
}
