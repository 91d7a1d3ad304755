import type { Formation } from '../../model/vocabulary.js';
import { pigsHeadFormation } from '../special/pigs-head.js';
import type { SpecialRule } from '../special/special-rule.js';
import { testudoFormation } from '../special/testudo.js';
import { wedgeFormation } from '../special/wedge.js';
import { column } from './column.js';
import { battleLine, phalanxFormation, warbandFormation } from './lines.js';
import { openOrder } from './open-order.js';
import { square } from './square.js';

export const FORMATIONS: Readonly<Record<Formation, SpecialRule>> = {
  BATTLE_LINE: battleLine,
  WARBAND: warbandFormation,
  PHALANX: phalanxFormation,
  COLUMN: column,
  SQUARE: square,
  OPEN_ORDER: openOrder,
  TESTUDO: testudoFormation,
  WEDGE: wedgeFormation,
  PIGS_HEAD: pigsHeadFormation,
};
