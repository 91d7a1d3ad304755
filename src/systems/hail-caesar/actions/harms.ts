/** What the odds of every action give. */
import { harm } from '../../../engine/measures.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import type { Effect } from '../battle/effects.js';
import { casualtiesTaken } from '../rules/general/casualties.js';

function becameShaken({ unit: id, shaken }: Effect, battle: Battle): boolean {
  const { before, stats } = battle.unit(id, '');
  return shaken && (before.casualties ?? 0) < stats.stamina;
}

const becameDisordered = ({ unit, disordered }: Effect, battle: Battle): boolean =>
  disordered && !battle.unit(unit, '').before.disordered;

export const HARMS = [
  // The rules tally these, because an effect gives what is left after the excess is dropped.
  casualtiesTaken,
  harm('shaken', en`Becomes shaken`.ru`Становится потрясённым`, becameShaken),
  harm('disordered', en`Becomes disordered`.ru`Приходит в беспорядок`, becameDisordered),
  harm('destroyed', en`Destroyed`.ru`Уничтожен`, ({ state }: Effect) => state === 'DESTROYED'),
];
