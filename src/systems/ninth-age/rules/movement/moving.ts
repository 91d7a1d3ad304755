import { bearing, distance } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { poseAt, slide, type Motion } from '../../../../engine/geometry/routes.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { inDegrees, measured, type TableEdge } from '../../model/vocabulary.js';
import { standDown } from '../damage/casualties.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import { requireInPlay } from '../general/in-play.js';
import { canFly, flyRule, rateOf } from '../general/rates.js';
import { checkPlace, closeTo } from '../general/spacing.js';
import { mustRally } from '../psychology/rallying.js';
import { whyHeld } from '../psychology/shaken.js';
import { inFrom } from '../pursuit/leaving.js';
import { hasMusician } from '../special/command.js';
import { objectAgain, requireOwnTurn, requirePhase, sequenceRule } from '../turn/sequence.js';
import { arrivalRule, mustArrive } from './arriving.js';
import { joiningRule, joinUnit, leaveUnit } from './joining.js';
import { mayMarch, whyNoMarch } from './marching.js';
import { checkManner, checkPassage, costOf, motionOf, movingRule, type Leg } from './path.js';
import { mustWander } from './random-movement.js';
import { checkModelMoves, placesOf, reformRule, takeFormation, tryReform, type Formation } from './reforming.js';

export interface Move {
  readonly path: readonly Leg[];
  readonly marching: boolean;
  readonly flying: boolean;
  readonly swiftReform?: Formation;
  readonly frontRank?: Formation['frontRank'];
  readonly join?: { readonly host: Unit; readonly file?: number };
}

const refuseMove = ({ ruling }: Battle, unit: Unit, why: Phrase, code = 'CANNOT_MOVE'): never =>
  ruling.forbid(movingRule, code, {
    by: unit,
    text: en`${unit} cannot make this move: ${why}.`.ru`${unit} не может так пойти: ${why}.`,
  });

/** Refuses what comes too early in a Movement Phase: rallies go first, then Random Movement, then arrivals. */
export function requireMovementStep(battle: Battle, unit: Unit, step: 'RALLY' | 'RANDOM' | 'ARRIVE' | 'MOVE'): void {
  requirePhase(battle, unit, 'MOVEMENT');
  requireOwnTurn(battle, unit);
  if (!battle.turn || step === 'RALLY') return;
  const own = battle.pieces.filter((piece) => piece.side === unit.side && !piece.host);
  const owed: [string, Unit | undefined, Phrase][] = [
    ['RALLY_FIRST', own.find(mustRally), en`try to rally`.ru`попытаться собраться`],
    [
      'MOVE_FIRST',
      step === 'RANDOM' ? undefined : own.find((one) => mustWander(battle, one)),
      en`make its Random Movement`.ru`сделать случайное движение`,
    ],
    ['ARRIVE_FIRST', step === 'MOVE' ? own.find(mustArrive) : undefined, en`arrive`.ru`выйти на стол`],
  ];
  for (const [code, first, what] of owed) {
    if (first)
      battle.ruling.forbid(sequenceRule, code, {
        by: unit,
        text: en`First ${first} must ${what}.`.ru`Сначала ${first} должен ${what}.`,
      });
  }
}

export function requireFreeToMove(battle: Battle, piece: Unit): void {
  const unit = piece.host ?? piece;
  requireInPlay(battle, piece);
  requireMovementStep(battle, piece, 'MOVE');
  if (piece.did('MOVE') || unit.did('MOVE')) objectAgain(battle, piece, en`a move`.ru`движение`);
  const why =
    whyHeld(battle, unit) ??
    (unit.data.declaredCharge && en`it is charging`.ru`он нападает`) ??
    (piece.did('JOINED')
      ? en`a Character has joined it this phase`.ru`в этой фазе в него вошёл персонаж`
      : undefined) ??
    (unit.stats.randomMovement === undefined ? undefined : en`it has Random Movement`.ru`у него случайное движение`);
  if (why) refuseMove(battle, piece, why);
}

function checkArrivalLimit(battle: Battle, unit: Unit, edge: TableEdge | undefined, allowed: number): void {
  if (!edge) return;
  const farthest = Math.max(...unit.shape.points.map((point) => inFrom(battle, edge, point))) + unit.shape.radius;
  if (atMost(farthest, allowed)) return;
  battle.ruling.object(arrivalRule, 'TOO_FAR', {
    by: unit,
    limit: { measured: farthest, allowed, scale: 'INCHES' },
    text: en`${unit} would reach ${inches(farthest)} from the edge that it came by, and may go ${inches(allowed)}.`
      .ru`${unit} ушёл бы на ${inches(farthest)} от своего края стола, а можно ${inches(allowed)}.`,
  });
}

