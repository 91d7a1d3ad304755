/** What the odds of every action give. */
import { harm } from '../../../engine/measures.js';
import { en } from '../../../engine/text/phrase.js';
import type { Battle } from '../battle/battle.js';
import type { Effect } from '../battle/effects.js';

function tookFlight({ unit, fleeing }: Effect, battle: Battle): boolean {
  const { before } = battle.piece(unit, '');
  return fleeing && !before.fleeing && !before.broken;
}

export const HARMS = [
  harm('damage', en`Health Points lost`.ru`Потеряно очков здоровья`, ({ damage }: Effect) => damage),
  harm('casualties', en`Models removed`.ru`Убрано моделей`, ({ casualties }: Effect) => casualties),
  harm('fleeing', en`Breaks or takes flight`.ru`Разгромлен или обращается в бегство`, tookFlight),
  harm('destroyed', en`Destroyed`.ru`Уничтожен`, ({ state }: Effect) => state === 'DESTROYED'),
];
