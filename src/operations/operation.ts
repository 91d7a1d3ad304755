/** One declaration gives an operation's route, its GraphQL field, its validation and its access rule. */
import type { Type } from '@nestjs/common';
import type { ReturnTypeFuncValue } from '@nestjs/graphql';
import type { ApiBodyOptions } from '@nestjs/swagger';
import type { TProperties } from '@sinclair/typebox';
import type { AccessService, Grants } from '../clubs/access.service.js';
import { pointerSegment, quote, reject } from '../engine/schema/bad-input.js';
import { record, type Static, type TObject, type TSchema } from '../engine/schema/builders.js';
import { isObject, parserOf } from '../engine/schema/validator.js';
import type { Locale } from '../engine/text/phrase.js';
import type { Caller } from '../platform/http/caller.js';
import { readDto } from '../platform/http/dto.js';
import { forgiven } from '../platform/input/parameters.js';

/** The body of a REST request, which in GraphQL is one more argument. */
export interface BodyDeclaration<Value> {
  readonly argument: string;
  readonly description?: string;
  readonly graphqlType: () => ReturnTypeFuncValue;
  readonly api: ApiBodyOptions;
  /** A file that a person wrote, in JSON or YAML. */
  readonly upload?: boolean;
  read(value: unknown): Value;
}

export const dtoBody = <Dto extends object>(argument: string, type: new () => Dto): BodyDeclaration<Dto> => ({
  argument,
  graphqlType: () => type,
  api: { type },
  read: (value) => readDto(type, value),
});

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

interface Described {
  /** The GraphQL field, and the OpenAPI operation. */
  readonly name: string;
  readonly summary: string;
  readonly status?: 201;
  /** For a result that REST sends as text of these types, rather than as JSON. */
  readonly mediaTypes?: readonly string[];
}

/** A result that is text in a format of its own. */
export class TextResult {
  constructor(
    readonly mediaType: string,
    readonly text: string,
  ) {}
}

interface Declaration<
  Service,
  Rule extends keyof Grants,
  Parameters extends TProperties,
  Body,
  Result extends TSchema,
> extends Described {
  /** A GET is a query in GraphQL, and any other a mutation. */
  readonly route: `${Method} /${string}`;
  readonly access: Rule;
  /** Those that `route` names, and then the query's. `club` is implied, and `idempotencyKey` is a header. */
  readonly parameters: Parameters;
  readonly body?: BodyDeclaration<Body>;
  readonly returns: Result;
  run(
    service: Service,
    input: Static<TObject<Parameters>> & { readonly body: Body; readonly locale: Locale },
    grant: Grants[Rule],
  ): Static<Result> | TextResult | Promise<Static<Result> | TextResult>;
}

export interface Call {
  readonly caller: Caller;
  readonly club: string | undefined;
  /** Those of the path, or the arguments in GraphQL. */
  readonly parameters: Record<string, unknown>;
  readonly query?: Record<string, unknown>;
  readonly body: unknown;
}

/** An operation as the transports see it. */
export interface Operation extends Described {
  readonly method: Method;
  readonly path: string;
  readonly tag: string;
  readonly service: Type;
  readonly access: keyof Grants;
  readonly parameters: TObject;
  readonly body?: BodyDeclaration<unknown>;
  readonly returns: TSchema;
  perform(service: unknown, access: AccessService, call: Call): Promise<unknown>;
}

function refuseBody(body: unknown): void {
  if (body === undefined || (isObject(body) && Object.keys(body).length === 0)) return;
  reject('', 'This route takes no body. Its parameters go in the query string.');
}

/** One parameter may come from two places, such as the path and the query, only if they agree. */
function merged(...places: Record<string, unknown>[]): Record<string, unknown> {
  const found = new Map<string, unknown>();
  for (const [name, value] of places.flatMap((place) => Object.entries(place))) {
    if (value === undefined || value === null) continue;
    if (found.has(name) && found.get(name) !== value) {
      reject(pointerSegment(name), `This is given twice, as ${quote(found.get(name))} and as ${quote(value)}.`);
    }
    found.set(name, value);
  }
  return Object.fromEntries(found);
}

type Declare<Service> = <Rule extends keyof Grants, Parameters extends TProperties, Body, Result extends TSchema>(
  declaration: Declaration<Service, Rule, Parameters, Body, Result>,
) => Operation;

/** Declares operations that one service performs, listed under one heading in OpenAPI. */
export function operationsOf<Service>(service: Type<Service>, tag: string): Declare<Service> {
  return (declaration) => {
    const parameters = record<TProperties>(declaration.parameters);
    const parse = parserOf(parameters);
    const { body: declaredBody } = declaration;
    const [method, path] = declaration.route.split(' ') as [Method, string];
    return {
      ...declaration,
      method,
      path,
      tag,
      service,
      parameters,
      perform: async (instance, access, { caller, club, parameters: sent, query = {}, body }) => {
        // Access comes first, so that no error about the input can tell a private club from a missing one.
        const grant = await access.admit(declaration.access, club, caller.key);
        const header = 'idempotencyKey' in declaration.parameters ? { idempotencyKey: caller.idempotencyKey } : {};
        const input = parse(forgiven(merged(sent, query, header), parameters));
        if (!declaredBody) refuseBody(body);
        const whole = { locale: caller.locale, ...input, body: declaredBody?.read(body) };
        return declaration.run(instance as Service, whole as Parameters<typeof declaration.run>[1], grant);
      },
    };
  };
}
