import type { ApolloServerPlugin, GraphQLRequestContextWillSendResponse } from '@apollo/server';
import type { FastifyRequest } from 'fastify';
import { GraphQLError, print, type GraphQLFormattedError } from 'graphql';
import { toProblem, type Problem } from '../problems/problem.js';
import { parseFailure } from './guards.js';
import { inputReaders } from './types.js';

export const toGraphqlError = ({ detail, code, status, errors }: Problem): GraphQLError =>
  new GraphQLError(detail, { extensions: { code, status, errors } });

interface Context {
  readonly req: FastifyRequest;
}

type Exchange = GraphQLRequestContextWillSendResponse<Context>;

/** GraphQL checks variables before any resolver runs, in words of its own. Ours are the same as over REST. */
function variableProblem({ operation, request, contextValue }: Exchange): Problem | undefined {
  for (const { variable, type } of operation?.variableDefinitions ?? []) {
    const read = inputReaders.get(print(type).replace(/!$/, ''));
    const value: unknown = request.variables?.[variable.name.value];
    try {
      if (value !== undefined && value !== null) read?.(value);
    } catch (error) {
      return toProblem(error, contextValue.req.log);
    }
  }
  return undefined;
}

function withProblem(error: GraphQLFormattedError): GraphQLFormattedError {
  const { code } = error.extensions ?? {};
  const status = code === 'INTERNAL_SERVER_ERROR' ? 500 : 400;
  const message = code === 'GRAPHQL_PARSE_FAILED' ? parseFailure(error.message) : error.message;
  const defaults = { status, errors: [{ pointer: '', message }] };
  return {
    ...error,
    message,
    extensions: { ...defaults, ...error.extensions, ...(code === 'BAD_USER_INPUT' && { code: 'INVALID_REQUEST' }) },
  };
}

function reportProblems(exchange: Exchange): void {
  const { body, http } = exchange.response;
  if (body.kind !== 'single' || !body.singleResult.errors) return;
  const { errors, data } = body.singleResult;
  const problem = errors.some(({ extensions }) => extensions?.code === 'BAD_USER_INPUT') && variableProblem(exchange);
  const reported = problem ? [toGraphqlError(problem).toJSON()] : errors.map(withProblem);
  body.singleResult.errors = reported;
  // A response that holds any result stays 200, so that no client throws it away.
  if (Object.values(data ?? {}).some((value) => value !== null)) return;
  const { status, code } = reported[0]?.extensions ?? {};
  http.status = Number(status);
  if (code === 'DATABASE_UNAVAILABLE') http.headers.set('retry-after', '1');
}

export const problemsPlugin: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse: (exchange) => {
        reportProblems(exchange);
        return Promise.resolve();
      },
    }),
};
