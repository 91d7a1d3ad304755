import { en } from '../../../../engine/text/phrase.js';
import { noun } from '../../../../engine/text/nouns.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { shipFacts } from '../general/facts.js';
import { criticalsRule } from './critical-tables.js';
import { loseHits } from './hull.js';

const superstructureTest = criticalsRule.pool('superstructure-test', {
  description: en`A damaged superstructure holds on 2+: in a sharp turn for a ship with sails, at each attempt at an order for any other.`
    .ru`Повреждённая надстройка выдерживает на 2+: у парусного корабля — при крутом повороте, у прочих — при каждой попытке приказа.`,
  madeFor: MADE_FOR.ship,
  success: noun(['pass', 'passes'], ['успех', 'успеха', 'успехов']),
  facts: shipFacts,
});

export function strainSuperstructure(battle: Battle, ship: Ship): void {
  if (!ship.has('SUPERSTRUCTURE_DAMAGED')) return;
  const { successes } = battle.ruling.pool(superstructureTest, {
    by: ship,
    subject: { ship },
    dice: 1,
    need: 2,
    text: en`${ship} strains its damaged superstructure`.ru`${ship} нагружает повреждённую надстройку`,
  });
  if (successes === 0) loseHits(battle, ship, 1, criticalsRule);
}
