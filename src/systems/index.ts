import type { System } from '../engine/system.js';
import { bfg } from './bfg/index.js';
import { ninthAge } from './ninth-age/index.js';

export const SYSTEMS: ReadonlyMap<string, System> = new Map([bfg, ninthAge].map((system) => [system.id, system]));
