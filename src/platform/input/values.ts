/** Each value of a document is placed, forgiven and checked, which costs far more than parsing it does. */
import { Lexer } from 'yaml';
import { LIMITS, theLimit } from '../../engine/limits.js';
import { isStorable, NOT_STORABLE } from './faults.js';

export const TOO_MANY_VALUES = `This document is past ${theLimit(LIMITS.values)}.`;
const TOO_DEEP = `This document is past ${theLimit(LIMITS.nesting)}.`;

/** Lists and objects count too. It stops as soon as it knows, and at a circular alias. */
function excessIn(document: unknown): string | undefined {
  let count = 0;
  const check = (value: unknown, depth: number): string | undefined => {
    if (++count > LIMITS.values.most) return TOO_MANY_VALUES;
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth === LIMITS.nesting.most) return `${TOO_DEEP} A circular alias would do that too.`;
    for (const inner of Object.values(value)) {
      const excess = check(inner, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  };
  return check(document, 0);
}

/** Why a parsed document cannot be read any further, if it cannot. */
export const obstacleIn = (document: unknown): string | undefined =>
  excessIn(document) ?? (isStorable(document) ? undefined : NOT_STORABLE);

/** What the punctuation alone shows. Each mark of one kind stands by a value of its own. */
export function excessInYaml(text: string): string | undefined {
  const marks = new Map([',', ':', '-', '?', ']', '}'].map((mark) => [mark, 0]));
  let depth = 0;
  for (const token of new Lexer().lex(text)) {
    const count = marks.get(token);
    if (count === LIMITS.values.most) return TOO_MANY_VALUES;
    if (count !== undefined) marks.set(token, count + 1);
    if (token === ']' || token === '}') depth--;
    else if ((token === '[' || token === '{') && ++depth > LIMITS.nesting.most) return TOO_DEEP;
  }
  return undefined;
}
