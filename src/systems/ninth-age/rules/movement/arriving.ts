import { clamp, keysOf, present, unique } from '../../../../engine/collections.js';
import { isOnTable, seenFrom } from '../../../../engine/geometry/blocks.js';
import { distance, relativeTo, tidyPoint, type Point, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, least, ranked } from '../../../../engine/geometry/precision.js';
import { poseAt, slide } from '../../../../engine/geometry/routes.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { noun } from '../../../../engine/text/nouns.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import type { Exit } from '../../model/unit.js';
import { TABLE_EDGES, type TableEdge } from '../../model/vocabulary.js';
import { MADE_FOR, unitFacts, type AboutUnit } from '../general/facts.js';
import { barredAlong, nearestFree, unitSpacing } from '../general/spacing.js';
import { edgeFrame, inFrom, leavingRule } from '../pursuit/leaving.js';
import { MOBILITY } from '../special/mobility.js';

export const arrivalRule = book.rule('arriving', 'OUR_READING', {
  title: en`Arriving`.ru`Выход на стол`,
  statement: en`A unit arrives with its rear on the table edge. It may then move, though not march, keeping wholly within its March Rate of that edge. If a returning pursuer's spot is taken, it takes the nearest legal one on that edge, then on another, or else waits a turn.`
    .ru`Отряд выходит тылом к краю стола. Затем он может двигаться, но не маршем, целиком оставаясь в пределах скорости марша от этого края. Если место вернувшегося преследователя занято, он встаёт на ближайшее легальное на том же краю, затем на другом, а иначе ждёт ещё ход.`,
});

const ambushRule = MOBILITY.AMBUSH.rule;

const ambushNeed = ambushRule.setting('ambush-arrives-on', integer(1, 6), {
  default: 3,
  description: en`The score on which an ambusher arrives.`.ru`Число, на котором выходит засада.`,
});

const firstAmbushTurn = ambushRule.setting('ambush-from-turn', integer(1, 100), {
  default: 2,
  description: en`The first turn in which ambushers roll.`.ru`Первый ход, в который бросают за засаду.`,
});

const lateAmbushTurn = ambushRule.setting('ambush-loses-scoring-from-turn', integer(1, 100), {
  default: 4,
  description: en`Arriving in this turn or later costs an ambusher its Scoring.`
    .ru`Выход из засады в этот ход или позже лишает захвата целей.`,
});

const ambushRoll = ambushRule.pool<AboutUnit>('ambush', {
  description: en`One die for each unit in ambush.`.ru`По кубику на отряд в засаде.`,
  madeFor: MADE_FOR.unit,
  success: noun(['arrival', 'arrivals'], ['выход', 'выхода', 'выходов']),
  facts: unitFacts,
});

const returnSide = arrivalRule.decision('return-side', {
  description: en`Which of two equally near spots a unit takes, looking in from the table edge.`
    .ru`Какое из двух одинаково близких мест занимает отряд, если смотреть от края стола.`,
  madeFor: MADE_FOR.unit,
  options: ['LEFT', 'RIGHT'],
  byDefault: en`The one nearer the middle of the table, and then the right.`
    .ru`То, что ближе к середине стола, а при равенстве правое.`,
});

export const mustArrive = (unit: Unit): boolean =>
  !unit.did('ARRIVE') && (unit.state === 'OFF_TABLE' || (unit.state === 'IN_AMBUSH' && unit.did('AMBUSH_PASSED')));

const isAmbushTime = ({ turn, ruling }: Battle, first = ruling.setting(firstAmbushTurn)): boolean =>
  !turn || (turn.number ?? 1) >= first;

export const mustRollAmbush = (battle: Battle, unit: Unit): boolean =>
  unit.state === 'IN_AMBUSH' && isAmbushTime(battle) && !unit.did('AMBUSH_FAILED') && !unit.did('AMBUSH_PASSED');

