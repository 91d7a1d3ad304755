import type { Action, System } from '../engine/system.js';
import { bfg } from './bfg/index.js';
import { hailCaesar } from './hail-caesar/index.js';
import { ninthAge } from './ninth-age/index.js';

export const SYSTEMS: ReadonlyMap<string, System> = new Map(
  [bfg, hailCaesar, ninthAge].map((system) => [system.id, system]),
);

export const findAction = (system: string, id: string): Action | undefined =>
  SYSTEMS.get(system)?.actions.find((action) => action.id === id);
