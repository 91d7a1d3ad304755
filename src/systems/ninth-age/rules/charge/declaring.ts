import { keysOf, present, unique } from '../../../../engine/collections.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { changed } from '../../../../engine/piece.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { measured } from '../../../../engine/ruling/notes.js';
import { choice } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import type { DeclaredCharge } from '../../model/unit.js';
import { FACINGS } from '../../model/vocabulary.js';
import { isEngaged } from '../general/contact.js';
import { disciplineTest, testDiscipline } from '../general/discipline.js';
import { MADE_FOR } from '../general/facts.js';
import { requireEnemy, requireInPlay } from '../general/in-play.js';
import { awayFrom, locatedIn, rangeBetween } from '../general/measuring.js';
import { canFly } from '../general/rates.js';
import { flee } from '../psychology/flight.js';
import { panics, settlePanic } from '../psychology/panic.js';
import { shake } from '../psychology/shaken.js';
import { canStandAndShoot, standAndShoot } from '../shooting/firing.js';
import { objectAgain, requireOwnTurn, requirePhase, sequenceRule } from '../turn/sequence.js';
import type { Approach, Charger } from './approach.js';
import { chargerIn, chargingOutRule, homeOf, standingApart } from './charging-out.js';
import { chargesOpenTo, chargeTarget, declaringRule, weighCharge, whomToCharge, whyNoCharge } from './eligibility.js';
import { chargingRate } from './range.js';
import { secondaryChoices, secondaryRule, secondaryTargets } from './secondary.js';

const reactionRule = book.rule('charge-reactions', 'SOURCED', {
  title: en`Charge reactions`.ru`Реакции на нападение`,
  statement: en`The target at once Holds, flees directly away, or, once a turn, Stands and Shoots at a charger in its front arc that is farther off than its own Advance Rate. An engaged unit must Hold, and a fleeing one must flee.`
    .ru`Цель сразу стоит, бежит прямо прочь или, раз за ход, стреляет по нападающему, если тот в переднем секторе и дальше своей скорости. Связанный боем отряд стоит, а бегущий бежит.`,
});

const redirectRule = book.rule('redirecting', 'SOURCED', {
  title: en`Redirecting a charge`.ru`Перенацеливание нападения`,
  statement: en`Once a turn, a charger whose target flees may test Discipline to charge another. If that one flees too, it picks between them before rolling.`
    .ru`Раз за ход отряд, чья цель убежала, может пройти тест дисциплины и напасть на другую. Если убежит и она, он выбирает между ними до броска.`,
});

const REACTIONS = {
  HOLD: en`Hold`.ru`Стоять`,
  STAND_AND_SHOOT: en`Stand and Shoot`.ru`Стоять и стрелять`,
  FLEE: en`Flee`.ru`Бежать`,
};

type Reaction = keyof typeof REACTIONS;

const reaction = reactionRule.decision('charge-reaction', {
  description: en`How a unit meets a charge.`.ru`Как отряд встречает нападение.`,
  madeFor: en`The unit that is charged.`.ru`Отряд, на который нападают.`,
  options: keysOf(REACTIONS),
  byDefault: en`Hold.`.ru`Стоять.`,
});

