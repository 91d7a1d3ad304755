import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { modifier, MODIFIES } from '../general/modifiers.js';
import type { SpecialRule } from '../special/special-rule.js';
import { meleeDice, shootingDice } from './dice-limits.js';

const rule = book.rule('column', 'SOURCED', {
  title: en`Column`.ru`Походная колонна`,
  statement: en`A column does not shoot or charge, and fights with one die. Unverified: it saves at -2, has a free move when its order fails, and neither gives nor gets support.`
    .ru`Колонна не стреляет, не атакует и сражается одним кубиком. Не проверено: спасбросок с -2, свободное движение при провале приказа, никакой поддержки.`,
});

const exposed = modifier(rule, 'column-save', -2, MODIFIES.save, 'UNVERIFIED');

const hasFreeMove = rule.setting('column-free-move', flag(), {
  default: true,
  basis: 'UNVERIFIED',
  description: en`A column makes one move when its order fails.`.ru`При провале приказа колонна делает одно движение.`,
});

export const column: SpecialRule = {
  rule,
  cannotCharge: true,
  freeMove: ({ battle: { ruling }, unit }) => {
    if (ruling.setting(hasFreeMove)) return true;
    const text = en`Being in column gives ${unit} no free move.`.ru`Колонна не даёт ${unit} свободного движения.`;
    ruling.say(rule, { by: unit, because: [hasFreeMove], text });
    return false;
  },
  shootingDice: shootingDice(rule, 0),
  meleeDice: meleeDice(rule, 1),
  ownSave: () => exposed,
  fightsAlone: rule.setting('column-fights-alone', flag(), {
    default: true,
    basis: 'UNVERIFIED',
    description: en`A column neither gives nor gets support.`.ru`Колонна не поддерживает и не получает поддержки.`,
  }),
};
