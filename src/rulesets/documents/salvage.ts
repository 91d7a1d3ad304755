import { isObject } from '../../engine/schema/validator.js';
import {
  MOST_KEYS,
  MOST_MODIFICATIONS,
  MOST_RULES,
  type HouseRule,
  type Modification,
  type RulesetDocument,
} from './document.js';

type Fields = Record<string, unknown>;

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const listOf = (value: unknown, most: number): unknown[] => (Array.isArray(value) ? value.slice(0, most) : []);
const fieldsOf = (value: unknown): Fields =>
  isObject(value) ? Object.fromEntries(Object.entries(value).slice(0, MOST_KEYS)) : {};

const mapFields = <T>(value: unknown, map: (inner: unknown) => T): Record<string, T> =>
  Object.fromEntries(Object.entries(fieldsOf(value)).map(([key, inner]) => [key, map(inner)]));

function salvageModification(written: unknown): Modification {
  const fields = fieldsOf(written);
  return { ...fields, roll: textOf(fields.roll) ?? '', when: fieldsOf(fields.when) };
}

function salvageRule(written: unknown, index: number): HouseRule {
  const { id, restates, set, tables, modify } = fieldsOf(written);
  return {
    id: textOf(id)?.slice(0, 64) ?? `number ${index + 1}`,
    title: '',
    restates: textOf(restates),
    set: fieldsOf(set),
    tables: mapFields(tables, (rows) => mapFields(rows, fieldsOf)),
    modify: listOf(modify, MOST_MODIFICATIONS).map(salvageModification),
  };
}

/**
 * As much of a misshapen document as can still be checked against a rulebook, with every part at its own pointer.
 * Thus a missing title does not hide an unknown setting.
 */
export function salvage(written: unknown): RulesetDocument {
  const { system, extends: parent, repeal, rules } = fieldsOf(written);
  return {
    system: textOf(system) ?? '',
    title: '',
    extends: textOf(parent),
    repeal: listOf(repeal, MOST_RULES).map((id) => textOf(id) ?? ''),
    rules: listOf(rules, MOST_RULES).map(salvageRule),
  };
}
