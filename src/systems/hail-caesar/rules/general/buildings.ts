import type { Setting } from '../../../../engine/rulebook/parts.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { standsIn } from './terrain.js';

const buildingRule = book.rule('buildings', 'UNVERIFIED', {
  title: en`In a building`.ru`В здании`,
  statement: en`A unit in a building has no flanks, and shoots and fights with a few dice from each face.`
    .ru`У отряда в здании нет флангов, а стреляет и сражается он несколькими кубиками с каждой стороны.`,
});

const DICE = integer(0, 50);

const occupant = {
  shootingDice: buildingRule.setting('building-shooting-dice', DICE, {
    default: 2,
    basis: 'SOURCED',
    description: en`Dice shot from each face.`.ru`Кубиков стрельбы с каждой стороны.`,
  }),
  meleeDice: buildingRule.setting('building-melee-dice', DICE, {
    default: 2,
    description: en`Melee dice on each face.`.ru`Кубиков рукопашной с каждой стороны.`,
  }),
};

export const inBuilding = (battle: Battle, unit: Unit): boolean => standsIn(battle, unit, 'BUILDING');

/** The most dice that it may throw: the stricter of its formation's limit and a building's. */
export function diceLimitOf(battle: Battle, unit: Unit, use: keyof typeof occupant): Setting<number> | undefined {
  const { ruling } = battle;
  const own = unit.trait(use)?.value;
  if (!inBuilding(battle, unit)) return own;
  return own && ruling.setting(own) < ruling.setting(occupant[use]) ? own : occupant[use];
}

/** Its limit of dice is for each face, and not for the whole unit. */
export const actsByFace = (battle: Battle, unit: Unit): boolean =>
  unit.trait('actsByFace') !== undefined || inBuilding(battle, unit);

export const hasFlanks = (battle: Battle, unit: Unit): boolean => !unit.trait('noFlanks') && !inBuilding(battle, unit);
