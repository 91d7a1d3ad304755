import { present } from '../../engine/collections.js';
import type { Fact, FactValue } from '../../engine/rulebook/facts.js';
import type { Roll } from '../../engine/rulebook/parts.js';
import { pointerSegment, unknownName, type Issue } from '../../engine/schema/bad-input.js';
import {
  flag,
  id,
  integer,
  list,
  number,
  oneOf,
  optional,
  record,
  type TSchema,
} from '../../engine/schema/builders.js';
import { isObject, issuesIn } from '../../engine/schema/validator.js';
import { spend } from '../../engine/work.js';

export interface Condition {
  readonly oneOf?: readonly FactValue[];
  readonly atLeast?: number;
  readonly atMost?: number;
}

export function conditionOf(written: unknown): Condition {
  if (isObject(written)) return written;
  return { oneOf: (Array.isArray(written) ? written : [written]) as FactValue[] };
}

/** A table's row keys, or undefined where they cannot be known. */
export type RowsOf = (table: string) => ReadonlySet<string> | undefined;

type Forms = Record<'value' | 'values' | 'object', TSchema>;

function makeForms(fact: Fact<never>): Forms {
  const Bound = (fact.isWhole ? integer : number)(0, 1e6);
  const value = { CHOICE: oneOf(fact.options ?? ['']), NUMBER: Bound, FLAG: flag(), TEXT: id() }[fact.type];
  const values = list(value, 100, 1);
  const bounds = fact.type === 'NUMBER' && { atLeast: optional(Bound), atMost: optional(Bound) };
  return { value, values, object: record({ oneOf: optional(values), ...bounds }) };
}

// Ajv keeps every schema that it has compiled, so each is made only once.
const forms = new WeakMap<Fact<never>, Forms>();

/** The ways in which a condition on a fact may be written. */
export function formsOf(fact: Fact<never>): Forms {
  if (!forms.has(fact)) forms.set(fact, makeForms(fact));
  return present(forms.get(fact));
}

export const formOf = (written: unknown): keyof Forms =>
  Array.isArray(written) ? 'values' : isObject(written) ? 'object' : 'value';

function conditionIssues(fact: Fact<never>, written: unknown, rowsOf: RowsOf): Issue[] {
  const issues = issuesIn(formsOf(fact)[formOf(written)], written);
  if (issues.length > 0) return issues;
  const { oneOf: values, atLeast = -Infinity, atMost = Infinity } = conditionOf(written);
  if (Object.keys(conditionOf(written)).length === 0)
    return [{ pointer: '', message: 'An empty condition tests nothing.' }];
  if (atLeast > atMost)
    return [{ pointer: '', message: `Nothing is at least ${atLeast} and at most ${atMost}, so this can never apply.` }];
  if (values?.every((value) => !holds({ atLeast, atMost }, value))) {
    return [{ pointer: '', message: 'No value under "oneOf" is within the bounds, so this can never apply.' }];
  }
  const known = fact.rowsOf === undefined ? undefined : rowsOf(fact.rowsOf);
  const stranger = known && values?.map(String).find((value) => !known.has(value));
  return known && stranger !== undefined ? [{ pointer: '', message: unknownName('value', stranger, known) }] : [];
}

export function whenIssues(roll: Roll, when: Record<string, unknown>, rowsOf: RowsOf): Issue[] {
  return Object.entries(when).flatMap(([name, written]) => {
    const at = pointerSegment(name);
    const fact = Object.hasOwn(roll.facts, name) ? roll.facts[name] : undefined;
    if (!fact) return [{ pointer: at, message: unknownName(`fact of "${roll.id}"`, name, Object.keys(roll.facts)) }];
    return conditionIssues(fact, written, rowsOf).map(({ pointer, message }) => ({ pointer: at + pointer, message }));
  });
}

function holds({ oneOf: values, atLeast = -Infinity, atMost = Infinity }: Condition, value: FactValue): boolean {
  if (values && !values.includes(value)) return false;
  return typeof value !== 'number' || (value >= atLeast && value <= atMost);
}

const MODIFICATION_WORK = 10;
const FACT_WORK = 10;

/** For a `when` that has passed `whenIssues`. */
export function matcherOf(roll: Roll, when: Record<string, unknown>): (subject: unknown) => boolean {
  const tests = Object.entries(when).map(([name, written]) => ({
    fact: present(roll.facts[name]) as Fact<unknown>,
    condition: conditionOf(written),
  }));
  return (subject) => {
    spend(MODIFICATION_WORK);
    return tests.every(({ fact, condition }) => {
      const values = [fact.read(subject) ?? []].flat();
      spend(FACT_WORK + values.length * (condition.oneOf?.length ?? 1));
      return values.some((value) => holds(condition, value));
    });
  };
}
