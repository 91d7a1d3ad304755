import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isObjectType, type GraphQLNamedType } from 'graphql';
import { present } from '../src/engine/collections.js';
import { projectPath } from '../src/platform/project-root.js';

const schema = buildSchema(readFileSync(projectPath('openapi', 'schema.graphql'), 'utf8'));

function selectionOf(type: GraphQLNamedType): string {
  if (!isObjectType(type)) return '';
  const fields = Object.values(type.getFields()).map((field) => field.name + selectionOf(getNamedType(field.type)));
  return ` { ${fields.join(' ')} }`;
}

/** Selects every field of a type, all the way down. */
export const everyFieldOf = (name: string): string => selectionOf(present(schema.getType(name)));
