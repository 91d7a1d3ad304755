import { turnBetween, type Pose } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, JUST_BEYOND } from '../../../../engine/geometry/precision.js';
import { lift, poseAt, type Motion } from '../../../../engine/geometry/routes.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { en, inches, listed, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FACINGS, inDegrees, modelCount } from '../../model/vocabulary.js';
import { destroy, standDown } from '../damage/casualties.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import { withFrontAsAt } from '../damage/entering.js';
import { contactsOf, isEngaged } from '../general/contact.js';
import { disciplineTest, testDiscipline } from '../general/discipline.js';
import { isWithin } from '../general/measuring.js';
import { shake } from '../psychology/shaken.js';
import { chargeMoveRule, firstApproach, groundFor, type Approach, type Charger } from './approach.js';
import { chargeOut } from './charging-out.js';
import { fleeShortOf, panicsAt } from './faltering.js';
import { blockedPathRule } from './forcing.js';
import { planCharges } from './planning.js';
import { resumed } from './thinning.js';

const runningDownRule = book.rule('charging-a-fleeing-unit', 'SOURCED', {
  title: en`Charging a fleeing unit`.ru`Нападение на бегущих`,
  statement: en`A fleeing unit that is reached on any facing is destroyed. The charger is Shaken, and may pivot if it passes a Discipline test.`
    .ru`Бегущий отряд, которого достигли с любой стороны, уничтожен. Нападавший потрясён и может развернуться, если пройдёт тест дисциплины.`,
});

const pivotTest = disciplineTest(
  runningDownRule,
  'pivot-test',
  en`A Discipline test to pivot after destroying a fleeing unit.`
    .ru`Тест дисциплины, чтобы развернуться после уничтожения бегущих.`,
);

const MOST_CHARGED = 32;

function describe(motion: Motion, flying: boolean | undefined, isAlign: boolean): Phrase | undefined {
  if (motion.kind === 'LIFT') return en`is lifted and put down flush`.ru`снят и поставлен вплотную`;
  if (motion.kind === 'SLIDE') {
    if (!exceeds(motion.length, JUST_BEYOND)) return undefined;
    const length = inches(motion.length);
    return flying ? en`flies ${length}`.ru`летит ${length}` : en`goes ${length}`.ru`идёт ${length}`;
  }
  if (atMost(Math.abs(motion.degrees), 0)) return undefined;
  const angle = inDegrees(Math.abs(motion.degrees));
  if (isAlign) return en`aligns by ${angle}`.ru`выравнивается на ${angle}`;
  return motion.degrees > 0
    ? en`wheels ${angle} right`.ru`заходит на ${angle} вправо`
    : en`wheels ${angle} left`.ru`заходит на ${angle} влево`;
}

function runDown(battle: Battle, unit: Unit, target: Unit): void {
  const text = en`${unit} catches ${target} in flight, and destroys it.`
    .ru`${unit} настигает бегущий ${target} и уничтожает его.`;
  destroy(battle, target, runningDownRule, { by: unit, target, text });
  shake(battle, unit);
  if (
    testDiscipline(battle, pivotTest, unit, {
      text: en`${unit} tests to pivot`.ru`${unit} проходит тест, чтобы развернуться`,
    })
  ) {
    unit.change({ postCombat: ['PIVOT'] });
  }
}

function makeApproach(battle: Battle, approach: Approach): void {
  const { charger, route, end, contact, placing, targetEnd, others } = approach;
  const { unit, target, flying } = charger;
  const { ruling } = battle;
  standDown(unit);
  chargeOut(battle, unit);
  unit.moveTo(end, end.heading);
  const legs = route.map((motion, index) =>
    describe(motion, flying, placing !== undefined && index === route.length - 1),
  );
  const moves = listed(legs.filter((leg) => leg !== undefined));
  const where =
    target.fleeing || target.isRound
      ? phrase`${target}`
      : en`the ${FACINGS[charger.facing]} of ${target}`.ru`${FACINGS[charger.facing]} ${target}`;
  const count = placing
    ? en`, bringing ${modelCount(placing.models)} of both sides into contact`
        .ru`; в контакт с обеих сторон входит ${modelCount(placing.models)}`
    : '';
  const also =
    others.length > 0 ? en` It cannot avoid ${listed(others)}.`.ru` Не задеть ${listed(others)} нельзя.` : '';
  ruling.say(chargeMoveRule, {
    by: unit,
    target,
    at: contact,
    measurement: placing && measured('models-in-contact', placing.models, 'COUNT'),
    marks: () => [
      show.going(unit, route, moves),
      !target.fleeing && !targetEnd && show.engaged(unit, target, charger.facing),
      show.contact(contact, en`charges ${target}`.ru`нападает на ${target}`),
    ],
    text: en`${unit} ${moves}, and meets ${where}${count}.${also}`
      .ru`${unit} ${moves} и касается цели: ${where}${count}.${also}`,
  });
  if (targetEnd) {
    const turn = Math.abs(turnBetween(target.heading, targetEnd.heading));
    target.moveTo(targetEnd, targetEnd.heading);
    ruling.say(approach.blockedPath ? blockedPathRule : chargeMoveRule, {
      by: target,
      measurement: measured('turn', turn, 'DEGREES'),
      marks: () =>
        show.engaged(
          unit,
          target,
          charger.facing,
          en`${target} turns ${inDegrees(turn)}`.ru`${target}: поворот на ${inDegrees(turn)}`,
        ),
      text: approach.blockedPath
        ? en`The path of ${unit} is blocked, so ${target} reforms to meet it, turning ${inDegrees(turn)}.`
            .ru`Путь ${unit} перекрыт, поэтому ${target} перестраивается ему навстречу, повернувшись на ${inDegrees(turn)}.`
        : en`${unit} has no room to align further, so ${target} turns ${inDegrees(turn)} to meet it.`
            .ru`${unit} не может выровняться дальше, поэтому ${target} поворачивается к нему на ${inDegrees(turn)}.`,
    });
  }
  if (!target.fleeing)
    unit.change({ charging: true, charged: [target, ...others].slice(0, MOST_CHARGED).map(({ id }) => id) });
}

