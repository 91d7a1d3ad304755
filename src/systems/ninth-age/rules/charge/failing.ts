import { clamp } from '../../../../engine/collections.js';
import { turnBetween } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND, ranked } from '../../../../engine/geometry/precision.js';
import { slide, type Motion, type Slide } from '../../../../engine/geometry/routes.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { inDegrees } from '../../model/vocabulary.js';
import { standDown } from '../damage/casualties.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import { rangeBetween } from '../general/measuring.js';
import {
  barredAlong,
  crowding,
  entersAfter,
  fitsOnTable,
  keepsFrontOnTable,
  nearestFree,
  toTableEdge,
  unitSpacing,
} from '../general/spacing.js';
import { wheel, wheelCost, wheelFor, wheelTowards } from '../movement/wheeling.js';
import { shake } from '../psychology/shaken.js';
import type { Charger } from './approach.js';
import { chargeOut, chargingOutRule, homeOf } from './charging-out.js';
import { falter } from './faltering.js';
import { keptOff, TURN_MARGIN } from './forcing.js';

const failedChargeRule = book.rule('failed-charge', 'SOURCED', {
  title: en`Failed charge`.ru`Неудачное нападение`,
  statement: en`The unit moves its highest die in inches, first wheeling towards the target's Centre, and stops short of anything in its way. It is then Shaken.`
    .ru`Отряд проходит столько дюймов, сколько на старшем кубике, сначала заходя к центру цели, и останавливается перед любой помехой. Затем он потрясён.`,
});

type Stumble = [Motion, Slide];

const othersFor = (battle: Battle, { unit }: Charger): Obstacle[] =>
  battle.obstaclesTo(unit).filter(({ id }) => id !== unit.data.joined);

function stumble(battle: Battle, charger: Charger, length: number, wanted: number): Stumble {
  const { unit, flying } = charger;
  const obstacles = flying ? [] : keptOff(battle, unit, othersFor(battle, charger));
  const free = entersAfter(battle, unit, wheel(unit, unit, wanted), obstacles) - TURN_MARGIN;
  const degrees = Math.sign(wanted) * clamp(free, 0, Math.abs(wanted));
  const turn = wheel(unit, unit, degrees);
  const left = Math.max(0, Math.min(length - wheelCost(unit, degrees), toTableEdge(battle, unit, turn.to)));
  const run = slide(
    turn.to,
    clamp(entersAfter(battle, unit, slide(turn.to, left), obstacles, unit) - JUST_BEYOND, 0, left),
  );
  if (!flying || crowding(battle, unit, run.to, battle.obstaclesTo(unit), 0).length === 0) return [turn, run];
  const { at } = nearestFree(barredAlong(battle, unit, run, battle.ruling.setting(unitSpacing)), run.length, -1);
  return at < 0 ? [wheel(unit, unit, 0), slide(unit, 0)] : [turn, slide(turn.to, at)];
}

/** Beside the table edge, the wheel is cut down until the unit ends on the table. */
function stumbleOnTable(battle: Battle, charger: Charger, length: number): Stumble {
  const { unit, target } = charger;
  const towards = wheelTowards(unit, unit, target);
  const fits = ([turn, run]: Stumble): boolean =>
    keepsFrontOnTable(battle, unit, turn) && fitsOnTable(battle, unit, run.to);
  let [kept, lost] = [0, Math.sign(towards) * Math.min(Math.abs(towards), wheelFor(unit, length))];
  const whole = stumble(battle, charger, length, lost);
  if (fits(whole)) return whole;
  while (Math.abs(lost - kept) > TURN_MARGIN) {
    const middle = (kept + lost) / 2;
    if (fits(stumble(battle, charger, length, middle))) kept = middle;
    else lost = middle;
  }
  return stumble(battle, charger, length, kept);
}

/** True if a Character's move is too short to take it out of its unit, which is then Shaken. */
function staysHome(battle: Battle, { unit }: Charger, length: number, { to }: Slide): boolean {
  const home = homeOf(battle, unit);
  const spacing = battle.ruling.setting(unitSpacing);
  if (!home || crowding(battle, unit, to, [home], spacing).length === 0) return false;
  standDown(unit);
  battle.ruling.say(chargingOutRule, {
    by: unit,
    because: [unitSpacing],
    text: en`The charge fails. Its highest die's ${inches(length)} would not take ${unit} more than ${inches(spacing)} from ${home}, so it stays there.`
      .ru`Нападение не удалось. По старшему кубику (${inches(length)}) ${unit} не отойдёт от ${home} дальше ${inches(spacing)} и остаётся в нём.`,
  });
  shake(battle, home);
  return true;
}

/** What cut short a move that has just been made. */
function stoppedBy(battle: Battle, charger: Charger): Phrase {
  const { unit, flying } = charger;
  const [nearest] = ranked(othersFor(battle, charger), (obstacle) => rangeBetween(unit, obstacle));
  if (!nearest || atMost(toTableEdge(battle, unit, unit), JUST_BEYOND))
    return en` It stops at the table edge.`.ru` Он останавливается у края стола.`;
  return flying
    ? en` It lands short, to be clear of ${nearest}.`.ru` Он садится раньше, чтобы не задеть ${nearest}.`
    : en` It stops short of ${nearest}.`.ru` Он останавливается перед ${nearest}.`;
}

export function failCharge(battle: Battle, charger: Charger, length: number): void {
  const { unit, target, flying } = charger;
  const route = stumbleOnTable(battle, charger, length);
  const [, run] = route;
  if (staysHome(battle, charger, length, run)) return;
  const degrees = Math.abs(turnBetween(unit.heading, run.to.heading));
  const cost = wheelCost(unit, degrees);
  standDown(unit);
  chargeOut(battle, unit);
  unit.moveTo(run.to, run.to.heading);
  const wheeling = exceeds(degrees, 0)
    ? en`wheels ${inDegrees(degrees)} towards ${target}, which costs ${inches(cost)}, and `
        .ru`заходит к ${target} на ${inDegrees(degrees)}, потратив ${inches(cost)}, и `
    : '';
  const goes = flying ? en`flies`.ru`летит` : en`goes`.ru`идёт`;
  const stop = exceeds(length - JUST_BEYOND, cost + run.length) ? stoppedBy(battle, charger) : '';
  battle.ruling.say(failedChargeRule, {
    by: unit,
    target,
    measurement: measured('distance', cost + run.length),
    marks: () =>
      show.going(
        unit,
        route,
        en`falls short: ${inches(cost + run.length)}`.ru`не доходит: ${inches(cost + run.length)}`,
      ),
    text: en`The charge fails, and the highest die gives a move of ${inches(length)}: ${unit} ${wheeling}${goes} ${inches(run.length)} straight on.${stop}`
      .ru`Нападение не удалось, и старший кубик даёт ${inches(length)}: ${unit} ${wheeling}${goes} прямо ${inches(run.length)}.${stop}`,
  });
  shake(battle, unit);
  falter(battle, unit, crossTerrain(battle, unit, route, { flying }));
}
