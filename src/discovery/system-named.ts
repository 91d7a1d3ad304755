import { unknownName } from '../engine/schema/bad-input.js';
import type { System } from '../engine/system.js';
import { Failure } from '../platform/problems/failure.js';
import { SYSTEMS } from '../systems/index.js';

export function systemNamed(id: string): System {
  const system = SYSTEMS.get(id);
  if (!system) throw new Failure('NOT_FOUND', unknownName('system', id, SYSTEMS.keys()));
  return system;
}
