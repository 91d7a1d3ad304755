import { measured, type Cause } from '../../../../engine/ruling/notes.js';
import { en, inches, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import * as show from '../../marks.js';
import { inDegrees } from '../../model/vocabulary.js';
import { falter } from '../charge/faltering.js';
import { standDown } from '../damage/casualties.js';
import { crossTerrain } from '../damage/dangerous-terrain.js';
import { requireInPlay } from '../general/in-play.js';
import { canFly, flyRule, rateOf } from '../general/rates.js';
import { whyHeld } from '../psychology/shaken.js';
import { hasMusician } from '../special/command.js';
import { MOBILITY } from '../special/mobility.js';
import { requireMovementStep } from '../turn/movement-steps.js';
import { objectAgain } from '../turn/sequence.js';
import { joiningRule } from './joining.js';
import { marchChangedBy, marchThreat, passesMarchTest, whyNoMarch } from './marching.js';
import { movesLightly, movingRule } from './path.js';
import { modelsWithin, placesOf, reform, reformRule, type Formation } from './reforming.js';
import { checkArrivalLimit, walk, type Move, type Walked } from './walking.js';

const refuseMove = ({ ruling }: Battle, unit: Unit, why: Phrase, code = 'CANNOT_MOVE', because?: Cause[]): never =>
  ruling.forbid(movingRule, code, {
    by: unit,
    because,
    text: en`${unit} cannot make this move: ${why}.`.ru`${unit} не может так пойти: ${why}.`,
  });

function whyNoMove(battle: Battle, piece: Unit): Phrase | undefined {
  const unit = piece.host ?? piece;
  if (unit.data.declaredCharge) return en`it is charging`.ru`он нападает`;
  if (unit.stats.randomMovement !== undefined) return en`it has Random Movement`.ru`у него случайное движение`;
  if (piece.did('JOINED')) return en`a Character has joined it this phase`.ru`в этой фазе в него вошёл персонаж`;
  if (piece.host?.did('MOVE')) return en`it has moved with ${unit} already`.ru`он уже двигался в составе ${unit}`;
  return whyHeld(battle, unit);
}

function requireFreeToMove(battle: Battle, piece: Unit): void {
  requireInPlay(battle, piece);
  requireMovementStep(battle, piece, 'MOVE');
  if (piece.did('MOVE')) {
    objectAgain(battle, piece, en`a move`.ru`движение`);
    battle.ruling.proceed();
  }
  const why = whyNoMove(battle, piece);
  if (why) refuseMove(battle, piece, why);
}

/** Makes the Reform that is a unit's move. */
export function reformAsMove(battle: Battle, unit: Unit, formation: Formation): void {
  requireFreeToMove(battle, unit);
  const places = placesOf(unit);
  reform(battle, unit, formation);
  checkArrivalLimit(battle, unit, unit.thisTurn.arrivedFrom, rateOf(unit, 'march'));
  battle.ruling.proceed();
  unit.mark('MOVE');
  standDown(unit);
  const say = (text: Phrase, rule = reformRule): void => {
    battle.ruling.say(rule, { by: unit, text });
  };
  if (hasMusician(unit)) {
    say(
      en`Its musician makes this a Swift Reform, so ${unit} may still shoot.`
        .ru`Музыкант делает перестроение быстрым, и ${unit} ещё может стрелять.`,
    );
  } else if (movesLightly(unit) && modelsWithin(unit, places, rateOf(unit, 'advance'))) {
    say(
      en`For Light Troops this is only an advance, so ${unit} may still shoot.`
        .ru`Для лёгких войск это лишь движение шагом, и ${unit} ещё может стрелять.`,
      MOBILITY.LIGHT_TROOPS.rule,
    );
  } else {
    unit.mark('REFORM');
    if (unit.members.some(({ stats }) => stats.shootingWeapon ?? stats.breathAttack))
      say(en`${unit} cannot shoot this turn.`.ru`${unit} не может стрелять в этот ход.`);
  }
}

function sayMove(battle: Battle, unit: Unit, move: Move, walked: Walked, former: Unit | undefined): void {
  const { ruling } = battle;
  const { marching, flying, swiftReform } = move;
  const { spent, allowance, because } = walked;
  if (former) {
    const text = en`${unit} leaves ${former}.`.ru`${unit} выходит из ${former}.`;
    ruling.say(joiningRule, { by: unit, target: former, text });
  }
  if (swiftReform) {
    const text = en`${unit} makes a Swift Reform, and may still advance and shoot.`
      .ru`${unit} быстро перестраивается и ещё может идти шагом и стрелять.`;
    ruling.say(reformRule, { by: unit, text });
  }
  for (const { swing, cost } of walked.wheels) {
    const { degrees } = swing;
    const [angle, way] = [inDegrees(Math.abs(degrees)), degrees > 0 ? en`right`.ru`вправо` : en`left`.ru`влево`];
    ruling.say(movingRule, {
      by: unit,
      measurement: measured('wheel', cost),
      marks: () => show.wheeling(unit, swing, en`wheels ${angle}: ${inches(cost)}`.ru`заход ${angle}: ${inches(cost)}`),
      text: en`${unit} wheels ${angle} to the ${way}, which moves its outer corner ${inches(cost)}.`
        .ru`${unit} заходит на ${angle} ${way}, и внешний угол смещается на ${inches(cost)}.`,
    });
  }
  const onFoot = marching ? en`marches`.ru`проходит маршем` : en`advances`.ru`проходит шагом`;
  const verb = flying ? en`flies`.ru`пролетает` : onFoot;
  ruling.say(flying ? flyRule : movingRule, {
    by: unit,
    because,
    measurement: measured('distance', spent),
    marks: () => show.going(unit, walked.route, phrase`${verb} ${inches(spent)}`),
    text: en`${unit} ${verb} ${inches(spent)}, to (${unit.x}, ${unit.y}), heading ${inDegrees(unit.heading)}. It may go ${allowance}.`
      .ru`${unit} ${verb} ${inches(spent)}, в точку (${unit.x}; ${unit.y}), курс ${inDegrees(unit.heading)}. Разрешено ${allowance}.`,
  });
}

function sayJoined({ ruling }: Battle, unit: Unit, host: Unit): void {
  const text = en`${unit} joins ${host}, which moves no more this phase.`
    .ru`${unit} входит в ${host}, и тот в этой фазе больше не двигается.`;
  ruling.say(joiningRule, { by: unit, target: host, text });
}

/** An advance or a march. Returns the distance that it cost, or undefined if a March Test stopped it. */
export function makeMove(battle: Battle, unit: Unit, move: Move): number | undefined {
  const { marching, flying, swiftReform, join } = move;
  const { host: former } = unit;
  requireFreeToMove(battle, unit);
  const marchCredit = marching ? marchChangedBy(battle, unit) : [];
  const noMarch =
    marching &&
    (swiftReform
      ? en`a Swift Reform allows only an advance`.ru`после быстрого перестроения можно идти только шагом`
      : whyNoMarch(battle, unit));
  if (noMarch) refuseMove(battle, unit, noMarch, 'CANNOT_MARCH', marchCredit);
  if (flying && !canFly(unit)) refuseMove(battle, unit, en`not all of it can fly`.ru`летают не все его модели`);
  if (swiftReform && !hasMusician(unit))
    refuseMove(battle, unit, en`a Swift Reform needs a musician`.ru`для быстрого перестроения нужен музыкант`);
  if (join && join.host === former) refuseMove(battle, unit, en`it is in that unit already`.ru`он уже в этом отряде`);

  const threat = marching ? marchThreat(battle, former ?? unit) : undefined;
  if (threat) {
    // The March Test is taken from where the unit began, but only once the move is known to be legal.
    const restore = [unit, former, join?.host].map((one) => one?.bookmark());
    walk(battle, unit, move);
    for (const undo of restore) undo?.();
    if (!passesMarchTest(battle, former ?? unit, threat)) return undefined;
  }
  const unjoin = join?.host.bookmark();
  const walked = walk(battle, unit, move);
  unit.mark('MOVE');
  if (marching) unit.mark('MARCH');
  standDown(unit);
  sayMove(battle, unit, move, { ...walked, because: [...walked.because, ...marchCredit] }, former);
  // A Character meets the terrain on its way in, so its losses are none of its new unit's.
  unit.host = undefined;
  const entry = marching ? crossTerrain(battle, unit, walked.route, { flying, layouts: walked.layouts }) : undefined;
  if (join && unit.onTable) {
    unit.host = join.host;
    sayJoined(battle, unit, join.host);
  } else unjoin?.();
  if (!join) falter(battle, unit, entry);
  return walked.spent;
}
