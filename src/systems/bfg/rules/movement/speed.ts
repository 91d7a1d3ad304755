import { totalOf, type Cause, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { criticalsRule } from '../damage/critical-tables.js';
import { crippledRule } from '../damage/hull.js';
import { arcsTowards } from '../general/arcs.js';
import { movementOrder } from '../orders/special-orders.js';
import { sunwardHeading } from '../shooting/gunnery-column.js';

export const speedRule = book.rule('speed', 'SOURCED', {
  title: en`Speed`.ru`Скорость`,
  statement: en`Ships move one at a time, straight ahead, up to their speed: 5 cm less if crippled, and 5 less for any blast markers met or left. One that meets a marker in its last 5 cm stops there.`
    .ru`Корабли ходят по одному, прямо вперёд, не дальше своей скорости: на 5 см меньше, если искалечены, и на 5 меньше за любые задетые или покинутые бласт-маркеры. Встретив маркер на последних 5 см, корабль останавливается.`,
});

export const minimumRule = book.rule('minimum-move', 'SOURCED', {
  title: en`Minimum move`.ru`Минимальный ход`,
  statement: en`A ship moves at least half its speed, or as far as it can if that is less. Blast markers do not lower the minimum.`
    .ru`Корабль проходит не меньше половины скорости или сколько может, если это меньше. Бласт-маркеры минимум не снижают.`,
});

const minimumFrom = minimumRule.setting('minimum-move', oneOf(['HALF_PROFILE_SPEED', 'HALF_DAMAGED_SPEED']), {
  default: 'HALF_PROFILE_SPEED',
  basis: 'OUR_READING',
  description: en`Whether crippling and damaged engines lower the minimum move.`
    .ru`Снижают ли минимальный ход искалеченность и повреждения двигателей.`,
});

const retrosRule = book.rule('retro-speed', 'OUR_READING', {
  title: en`Speed under retros`.ru`Скорость при торможении`,
  statement: en`Burn Retros halves what speed is left after damage and blast markers.`
    .ru`Торможение делит пополам скорость, оставшуюся после повреждений и бласт-маркеров.`,
});

export const SLOWING = 5;

export interface Speed {
  readonly profile: number;
  readonly modifiers: readonly NamedModifier[];
  readonly because: readonly Cause[];
  /** The farthest that it can go through clear space, and through blast markers. */
  readonly clear: number;
  readonly slowed: number;
}

function profileSpeed(battle: Battle, { stats }: Ship, heading: number): number {
  const { sailSpeeds: sails, speed } = stats;
  if (!sails) return speed;
  const byArc = { FRONT: sails.front, REAR: sails.rear, LEFT: sails.side, RIGHT: sails.side };
  return Math.max(...arcsTowards(heading, sunwardHeading(battle)).map((arc) => byArc[arc]));
}

/** `heading` is the one that it sails on, and `boost` what All Ahead Full adds. */
export function speedOf(battle: Battle, ship: Ship, heading: number, boost?: NamedModifier): Speed {
  const profile = profileSpeed(battle, ship, heading);
  const modifiers: NamedModifier[] = [
    ...(ship.crippled ? [{ rule: crippledRule, value: -SLOWING }] : []),
    ...ship.impairments.flatMap(({ speed, name }) =>
      speed ? [{ rule: criticalsRule, value: speed, text: name }] : [],
    ),
    ...(boost ? [boost] : []),
  ];
  const full = Math.max(0, profile + totalOf(modifiers));
  const share = movementOrder(ship) === 'BURN_RETROS' ? 0.5 : 1;
  if (share < 1) modifiers.push({ rule: retrosRule, value: -full / 2 });
  return {
    profile,
    modifiers,
    because: ship.statsChangedBy('speed', 'sailSpeeds'),
    clear: full * share,
    slowed: Math.max(0, full - SLOWING) * share,
  };
}

/** Given how far along its course the first blast marker lies. */
export const farthest = ({ clear, slowed }: Speed, obscuredAt: number): number =>
  Math.min(clear, Math.max(slowed, obscuredAt));

export const isAgile = (ship: Ship): boolean =>
  ship.stats.type === 'CRUISER' && ship.trait('agileCruiser') !== undefined;

/** For a ship that is not on All Ahead Full. */
export function minimumOf(
  { ruling }: Battle,
  ship: Ship,
  speed: Speed,
  most: number,
): { value: number; because: Cause[] } {
  if (movementOrder(ship) === 'BURN_RETROS' || ship.trait('sails') !== undefined || isAgile(ship))
    return { value: 0, because: [] };
  const minimum = (from: string): number =>
    Math.min(most, (from === 'HALF_PROFILE_SPEED' ? speed.profile : speed.clear) / 2);
  return {
    value: minimum(ruling.setting(minimumFrom)),
    because: [...speed.because, ...ruling.ifChanged(minimumFrom, minimum)],
  };
}
