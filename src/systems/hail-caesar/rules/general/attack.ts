import type { Face } from '../../../../engine/geometry/blocks.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import type { AttackKind } from '../../model/vocabulary.js';

/** One unit's dice against one enemy, with missiles or hand to hand. */
export interface Attack {
  readonly battle: Battle;
  readonly unit: Unit;
  readonly target: Unit;
  readonly kind: AttackKind;
  /** The target's face that is struck. */
  readonly face: Face;
  /** 0 in melee. */
  readonly range: number;
  readonly atShortRange: boolean;
}

export const isShot = ({ kind }: Attack): boolean => kind !== 'MELEE' && kind !== 'SUPPORT';
