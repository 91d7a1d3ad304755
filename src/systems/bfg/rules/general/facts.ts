/** What a house rule's `when` can test, by the kind of thing that a roll is about. */
import { keysOf } from '../../../../engine/collections.js';
import { distance } from '../../../../engine/geometry/points.js';
import { tidy } from '../../../../engine/geometry/precision.js';
import { fact, prefixed, type Fact, type Facts } from '../../../../engine/rulebook/facts.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Ordnance } from '../../battle/ordnance.js';
import { Ship } from '../../battle/ship.js';
import { ORDNANCE_KINDS } from '../../model/ordnance.js';
import { ORDERS, SHIP_TYPES } from '../../model/vocabulary.js';
import { SPECIAL_RULES } from '../special/index.js';

export interface AboutShip {
  readonly ship: Ship;
}

export interface AboutAttack extends AboutShip {
  readonly target: Ship | Ordnance;
}

export interface AboutOrdnance {
  readonly ordnance: Ordnance;
}

export interface AboutStrike extends AboutOrdnance {
  readonly target: Ship;
}

const side = en`side`.ru`сторона`;
const tags = en`tags`.ru`метки`;

function factsOfShip<S>(whose: Phrase, pick: (subject: S) => Ship | Ordnance): Record<string, Fact<S>> {
  const its = (what: Phrase): Phrase => phrase`${whose}: ${what}.`;
  const ship = (subject: S): Ship | undefined => {
    const piece = pick(subject);
    return piece instanceof Ship ? piece : undefined;
  };
  return {
    side: fact.text(its(side), (subject) => pick(subject).side),
    tags: fact.text(its(tags), (subject) => pick(subject).data.tags),
    profile: fact.text(its(en`class`.ru`класс`), (subject) => ship(subject)?.data.profile, 'profiles'),
    type: fact.choice(its(en`type`.ru`тип`), SHIP_TYPES, (subject) => ship(subject)?.stats.type),
    order: fact.choice(
      its(en`special order`.ru`спецприказ`),
      [...keysOf(ORDERS), 'NONE'],
      (subject) => ship(subject)?.order ?? 'NONE',
    ),
    crippled: fact.flag(its(en`crippled`.ru`искалечен`), (subject) => ship(subject)?.crippled ?? false),
    specialRules: fact.choice(
      its(en`special rules`.ru`особые правила`),
      keysOf(SPECIAL_RULES),
      (subject) => ship(subject)?.specialRules,
    ),
  };
}

export const shipFacts: Facts<AboutShip> = factsOfShip(en`The ship`.ru`Корабль`, ({ ship }: AboutShip) => ship);

export const targetFacts: Facts<{ readonly target: Ship | Ordnance }> = prefixed(
  'target',
  factsOfShip(en`The target`.ru`Цель`, ({ target }: { target: Ship | Ordnance }) => target),
);

export const attackFacts: Facts<AboutAttack> = {
  ...shipFacts,
  ...targetFacts,
  range: fact.number(en`The range, in centimetres.`.ru`Дистанция в сантиметрах.`, ({ ship, target }) =>
    tidy(distance(ship, target)),
  ),
};

const ofOrdnance = (what: Phrase): Phrase => en`The ordnance: ${what}.`.ru`Орднанс: ${what}.`;

export const ordnanceKind: Fact<AboutOrdnance> = fact.choice(
  ofOrdnance(en`kind`.ru`вид`),
  ORDNANCE_KINDS,
  ({ ordnance }) => ordnance.data.kind,
);

export const ordnanceFacts: Facts<AboutOrdnance> = {
  side: fact.text(ofOrdnance(side), ({ ordnance }) => ordnance.side),
  tags: fact.text(ofOrdnance(tags), ({ ordnance }) => ordnance.data.tags),
  kind: ordnanceKind,
};

export const strikeFacts: Facts<AboutStrike> = { ...ordnanceFacts, ...targetFacts };

export const sideFacts: Facts<{ readonly side: string }> = {
  side: fact.text(en`The active side.`.ru`Активная сторона.`, (subject) => subject.side),
};
