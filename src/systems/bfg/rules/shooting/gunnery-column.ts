import { clamp, flatMap } from '../../../../engine/collections.js';
import { distance, turnBetween } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { totalOf, type Cause, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { INNER_ZONES } from '../../model/board.js';
import { Distance } from '../../model/stats.js';
import { ASPECTS, cm, EDGES, type Aspect } from '../../model/vocabulary.js';
import { hasField } from '../damage/field-saves.js';
import { directionOf, HALF_ARC } from '../general/arcs.js';
import { blastMarkersRule, markersBetween, markersOn, obscurants, type MarkerCount } from '../general/blast-markers.js';
import { asteroidsAround } from '../general/line-of-fire.js';
import { touches } from '../ordnance/markers.js';
import { fieldRule } from '../special/fields.js';
import { COLUMNS } from './gunnery-table.js';
import type { Mark, Mounted } from './targets.js';

const rangeRule = book.rule('range-shifts', 'SOURCED', {
  title: en`Range shifts`.ru`Сдвиги за дистанцию`,
  statement: en`Gunnery shifts one column left within 15 cm, and one right beyond 30 cm.`
    .ru`Стрельба сдвигается на столбец влево в пределах 15 см и на столбец вправо дальше 30 см.`,
});

const shortRange = rangeRule.setting('short-range', Distance, {
  default: 15,
  description: en`Up to this many centimetres, gunnery shifts left.`
    .ru`До скольких сантиметров стрельба сдвигается влево.`,
});

const longRange = rangeRule.setting('long-range', Distance, {
  default: 30,
  description: en`Beyond this many centimetres, gunnery shifts right.`
    .ru`Дальше скольких сантиметров стрельба сдвигается вправо.`,
});

const sunwardRule = book.rule('firing-sunward', 'SOURCED', {
  title: en`Firing sunward`.ru`Стрельба против солнца`,
  statement: en`In the three innermost battlezones, range shifts double for a shot within 45° of the sunward direction.`
    .ru`В трёх внутренних зонах сдвиги за дистанцию удваиваются для выстрела в пределах 45° от направления на солнце.`,
});

const SITTING_TARGET = 5;
const CAPITAL_COLUMNS: Record<Aspect, number> = { CLOSING: 1, MOVING_AWAY: 2, ABEAM: 3 };

export const sunwardHeading = ({ sun }: Battle): number => EDGES[sun?.edge ?? 'TOP'];

export interface BaseColumn {
  readonly column: number;
  readonly reason: Phrase;
}

export function baseColumn({ ship, weapon }: Mounted, piece: Mark, aspect: Aspect): BaseColumn {
  if (piece instanceof Ordnance) return { column: COLUMNS.length - 1, reason: en`ordnance`.ru`орднанс` };
  if (piece.stats.type === 'DEFENCE') return { column: 0, reason: en`a defence`.ru`станция` };
  const { moved = Infinity } = piece.data;
  if (exceeds(SITTING_TARGET, moved))
    return { column: 0, reason: en`a ship that moved only ${cm(moved)}`.ru`корабль, прошедший лишь ${cm(moved)}` };
  const escort = piece.stats.type === 'ESCORT';
  const type = escort ? en`an escort`.ru`эскорт` : en`a capital ship`.ru`крупный корабль`;
  const unerring =
    aspect !== 'CLOSING' &&
    weapon.kind === 'BATTERIES' &&
    (weapon.traits.includes('ALWAYS_CLOSING') || ship.trait('alwaysClosing'));
  return {
    column: CAPITAL_COLUMNS[unerring ? 'CLOSING' : aspect] + (escort ? 1 : 0),
    reason: unerring
      ? en`${type}, which these weapons always count as closing`.ru`${type}, для этого оружия всегда идёт навстречу`
      : en`${type} ${ASPECTS[aspect]}`.ru`${type} ${ASPECTS[aspect]}`,
  };
}

export interface Shifts {
  readonly shifts: readonly NamedModifier[];
  readonly because: readonly Cause[];
}

function rangeShifts(battle: Battle, ship: Ship, piece: Mark): Shifts {
  const { ruling, sun } = battle;
  const range = distance(ship, piece);
  const [near, far] = [ruling.setting(shortRange), ruling.setting(longRange)];
  const shifts: NamedModifier[] = [];
  if (atMost(range, near) && !asteroidsAround(battle, ship)) {
    shifts.push({ rule: rangeRule, kind: 'SHIFT', value: -1, text: en`Within ${cm(near)}`.ru`в пределах ${cm(near)}` });
  }
  if (exceeds(range, far))
    shifts.push({ rule: rangeRule, kind: 'SHIFT', value: 1, text: en`Beyond ${cm(far)}`.ru`дальше ${cm(far)}` });
  const value = totalOf(shifts);
  if (value !== 0 && INNER_ZONES.some((zone) => zone === sun?.battlezone)) {
    const off = Math.abs(turnBetween(sunwardHeading(battle), directionOf(ship, piece)));
    // On the boundary the firer picks, and takes the sun only if it helps.
    if (value < 0 ? atMost(off, HALF_ARC) : exceeds(HALF_ARC, off))
      shifts.push({ rule: sunwardRule, kind: 'SHIFT', value });
  }
  const within = (limit: number): boolean => atMost(range, limit);
  return { shifts, because: [...ruling.ifChanged(shortRange, within), ...ruling.ifChanged(longRange, within)] };
}

const markersOnTarget = (battle: Battle, piece: Mark): MarkerCount =>
  piece instanceof Ordnance
    ? { count: obscurants(battle).filter((shape) => touches(battle, piece, shape)).length, because: [] }
    : markersOn(battle, piece);

export function shiftsAgainst(battle: Battle, { ship, weapon }: Mounted, piece: Mark): Shifts {
  const range = rangeShifts(battle, ship, piece);
  const shifts = [...range.shifts];
  const markers = [markersBetween(battle, ship, piece), markersOn(battle, ship), markersOnTarget(battle, piece)];
  if (markers.some(({ count }) => count > 0)) shifts.push({ rule: blastMarkersRule, kind: 'SHIFT', value: 1 });
  if (!(piece instanceof Ordnance) && hasField(piece) && !weapon.traits.includes('IGNORES_FIELDS')) {
    shifts.push({ rule: fieldRule, kind: 'SHIFT', value: 1, because: piece.statsChangedBy('specialRules') });
  }
  return { shifts, because: [...range.because, ...flatMap(markers, ({ because }) => because)] };
}

export const shifted = ({ column }: BaseColumn, { shifts }: Shifts): number =>
  clamp(column + totalOf(shifts), 0, COLUMNS.length - 1);
