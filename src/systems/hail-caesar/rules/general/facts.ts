/** What a house rule's `when` can test, by the kind of thing that a roll is about. */
import { keysOf, unique } from '../../../../engine/collections.js';
import { FACES } from '../../../../engine/geometry/blocks.js';
import { tidy } from '../../../../engine/geometry/precision.js';
import { fact, prefixed, type Facts } from '../../../../engine/rulebook/facts.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import {
  ARMS,
  ATTACK_KINDS,
  FORMATION_NAMES,
  SIZES,
  SPECIAL_RULE_NAMES,
  WEAPON_NAMES,
} from '../../model/vocabulary.js';
import type { Attack } from './attack.js';

export interface AboutUnit {
  readonly unit: Unit;
}

function factsOfUnit<S>(whose: Phrase, pick: (subject: S) => Unit): Facts<S> {
  const its = (what: Phrase): Phrase => phrase`${whose}: ${what}.`;
  return {
    side: fact.text(its(en`side`.ru`сторона`), (subject) => pick(subject).side),
    division: fact.text(its(en`division`.ru`дивизия`), (subject) => pick(subject).division),
    tags: fact.text(its(en`tags`.ru`метки`), (subject) => pick(subject).data.tags),
    profile: fact.text(its(en`profile`.ru`профиль`), (subject) => pick(subject).data.profile, 'profiles'),
    type: fact.choice(its(en`troop type`.ru`тип войск`), keysOf(ARMS), (subject) => pick(subject).stats.type),
    arm: fact.choice(its(en`arm`.ru`род войск`), unique(Object.values(ARMS)), (subject) => pick(subject).arm),
    size: fact.choice(its(en`size`.ru`размер`), SIZES, (subject) => pick(subject).size),
    formation: fact.choice(its(en`formation`.ru`формация`), FORMATION_NAMES, (subject) => pick(subject).formation),
    weapon: fact.choice(
      its(en`missile weapon`.ru`метательное оружие`),
      WEAPON_NAMES,
      (subject) => pick(subject).weapon,
    ),
    specialRules: fact.choice(
      its(en`special rules`.ru`спецправила`),
      SPECIAL_RULE_NAMES,
      (subject) => pick(subject).specialRules,
    ),
    casualties: fact.count(its(en`casualties`.ru`потери`), (subject) => pick(subject).casualties),
    shaken: fact.flag(its(en`shaken`.ru`потрясён`), (subject) => pick(subject).shaken),
    disordered: fact.flag(its(en`disordered`.ru`в беспорядке`), (subject) => pick(subject).disordered),
    charging: fact.flag(its(en`charging`.ru`атакует`), (subject) => pick(subject).charging),
  };
}

export const unitFacts = factsOfUnit(en`The unit`.ru`Отряд`, ({ unit }: AboutUnit) => unit);

const blowFacts: Facts<Attack> = {
  attack: fact.choice(en`The kind of attack.`.ru`Вид атаки.`, ATTACK_KINDS, ({ kind }) => kind),
  range: fact.number(en`The range in inches, or 0 in melee.`.ru`Дистанция в дюймах; в рукопашной 0.`, ({ range }) =>
    tidy(range),
  ),
  facing: fact.choice(en`The face that is struck.`.ru`Сторона, по которой бьют.`, FACES, ({ face }) => face),
  firstRound: fact.flag(
    en`It is the attacker's first round of a melee.`.ru`Для атакующего это первый раунд рукопашной.`,
    ({ kind, unit }) => kind === 'MELEE' && unit.firstRound,
  ),
};

export const attackFacts: Facts<Attack> = {
  ...unitFacts,
  ...prefixed(
    'target',
    factsOfUnit(en`The target`.ru`Цель`, ({ target }: Attack) => target),
  ),
  ...blowFacts,
};

export const saveFacts: Facts<Attack> = {
  ...factsOfUnit(en`The unit that saves`.ru`Отряд, делающий спасбросок`, ({ target }: Attack) => target),
  ...prefixed(
    'attacker',
    factsOfUnit(en`The attacker`.ru`Атакующий`, ({ unit }: Attack) => unit),
  ),
  ...blowFacts,
};

export const commanderFacts: Facts<{ readonly commander: Commander | undefined }> = {
  commanderTags: fact.text(en`The commander's tags.`.ru`Метки командира.`, ({ commander }) => commander?.data.tags),
  general: fact.flag(
    en`The commander is the general.`.ru`Командир является генералом.`,
    ({ commander }) => commander?.data.general ?? false,
  ),
};
