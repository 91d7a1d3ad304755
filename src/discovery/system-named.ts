import { unknownName } from '../engine/schema/bad-input.js';
import type { Action, System } from '../engine/system.js';
import { Failure } from '../platform/problems/failure.js';
import { findAction, SYSTEMS } from '../systems/index.js';

export function systemNamed(id: string): System {
  const system = SYSTEMS.get(id);
  if (!system) throw new Failure('NOT_FOUND', unknownName('system', id, SYSTEMS.keys()));
  return system;
}

export function actionNamed(system: string, id: string): Action {
  const action = findAction(system, id);
  if (action) return action;
  const ids = systemNamed(system).actions.map((known) => known.id);
  throw new Failure('NOT_FOUND', unknownName('action', id, ids));
}
