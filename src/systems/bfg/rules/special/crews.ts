import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { halved } from '../../model/vocabulary.js';
import type { SpecialRule } from './special-rule.js';

const boardsAtOne = en`The crew adds 1 in a boarding action.`.ru`Команда добавляет 1 в абордаже.`;

export const chaos: SpecialRule = {
  rule: book.rule('chaos', 'SOURCED', { title: en`Chaos crew`.ru`Команда Хаоса`, statement: boardsAtOne }),
  crewBonus: () => 1,
};

export const orkCrew: SpecialRule = {
  rule: book.rule('ork-crew', 'SOURCED', { title: en`Ork crew`.ru`Команда орков`, statement: boardsAtOne }),
  crewBonus: () => 1,
};

export const spaceMarineCrew: SpecialRule = {
  rule: book.rule('space-marine-crew', 'SOURCED', {
    title: en`Space Marine crew`.ru`Космодесант на борту`,
    statement: en`The crew adds 2 in a boarding action, in place of any other crew's bonus. It adds 1 to its own raids, and takes 1 off raids on its ship.`
      .ru`Команда добавляет 2 в абордаже вместо бонуса любой другой команды. Она добавляет 1 к своим налётам и отнимает 1 у налётов на свой корабль.`,
  }),
  crewBonus: () => 2,
  raidBonus: 1,
  repelsRaids: 1,
};

export const aspectWarriors: SpecialRule = {
  rule: book.rule('aspect-warriors', 'SOURCED', {
    title: en`Aspect Warriors`.ru`Аспектные воины`,
    statement: en`They add 2 in a boarding action and 1 to any raid.`.ru`Добавляют 2 в абордаже и 1 к любому налёту.`,
  }),
  crewBonus: () => 2,
  raidBonus: 1,
};

export const tauCrew: SpecialRule = {
  rule: book.rule('tau-crew', 'SOURCED', {
    title: en`Tau crew`.ru`Команда тау`,
    statement: en`The ship's boarding value is halved, and it makes no teleport attacks.`
      .ru`Абордажная сила корабля делится пополам, и он не проводит телепорт-атак.`,
  }),
  boardingValue: (value) => halved(value),
  cannotTeleport: true,
};
