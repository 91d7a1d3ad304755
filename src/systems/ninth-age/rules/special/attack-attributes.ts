import { en } from '../../../../engine/text/phrase.js';
import { modelRule, type SpecialRule } from './special-rule.js';

export const ATTACK_ATTRIBUTES = {
  BATTLE_FOCUS: modelRule(
    'battle-focus',
    en`Battle Focus`.ru`Боевой азарт`,
    en`A natural 6 to hit scores one more hit.`.ru`Натуральная 6 на попадание даёт ещё одно попадание.`,
    { extraHitOnSix: true },
  ),
  CRUSH_ATTACK: modelRule(
    'crush-attack',
    en`Crush Attack`.ru`Сокрушающий удар`,
    en`It may swap its attacks for one, struck last, with Strength 10, Armour Penetration 10 and D3+1 wounds.`
      .ru`Может заменить свои атаки одной, последней, с силой 10, пробитием 10 и D3+1 ранениями.`,
    { crush: { strength: 10, armourPenetration: 10, multipleWounds: 'D3+1' } },
  ),
  DIVINE_ATTACKS: modelRule(
    'divine-attacks',
    en`Divine Attacks`.ru`Божественные атаки`,
    en`Successful Aegis saves are re-rolled.`.ru`Успешные спасброски эгиды перебрасываются.`,
    { rerollsAegis: true },
  ),
  FLAMING_ATTACKS: modelRule(
    'flaming-attacks',
    en`Flaming Attacks`.ru`Огненные атаки`,
    en`They allow no Fortitude save. Water puts them out in melee.`
      .ru`Не дают спасброска живучести. В ближнем бою вода их гасит.`,
    { burns: true },
  ),
  MAGICAL_ATTACKS: modelRule(
    'magical-attacks',
    en`Magical Attacks`.ru`Магические атаки`,
    en`They do nothing by themselves, but house rules can test for them.`
      .ru`Сами по себе ничего не дают, но их могут проверять клубные правила.`,
  ),
  HATRED: modelRule(
    'hatred',
    en`Hatred`.ru`Ненависть`,
    en`It re-rolls its misses in its First Round.`.ru`В первом раунде перебрасывает промахи.`,
    { rerollsFirstRoundMisses: true },
  ),
  LETHAL_STRIKE: modelRule(
    'lethal-strike',
    en`Lethal Strike`.ru`Смертельный удар`,
    en`A natural 6 to wound has Armour Penetration 10, and allows no Fortitude save.`
      .ru`Натуральная 6 на ранение имеет пробитие 10 и не даёт спасброска живучести.`,
    { lethalOnSix: true },
  ),
  LIGHTNING_REFLEXES: modelRule(
    'lightning-reflexes',
    en`Lightning Reflexes`.ru`Молниеносные рефлексы`,
    en`It has +1 to hit in melee. With a great weapon it strikes at its own Agility instead.`
      .ru`Даёт +1 на попадание в ближнем бою. С двуручным оружием вместо этого бьёт на своей ловкости.`,
    { reflexes: 1 },
  ),
  POISON_ATTACKS: modelRule(
    'poison-attacks',
    en`Poison Attacks`.ru`Отравленные атаки`,
    en`A natural 6 to hit wounds without a roll.`.ru`Натуральная 6 на попадание ранит без броска.`,
    { woundsOnSixToHit: true },
  ),
  TOXIC_ATTACKS: modelRule(
    'toxic-attacks',
    en`Toxic Attacks`.ru`Токсичные атаки`,
    en`They always have Strength 3 and Armour Penetration 10.`.ru`Всегда имеют силу 3 и пробитие 10.`,
    { fixedForce: { strength: 3, armourPenetration: 10 } },
  ),
  ACCURATE: modelRule(
    'accurate',
    en`Accurate`.ru`Точность`,
    en`It has no penalty for long range.`.ru`Нет штрафа за дальнюю дистанцию.`,
    { ignoresLongRange: true },
  ),
  QUICK_TO_FIRE: modelRule(
    'quick-to-fire',
    en`Quick to Fire`.ru`Стрельба навскидку`,
    en`It escapes the usual penalty for moving and shooting.`.ru`Нет обычного штрафа за стрельбу после движения.`,
    { ignoresMoving: true },
  ),
  UNWIELDY: modelRule(
    'unwieldy',
    en`Unwieldy`.ru`Громоздкое`,
    en`It has a further -1 to hit after moving.`.ru`Ещё -1 на попадание после движения.`,
    { afterMoving: -1 },
  ),
  VOLLEY_FIRE: modelRule(
    'volley-fire',
    en`Volley Fire`.ru`Навесной залп`,
    en`If one model can see, all shoot over models no higher than themselves. A line that has not moved shoots with one more rank.`
      .ru`Если цель видит одна модель, все стреляют поверх моделей не выше себя. Неподвижная линия стреляет ещё одним рядом.`,
    { volleys: true },
  ),
  MOVE_OR_FIRE: modelRule(
    'move-or-fire',
    en`Move or Fire`.ru`Движение или огонь`,
    en`It cannot shoot in a turn in which it has moved.`.ru`Не стреляет в ход, когда двигался.`,
    { mustStandToFire: true },
  ),
  MARCH_AND_SHOOT: modelRule(
    'march-and-shoot',
    en`March and Shoot`.ru`Стрельба на марше`,
    en`It may shoot after marching.`.ru`Может стрелять после марша.`,
    { firesOnTheMarch: true },
  ),
};

export type AttributeName = keyof typeof ATTACK_ATTRIBUTES;

/** The attributes that a model lends its shots. The rest reach a shot only from the weapon. */
export const SHOOTING_ATTRIBUTES: readonly AttributeName[] = [
  'FLAMING_ATTACKS',
  'MAGICAL_ATTACKS',
  'POISON_ATTACKS',
  'ACCURATE',
  'QUICK_TO_FIRE',
  'UNWIELDY',
  'VOLLEY_FIRE',
  'MOVE_OR_FIRE',
  'MARCH_AND_SHOOT',
];

export const attributesNamed = (names: readonly AttributeName[] = []): SpecialRule[] =>
  names.map((name) => ATTACK_ATTRIBUTES[name]);
