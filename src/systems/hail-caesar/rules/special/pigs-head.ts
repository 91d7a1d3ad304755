import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

const rule = book.rule('pigs-head', 'SOURCED', {
  title: en`Pig's Head`.ru`Свинья`,
  statement: en`In this formation it may have two supports behind it, and none on its flanks.`
    .ru`В этой формации отряд поддерживают два отряда с тыла и ни одного с флангов.`,
});

export const pigsHead: SpecialRule = { rule, grantsFormation: 'PIGS_HEAD' };

export const pigsHeadFormation: SpecialRule = { rule, supportedBy: { REAR: 2 } };
