import { GraphQLJSON } from 'graphql-type-json';
import { systemNamed } from '../discovery/system-named.js';
import { LocaleChoice } from '../engine/contract/request.js';
import { choice, field, id, json, optional, output } from '../engine/schema/builders.js';
import { operationsOf, TextResult, type BodyDeclaration } from '../operations/operation.js';
import { apiSchema } from '../platform/http/openapi.js';
import { pageParameters } from '../platform/pages.js';
import { DocumentSchema } from './documents/document.js';
import { editorSchema } from './documents/editor-schema.js';
import { PublishingService } from './publishing.service.js';
import { toHtml, toMarkdown } from './sheet/blocks.js';
import {
  PublicRuleset,
  PublishedVersion,
  publishing,
  RulesetCheck,
  RulesetName,
  RulesetSummary,
  StoredVersion,
  VersionNumber,
  VersionOrRef,
  VersionPage,
} from './version.dto.js';
import { VersionsService } from './versions.service.js';
import { Comparison } from './views/comparison.js';
import { EffectiveRuleset } from './views/effective.js';

export const RULESET = '/v1/clubs/:club/rulesets/:name';
const VERSION = `${RULESET}/versions/:version`;

export const documentBody: BodyDeclaration<unknown> = {
  argument: 'document',
  description: 'The document, or a string that holds it as YAML or JSON. Only problems in a string have a `line`.',
  graphqlType: () => GraphQLJSON,
  api: { schema: apiSchema(DocumentSchema) },
  upload: true,
  read: (value) => value,
};

const name = RulesetName;
const version = VersionNumber;
export const locale = optional(LocaleChoice, 'Absent: `Accept-Language`, or else `en`.');

const onPublishing = operationsOf(PublishingService, 'rulesets');
const onVersions = operationsOf(VersionsService, 'rulesets');

export const RULESET_OPERATIONS = [
  onVersions({
    name: 'rulesetSchema',
    summary: "Get the JSON Schema of a game's ruleset documents, for an editor.",
    route: 'GET /v1/:system/ruleset-schema',
    access: 'ANYONE',
    parameters: { system: id(), locale },
    returns: json(),
    run: (_, input) => editorSchema(systemNamed(input.system), input.locale),
  }),
  onVersions({
    name: 'publicRulesets',
    summary: "List a game's public rulesets: those that ship, and then the most recently published.",
    route: 'GET /v1/:system/public-rulesets',
    access: 'ANYONE',
    parameters: { system: id(), limit: pageParameters.limit, locale },
    returns: output.list(PublicRuleset),
    run: (service, input) => service.listPublic(systemNamed(input.system).id, input.locale, input.limit),
  }),
  onPublishing({
    name: 'checkRuleset',
    summary: 'List every problem in a document, without publishing it.',
    route: `POST ${RULESET}/check`,
    access: 'EDITOR',
    parameters: { name },
    body: documentBody,
    returns: RulesetCheck,
    run: (service, input, member) => service.check(member, input.name, input.body),
  }),
  onPublishing({
    name: 'publishRuleset',
    summary: 'Publish the next version of a ruleset.',
    route: `POST ${RULESET}/versions`,
    status: 201,
    access: 'EDITOR',
    parameters: { name, ...publishing },
    body: documentBody,
    returns: PublishedVersion,
    run: (service, input, member) => service.publish(member, input, input.body),
  }),
  onPublishing({
    name: 'rollBackRuleset',
    summary: 'Publish a copy of an earlier version as the next one.',
    route: `POST ${VERSION}/rollback`,
    status: 201,
    access: 'EDITOR',
    parameters: { name, version, ...publishing },
    returns: PublishedVersion,
    run: (service, input, member) => service.rollBack(member, input, input.version),
  }),
  onVersions({
    name: 'rulesets',
    summary: "List a club's rulesets.",
    route: 'GET /v1/clubs/:club/rulesets',
    access: 'READER',
    parameters: { locale },
    returns: output.list(RulesetSummary),
    run: (service, input, reader) => service.listRulesets(reader, input.locale),
  }),
  onVersions({
    name: 'rulesetVersions',
    summary: "List a ruleset's versions.",
    route: `GET ${RULESET}/versions`,
    access: 'READER',
    parameters: { name, ...pageParameters },
    returns: VersionPage,
    run: (service, input, reader) => service.list(reader, input),
  }),
  onVersions({
    name: 'rulesetVersion',
    summary: 'Read one version of a ruleset.',
    route: `GET ${VERSION}`,
    access: 'READER',
    parameters: { name, version },
    returns: StoredVersion,
    run: (service, input, reader) => service.read(reader, input),
  }),
  onVersions({
    name: 'effectiveRuleset',
    summary: 'See what a version comes to with all that it extends, and where each value comes from.',
    route: `GET ${VERSION}/effective`,
    access: 'READER',
    parameters: { name, version, locale },
    returns: EffectiveRuleset,
    run: (service, input, reader) => service.effective(reader, input),
  }),
  onVersions({
    name: 'compareRulesets',
    summary: 'Compare two versions.',
    route: `GET ${RULESET}/compare`,
    access: 'READER',
    parameters: {
      name,
      from: VersionOrRef,
      to: optional(VersionOrRef, 'As `from`. Absent: the latest version.'),
      locale,
    },
    returns: Comparison,
    run: (service, input, reader) => service.compare(reader, input),
  }),
  onVersions({
    name: 'rulesetSheet',
    summary: "Get a version's house rules as a sheet for players.",
    route: `GET ${VERSION}/sheet`,
    access: 'READER',
    parameters: {
      name,
      version,
      format: optional(choice('SheetFormat', ['HTML', 'MARKDOWN']), undefined, 'HTML'),
      since: optional(VersionOrRef, 'Adds what changed since this version number, or this `club/name@3`.'),
      locale,
    },
    returns: field(output.text(), 'The whole page.'),
    mediaTypes: ['text/html', 'text/markdown'],
    run: async (service, input, reader) => {
      const blocks = await service.sheet(reader, input);
      return input.format === 'MARKDOWN'
        ? new TextResult('text/markdown', toMarkdown(blocks))
        : new TextResult('text/html', toHtml(blocks, input.locale));
    },
  }),
];
