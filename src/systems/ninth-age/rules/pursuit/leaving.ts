import { clamp, keysOf, present } from '../../../../engine/collections.js';
import { edgeOf, seenFrom } from '../../../../engine/geometry/blocks.js';
import { relativeTo, tidyPoint, turnBetween, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, ranked, tidy } from '../../../../engine/geometry/precision.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import type { Exit } from '../../model/unit.js';
import { TABLE_EDGES, type TableEdge } from '../../model/vocabulary.js';
import { standDown } from '../damage/casualties.js';

export const leavingRule = book.rule('pursuing-off-the-table', 'SOURCED', {
  title: en`Pursuing off the table`.ru`Преследование за пределы стола`,
  statement: en`A pursuer that touches the table edge leaves play, and none of its rules has any effect while it is away. It returns in its next Movement Phase, in the same formation, with its rear centred where it touched or as near as it may be.`
    .ru`Преследующий, коснувшийся края стола, покидает его, и пока его нет, его правила не действуют. Он возвращается в свою следующую фазу движения в том же строю, центром тыла в точку касания или как можно ближе к ней.`,
});

/** A table edge as a pose at its left end, looking inwards, with its length. */
export function edgeFrame({ table: { width, depth } }: Battle, edge: TableEdge): Pose & { readonly length: number } {
  const x = edge === 'TOP' || edge === 'RIGHT' ? width : 0;
  const y = edge === 'TOP' || edge === 'LEFT' ? depth : 0;
  return { x, y, heading: TABLE_EDGES[edge], length: edge === 'TOP' || edge === 'BOTTOM' ? width : depth };
}

export const inFrom = (battle: Battle, edge: TableEdge, point: Point): number =>
  seenFrom(edgeFrame(battle, edge), point).forward;

/** In degrees. A rounded heading must not move the exit from the middle of the front to its corner. */
const SQUARE_WITHIN = 0.1;

/** Where a front edge that touches or crosses the table edge does so. */
export function exitAt(battle: Battle, unit: Unit, pose: Pose): Exit {
  const corners = edgeOf(unit.at(pose), 'FRONT');
  const facedFirst = ranked(keysOf(TABLE_EDGES), (edge) => -Math.abs(turnBetween(pose.heading, TABLE_EDGES[edge])));
  const edge = present(
    ranked(facedFirst, (one) => Math.min(...corners.map((corner) => inFrom(battle, one, corner))))[0],
  );
  const frame = edgeFrame(battle, edge);
  const [a, b] = [seenFrom(frame, corners[0]), seenFrom(frame, corners[1])];
  const square = atMost(Math.abs(turnBetween(pose.heading, frame.heading + 180)), SQUARE_WITHIN);
  const share =
    square || atMost(Math.abs(a.forward - b.forward), 0) ? 0.5 : clamp(a.forward / (a.forward - b.forward), 0, 1);
  const { x, y } = tidyPoint(relativeTo(frame, clamp(a.right + (b.right - a.right) * share, 0, frame.length), 0));
  return square ? { edge, x, y, width: tidy(unit.width) } : { edge, x, y };
}

export function leaveTable(battle: Battle, unit: Unit, exit: Exit): void {
  standDown(unit);
  unit.enter('OFF_TABLE');
  unit.change({ exit });
  battle.ruling.say(leavingRule, {
    by: unit,
    at: exit,
    marks: () => show.contact(exit, en`leaves the table`.ru`уходит со стола`),
    text: en`${unit} leaves the table at (${exit.x}, ${exit.y}). Its rules are suspended until it returns in its next Movement Phase.`
      .ru`${unit} уходит со стола в точке (${exit.x}; ${exit.y}). Его правила не действуют до возвращения в следующую фазу движения.`,
  });
}
