import { relativeTo, type Pose } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { gap, rectangle, segment, type Shape } from '../../../../engine/geometry/shapes.js';
import { firstTouch, type Travel } from '../../../../engine/geometry/sweep.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';

const markersRule = book.rule('ordnance-markers', 'SOURCED', {
  title: en`Ordnance markers`.ru`Маркеры орднанса`,
  statement: en`A salvo is a front 2.5 cm wide. A wave is the most compact block of 2 cm squares, and touches whatever any of them touches.`
    .ru`Залп — это фронт шириной 2,5 см. Волна — самый компактный блок квадратов по 2 см; она касается всего, чего касается любой из них.`,
});

const salvoWidth = markersRule.setting('torpedo-marker-width', oneOf(['FIXED', 'BY_STRENGTH']), {
  default: 'FIXED',
  basis: 'UNVERIFIED',
  description: en`BY_STRENGTH widens a salvo above strength 3 in proportion, as the 2007 FAQ is believed to.`
    .ru`BY_STRENGTH пропорционально расширяет залп сильнее 3, как, предположительно, в FAQ 2007.`,
});

const SALVO_WIDTH = 2.5;
const STRENGTH_OF_PLAIN_MARKER = 3;
const CRAFT_SIZE = 2;

const widthOf = (salvo: Ordnance, rule: 'FIXED' | 'BY_STRENGTH'): number =>
  SALVO_WIDTH * (rule === 'FIXED' ? 1 : Math.max(1, salvo.strength / STRENGTH_OF_PLAIN_MARKER));

export const halfWidthOf = ({ ruling }: Battle, salvo: Ordnance): number =>
  widthOf(salvo, ruling.setting(salvoWidth)) / 2;

export const widenedBy = ({ ruling }: Battle, piece: Ordnance): Cause[] =>
  ruling.ifChanged(salvoWidth, (rule) => widthOf(piece, rule));

const filesOf = (count: number): number => Math.ceil(Math.sqrt(count));

/** From the middle of a wave to its front. */
export const halfDepthOf = ({ craft }: Ordnance): number =>
  (Math.ceil(craft.length / filesOf(craft.length)) * CRAFT_SIZE) / 2;

/** Full ranks, and behind them whatever is left over. */
function blockOf(pose: Pose, count: number): Shape[] {
  const files = filesOf(count);
  const [ranks, rest] = [Math.floor(count / files), count % files];
  const part = (forward: number, across: number, deep: number): Shape =>
    rectangle(
      { ...relativeTo(pose, 0, forward * CRAFT_SIZE), heading: pose.heading },
      across * CRAFT_SIZE,
      deep * CRAFT_SIZE,
    );
  return rest === 0 ? [part(0, files, ranks)] : [part(0.5, files, ranks), part(-ranks / 2, rest, 1)];
}

export function shapesOf(battle: Battle, piece: Ordnance, pose: Pose = piece): Shape[] {
  if (!piece.isSalvo) return blockOf(pose, piece.craft.length);
  const half = halfWidthOf(battle, piece);
  return [segment(relativeTo(pose, -half, 0), relativeTo(pose, half, 0))];
}

export const touches = (battle: Battle, piece: Ordnance, shape: Shape, tolerance = battle.tolerance): boolean =>
  shapesOf(battle, piece).some((own) => atMost(gap(own, shape), tolerance));

/** How far some shapes travel before they touch any of the others; Infinity if they do not. */
export function travelUntil(battle: Battle, moving: readonly Shape[], travel: Travel, still: readonly Shape[]): number {
  let first = Infinity;
  for (const own of moving)
    for (const other of still) first = Math.min(first, firstTouch(own, travel, other, battle.tolerance));
  return first;
}

export const outlineOf = (battle: Battle, piece: Ship | Ordnance): Shape[] =>
  piece instanceof Ship ? [piece.base] : shapesOf(battle, piece);
