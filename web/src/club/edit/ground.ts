/** The values that a ruleset's own rules are laid over: the base game's, as changed by what it inherits. */
import { createContext, useContext } from 'react';
import type { EffectiveRuleset } from '../../../../src/rulesets/views/effective';
import type { Fields } from '../../forms';
import type { Book } from '../ruleset/book';
import type { RulesetDocument } from '../ruleset/document';

export interface Ground {
  readonly setting: (id: string) => unknown;
  readonly rows: (table: string) => ReadonlyMap<string, Fields>;
  /** Also those that the document's own rules add. */
  readonly rowKeys: (table: string) => string[];
}

export function groundOf(
  book: Book,
  parent: EffectiveRuleset | undefined,
  { repeal = [], rules = [] }: RulesetDocument,
): Ground {
  const stands = ({ source }: { source: { houseRule?: string } }): boolean => !repeal.includes(source.houseRule ?? '');
  const rows: Ground['rows'] = (id) => {
    const found = new Map(Object.entries(book.tables.get(id)?.rows ?? {}));
    for (const { table, row, column, value } of parent?.cells.filter(stands) ?? [])
      if (table === id) found.set(row, { ...found.get(row), [column]: value });
    return found;
  };
  return {
    setting: (id) =>
      parent?.settings.find((one) => one.id === id && stands(one))?.value ?? book.settings.get(id)?.default,
    rows,
    rowKeys: (table) => [
      ...new Set([...rows(table).keys(), ...rules.flatMap(({ tables }) => Object.keys(tables?.[table] ?? {}))]),
    ],
  };
}

export const GroundContext = createContext<Ground | undefined>(undefined);

export function useGround(): Ground {
  const ground = useContext(GroundContext);
  if (!ground) throw new Error('A rule must be inside a GroundContext.');
  return ground;
}
