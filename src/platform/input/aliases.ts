/** A few YAML aliases can stand for gigabytes, so both their number and what they come to are bounded. */
import { visit, type Document } from 'yaml';
import { LIMITS, theLimit } from '../../engine/limits.js';
import { BODY_LIMIT } from '../limits.js';

export const TOO_MANY_ALIASES = `This document is past ${theLimit(LIMITS.yamlAliases)}.`;
export const TOO_MUCH_REPEATED = `With its aliases written out, this document is past ${theLimit(LIMITS.jsonMib)}.`;

export function aliasesIn(document: Document): number {
  let count = 0;
  visit(document, {
    Alias: () => {
      count++;
    },
  });
  return count;
}

/** It stops as soon as it knows, and at a circular alias, which is another check's to report. */
export function outgrowsBody(value: unknown): boolean {
  let room = BODY_LIMIT;
  const fits = (part: unknown, depth: number): boolean => {
    room -= typeof part === 'string' ? part.length + 3 : 2;
    if (room < 0 || depth > LIMITS.nesting.most) return false;
    if (typeof part !== 'object' || part === null) return true;
    if (!Array.isArray(part)) room -= Object.keys(part).join('"":').length;
    return Object.values(part).every((inner) => fits(inner, depth + 1));
  };
  return !fits(value, 0) && room < 0;
}
