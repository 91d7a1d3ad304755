/** An offensive Characteristic for one round, with each rule that changed it. */
import { clamp } from '../../../../engine/collections.js';
import { inBrackets, measured, totalOf, type NamedModifier } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';

const modifiersRule = book.rule('characteristic-modifiers', 'SOURCED', {
  title: en`Modified Characteristics`.ru`Изменённые характеристики`,
  statement: en`Modifiers add up. They take Agility and Attack Value no lower than 1, the rest no lower than 0, and Agility no higher than 10.`
    .ru`Модификаторы складываются. Ловкость и число атак от них не падают ниже 1, остальное ниже 0, а ловкость не бывает выше 10.`,
});

export const HIGHEST_STEP = 10;

/** No modifier takes one below `least`, unless it was lower already. */
const CHARACTERISTICS = {
  agility: { id: 'agility', name: en`Agility`.ru`ловкость`, least: 1, most: HIGHEST_STEP },
  attacks: { id: 'attack-value', name: en`Attack Value`.ru`число атак`, least: 1, most: Infinity },
  offensiveSkill: { id: 'offensive-skill', name: en`Offensive Skill`.ru`навык атаки`, least: 0, most: Infinity },
  strength: { id: 'strength', name: en`Strength`.ru`сила`, least: 0, most: Infinity },
  armourPenetration: { id: 'armour-penetration', name: en`Armour Penetration`.ru`пробитие`, least: 0, most: Infinity },
};

export type CharacteristicName = keyof typeof CHARACTERISTICS;

export interface Characteristic {
  readonly name: CharacteristicName;
  readonly base: number;
  readonly modifiers: readonly NamedModifier[];
  readonly value: number;
}

export function modified(name: CharacteristicName, base: number, all: readonly NamedModifier[]): Characteristic {
  const { least, most } = CHARACTERISTICS[name];
  const modifiers = all.filter(({ value }) => value !== 0);
  return { name, base, modifiers, value: clamp(base + totalOf(modifiers), Math.min(base, least), most) };
}

/** Says nothing of one that stands as in the profile. */
export function explainModified({ ruling }: Battle, by: Unit, whose: Phrase, one: Characteristic): void {
  const { base, modifiers, value } = one;
  if (modifiers.length === 0) return;
  const { id, name } = CHARACTERISTICS[one.name];
  ruling.say(modifiersRule, {
    by,
    modifiers,
    measurement: measured(id, value, 'COUNT'),
    text: en`${whose}: ${name} ${base}${inBrackets(modifiers)} comes to ${value}.`
      .ru`${whose}: ${name} ${base}${inBrackets(modifiers)}, итого ${value}.`,
  });
}
