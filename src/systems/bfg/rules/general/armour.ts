import { keysOf } from '../../../../engine/collections.js';
import type { Point } from '../../../../engine/geometry/points.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { ARCS, type Arc } from '../../model/vocabulary.js';
import { arcsHolding, arcsRule } from './arcs.js';

const boundaryArmour = arcsRule.setting('boundary-armour', oneOf(['LOWER', 'HIGHER']), {
  default: 'LOWER',
  basis: 'OUR_READING',
  description: en`Which armour a torpedo, a ram or a pulse meets when it strikes exactly between two arcs.`
    .ru`Какую броню встречает торпеда, таран или импульс, попав точно на границу секторов.`,
});

export interface Armour {
  readonly value: number;
  readonly because: readonly Cause[];
}

export function armourIn(ship: Ship, arc: Arc): Armour {
  const exposed = ship.braced && ship.trait('whenBraced');
  if (exposed) return { value: exposed.value.armour, because: [] };
  const own = arc === 'FRONT' ? 'frontArmour' : arc === 'REAR' ? 'rearArmour' : 'armour';
  const value = ship.stats[own];
  return {
    value,
    because: value === ship.stats.armour ? ship.statsChangedBy(own, 'armour') : ship.statsChangedBy(own),
  };
}

const weakestFirst = (ship: Ship, arcs: readonly Arc[]): [Armour, ...Armour[]] =>
  arcs.map((arc) => armourIn(ship, arc)).sort((a, b) => a.value - b.value) as [Armour, ...Armour[]];

export const lowestArmour = (ship: Ship): Armour => weakestFirst(ship, keysOf(ARCS))[0];

/** For an attack in which no firer picks the side of a boundary. */
export function armourTowards({ ruling }: Battle, ship: Ship, point: Point): Armour {
  const [lower, ...others] = weakestFirst(ship, arcsHolding(ship, point));
  const higher = others.at(-1) ?? lower;
  if (higher.value === lower.value || ruling.setting(boundaryArmour) === 'LOWER') return lower;
  return { value: higher.value, because: [...higher.because, boundaryArmour] };
}
