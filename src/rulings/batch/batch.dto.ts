import { LIMITS } from '../../engine/limits.js';
import { field, id, json, limited, model, optional, output, type Static } from '../../engine/schema/builders.js';
import { ProblemSchema } from '../../platform/problems/problem.js';

export const BatchEntry = model('BatchEntry', 'One ruling to make.', {
  system: field(id(), 'Such as `bfg`.'),
  action: field(id(), 'Such as `shoot`.'),
  request: field(json(), "What the action's own route takes."),
});

export const BatchRequest = model('BatchRequest', 'Independent rulings, of any games.', {
  rulings: field(limited(BatchEntry, LIMITS.batch), 'Made in this order. None sees the board that another returns.'),
});

export const BatchResult = model('BatchResult', 'What came of one entry: a `response` or an `error`.', {
  system: output.text(),
  action: output.text(),
  response: optional(json(), "The whole ruling, as the action's own route gives it."),
  error: optional(ProblemSchema, "What that route would have refused with. Pointers are into the entry's `request`."),
});

export const BatchResponse = model('BatchResponse', 'A result for each entry, in order.', {
  results: output.list(BatchResult),
});

export type BatchEntry = Static<typeof BatchEntry>;
export type BatchResult = Static<typeof BatchResult>;
export type BatchResponse = Static<typeof BatchResponse>;