/** Rolls for an ambusher, unless it has rolled this turn. True if it is to arrive. */
export function rollAmbush(battle: Battle, unit: Unit): boolean {
  const { ruling } = battle;
  if (mustRollAmbush(battle, unit)) {
    const { successes } = ruling.pool(ambushRoll, {
      by: unit,
      subject: { unit },
      dice: 1,
      limit: 1,
      need: ruling.setting(ambushNeed),
      because: [ambushNeed, ...ruling.ifChanged(firstAmbushTurn, (first) => isAmbushTime(battle, first))],
      text: en`${unit} rolls to arrive`.ru`${unit} бросает на выход из засады`,
    });
    unit.mark(successes > 0 ? 'AMBUSH_PASSED' : 'AMBUSH_FAILED');
  }
  return unit.did('AMBUSH_PASSED');
}

interface Spot {
  readonly edge: TableEdge;
  /** The middle of the unit's rear. */
  readonly rear: Point;
  readonly pose: Pose;
}

/** The nearest legal spot on an edge to each side of a point. */
function spotsOn(battle: Battle, unit: Unit, edge: TableEdge, wanted: Point): Spot[] {
  const frame = edgeFrame(battle, edge);
  const start = poseAt(relativeTo(frame, unit.width / 2, unit.depth / 2), frame.heading);
  if (!isOnTable(unit.shapeAt(start), battle.table)) return [];
  const line = slide(start, frame.length - unit.width, frame.heading + 90);
  const barred = barredAlong(battle, unit, line, battle.ruling.setting(unitSpacing));
  const along = clamp(seenFrom(start, wanted).right, 0, line.length);
  return unique([nearestFree(barred, along, -1).at, nearestFree(barred, along, 1).at])
    .filter((at) => at >= 0 && atMost(at, line.length))
    .map((at) => ({
      edge,
      rear: tidyPoint(relativeTo(frame, at + unit.width / 2, 0)),
      pose: slide(start, at, line.heading).to,
    }));
}

const coordinates = ({ x, y }: Point): Phrase => en`(${x}, ${y})`.ru`(${x}; ${y})`;

/** How far a point is from any at which a pursuer touched the table edge. */
const offExit = (exit: Exit | undefined, point: Point): number =>
  exit ? Math.max(0, distance(exit, point) - (exit.width ?? 0) / 2) : 0;

function nearestSpot(battle: Battle, unit: Unit, edge: TableEdge, wanted: Point): Spot | undefined {
  const nearest = (spots: Spot[]): Spot[] =>
    least(
      least(spots, ({ rear }) => offExit(unit.data.exit, rear)),
      ({ rear }) => distance(rear, wanted),
    );
  const [left, right] = nearest(spotsOn(battle, unit, edge, wanted));
  if (!left) return nearest(keysOf(TABLE_EDGES).flatMap((other) => spotsOn(battle, unit, other, wanted)))[0];
  if (!right) return left;
  const spots = { LEFT: left, RIGHT: right };
  const middle = { x: battle.table.width / 2, y: battle.table.depth / 2 };
  const side = battle.ruling.decide(returnSide, {
    by: unit,
    text: en`Two spots are equally near. Where does ${unit} arrive?`
      .ru`Два места одинаково близки. Где выходит ${unit}?`,
    options: keysOf(spots).map((id) => ({ id, text: coordinates(spots[id].rear) })),
    default: present(ranked(['RIGHT', 'LEFT'] as const, (id) => distance(spots[id].rear, middle))[0]),
  });
  return spots[side];
}

const edgeNearest = (battle: Battle, point: Point): TableEdge =>
  present(ranked(keysOf(TABLE_EDGES), (edge) => Math.abs(inFrom(battle, edge, point)))[0]);

