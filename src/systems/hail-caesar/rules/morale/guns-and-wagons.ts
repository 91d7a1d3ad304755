import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { destroy } from './losing-units.js';

const trainRule = book.rule('guns-and-wagons', 'UNVERIFIED', {
  title: en`Artillery and wagons`.ru`Артиллерия и повозки`,
  statement: en`They break on any result that would move them.`
    .ru`Любой результат, который их сдвинул бы, означает разгром.`,
});

const trainBreaks = trainRule.setting('guns-and-wagons-break', flag(), {
  default: true,
  description: en`Off, they retreat and give ground like infantry.`
    .ru`Если выключено, они отступают и сдают позицию как пехота.`,
});

export const breaksIfMoved = (ruling: Ruling, unit: Unit): boolean => unit.isTrain && ruling.setting(trainBreaks);

/** Returns true if it is artillery or wagons, and has broken rather than move. */
export function abandonTrain(battle: Battle, unit: Unit): boolean {
  if (!unit.isTrain) return false;
  if (!breaksIfMoved(battle.ruling, unit)) {
    const text = en`${unit} falls back as infantry would.`.ru`${unit} отходит, как пехота.`;
    battle.ruling.say(trainRule, { by: unit, because: [trainBreaks], text });
    return false;
  }
  const text = en`${unit} breaks, since artillery and wagons cannot fall back.`
    .ru`${unit} разбит: артиллерия и повозки не могут отходить.`;
  destroy(battle, unit, trainRule, { text });
  return true;
}