/** A target that was moved to meet a charger goes back if none has reached it. */
function turnBack(battle: Battle, { unit, target }: Charger, stood: Pose): void {
  const moved = target.x !== stood.x || target.y !== stood.y || target.heading !== stood.heading;
  if (!moved || isEngaged(battle, target)) return;
  target.moveTo(stood, stood.heading);
  battle.ruling.say(chargeMoveRule, {
    by: target,
    text: en`${unit} never reaches ${target}, which stays as it stood.`
      .ru`${unit} не доходит до ${target}, и тот остаётся как стоял.`,
  });
}

/** Tests a charger that has made this move for Dangerous Terrain. False if its survivors can no longer get in. */
function crossOnCharge(battle: Battle, approach: Approach, stood: Pose, targetStood: Pose, fellows: Unit[]): boolean {
  const { charger, route } = approach;
  const { unit, target, flying, declared, tested } = charger;
  const { width, depth } = unit;
  // A pursuer's route begins after its pivot, and the ground where it stood before that counts too.
  const entry = crossTerrain(battle, unit, declared ? route : [lift(stood, stood), ...route], { flying, tested });
  if (!unit.onTable) turnBack(battle, charger, targetStood);
  if (entry && panicsAt(battle, unit, entry)) {
    turnBack(battle, charger, targetStood);
    fleeShortOf(battle, unit, entry, target);
  }
  if (!entry || unit.fleeing || unit.width === width) return true;

  const rest = resumed(battle, approach, entry, depth, fellows);
  if (!rest && isWithin(unit, target, battle.tolerance)) return true;
  const then = rest
    ? en`the rest of its move changes`.ru`остаток его пути меняется`
    : en`it can no longer reach ${target}, and is put back where it began`
        .ru`он уже не доходит до ${target} и возвращается на исходное место`;
  battle.ruling.say(chargeMoveRule, {
    by: unit,
    target,
    text: en`Its losses in ${entry.feature} have narrowed the front of ${unit}, so ${then}.`
      .ru`Потери в ${entry.feature} сузили фронт ${unit}, поэтому ${then}.`,
  });
  if (rest) {
    makeApproach(battle, rest);
    return true;
  }
  unit.clear('charging', 'charged');
  unit.moveTo(withFrontAsAt(unit, stood, depth), stood.heading);
  turnBack(battle, charger, targetStood);
  return false;
}

export interface Homecoming {
  /** Those that got there, or fell or panicked on the way. */
  readonly arrived: Unit[];
  /** Those that their losses kept out, and that are back where they began. */
  readonly thinned: Unit[];
}

/** Moves the chargers of one target that have the range. */
export function chargeHome(battle: Battle, chargers: readonly Charger[]): Homecoming {
  const result: Homecoming = { arrived: [], thinned: [] };
  const make = (plan: readonly Approach[]): void => {
    const target = plan[0]?.charger.target;
    if (!target) return;
    const stood = poseAt(target, target.heading);
    const fellows = plan.map(({ charger }) => charger.unit);
    const moves = plan.map((approach) => ({
      approach,
      start: poseAt(approach.charger.unit, approach.charger.unit.heading),
    }));
    for (const approach of plan) makeApproach(battle, approach);
    // Losses may shift a unit, so they wait until all have taken the places that were planned.
    for (const { approach, start } of moves) {
      const kind = crossOnCharge(battle, approach, start, stood, fellows) ? 'arrived' : 'thinned';
      result[kind].push(approach.charger.unit);
    }
    for (const unit of fellows) for (const { enemy } of contactsOf(battle, unit)) enemy.clear('postCombat');
  };
  if (!chargers[0]?.target.fleeing) {
    make(planCharges(battle, chargers));
    return result;
  }
  for (const charger of chargers) {
    const { unit, target } = charger;
    const approach = target.onTable && firstApproach(battle, charger, groundFor(battle, charger));
    if (!approach) continue;
    make([approach]);
    if (unit.onTable && !unit.fleeing && result.arrived.includes(unit)) runDown(battle, unit, target);
  }
  return result;
}
