/** Every limit that is not a rule of a game. A test holds docs/limits.md to this table. */
import { BadInput } from './schema/bad-input.js';

export interface Limit {
  readonly most: number;
  /** What is counted, as it reads after the figure. */
  readonly of: string;
}

const limit = (most: number, of: string): Limit => ({ most, of });

export const LIMITS = {
  jsonMib: limit(1, 'MiB of JSON in a body'),
  yamlKib: limit(256, 'KiB of YAML in a body'),
  nesting: limit(40, 'levels of nesting in a document'),
  values: limit(30_000, 'values in a document'),
  yamlAliases: limit(500, 'aliases in a YAML document'),
  batch: limit(200, 'rulings in a batch'),
  requestWork: limit(150_000_000, 'units of work in a request'),
  requestMib: limit(8, 'MiB of results in a request'),

  pieces: limit(1000, 'ships or units on a board'),
  commanders: limit(500, 'commanders on a board'),
  ordnance: limit(2000, 'salvoes and waves on a board'),
  blastMarkers: limit(2000, 'blast markers on a board'),
  terrain: limit(100, 'terrain features on a board'),
  corners: limit(100, 'points in a polygon'),
  tags: limit(32, 'tags on a piece'),
  meta: limit(4096, 'characters of JSON in a meta'),
  metaDepth: limit(16, 'levels of nesting in a meta'),
  boardKib: limit(896, 'KiB of JSON in a returned board'),

  legs: limit(20, 'legs in a path'),
  shots: limit(100, 'shots in an action'),
  dice: limit(1000, 'dice in a roll'),
  rolls: limit(2000, 'scripted rolls in a ruling'),
  decisions: limit(2000, 'decisions in a ruling'),
  steps: limit(10_000, 'steps in a ruling'),
  characters: limit(2_000_000, 'characters of explanation in a ruling'),
  work: limit(30_000_000, 'units of work in a ruling'),

  houseRules: limit(200, 'house rules in a document'),
  modifications: limit(20, 'modifications in a house rule'),
  keys: limit(500, 'entries in a map of a house rule'),
  rows: limit(5000, 'table rows changed by a chain of rulesets'),
  layers: limit(8, 'rulesets in a chain of extends'),
  added: limit(100, 'dice, or bonus, that house rules add to a roll'),

  graphqlTokens: limit(50_000, 'tokens in a GraphQL document'),
  graphqlLines: limit(50_000, 'lines in a GraphQL document'),
  graphqlDepth: limit(20, 'levels of depth in a GraphQL document'),
  graphqlAliases: limit(100, 'aliases in a GraphQL document'),
  graphqlCopies: limit(4, 'aliased copies of one field of a result'),
  graphqlCost: limit(20_000, 'units of cost in a GraphQL document'),
} as const;

export const theLimit = ({ most, of }: Limit): string => `the limit of ${most} ${of}`;

export const LIMIT_EXCEEDED = 'LIMIT_EXCEEDED';

/** For a valid request, whose answer would pass a limit. */
export function pastLimit(passed: Limit, pointer = '', advice = ''): never {
  const message = `This would pass ${theLimit(passed)}. ${advice}`.trimEnd();
  throw new BadInput([{ pointer, message }], LIMIT_EXCEEDED);
}
