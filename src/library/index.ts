/** `umpire`: the engine, called in-process. It loads no server and no database. */
export type * from '../../generated/api.js';
export { UmpireError } from '../client/error.js';
export type { Players } from '../client/play-out.js';
export type * from '../client/types.js';
export { createEngine, type Engine, type EngineOptions } from './engine.js';
export type { RulesetInput, Rulesets } from './ruleset-input.js';
