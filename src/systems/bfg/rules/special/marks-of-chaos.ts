import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import type { SpecialRule } from './special-rule.js';

export const markOfKhorne: SpecialRule = {
  rule: book.rule('mark-of-khorne', 'SOURCED', {
    title: en`Mark of Khorne`.ru`Метка Кхорна`,
    statement: en`The ship's boarding value is doubled.`.ru`Абордажная сила корабля удваивается.`,
  }),
  boardingValue: (value) => value * 2,
};

export const markOfNurgle: SpecialRule = {
  rule: book.rule('mark-of-nurgle', 'SOURCED', {
    title: en`Mark of Nurgle`.ru`Метка Нургла`,
    statement: en`The ship cannot be boarded, though it can be raided. Its extra hit belongs in its stats.`
      .ru`Корабль нельзя взять на абордаж, но налёты на него возможны. Добавочное очко прочности задаётся в stats.`,
  }),
  cannotBeBoarded: true,
};

export const markOfSlaanesh: SpecialRule = {
  rule: book.rule('mark-of-slaanesh', 'SOURCED', {
    title: en`Mark of Slaanesh`.ru`Метка Слаанеш`,
    statement: en`Enemy ships whose bases are within 15 cm of its stem lose 2 Leadership, whatever lies between.`
      .ru`Вражеские корабли, базы которых в пределах 15 см от его пина, теряют 2 очка лидерства, что бы ни лежало между ними.`,
  }),
  dread: 2,
};
