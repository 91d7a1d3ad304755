/** What can be drawn: each game's board, and each of its actions. */
import { examplesOf } from '../discovery/examples.js';
import type { RulingRequest } from '../engine/contract/request.js';
import type { Circumstances } from '../engine/referee.js';
import type { TObject } from '../engine/schema/builders.js';
import { parserOf } from '../engine/schema/validator.js';
import type { Action, System } from '../engine/system.js';
import type { Layout } from './drawing/draw.js';
import { boardOperationOf, boardRequestOf } from './picture.dto.js';
import { sketchBoard, sketchRuling, type Sketch } from './sketch.js';

export interface Subject {
  readonly system: System;
  readonly path: string;
  /** The GraphQL query, and the OpenAPI operation: `bfgShootPicture`. */
  readonly operation: string;
  readonly summary: string;
  readonly request: TObject;
  readonly example: unknown;
  readonly usualView: Layout['view'];
  parse(body: unknown): RulingRequest;
  sketch(request: RulingRequest, circumstances: Circumstances): Sketch;
}

export function boardOf(system: System): Subject {
  const request = boardRequestOf(system);
  const example = examplesOf(system)
    .map((each) => each.request as RulingRequest)
    .find(({ ruleset }) => ruleset === undefined);
  return {
    system,
    path: `v1/${system.id}/picture`,
    operation: boardOperationOf(system),
    summary: 'Draw a board.',
    request,
    example: { board: example?.board },
    usualView: 'TABLE',
    parse: parserOf(request) as (body: unknown) => RulingRequest,
    sketch: ({ board, locale }, circumstances) =>
      sketchBoard(system, board, circumstances.ruleset, locale ?? circumstances.locale),
  };
}

export const rulingOf = (action: Action): Subject => ({
  system: action.system,
  path: `v1/${action.system.id}/${action.id}/picture`,
  operation: `${action.operation}Picture`,
  summary: `Draw the ruling of \`${action.id}\`.`,
  request: action.request,
  example: examplesOf(action.system).find((example) => example.action === action.id)?.request,
  usualView: 'CLOSE',
  parse: (body) => action.parse(body),
  sketch: (request, circumstances) => sketchRuling(action, request, circumstances),
});

export const subjectsOf = (system: System): Subject[] => [boardOf(system), ...system.actions.map(rulingOf)];
