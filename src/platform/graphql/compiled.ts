/**
 * Runs the usual ruling, one mutation given one `$request`, as code that graphql-jit compiles from its selection. The
 * general executor visits every field of every piece twice, in and out, which costs ten times what the ruling does.
 * Any other document, and any request that is not valid, is left to it.
 */
import {
  HeaderMap,
  type ApolloServerPlugin,
  type GraphQLRequestContextResponseForOperation,
  type GraphQLResponse,
} from '@apollo/server';
import {
  BREAK,
  getNamedType,
  Kind,
  OperationTypeNode,
  visit,
  type DocumentNode,
  type GraphQLError,
  type GraphQLFormattedError,
  type NameNode,
  type OperationDefinitionNode,
  type VariableNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { GraphQLJSON } from 'graphql-type-json';
import { LRUCache } from 'lru-cache';
import { nodeOf, type TSchema } from '../../engine/schema/builders.js';
import { checkerOf, withoutNulls } from '../../engine/schema/validator.js';
import { inputSchemas } from './types.js';

const MOST_KEPT = 200;

type Exchange = GraphQLRequestContextResponseForOperation<object>;

interface Compiled {
  /** The name that the document gives its request. */
  readonly variable: string;
  readonly isValid: (request: unknown) => boolean;
  readonly query: CompiledQuery['query'];
}

const nameOf = (value: string): NameNode => ({ kind: Kind.NAME, value });

const REQUEST: VariableNode = { kind: Kind.VARIABLE, name: nameOf('request') };

/** Without these, the schema bounds the size of the code, and every name in it is the schema's own. */
function hasAliasOrDirective(document: DocumentNode): boolean {
  let found = false;
  const stop = (): unknown => ((found = true), BREAK);
  visit(document, { Directive: stop, Field: ({ alias }) => alias && stop() });
  return found;
}

/** The operation and its fragments. The request is taken as JSON, since our own check is stricter than GraphQL's. */
function takingJson({ definitions }: DocumentNode, operation: OperationDefinitionNode): DocumentNode {
  const type = { kind: Kind.NAMED_TYPE, name: nameOf(GraphQLJSON.name) } as const;
  const renamed = visit(operation, {
    Variable: () => REQUEST,
    VariableDefinition: () => ({ kind: Kind.VARIABLE_DEFINITION, variable: REQUEST, type }),
  });
  const fragments = definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  return { kind: Kind.DOCUMENT, definitions: [{ ...renamed, name: undefined }, ...fragments] };
}

function validatorOf(schema: TSchema): Compiled['isValid'] {
  const check = checkerOf(schema);
  return (request) => check(request) || check(withoutNulls(request, nodeOf(schema)));
}

function compile({ schema, document }: Exchange, operation: OperationDefinitionNode): Compiled | false {
  const [field, another] = operation.selectionSet.selections;
  if (another || field?.kind !== Kind.FIELD || field.arguments?.length !== 1) return false;
  const [given] = field.arguments;
  const declared = schema.getMutationType()?.getFields()[field.name.value]?.args[0];
  if (given?.name.value !== 'request' || given.value.kind !== Kind.VARIABLE || declared?.name !== 'request')
    return false;
  const input = inputSchemas.get(getNamedType(declared.type).name);
  if (!input || hasAliasOrDirective(document)) return false;
  const compiled = compileQuery(schema, takingJson(document, operation));
  if (!isCompiledQuery(compiled)) return false;
  return { variable: given.value.name.value, isValid: validatorOf(input), query: compiled.query };
}

/** As Apollo writes one. */
const formatted = ({ message, locations, path, extensions }: GraphQLError): GraphQLFormattedError => ({
  message,
  locations,
  path,
  extensions: { code: 'INTERNAL_SERVER_ERROR', ...extensions },
});

export function compiledRulingsPlugin(): ApolloServerPlugin {
  const kept = new LRUCache<string, Compiled | false>({ max: MOST_KEPT });

  async function responseForOperation(exchange: Exchange): Promise<GraphQLResponse | null> {
    // Whatever Apollo's types say, there is none where the request names one that the document lacks.
    const operation = exchange.operation as OperationDefinitionNode | undefined;
    const { operationName, queryHash, request, contextValue } = exchange;
    if (operation?.operation !== OperationTypeNode.MUTATION) return null;
    const key = `${queryHash} ${operationName ?? ''}`;
    let compiled = kept.get(key);
    if (compiled === undefined) kept.set(key, (compiled = compile(exchange, operation)));
    if (!compiled) return null;
    const given: unknown = request.variables?.[compiled.variable];
    if (!compiled.isValid(given)) return null;
    const { data, errors } = await compiled.query(undefined, contextValue, { request: given });
    return {
      http: { headers: new HeaderMap() },
      body: { kind: 'single', singleResult: { data, errors: errors?.map(formatted) } },
    };
  }

  return { requestDidStart: () => Promise.resolve({ responseForOperation }) };
}