/** Makes the move, objecting to whatever is illegal in it. */
function walk(battle: Battle, unit: Unit, move: Move): { route: Motion[]; spent: number; allowed: number } {
  const { path, marching, flying, swiftReform, frontRank, join } = move;
  const { host: former } = unit;
  const { arrivedFrom } = (former ?? unit).thisTurn;
  const [start, rate] = [placesOf(unit), rateOf(unit, marching ? 'march' : 'advance', flying)];
  const close = closeTo(battle, unit).filter((obstacle) => obstacle !== former);
  if (former) leaveUnit(unit, former);
  if (swiftReform) tryReform(battle, unit, swiftReform);
  const places = swiftReform ? placesOf(unit) : start;
  const allowed = rate * checkManner(battle, unit, path, marching);
  const obstacles = flying
    ? []
    : battle.obstaclesTo(unit).filter((obstacle) => obstacle !== former && obstacle !== join?.host);

  const route: Motion[] = [];
  let spent = 0;
  const go = (motion: Motion): void => {
    checkPassage(battle, unit, motion, obstacles, close);
    spent += costOf(unit, motion);
    route.push(motion);
  };
  for (const leg of path) {
    if (leg.files !== undefined) takeFormation(battle, unit, { files: leg.files });
    const motion = motionOf(unit, leg);
    go(motion);
    unit.moveTo(motion.to, motion.to.heading);
  }
  if (frontRank) takeFormation(battle, unit, { frontRank });
  if (join) {
    const [from, crowd] = [poseAt(unit, unit.heading), closeTo(battle, join.host)];
    joinUnit(battle, unit, join.host, join.file);
    go(slide(from, distance(from, unit), bearing(from, unit)));
    checkPlace(battle, join.host, crowd);
  } else checkPlace(battle, unit, close);

  if (exceeds(spent, allowed)) {
    battle.ruling.object(movingRule, 'TOO_FAR', {
      by: unit,
      because: unit.statsChangedBy(marching ? 'march' : 'advance'),
      limit: { measured: spent, allowed, scale: 'INCHES' },
      text: en`This path is ${inches(spent)} long, and ${unit} may go ${inches(allowed)}.`
        .ru`Длина пути ${inches(spent)}, а ${unit} может пройти ${inches(allowed)}.`,
    });
  } else checkModelMoves(battle, unit, places, rate, movingRule);
  if (swiftReform) checkModelMoves(battle, unit, start, rateOf(unit, 'march', flying));
  checkArrivalLimit(battle, unit, arrivedFrom, rateOf(unit, 'march', flying));
  return { route, spent, allowed };
}

/** An advance or a march. Returns the distance that it cost, or undefined if a March Test stopped it. */
export function makeMove(battle: Battle, unit: Unit, move: Move): number | undefined {
  const { ruling } = battle;
  const { marching, flying, swiftReform, join } = move;
  requireFreeToMove(battle, unit);
  const noMarch =
    marching &&
    (swiftReform
      ? en`a Swift Reform allows only an advance`.ru`после быстрого перестроения можно идти только шагом`
      : whyNoMarch(battle, unit));
  if (noMarch) refuseMove(battle, unit, noMarch, 'CANNOT_MARCH');
  if (flying && !canFly(unit)) refuseMove(battle, unit, en`not all of it can fly`.ru`летают не все его модели`);
  if (swiftReform && !hasMusician(unit))
    refuseMove(battle, unit, en`a Swift Reform needs a musician`.ru`для быстрого перестроения нужен музыкант`);
  if (join && join.host === unit.host)
    refuseMove(battle, unit, en`it is in that unit already`.ru`он уже в этом отряде`);

  // The March Test is taken from where the unit began, but only once the move is known to be legal.
  const involved = [unit, unit.host, join?.host].filter((one) => one !== undefined);
  const restore = marching ? involved.map((one) => one.bookmark()) : [];
  let walked = walk(battle, unit, move);
  ruling.proceed();
  if (marching) {
    for (const undo of restore) undo();
    if (!mayMarch(battle, unit.host ?? unit)) return undefined;
    walked = walk(battle, unit, move);
  }

  const { route, spent, allowed } = walked;
  unit.mark('MOVE');
  if (marching) unit.mark('MARCH');
  standDown(unit);
  if (swiftReform)
    ruling.say(reformRule, { by: unit, text: en`${unit} makes a Swift Reform.`.ru`${unit} быстро перестраивается.` });
  const verb = marching ? en`marches`.ru`проходит маршем` : en`advances`.ru`проходит шагом`;
  ruling.say(flying ? flyRule : movingRule, {
    by: unit,
    because: unit.statsChangedBy(marching ? 'march' : 'advance'),
    measurement: measured('distance', spent),
    text: en`${unit} ${verb} ${inches(spent)} of its ${inches(allowed)}, to (${unit.x}, ${unit.y}), heading ${inDegrees(unit.heading)}.`
      .ru`${unit} ${verb} ${inches(spent)} из ${inches(allowed)}, в точку (${unit.x}; ${unit.y}), курс ${inDegrees(unit.heading)}.`,
  });
  if (join)
    ruling.say(joiningRule, {
      by: unit,
      target: join.host,
      text: en`${unit} joins ${join.host}.`.ru`${unit} входит в ${join.host}.`,
    });
  if (marching) crossTerrain(battle, unit, route, { flying });
  return spent;
}
