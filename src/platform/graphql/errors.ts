import type { ApolloServerPlugin, GraphQLRequestContextWillSendResponse } from '@apollo/server';
import { GraphQLError, print, type GraphQLFormattedError } from 'graphql';
import { toProblem, type Problem } from '../problems/problem.js';
import { inputReaders } from './types.js';

export const toGraphqlError = ({ detail, code, status, errors }: Problem): GraphQLError =>
  new GraphQLError(detail, { extensions: { code, status, errors } });

type Exchange = GraphQLRequestContextWillSendResponse<object>;

/** GraphQL checks variables before any resolver runs, in words of its own. Ours are the same as over REST. */
function variableProblem({ operation, request }: Exchange): Problem | undefined {
  for (const { variable, type } of operation?.variableDefinitions ?? []) {
    const read = inputReaders.get(print(type).replace(/!$/, ''));
    const value: unknown = request.variables?.[variable.name.value];
    try {
      if (value !== undefined && value !== null) read?.(value);
    } catch (error) {
      return toProblem(error);
    }
  }
  return undefined;
}

function withProblem(error: GraphQLFormattedError): GraphQLFormattedError {
  const { code } = error.extensions ?? {};
  const status = code === 'INTERNAL_SERVER_ERROR' ? 500 : 400;
  const defaults = { status, errors: [{ pointer: '', message: error.message }] };
  return {
    ...error,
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
  if (Object.values(data ?? {}).every((value) => value === null)) http.status = Number(reported[0]?.extensions?.status);
}

export const problemsPlugin: ApolloServerPlugin = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse: (exchange) => {
        reportProblems(exchange);
        return Promise.resolve();
      },
    }),
};
