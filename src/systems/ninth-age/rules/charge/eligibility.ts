import { exceeds, ranked } from '../../../../engine/geometry/precision.js';
import type { Objection } from '../../../../engine/ruling/notes.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Obstacle, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { FACINGS } from '../../model/vocabulary.js';
import { MADE_FOR } from '../general/facts.js';
import { locatedIn, rangeBetween, reachesFrontArc } from '../general/measuring.js';
import { outlookOf } from '../general/outlook.js';
import { canFly } from '../general/rates.js';
import { canSee, hidersOf, unitSees } from '../general/sight.js';
import { whyHeld } from '../psychology/shaken.js';
import { firstApproach, groundFor, type Approach, type Charger, type Ground } from './approach.js';
import { homeOf } from './charging-out.js';
import { blockedPath, turningTarget } from './forcing.js';
import { bestRange, chargingRate } from './range.js';

export const declaringRule = book.rule('declaring-a-charge', 'SOURCED', {
  title: en`Declaring a charge`.ru`Объявление нападения`,
  statement: en`A free unit may charge an enemy that its first rank can see, that is within its best possible range, and that it has room to reach.`
    .ru`Свободный отряд может напасть на врага, которого видит его первый ряд, если тот в пределах наибольшей дальности и до него есть место дойти.`,
});

/** A charge that may be declared, or why it may not. */
export type Prospect = { readonly approach: Approach } | { readonly code: string; readonly objection: Objection };

export function whyNoCharge(battle: Battle, unit: Unit): Phrase | undefined {
  if (unit.trait('warMachine')) return en`it is a war machine`.ru`это боевая машина`;
  if (unit.stats.randomMovement !== undefined) return en`it has Random Movement`.ru`у него случайное движение`;
  if (unit.data.noCharge === 'THIS_TURN')
    return en`it manoeuvred after a combat in the last Player Turn`.ru`в прошлый ход игрока он перестроился после боя`;
  return whyHeld(battle, unit);
}

/** Friends that have declared charges will have moved, and need not all fit. */
export function groundAhead(battle: Battle, charger: Charger): Ground {
  const { obstacles, taken } = groundFor(battle, charger);
  const leaving = new Set<Obstacle>(
    battle.units.filter(({ data }) => data.declaredCharge && data.declaredCharge.character === undefined),
  );
  return { obstacles: obstacles.filter((obstacle) => !leaving.has(obstacle)), taken };
}

/** A Character looks from its place in its unit, which does not block its sight. */
function sees(battle: Battle, unit: Unit, target: Unit): boolean {
  const home = homeOf(battle, unit);
  if (!home) return unitSees(battle, unit, target);
  return home.layout.stands.some((stand) => stand.pool.piece === unit && canSee(battle, { unit: home, stand, target }));
}

export function weighCharge(battle: Battle, unit: Unit, target: Unit, onFoot = false): Prospect {
  const charger: Charger = {
    unit,
    from: unit,
    target,
    facing: locatedIn(unit, target),
    flying: !onFoot && canFly(unit),
    mayTouch: ({ id }) => battle.find(id)?.fleeing === false,
  };
  const [apart, { allowed, because }] = [rangeBetween(unit, target), bestRange(battle, charger)];
  const refused = (code: string, text: Phrase, more?: Partial<Objection>): Prospect => ({
    code,
    objection: { by: unit, text, ...more },
  });
  if (exceeds(apart, allowed)) {
    const text = en`${target} is ${inches(apart)} away, and ${unit} can charge ${inches(allowed)} at best.`
      .ru`До ${target} ${inches(apart)}, а ${unit} нападает не дальше ${inches(allowed)}.`;
    return refused('OUT_OF_RANGE', text, {
      because,
      limit: { measured: apart, allowed, scale: 'INCHES' },
      marks: () => show.outOfReach(unit, target, apart, allowed),
    });
  }
  if (!reachesFrontArc(unit, target)) {
    return refused(
      'OUT_OF_ARC',
      en`${target} is outside the front arc of ${unit}.`.ru`${target} вне переднего сектора ${unit}.`,
      { marks: () => show.hidden(battle, unit, target, []) },
    );
  }
  if (!sees(battle, unit, target)) {
    return refused(
      'NOT_IN_SIGHT',
      en`No model in the first rank of ${unit} can see ${target}.`.ru`Первый ряд ${unit} не видит ${target}.`,
      { marks: () => show.hidden(battle, unit, target, hidersOf(battle, outlookOf(battle, unit, target))) },
    );
  }
  const ground = groundAhead(battle, charger);
  const direct = firstApproach(battle, charger, ground);
  const approach =
    direct?.others.length === 0
      ? direct
      : (turningTarget(battle, charger, ground) ?? direct ?? blockedPath(battle, charger, ground, allowed));
  if (approach) return { approach };
  const face = FACINGS[charger.facing];
  return refused(
    'NO_ROOM',
    en`${unit} has no room to reach the ${face} of ${target} and align.`
      .ru`У ${unit} нет места дойти до ${target} (${face}) и выровняться.`,
    { marks: () => [show.apart(unit, target, apart), show.noRoom(target, charger.facing)] },
  );
}

/** Every charge that a unit could declare, the nearest first. */
export function chargesOpenTo(battle: Battle, unit: Unit): { id: string; approach: Approach }[] {
  if (whyNoCharge(battle, unit)) return [];
  const [afoot, aloft] = [chargingRate(unit, false), chargingRate(unit, canFly(unit))];
  // A flier goes the way that is likelier to get it there, if that way is open.
  const ways = canFly(unit) ? [afoot > aloft, afoot <= aloft] : [false];
  return ranked(battle.enemiesOf(unit), (enemy) => rangeBetween(unit, enemy)).flatMap((enemy) => {
    for (const onFoot of ways) {
      const prospect = weighCharge(battle, unit, enemy, onFoot);
      if ('approach' in prospect) return [{ id: enemy.id, approach: prospect.approach }];
    }
    return [];
  });
}

export const chargeTarget = declaringRule.decision('charge-target', {
  description: en`Whom a unit charges when it redirects, is driven by Frenzy, or pursues into several enemies at once.`
    .ru`На кого нападает отряд при перенацеливании, в бешенстве или когда в преследовании встречает сразу нескольких врагов.`,
  madeFor: MADE_FOR.unit,
  byDefault: en`The nearest, and of those the first on the board.`.ru`На ближайшего, а из равных на первого в списке.`,
});

export const whomToCharge = (unit: Unit): Phrase => en`Whom does ${unit} charge?`.ru`На кого нападает ${unit}?`;