/** Objects to what is illegal in an arrival with the middle of the unit's rear at this point. */
export function checkArrival(battle: Battle, unit: Unit, at: Point | undefined): void {
  const { ruling, tolerance } = battle;
  const refuse = (code: string, text: Phrase): never =>
    ruling.forbid(arrivalRule, code, {
      by: unit,
      text,
      marks: () => [
        at && show.contact(at),
        unit.data.exit && show.contact(unit.data.exit, en`left here`.ru`ушёл здесь`),
      ],
    });
  const waiting = unit.state === 'IN_AMBUSH' && isAmbushTime(battle) && !unit.did('AMBUSH_FAILED');
  if (unit.did('ARRIVE') || (unit.state !== 'OFF_TABLE' && !waiting)) {
    refuse('CANNOT_ARRIVE', en`${unit} is not due to arrive.`.ru`${unit} сейчас не выходит на стол.`);
  }
  if (!at) return;
  const { exit } = unit.data;
  const edge = exit?.edge ?? edgeNearest(battle, at);
  if (exceeds(Math.abs(inFrom(battle, edge, at)), tolerance) || exceeds(offExit(exit, at), tolerance)) {
    refuse(
      'BAD_PLACE',
      exit
        ? en`${unit} did not touch the table edge there.`.ru`${unit} не касался края стола в этой точке.`
        : en`That point is not on a table edge.`.ru`Эта точка не на краю стола.`,
    );
  }
  if (!exit && !spotsOn(battle, unit, edge, at).some(({ rear }) => atMost(distance(rear, at), 2 * tolerance))) {
    refuse('BAD_PLACE', en`There is no legal place for ${unit} there.`.ru`Там нет легального места для ${unit}.`);
  }
}

/** Brings a unit on at a point, at its exit, or else by the edge nearest to where the board has it. */
export function arrive(battle: Battle, unit: Unit, at?: Point): boolean {
  const { ruling, turn } = battle;
  const { exit } = unit.data;
  const ambushing = unit.state === 'IN_AMBUSH';
  if (ambushing && !rollAmbush(battle, unit)) return false;
  const wanted = at ?? exit ?? unit;
  const spot = nearestSpot(battle, unit, exit?.edge ?? edgeNearest(battle, wanted), wanted);
  unit.mark('ARRIVE');
  if (!spot) {
    ruling.say(arrivalRule, {
      by: unit,
      text: en`No edge has room for ${unit}, which waits.`.ru`Ни у одного края нет места для ${unit}, и он ждёт.`,
    });
    return false;
  }
  const { rear, pose, edge } = spot;
  const shift = exit ? distance(rear, wanted) : 0;
  unit.enter('IN_PLAY');
  unit.clear('exit');
  unit.moveTo(pose, pose.heading);
  unit.remember({ arrivedFrom: edge });
  const origin = at ? en`the point chosen`.ru`выбранной точки` : en`where it left`.ru`точки выхода`;
  const aside = exceeds(shift, 0)
    ? en`, the nearest legal spot, ${inches(shift)} from ${origin}`
        .ru`: это ближайшее легальное место, в ${inches(shift)} от ${origin}`
    : '';
  ruling.say(exit ? leavingRule : arrivalRule, {
    by: unit,
    at: rear,
    because: exceeds(shift, 0) ? [unitSpacing] : [],
    measurement: exit && measured('shift', shift),
    marks: () => [
      exceeds(shift, 0) && show.ruler(wanted, rear, inches(shift)),
      show.contact(rear, en`arrives`.ru`выходит`),
    ],
    text: en`${unit} arrives with its rear centred on ${coordinates(rear)}${aside}.`
      .ru`${unit} выходит центром тыла в точке ${coordinates(rear)}${aside}.`,
  });
  if (ambushing && (turn?.number ?? 1) >= ruling.setting(lateAmbushTurn)) {
    unit.change({ scoringLost: 'FOR_GOOD' });
    ruling.say(ambushRule, {
      by: unit,
      because: [lateAmbushTurn],
      text: en`${unit} is too late to be Scoring.`.ru`${unit} вышел слишком поздно и цели не захватывает.`,
    });
  }
  return true;
}
