import type { System } from '../engine/system.js';
import { bfg } from './bfg/index.js';

export const SYSTEMS: ReadonlyMap<string, System> = new Map([bfg].map((system) => [system.id, system]));
