import type { HouseRuleSource } from './rulebook/ruleset.js';
import type { TableRow } from './ruling/ruling.js';

/** The house rules that changed these columns of a piece's profile, less any column that its own `stats` override. */
export function inheritedChanges<Row>(
  profile: TableRow<Row> | undefined,
  own: Partial<Record<keyof Row, unknown>> | undefined,
  names: readonly (keyof Row & string)[],
): HouseRuleSource[] {
  if (!profile || profile.changedBy().length === 0) return [];
  const inherited = names.filter((name) => own?.[name] === undefined);
  return inherited.length > 0 ? profile.changedBy(...inherited) : [];
}
