import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import { inBrackets } from '../../../../engine/ruling/notes.js';
import { counted, hits } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { CRITICALS } from '../../model/criticals.js';
import { blastMarkers, halved } from '../../model/vocabulary.js';
import { blastMarkersRule, markersOn } from '../general/blast-markers.js';
import { placeAgainst } from '../general/marker-placement.js';
import { criticalsRule } from './critical-tables.js';
import { crippledRule } from './hull.js';

export const shieldsRule = book.rule('shields', 'SOURCED', {
  title: en`Shields`.ru`Щиты`,
  statement: en`Each shield stops one hit and leaves a blast marker, and each marker in contact takes one shield down. They stop direct fire, explosions and asteroids, but not ordnance or rams.`
    .ru`Каждый щит останавливает одно попадание и оставляет бласт-маркер, а каждый маркер в контакте снимает один щит. Щиты держат прямой огонь, взрывы и астероиды, но не орднанс и не таран.`,
});

interface Shields {
  readonly up: number;
  readonly modifiers: readonly NamedModifier[];
  readonly because: readonly Cause[];
}

/** A ship whose shields are only overloaded still has some. */
export const hasNoShields = (ship: Ship): boolean => ship.stats.shields === 0 || ship.has('SHIELDS_COLLAPSE');

export function shieldsOf(battle: Battle, ship: Ship): Shields {
  const modifiers: NamedModifier[] = [];
  let up = ship.fighting ? ship.stats.shields : 0;
  const reduce = (to: number, rule: NamedModifier['rule'], text?: Phrase): void => {
    if (to < up) modifiers.push({ rule, value: to - up, text });
    up = to;
  };
  if (ship.has('SHIELDS_COLLAPSE')) reduce(0, criticalsRule, CRITICALS.SHIELDS_COLLAPSE.name);
  if (ship.crippled) reduce(halved(up), crippledRule);
  if (ship.has('REACTORS_DAMAGED')) reduce(halved(up), criticalsRule, CRITICALS.REACTORS_DAMAGED.name);
  const markers = up > 0 ? markersOn(battle, ship) : { count: 0, because: [] };
  reduce(Math.max(0, up - markers.count), blastMarkersRule);
  return { up, modifiers, because: [...markers.because, ...ship.statsChangedBy('shields')] };
}

/** Returns how many hits the shields stop. With no `direction` to come from, they leave no markers. */
export function absorb(
  battle: Battle,
  ship: Ship,
  count: number,
  direction: number | undefined,
  more: readonly Cause[] = [],
): number {
  if (count === 0 || !ship.fighting) return 0;
  const { up, modifiers, because } = shieldsOf(battle, ship);
  if (ship.stats.shields === 0 && because.length === 0) return 0;
  const stopped = Math.min(up, count);
  const marks = stopped > 0 && direction !== undefined;
  if (marks) placeAgainst(battle, ship, direction, stopped);
  const placed = marks ? en`, leaving ${blastMarkers(stopped)}`.ru`, оставляя ${blastMarkers(stopped)}` : '';
  const { shields } = ship.stats;
  battle.ruling.say(shieldsRule, {
    by: ship,
    measurement: { of: 'shields', value: up, scale: 'COUNT' },
    modifiers,
    because: [...because, ...more],
    text: en`${ship} has ${up} of ${counted(shields, 'shield')} up${inBrackets(modifiers)}. They stop ${stopped} of ${hits(count)}${placed}.`
      .ru`У ${ship} поднято щитов: ${up} из ${shields}${inBrackets(modifiers)}. Они останавливают попаданий: ${stopped} из ${count}${placed}.`,
  });
  return stopped;
}
