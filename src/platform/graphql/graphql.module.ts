import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { ApolloDriver, type ApolloDriverConfig } from '@nestjs/apollo';
import type { DynamicModule } from '@nestjs/common';
import { GraphQLModule } from '@nestjs/graphql';
import { isObjectType, type GraphQLSchema } from 'graphql';
import { LIMITS } from '../../engine/limits.js';
import { compiledRulingsPlugin } from './compiled.js';
import { problemsPlugin } from './errors.js';
import { withinLimitsRule } from './guards.js';

const MOST_ERRORS = 20;

/** Nest gives every field a resolver that only reads it, and a call for each is a third of the cost of a board. */
function withPlainFields(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type)) continue;
    for (const field of Object.values(type.getFields()))
      if (field.resolve?.name === 'rootFieldResolver') field.resolve = undefined;
  }
  return schema;
}

export const graphqlModule = (): DynamicModule =>
  GraphQLModule.forRoot<ApolloDriverConfig>({
    driver: ApolloDriver,
    autoSchemaFile: true,
    sortSchema: true,
    transformSchema: withPlainFields,
    introspection: true,
    // Nest's page loads from a CDN. Ours is at /graphiql.
    graphiql: false,
    includeStacktraceInErrorResponses: false,
    preserveHttpStatusForExecutionErrors: false,
    parseOptions: { maxLexicalTokens: LIMITS.graphqlTokens.most },
    // Each error is placed by a walk through the text, and one in a variable writes out the whole value.
    validationOptions: { maxErrors: MOST_ERRORS },
    executionOptions: { maxCoercionErrors: 1 },
    validationRules: [withinLimitsRule],
    plugins: [
      compiledRulingsPlugin(),
      problemsPlugin,
      // Cache control wraps every field's resolver, which costs more than a ruling does.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
