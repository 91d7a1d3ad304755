import { GraphQLJSON } from 'graphql-type-json';
import { CreatedClub } from '../clubs/club.dto.js';
import { flag, optional } from '../engine/schema/builders.js';
import { operationsOf } from '../operations/operation.js';
import { apiSchema } from '../platform/http/openapi.js';
import { ArchiveSchema } from './archive.js';
import { ArchivesService } from './archives.service.js';

export const IMPORT_ROUTE = '/v1/clubs/import';
export const IMPORT_FIELD = 'importClub';

const onArchives = operationsOf(ArchivesService, 'clubs');

export const ARCHIVE_OPERATIONS = [
  onArchives({
    name: 'exportClub',
    summary: 'Export a whole club: its versions, its ruling log, and the names of its keys.',
    route: 'GET /v1/clubs/:club/export',
    access: 'OWNER',
    parameters: { withRulings: optional(flag(), 'Whether to include the ruling log.', true) },
    returns: ArchiveSchema,
    run: (archives, { withRulings }, { club }) => archives.export(club, withRulings),
  }),
  onArchives({
    name: IMPORT_FIELD,
    summary: 'Create a club from an export, with the same version numbers and hashes, and get a new owner key.',
    route: `POST ${IMPORT_ROUTE}`,
    status: 201,
    access: 'SIGN_UP',
    parameters: {},
    body: {
      argument: 'export',
      description: 'For one over 1 MiB, send this field by itself to `/graphql?import=true`.',
      graphqlType: () => GraphQLJSON,
      api: { schema: apiSchema(ArchiveSchema) },
      read: (value) => value,
    },
    returns: CreatedClub,
    run: (archives, { body }) => archives.import(body),
  }),
];
