/** What a house rule's `when` can test, by the kind of thing that a roll is about. */
import { keysOf } from '../../../../engine/collections.js';
import { tidy } from '../../../../engine/geometry/precision.js';
import { fact, prefixed, type Facts } from '../../../../engine/rulebook/facts.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Unit } from '../../battle/unit.js';
import { HEIGHTS, UNIT_TYPES } from '../../model/vocabulary.js';
import type { Attack } from '../damage/attack.js';
import { ATTACK_ATTRIBUTES } from '../special/attack-attributes.js';
import { SPECIAL_RULES } from '../special/index.js';
import { rangeBetween } from './measuring.js';

export interface AboutUnit {
  readonly unit: Unit;
}

export interface AboutTarget extends AboutUnit {
  readonly target: Unit;
}

export const ATTACK_KINDS = [
  'MELEE',
  'SHOOTING',
  'IMPACT',
  'STOMP',
  'GRIND',
  'BREATH',
  'TERRAIN',
  'EXPLOSION',
] as const;

export interface AboutAttack extends AboutTarget {
  readonly attack: Attack;
}

export const MADE_FOR = {
  unit: en`The unit.`.ru`Отряд.`,
  attacker: en`The unit or Character that attacks.`.ru`Атакующий отряд или персонаж.`,
  victim: en`The unit or Character that was hit.`.ru`Отряд или персонаж, по которому попали.`,
};

function factsOfUnit<S>(whose: Phrase, pick: (subject: S) => Unit): Facts<S> {
  const its = (what: Phrase): Phrase => phrase`${whose}: ${what}.`;
  return {
    side: fact.text(its(en`side`.ru`сторона`), (subject) => pick(subject).side),
    tags: fact.text(its(en`tags`.ru`метки`), (subject) => pick(subject).data.tags),
    profile: fact.text(its(en`profile`.ru`профиль`), (subject) => pick(subject).data.profile, 'profiles'),
    type: fact.choice(its(en`Type`.ru`тип`), UNIT_TYPES, (subject) => pick(subject).stats.type),
    height: fact.choice(its(en`Height`.ru`размер`), HEIGHTS, (subject) => pick(subject).stats.height),
    models: fact.count(its(en`models`.ru`число моделей`), (subject) => pick(subject).headcount),
    charging: fact.flag(its(en`charging`.ru`нападает`), (subject) => pick(subject).charging),
    fleeing: fact.flag(its(en`fleeing`.ru`бежит`), (subject) => (pick(subject).host ?? pick(subject)).fleeing),
    specialRules: fact.choice(
      its(en`model rules`.ru`особые правила`),
      keysOf(SPECIAL_RULES),
      (subject) => pick(subject).specialRules,
    ),
  };
}

export const unitFacts = factsOfUnit(en`The unit`.ru`Отряд`, ({ unit }: AboutUnit) => unit);

const range = fact.number(
  en`Between the nearest points of the two, in inches.`.ru`Между ближайшими точками обоих, в дюймах.`,
  ({ unit, target }: AboutTarget) => tidy(rangeBetween(unit, target)),
);

export const targetFacts: Facts<AboutTarget> = {
  ...unitFacts,
  ...prefixed(
    'target',
    factsOfUnit(en`The target`.ru`Цель`, ({ target }: AboutTarget) => target),
  ),
  range,
};

const blowFacts: Facts<AboutAttack> = {
  attack: fact.choice(en`The kind of attack.`.ru`Вид атаки.`, ATTACK_KINDS, ({ attack }) => attack.kind),
  weapon: fact.text(en`The weapon used.`.ru`Оружие.`, ({ attack }) => attack.weapon),
  strength: fact.count(en`Its Strength.`.ru`Сила атаки.`, ({ attack }) => attack.strength),
  armourPenetration: fact.count(
    en`Its Armour Penetration.`.ru`Пробитие атаки.`,
    ({ attack }) => attack.armourPenetration,
  ),
  attributes: fact.choice(en`Its Attack Attributes.`.ru`Свойства атаки.`, keysOf(ATTACK_ATTRIBUTES), ({ attack }) =>
    keysOf(ATTACK_ATTRIBUTES).filter((name) => attack.rules.includes(ATTACK_ATTRIBUTES[name])),
  ),
};

export const attackFacts: Facts<AboutAttack> = { ...targetFacts, ...blowFacts };

export const saveFacts: Facts<AboutAttack> = {
  ...factsOfUnit(en`The unit that saves`.ru`Отряд, делающий спасбросок`, ({ target }: AboutAttack) => target),
  ...prefixed(
    'attacker',
    factsOfUnit(en`The attacker`.ru`Атакующий`, ({ unit }: AboutAttack) => unit),
  ),
  range,
  ...blowFacts,
};
