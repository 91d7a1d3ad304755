import { applyDecorators, type INestApplication } from '@nestjs/common';
import { ApiResponse, DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { nodeOf, type SchemaNode, type TSchema } from '../../engine/schema/builders.js';
import { isObject } from '../../engine/schema/validator.js';
import { ENGINE_VERSION } from '../../engine/version.js';
import { ProblemSchema } from '../problems/problem.js';

type Json = Record<string, unknown>;

const components = new Map<string, Json>();

function orNull({ description, default: fallback, ...schema }: Json): Json {
  const nullable =
    typeof schema.type === 'string' && !schema.enum
      ? { ...schema, type: [schema.type, 'null'] }
      : { anyOf: [schema, { type: 'null' }] };
  return { ...nullable, description, default: fallback };
}

function convert(node: SchemaNode): Json {
  const { title, note, default: fallback, items, properties, required = [], ...rest } = node;
  const { expects, limitOn, maxJsonLength, ...keywords } = rest as Json;
  const body: Json = { ...keywords, ...(items && { items: convert(items) }) };
  if (isObject(body.additionalProperties)) body.additionalProperties = convert(body.additionalProperties);
  if (node.oneOf) body.oneOf = node.oneOf.map(convert);
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [
      name,
      required.includes(name) ? convert(field) : orNull(convert(field)),
    ]);
    Object.assign(body, { properties: Object.fromEntries(fields) as Json }, required.length > 0 && { required });
  }
  const use = {
    ...(note !== undefined && { description: note }),
    ...(fallback !== undefined && { default: fallback }),
  };
  if (title === undefined) return { ...body, ...use };
  components.set(title, body);
  return { $ref: `#/components/schemas/${title}`, ...use };
}

/** A declared schema as OpenAPI 3.1. Its named types are kept for the document's components. */
export const apiSchema = (schema: TSchema): Json => convert(nodeOf(schema));

export const ApiReturns = (
  status: number,
  schema: TSchema,
  description: string,
  mediaTypes: readonly string[] = ['application/json'],
): MethodDecorator =>
  applyDecorators(
    ApiResponse({
      status,
      description,
      content: Object.fromEntries(mediaTypes.map((type) => [type, { schema: apiSchema(schema) }])),
    }),
    ApiResponse({
      status: 'default',
      description: 'What is wrong, and where.',
      content: { 'application/problem+json': { schema: apiSchema(ProblemSchema) } },
    }),
  );

export function openApiDocument(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Umpire')
    .setDescription('A referee for tabletop wargames. Send the board and an attempt; get the new board, explained.')
    .setVersion(ENGINE_VERSION)
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'club key' })
    .addSecurityRequirements({})
    .addSecurityRequirements('bearer')
    .build();
  const document = SwaggerModule.createDocument(app, outline);
  const declared = Object.fromEntries([...components].sort(([a], [b]) => (a < b ? -1 : 1)));
  return {
    ...document,
    components: { ...document.components, schemas: { ...document.components?.schemas, ...declared } },
  };
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('docs', app, () => openApiDocument(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Umpire',
    // The validator is a service on the internet.
    swaggerOptions: { validatorUrl: null, defaultModelsExpandDepth: 0 },
  });
}
