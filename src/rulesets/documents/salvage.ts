import { LIMITS } from '../../engine/limits.js';
import { isObject } from '../../engine/schema/validator.js';
import { type HouseRule, type Modification, type RulesetDocument } from './document.js';

type Fields = Record<string, unknown>;

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const listOf = (value: unknown, most: number): unknown[] => (Array.isArray(value) ? value.slice(0, most) : []);
const fieldsOf = (value: unknown): Fields =>
  isObject(value) ? Object.fromEntries(Object.entries(value).slice(0, LIMITS.keys.most)) : {};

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
    modify: listOf(modify, LIMITS.modifications.most).map(salvageModification),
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
    repeal: listOf(repeal, LIMITS.houseRules.most).map((id) => textOf(id) ?? ''),
    rules: listOf(rules, LIMITS.houseRules.most).map(salvageRule),
  };
}
