import type { EntityManager, EntityTarget, ObjectLiteral, QueryDeepPartialEntity } from 'typeorm';

/** Keeps a statement well within PostgreSQL's count of parameters, and of a modest size. */
const ROWS_AT_ONCE = 100;

/** Inserts whole rows. TypeORM's own type for one cannot describe a column of open-ended JSON. */
export async function insertRows<Row extends ObjectLiteral>(
  manager: EntityManager,
  entity: EntityTarget<Row>,
  rows: readonly Row[],
): Promise<void> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
    await manager.insert(entity, rows.slice(from, from + ROWS_AT_ONCE) as QueryDeepPartialEntity<Row>[]);
  }
}
