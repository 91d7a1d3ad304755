import { ARMS, FORMATION_NAMES, SPECIAL_RULE_NAMES } from '../../../src/systems/hail-caesar/model/vocabulary.js';

/** Fields to lay over a piece: valid by the schema, but seldom together. */
export const oddStates = (other) => [
  ...['DESTROYED', 'OFF_TABLE'].map((state) => ({ state })),
  ...Object.keys(ARMS).map((type) => ({ stats: { type } })),
  ...FORMATION_NAMES.map((formation) => ({ formation })),
  ...SPECIAL_RULE_NAMES.map((flag) => ({ specialRules: [flag] })),
  { specialRules: SPECIAL_RULE_NAMES, parent: other.id },
  { specialRules: SPECIAL_RULE_NAMES.filter((flag) => flag !== 'SUB_UNIT') },
  { specialRules: ['SUB_UNIT'], parent: other.id },
  { stats: { clash: 0, sustained: 0, short: 0, save: 0, stamina: 1 } },
  { stats: { clash: 50, sustained: 50, short: 50, long: 50, stamina: 25, weapon: 'HEAVY_ARTILLERY' } },
  { casualties: 6, disordered: true },
  { charging: true, roundsFought: 10_000, wonLastRound: true, mayReform: true, moves: 100 },
  { frontage: 10, depth: 10 },
  { frontage: 2000 },
  { heading: other.heading + 180 },
  { side: other.side },
  { x: 0, y: 0 },
];
