import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { counted } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { damagePoints, type ShipState } from '../../model/vocabulary.js';

export const damageRule = book.rule('hull-damage', 'SOURCED', {
  title: en`Hull damage`.ru`Урон корпусу`,
  statement: en`Each hit that gets through costs the ship one of its hits, for good. An escort with none left is replaced by a blast marker.`
    .ru`Каждое прошедшее попадание навсегда отнимает очко прочности. Эскорт, потерявший все, заменяется бласт-маркером.`,
});

export const crippledRule = book.rule('crippled', 'SOURCED', {
  title: en`Crippled`.ru`Искалечен`,
  statement: en`A ship that has lost half its hits has its shields, turrets, weapons and ordnance halved, is 5 cm slower, and can use neither a nova cannon nor teleporters.`
    .ru`У корабля, потерявшего половину прочности, вдвое слабее щиты, турели, оружие и орднанс, скорость ниже на 5 см, и он не может применять нова-пушку и телепорт.`,
});

/** Takes a ship out of the fight, and ends whatever depended on its being in it. */
export function putOutOfAction(battle: Battle, ship: Ship, state: Exclude<ShipState, 'IN_PLAY'>): void {
  // Those that it was fighting are free, but have spent this turn on it, unless they have a boarding of their own.
  const defender = battle.findShip(ship.data.boarding?.rounds ? ship.data.boarding.target : undefined);
  const boarders = battle.ships.filter(({ data }) => data.boarding?.target === ship.id);
  if (defender && !defender.data.boarding) defender.mark('BOARD');
  for (const boarder of boarders) {
    boarder.mark('BOARD');
    boarder.change({ boarding: undefined });
  }
  ship.change({
    state,
    order: undefined,
    replacedOrder: undefined,
    extraMove: undefined,
    warpExit: undefined,
    boarding: undefined,
    terrified: undefined,
  });
  for (const fighter of battle.ordnance.filter(({ data }) => data.patrolling === ship.id)) {
    fighter.change({ patrolling: undefined });
    // Only a ship's destruction gives its patrol a second move.
    if (state !== 'OFF_TABLE' && state !== 'LOST_IN_WARP') fighter.forget('CARRIED', 'OUTRUN');
  }
}

export function destroyEscort(battle: Battle, ship: Ship, rule: RuleEntry = damageRule): void {
  ship.change({ damage: ship.stats.hits });
  putOutOfAction(battle, ship, 'DESTROYED');
  battle.addBlastMarker(ship);
  battle.ruling.say(rule, {
    by: ship,
    text: en`${ship} is destroyed, and a blast marker takes its place.`
      .ru`${ship} уничтожен, на его место кладётся бласт-маркер.`,
  });
}

/** Damage that nothing can stop any more. A capital ship left with no hits joins `battle.wrecks`. */
export function loseHits(
  battle: Battle,
  ship: Ship,
  points: number,
  rule: RuleEntry = damageRule,
  because: readonly Cause[] = [],
): void {
  if (points === 0 || !ship.fighting) return;
  const { ruling } = battle;
  const { hits } = ship.stats;
  const wasCrippled = ship.crippled;
  ship.change({ damage: Math.min(hits, ship.damage + points) });
  const left = ship.hitsLeft;
  ruling.say(rule, {
    by: ship,
    because: [...because, ...ship.statsChangedBy('hits')],
    text: en`${ship} takes ${damagePoints(points)}, and has ${left} of its ${counted(hits, 'hit')} left.`
      .ru`${ship} получает ${damagePoints(points)}; прочность: ${left} из ${hits}.`,
  });
  if (left > 0) {
    if (ship.crippled && !wasCrippled)
      ruling.say(crippledRule, { by: ship, text: en`${ship} is crippled.`.ru`${ship} искалечен.` });
  } else if (ship.isSmall) destroyEscort(battle, ship);
  else battle.wrecks.set(ship, 1);
}
