/** What each action takes and gives, read off the types generated from the OpenAPI document. */
import type { Actions, BoardPictures } from '../../generated/actions.js';
import type { operations, Pending, PictureFormat, Violation } from '../../generated/api.js';

export type SystemId = keyof Actions;
export type ActionId<S extends SystemId> = keyof Actions[S] & string;

type Part<S extends SystemId, A extends ActionId<S>, Name extends string> =
  Actions[S][A] extends Record<Name, infer Type> ? Type : never;

export type RequestOf<S extends SystemId, A extends ActionId<S>> = Part<S, A, 'request'>;

/** The actions that roll dice. */
export type ActionWithOdds<S extends SystemId> = {
  [A in ActionId<S>]: [Part<S, A, 'odds'>] extends [never] ? never : A;
}[ActionId<S>];

export type OddsRequestOf<S extends SystemId, A extends ActionId<S>> = Part<S, A, 'odds'>;

export type BoardPictureRequestOf<S extends SystemId> = BoardPictures[S];

export type PictureOptions<Format extends PictureFormat = PictureFormat> = Omit<
  NonNullable<operations['bfgPicture']['parameters']['query']>,
  'format'
> & { format?: Format };

/** An SVG document, or the bytes of a PNG. */
export type Drawn<Format extends PictureFormat> = Format extends 'PNG' ? Uint8Array : string;

export type PendingRoll = Pending & { kind: 'ROLL'; count: number; sides: number };
export type PendingDecision = Pending & {
  kind: 'DECISION';
  options: NonNullable<Pending['options']>;
  default: string;
};

type ByStatus<Ruling> = Ruling extends { outcome?: infer Outcome }
  ? | (Ruling & { status: 'RESOLVED'; outcome: NonNullable<Outcome> })
    | (Ruling & { status: 'PENDING'; pending: PendingRoll | PendingDecision })
    | (Ruling & { status: 'ILLEGAL'; violations: Violation[] })
  : never;

/** Testing its `status` tells the compiler which of `outcome`, `pending` and `violations` it holds. */
export type RulingOf<S extends SystemId, A extends ActionId<S>> = ByStatus<Part<S, A, 'ruling'>>;

/** A ruling that waits for nothing. */
export type Finished<Ruling> = Exclude<Ruling, { status: 'PENDING' }>;
