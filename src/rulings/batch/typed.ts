/** The batch as OpenAPI describes it, with each action's own types. GraphQL would refuse a whole batch for one bad entry. */
import { Type } from '@sinclair/typebox';
import { examplesOf } from '../../discovery/examples.js';
import { present } from '../../engine/collections.js';
import { model, record, type TObject, type TSchema } from '../../engine/schema/builders.js';
import type { Action } from '../../engine/system.js';
import { ProblemSchema } from '../../platform/problems/problem.js';
import { SYSTEMS } from '../../systems/index.js';
import { BatchEntry, BatchRequest, BatchResponse, BatchResult } from './batch.dto.js';

const ACTIONS = [...SYSTEMS.values()].flatMap(({ actions }) => actions);

const forAction = ({ system, id }: Action, fields: Record<string, TSchema>): TObject =>
  record({ system: Type.Literal(system.id), action: Type.Literal(id), ...fields });

const unionFor = ({ title, description }: TObject, oneOf: TObject[]): TSchema =>
  Type.Unsafe({ title, description, oneOf });

const withItems = ({ title = '', description = '', properties }: TObject, name: string, items: TSchema): TObject =>
  model(title, description, { [name]: { ...present(properties[name]), items } });

const entries = ACTIONS.map((action) => forAction(action, { request: action.request }));
const results = ACTIONS.map((action) => forAction(action, { response: action.response }));
const { system, action } = BatchResult.properties;
const failure = record({ system, action, error: ProblemSchema });

export const TypedBatchRequest = withItems(BatchRequest, 'rulings', unionFor(BatchEntry, entries));
export const TypedBatchResponse = withItems(BatchResponse, 'results', unionFor(BatchResult, [...results, failure]));

export const BATCH_EXAMPLE = {
  rulings: [...SYSTEMS.values()].map((game) => {
    const example = present(examplesOf(game).find(({ id }) => id === 'shoot'));
    return { system: game.id, action: example.action, request: example.request };
  }),
};
