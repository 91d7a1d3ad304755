import { RulesetRef } from '../../engine/contract/request.js';
import { integer, optional, slug } from '../../engine/schema/builders.js';
import { operationsOf } from '../../operations/operation.js';
import { Uuid } from '../../platform/fields.js';
import { pageParameters } from '../../platform/pages.js';
import { documentBody, locale, RULESET } from '../../rulesets/ruleset.operations.js';
import { RulesetName, VersionOrRef } from '../../rulesets/version.dto.js';
import { logFilters, Preview, ReplayedRuling, RulingPage, RulingSummary, WholeRuling } from './log.dto.js';
import { MOST_PREVIEW_ODDS, PREVIEW_ODDS } from './preview-odds.js';
import { PREVIEW_SIZE, PreviewService } from './preview.service.js';
import { ReplayService } from './replay.service.js';
import { RulingLog } from './ruling-log.js';

const LOG = '/v1/clubs/:club/rulings';
const onLog = operationsOf(RulingLog, 'ruling log');

export const LOG_OPERATIONS = [
  operationsOf(
    PreviewService,
    'rulesets',
  )({
    name: 'previewRuleset',
    summary: "Run a draft over the club's recorded rulings and the game's examples, and list those that would change.",
    route: `POST ${RULESET}/preview`,
    access: 'EDITOR',
    parameters: {
      name: RulesetName,
      against: optional(
        VersionOrRef,
        'A version number or a ruleset to compare with. Absent: for a record its own version, and for an example the latest.',
      ),
      ...logFilters,
      ...pageParameters,
      limit: optional(integer(1, 2000), 'The most recorded rulings to run, newest first.', PREVIEW_SIZE),
      odds: optional(integer(0, MOST_PREVIEW_ODDS), 'The most changes to give odds for.', PREVIEW_ODDS),
      locale,
    },
    body: documentBody,
    returns: Preview,
    run: (service, input, member) => service.preview(member, input, input.body),
  }),
  onLog({
    name: 'rulings',
    summary: "List a club's recorded rulings.",
    route: `GET ${LOG}`,
    access: 'APP',
    parameters: { system: optional(slug(), 'Such as `bfg`.'), ...logFilters, ...pageParameters },
    returns: RulingPage,
    run: (log, input, { club }) => log.list(club, input),
  }),
  onLog({
    name: 'ruling',
    summary: 'Read a recorded ruling.',
    route: `GET ${LOG}/:id`,
    access: 'APP',
    parameters: { id: Uuid },
    returns: WholeRuling,
    run: (log, { id }, { club }) => log.read(club, id),
  }),
  onLog({
    name: 'deleteRuling',
    summary: 'Delete a recorded ruling.',
    route: `DELETE ${LOG}/:id`,
    access: 'EDITOR',
    parameters: { id: Uuid },
    returns: RulingSummary,
    run: (log, { id }, { club }) => log.delete(club, id),
  }),
  operationsOf(
    ReplayService,
    'ruling log',
  )({
    name: 'replayRuling',
    summary: 'Make a recorded ruling again, and say whether it comes out the same. Nothing is stored.',
    route: `POST ${LOG}/:id/replay`,
    access: 'APP',
    parameters: { id: Uuid, ruleset: optional(RulesetRef, 'Absent: the version that it was recorded under.') },
    returns: ReplayedRuling,
    run: (service, { id, ruleset }, member) => service.replay(member, id, ruleset),
  }),
];
