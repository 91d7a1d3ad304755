import type { Cause } from '../../../../engine/ruling/notes.js';
import { saves } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { shipFacts } from '../general/facts.js';
import { braceRule } from '../orders/brace.js';

const braceSave = braceRule.pool('brace-save', {
  description: en`A braced ship's 4+ against each point of damage.`
    .ru`Спасбросок 4+ приготовившегося корабля от каждого очка урона.`,
  madeFor: MADE_FOR.victim,
  success: saves,
  facts: shipFacts,
});

const hullSave = book
  .rule('reactive-hull', 'SOURCED', {
    title: en`Reactive hull`.ru`Реактивный корпус`,
    statement: en`A ship with a hull save takes it wherever a braced ship would save, except against raids.`
      .ru`Корабль со спасброском корпуса делает его там же, где спасался бы приготовившийся корабль, кроме налётов.`,
  })
  .pool('hull-save', {
    description: en`A reactive hull's save against each point of damage.`
      .ru`Спасбросок реактивного корпуса от каждого очка урона.`,
    madeFor: MADE_FOR.victim,
    success: saves,
    facts: shipFacts,
  });

const BRACED_SAVE = 4;

/** Returns how many points a ship fails to save by being braced. */
export function pastBrace({ ruling }: Battle, ship: Ship, count: number, because: readonly Cause[] = []): number {
  if (count === 0 || !ship.braced || !ship.fighting) return count;
  const better = ship.trait('whenBraced');
  const { successes } = ruling.pool(braceSave, {
    by: ship,
    subject: { ship },
    dice: count,
    limit: count,
    need: BRACED_SAVE,
    modifiers: better && [{ rule: better.rule, value: BRACED_SAVE - better.value.save }],
    because,
    text: en`${ship} is braced, and saves`.ru`${ship} готов к удару и делает спасброски`,
  });
  return count - successes;
}

/** Returns how many points a ship fails to save, by being braced or else by its hull. */
export function pastSaves(battle: Battle, ship: Ship, count: number, because: readonly Cause[] = []): number {
  const need = ship.stats.hullSave;
  if (ship.braced || need === undefined || count === 0 || !ship.fighting)
    return pastBrace(battle, ship, count, because);
  const { successes } = battle.ruling.pool(hullSave, {
    by: ship,
    subject: { ship },
    dice: count,
    limit: count,
    need,
    because: [...because, ...ship.statsChangedBy('hullSave')],
    text: en`${ship} saves with its hull`.ru`${ship} делает спасброски корпуса`,
  });
  return count - successes;
}
