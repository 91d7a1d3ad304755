import type { INestApplication } from '@nestjs/common';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { printSchema } from 'graphql';
import { openApiDocument } from './platform/http/openapi.js';

/** What the files under openapi/ must hold, by name. */
export const generateSpecs = (app: INestApplication): Record<string, string> => ({
  'openapi.json': `${JSON.stringify(openApiDocument(app), null, 2)}\n`,
  'schema.graphql': `${printSchema(app.get(GraphQLSchemaHost).schema)}\n`,
});
