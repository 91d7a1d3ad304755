import { oddsRequestSchema, type OddsRequest } from './contract/odds.js';
import { requestSchema, type RulingRequest } from './contract/request.js';
import { responseSchema } from './contract/response.js';
import { boardCheckOf } from './contract/returned.js';
import type { ActionMeasure } from './measures.js';
import type { Scene } from './picture/scene.js';
import type { Table } from './rulebook/parts.js';
import type { Rulebook } from './rulebook/rulebook.js';
import type { Ruling } from './ruling/ruling.js';
import type { Static, TObject } from './schema/builders.js';
import { parserOf } from './schema/validator.js';
import type { Glossary } from './text/glossary.js';
import { capitalised, type Phrase } from './text/phrase.js';
import { Budget } from './work.js';

/** A game's working view of one board, for the length of one ruling. */
export interface Game {
  /** What a roll or a decision may name as its `unit`. */
  readonly ids: ReadonlySet<string>;
  toBoard(): unknown;
}

export interface ActionDeclaration<G> {
  readonly id: string;
  readonly summary: Phrase;
  readonly input: TObject;
  readonly outcome: TObject;
  readonly measures: readonly ActionMeasure<G>[];
  /** Given a valid `input`: objects to what is illegal, calls `proceed`, and plays the action out on the game. */
  resolve(game: G, action: unknown): unknown;
}

/** An action as the transports see it. */
export interface Action {
  readonly id: string;
  readonly summary: Phrase;
  readonly system: System;
  /** The GraphQL mutation, and the OpenAPI operation: `bfgShoot`. */
  readonly operation: string;
  readonly request: TObject;
  readonly response: TObject;
  /** Empty where the action has no odds. */
  readonly measures: readonly ActionMeasure<Game>[];
  readonly oddsRequest: TObject;
  parse(body: unknown): RulingRequest;
  parseOdds(body: unknown): OddsRequest;
  open(
    board: unknown,
    ruling: Ruling,
    isChecked?: boolean,
  ): { readonly game: Game; resolve(action: unknown): unknown; toBoard(): unknown };
}

export interface System {
  readonly id: string;
  readonly title: Phrase;
  readonly scale: 'CENTIMETRES' | 'INCHES';
  readonly book: Rulebook;
  readonly glossary?: Glossary;
  readonly profiles: Table;
  readonly board: TObject;
  readonly actions: readonly Action[];
  /** For a valid `board`. */
  open(board: unknown, ruling: Ruling): Game;
  /** Of a game that this system opened, as it now stands. */
  scene(game: Game): Scene;
}

interface SystemDeclaration<G extends Game, Board extends TObject> extends Omit<System, 'actions' | 'open' | 'scene'> {
  readonly board: Board;
  /** Checks what the schema cannot, such as unique ids. It need not, where odds open a board that `isChecked` again. */
  open(board: Static<Board>, ruling: Ruling, isChecked: boolean): G;
  scene(game: G): Scene;
  readonly actions: readonly ActionDeclaration<G>[];
}

export function defineSystem<G extends Game, Board extends TObject>(declared: SystemDeclaration<G, Board>): System {
  const { id } = declared;
  const actions: Action[] = [];
  const system: System = {
    ...declared,
    actions,
    open: (board, ruling) => new Budget().run(() => declared.open(board as Static<Board>, ruling, false)),
  };
  const checked = boardCheckOf(declared.board);
  for (const action of declared.actions) {
    const operation = `${id}-${action.id}`.replace(/-(\w+)/g, (_, word: string) => capitalised(word));
    const request = requestSchema(capitalised(operation), declared.board, action.input);
    const oddsRequest = oddsRequestSchema(capitalised(operation), declared.board, action.input);
    actions.push({
      id: action.id,
      summary: action.summary,
      system,
      operation,
      request,
      response: responseSchema(capitalised(operation), declared.board, action.outcome),
      measures: action.measures,
      oddsRequest,
      parse: parserOf(request) as (body: unknown) => RulingRequest,
      parseOdds: parserOf(oddsRequest) as (body: unknown) => OddsRequest,
      open: (board, ruling, isChecked = false) => {
        const budget = new Budget();
        const game = budget.run(() => declared.open(board as Static<Board>, ruling, isChecked));
        return {
          game,
          resolve: (input) => budget.run(() => action.resolve(game, input)),
          toBoard: () => checked(board, game.toBoard()),
        };
      },
    });
  }
  return system;
}
