/** Takes a unit along the path of an advance or a march, and measures it. No die is rolled here. */
import { sum } from '../../../../engine/collections.js';
import { bearing, distance } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { poseAt, slide, type Motion, type Swing } from '../../../../engine/geometry/routes.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en, inches, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Layout } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import type { TableEdge } from '../../model/vocabulary.js';
import { rateChangedBy, rateOf } from '../general/rates.js';
import { checkPlace, closeTo, crowding, placeAllowedBy, unitSpacing } from '../general/spacing.js';
import { inFrom } from '../pursuit/leaving.js';
import { arrivalRule } from './arriving.js';
import { joinUnit, leaveUnit, type Join } from './joining.js';
import { checkManner, checkPassage, costOf, motionOf, movesLightly, movingRule, type Leg } from './path.js';
import { checkModelMoves, placesOf, takeFormation, tryReform, type Formation } from './reforming.js';

export interface Move {
  readonly path: readonly Leg[];
  readonly marching: boolean;
  readonly flying: boolean;
  readonly swiftReform?: Formation;
  readonly frontRank?: Formation['frontRank'];
  readonly join?: Join;
}

export interface Walked {
  readonly route: readonly Motion[];
  /** The formation in which each motion was made. */
  readonly layouts: readonly Layout[];
  readonly wheels: readonly { readonly swing: Swing; readonly cost: number }[];
  readonly spent: number;
  /** How far it may go, and why. */
  readonly allowance: Phrase;
  readonly because: readonly Cause[];
}

export function checkArrivalLimit(battle: Battle, unit: Unit, edge: TableEdge | undefined, allowed: number): void {
  if (!edge) return;
  const farthest = Math.max(...unit.shape.points.map((point) => inFrom(battle, edge, point))) + unit.shape.radius;
  if (atMost(farthest, allowed)) return;
  battle.ruling.object(arrivalRule, 'TOO_FAR', {
    by: unit,
    limit: { measured: farthest, allowed, scale: 'INCHES' },
    marks: () => show.standing(unit, unit, en`${inches(farthest)} from the edge`.ru`${inches(farthest)} от края`),
    text: en`${unit} would reach ${inches(farthest)} from the edge that it came by, and may go ${inches(allowed)}.`
      .ru`${unit} ушёл бы на ${inches(farthest)} от своего края стола, а можно ${inches(allowed)}.`,
  });
}

function describeAllowance(unit: Unit, { marching, flying }: Move, rate: number, share: number): Phrase {
  const pace = marching ? en`March Rate`.ru`скорость марша` : en`Advance Rate`.ru`скорость шага`;
  const name = flying ? en`flying ${pace}`.ru`лётная ${pace}` : pace;
  const whose =
    unit.characters.length > 0
      ? en`the ${name} of its slowest model`.ru`${name} самой медленной модели`
      : en`its ${name}`.ru`его ${name}`;
  return share === 1
    ? en`${inches(rate)}, ${whose}`.ru`${inches(rate)}: это ${whose}`
    : en`${inches(rate * share)} backwards or sideways, half of ${whose}`
        .ru`${inches(rate * share)}: назад и вбок ${whose} вдвое меньше`;
}

/** Makes the move, and ends the ruling if anything in it is illegal. */
export function walk(battle: Battle, unit: Unit, move: Move): Walked {
  const { ruling } = battle;
  const { path, marching, flying, swiftReform, frontRank, join } = move;
  const { host: former } = unit;
  const { arrivedFrom } = (former ?? unit).thisTurn;
  const pace = marching ? 'march' : 'advance';
  const [start, rate, rateCredit] = [placesOf(unit), rateOf(unit, pace, flying), rateChangedBy(unit, pace, flying)];
  let close = closeTo(battle, unit).filter((obstacle) => obstacle !== former);
  // Leave to stay near a thing lapses as soon as the two have parted.
  const part = (): void => {
    close = crowding(battle, unit, unit, close, ruling.setting(unitSpacing));
  };
  if (former) leaveUnit(unit, former);
  if (swiftReform) {
    tryReform(battle, unit, swiftReform);
    part();
  }
  const places = swiftReform ? placesOf(unit) : start;
  const share = checkManner(battle, unit, path, marching);
  const obstacles = flying
    ? []
    : battle.obstaclesTo(unit).filter((obstacle) => obstacle !== former && obstacle !== join?.host);

  const route: Motion[] = [];
  const layouts: Layout[] = [];
  const because = [...rateCredit];
  const go = (motion: Motion): void => {
    because.push(...checkPassage(battle, unit, motion, obstacles, close));
    route.push(motion);
    layouts.push(unit.layout);
  };
  for (const leg of path) {
    if (leg.files !== undefined) takeFormation(battle, unit, { files: leg.files });
    const motion = motionOf(unit, leg);
    go(motion);
    unit.moveTo(motion.to, motion.to.heading);
    part();
  }
  if (join) {
    const [from, crowd] = [poseAt(unit, unit.heading), closeTo(battle, join.host)];
    joinUnit(battle, unit, join);
    go(slide(from, distance(from, unit), bearing(from, unit)));
    close = crowd;
  }

  const [spent, allowed] = [sum(route.map((motion) => costOf(unit, motion))), rate * share];
  const allowance = describeAllowance(unit, move, rate, share);
  const limit = { rule: movingRule, because: rateCredit };
  const tooFar = exceeds(spent, allowed);
  if (tooFar) {
    ruling.object(movingRule, 'TOO_FAR', {
      by: unit,
      because: rateCredit,
      limit: { measured: spent, allowed, scale: 'INCHES' },
      marks: () => show.trying(unit, route, phrase`${inches(spent)}, ${show.upTo(inches(allowed))}`),
      text: en`This path is ${inches(spent)} long, and ${unit} may go ${allowance}.`
        .ru`Длина пути ${inches(spent)}, а ${unit} может пройти ${allowance}.`,
    });
  }
  // Light Troops reform as they go, so their models may change places. Others move as a block.
  const light = movesLightly(unit);
  const within = !tooFar && (light || checkModelMoves(battle, unit, places, rate, { ...limit, inPlace: true }));
  if (frontRank) unit.keepingRanks(() => takeFormation(battle, unit, { frontRank }));
  if (within && (light || frontRank)) checkModelMoves(battle, unit, places, rate, limit);
  if (swiftReform) checkModelMoves(battle, unit, start, rateOf(unit, 'march', flying));
  checkPlace(battle, join?.host ?? unit, close);
  checkArrivalLimit(battle, unit, arrivedFrom, rateOf(unit, 'march', flying));
  ruling.proceed();

  because.push(...placeAllowedBy(battle, join?.host ?? unit, close));
  const wheels = route.flatMap((motion) =>
    motion.kind === 'SWING' && motion.degrees !== 0 ? [{ swing: motion, cost: costOf(unit, motion) }] : [],
  );
  return { route, layouts, wheels, spent, allowance, because };
}
