import { UNIT_STATES } from '../../../src/systems/ninth-age/model/vocabulary.js';
import { SPECIAL_RULES } from '../../../src/systems/ninth-age/rules/special/index.js';
import { rowsOf } from './footprints.js';

const RULES = Object.keys(SPECIAL_RULES);
const FLAGS = ['charging', 'broken', 'fleeing', 'feigning', 'shaken', 'afraid', 'championLost', 'brokenDown'];

const lone = (profile) => ({ profile, models: 1, files: 1, stats: {}, specialRules: [] });

/** Fields to lay over a piece: valid by the schema, but seldom together. */
export const oddStates = (other) => [
  ...UNIT_STATES.map((state) => ({ state })),
  ...FLAGS.map((flag) => ({ [flag]: true })),
  ...Object.keys(rowsOf('profiles')).map(lone),
  ...RULES.map((rule) => ({ specialRules: [rule] })),
  { specialRules: RULES.filter((rule) => !['CHARACTER', 'WAR_MACHINE'].includes(rule)).slice(0, 32) },
  { ...lone('hero'), joined: other.id, side: other.side },
  { ...lone('mounted-hero'), joined: other.id, side: other.side, file: 60 },
  { ...lone('cannon'), base: { diameter: 300 } },
  { state: 'DESTROYED', models: 0 },
  { state: 'IN_AMBUSH', specialRules: ['AMBUSH'] },
  { state: 'OFF_TABLE', exit: { edge: 'LEFT', x: 30, y: 100 } },
  { declaredCharge: { target: other.id, facing: 'REAR', secondary: [other.id], redirectedFrom: other.id } },
  { postCombat: ['OVERRUN', 'PIVOT', 'REFORM', 'COMBAT_REFORM'], lostBy: 10_000, combat: other.id },
  { stats: { advance: 0, march: 0, discipline: 0, attacks: 0, strength: 0, resilience: 0, offensiveSkill: 0 } },
  { stats: { advance: 100, march: 100, health: 20, attacks: 20, randomMovement: '9D6+9', impactHits: '9D6+9' } },
  { models: 200, files: 1 },
  { models: 200, files: 60 },
  { specialRules: ['CHAMPION'], models: 1, championFile: 60 },
  { base: { width: 10, depth: 300 } },
  { heading: (other.heading ?? 0) + 180 },
  { side: other.side },
  { x: 0, y: 0 },
];