const redirection = redirectRule.decision('redirect-charge', {
  description: en`Whether to try for another target.`.ru`Пытаться ли сменить цель.`,
  madeFor: MADE_FOR.unit,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

const redirectTest = disciplineTest(
  redirectRule,
  'redirect-test',
  en`A Discipline test to change target.`.ru`Тест дисциплины для смены цели.`,
);

function reactionsOpen(battle: Battle, { unit, flying = false }: Charger, target: Unit): Reaction[] {
  if (target.fleeing) return ['FLEE'];
  if (isEngaged(battle, target)) return ['HOLD'];
  const terror = target.mostHave('causesTerror') ? undefined : unit.anyHas('causesTerror');
  const mayFlee = !target.trait('warMachine') && !target.anyHas('undead') && !target.mostHave('neverPanics');
  if (terror && panics(battle, { unit: target, reason: en`${unit} causes Terror`.ru`${unit} внушает ужас` })) {
    if (mayFlee) {
      target.mark('BEGAN_FLEEING');
      return ['FLEE'];
    }
    if (target.trait('warMachine')) shake(battle, target, 1);
  }
  const mayShoot =
    !target.anyHas('undead') &&
    !target.did('STAND_AND_SHOOT') &&
    locatedIn(unit, target) === 'FRONT' &&
    exceeds(rangeBetween(unit, target), chargingRate(unit, flying)) &&
    canStandAndShoot(battle, target, unit);
  return keysOf(REACTIONS).filter((name) => name === 'HOLD' || (name === 'FLEE' ? mayFlee : mayShoot));
}

function redirect(battle: Battle, unit: Unit, fled: Unit): void {
  if (unit.did('REDIRECT')) return;
  const open = chargesOpenTo(battle, unit).filter(({ id }) => id !== fled.id);
  const text = en`${fled} has fled. Does ${unit} try to redirect?`.ru`${fled} убежал. ${unit} пробует сменить цель?`;
  if (open.length === 0 || !battle.ruling.confirm(redirection, { by: unit, default: false, text })) return;
  unit.mark('REDIRECT');
  if (
    !testDiscipline(battle, redirectTest, unit, {
      text: en`${unit} tests to redirect`.ru`${unit} проходит тест на смену цели`,
    })
  )
    return;
  declareCharge(battle, battle.ruling.pick(chargeTarget, unit, whomToCharge(unit), open).approach, fled);
}

function react(battle: Battle, charger: Charger, target: Unit): Reaction {
  const { unit } = charger;
  const open = reactionsOpen(battle, charger, target);
  const chosen = battle.ruling.decide(reaction, {
    by: target,
    text: en`How does ${target} meet the charge of ${unit}?`.ru`Как ${target} встречает нападение ${unit}?`,
    options: open.map((id) => ({ id, text: REACTIONS[id] })),
    default: present(open[0]),
  });
  if (open.length === 1) {
    const text = en`${target} has one reaction open: ${REACTIONS[chosen]}.`
      .ru`У ${target} одна возможная реакция: ${REACTIONS[chosen]}.`;
    battle.ruling.say(reactionRule, { by: target, text });
  }
  if (chosen === 'STAND_AND_SHOOT') standAndShoot(battle, target, unit);
  if (chosen === 'FLEE') {
    flee(battle, target, awayFrom(unit, target));
    if (open.length > 1 && target.onTable && target.allHave('feignsFlight')) target.change({ feigning: true });
  }
  settlePanic(battle);
  for (const other of chosen === 'FLEE' ? unique([unit, ...battle.units]) : []) {
    if (other.data.declaredCharge?.target !== target.id) continue;
    const piece = chargerIn(other);
    standingApart([piece], () => {
      redirect(battle, piece, target);
    });
  }
  return chosen;
}

/** Declares a charge that has been found legal, and resolves the reactions to it. */
export function declareCharge(battle: Battle, approach: Approach, redirectedFrom?: Unit): Reaction {
  return standingApart([approach.charger.unit], () => declare(battle, approach, redirectedFrom));
}

function declare(battle: Battle, approach: Approach, redirectedFrom?: Unit): Reaction {
  const { charger, blockedPath } = approach;
  const { unit, target, facing: face, flying } = charger;
  const choices = secondaryChoices(battle, approach);
  const declaredCharge: DeclaredCharge = {
    target: target.id,
    facing: face,
    ...(blockedPath && { blockedPath }),
    ...(redirectedFrom && { redirectedFrom: redirectedFrom.id }),
    ...(!flying && canFly(unit) && { onFoot: true }),
  };
  unit.change({ declaredCharge });
  unit.mark('CHARGE');
  const home = homeOf(battle, unit);
  if (home && !redirectedFrom) {
    home.mark('CHARGE');
    const text = en`${unit} charges alone, so nobody else in ${home} may charge this turn.`
      .ru`${unit} нападает один, поэтому больше никто из ${home} в этот ход не нападает.`;
    battle.ruling.say(chargingOutRule, { by: unit, text });
  }
  const apart = rangeBetween(unit, target);
  battle.ruling.say(declaringRule, {
    by: unit,
    target,
    measurement: measured('range', apart),
    marks: () => [
      show.arcOf(target, face, unit),
      show.standing(unit, approach.end, en`if it gets there`.ru`если дойдёт`),
      show.apart(unit, target, apart),
    ],
    text: en`${unit} declares a charge on the ${FACINGS[face]} of ${target}, ${inches(apart)} away.`
      .ru`${unit} объявляет нападение на ${target} (${FACINGS[face]}), до него ${inches(apart)}.`,
  });
  const chosen = react(battle, charger, target);
  for (const other of secondaryTargets(battle, unit, choices, () => target.onTable && !target.fleeing)) {
    const declared = present(unit.data.declaredCharge);
    unit.change({ declaredCharge: changed(declared, { secondary: [...(declared.secondary ?? []), other.id] }) });
    const text = en`${unit} cannot avoid ${other}, and charges it too.`
      .ru`${unit} не может не задеть ${other} и нападает и на него.`;
    battle.ruling.say(secondaryRule, { by: unit, target: other, text });
    react(battle, charger, other);
  }
  return chosen;
}

export const ReactionChoice = choice('NinthAgeChargeReaction', keysOf(REACTIONS));

/** What keeps a Character in its unit, besides all that keeps the unit from charging. */
export function whyNotAlone(battle: Battle, character: Unit, host: Unit): Phrase | undefined {
  return host.did('MUST_CHARGE') && chargesOpenTo(battle, host).length > 0
    ? en`${host} failed its Frenzy Test, and must charge as a whole`
        .ru`${host} провалил тест на бешенство и обязан напасть целиком`
    : whyNoCharge(battle, character);
}

/** Objects to what is illegal in a declaration. */
export function checkCharge(battle: Battle, unit: Unit, target: Unit, onFoot?: boolean): Approach {
  const { ruling } = battle;
  requireInPlay(battle, unit);
  requirePhase(battle, unit, 'CHARGE');
  requireOwnTurn(battle, unit);
  requireEnemy(battle, unit, target);
  if (battle.turn?.stage === 'MOVING_CHARGERS') {
    const text = en`Chargers have begun to move, which ends the declarations.`
      .ru`Нападающие уже двигаются, и объявления окончены.`;
    ruling.forbid(sequenceRule, 'TOO_LATE', { by: unit, text });
  }
  const whole = unit.host ?? unit;
  if (whole.data.declaredCharge || whole.did('CHARGE')) objectAgain(battle, whole, en`a charge`.ru`нападение`);
  const why = whyNoCharge(battle, whole) ?? (unit.host && whyNotAlone(battle, unit, unit.host));
  if (why)
    ruling.forbid(declaringRule, 'CANNOT_CHARGE', {
      by: unit,
      text: en`${unit} cannot charge: ${why}.`.ru`${unit} не может нападать: ${why}.`,
    });
  const prospect = standingApart([unit], () => weighCharge(battle, unit, target, onFoot));
  return 'approach' in prospect ? prospect.approach : ruling.forbid(declaringRule, prospect.code, prospect.objection);
}
