import { atMost } from '../../../../engine/geometry/precision.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import type { Ruling } from '../../../../engine/ruling/ruling.js';
import { field, integer, record, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { WeaponName } from '../../model/vocabulary.js';
import { diceLimitOf } from '../general/buildings.js';
import { Inches, reachOf, scaled, type Reach } from '../general/distances.js';
import { Bonus } from '../general/modifiers.js';

export const shootingRule = book.rule('shooting', 'SOURCED', {
  title: en`Shooting`.ru`Стрельба`,
  statement: en`A unit throws its short dice within 6", and its long dice beyond, up to its weapon's range. Light artillery may have made one move, and heavier artillery none. Unverified: engaged units neither shoot nor are shot at, and artillery worsens saves.`
    .ru`В пределах 6" отряд бросает кубики ближней дистанции, дальше и до предела оружия — дальней. Лёгкая артиллерия может сделать одно движение, остальная ни одного. Не проверено: связанные боем не стреляют и не обстреливаются, а артиллерия ухудшает спасброски.`,
});

export const shortRange = shootingRule.setting('short-range', Inches, {
  default: 6,
  description: en`The limit of short range.`.ru`Граница ближней дистанции.`,
});

const Weapon = record({
  range: Inches,
  mostMoves: field(integer(0, 100), 'The most moves after which it may shoot.'),
  save: field(Bonus, "Added to the target's morale saves. Unverified."),
});

const handHeld = (range: number): Static<typeof Weapon> => ({ range, mostMoves: 100, save: 0 });

const rows: Record<WeaponName, Static<typeof Weapon>> = {
  JAVELINS: handHeld(6),
  SLINGS: handHeld(12),
  BOWS: handHeld(18),
  CROSSBOWS: handHeld(18),
  STAFF_SLINGS: handHeld(18),
  LIGHT_ARTILLERY: { range: 24, mostMoves: 1, save: -1 },
  MEDIUM_ARTILLERY: { range: 36, mostMoves: 0, save: -2 },
  HEAVY_ARTILLERY: { range: 48, mostMoves: 0, save: -2 },
};

export const weapons = shootingRule.table('weapons', Weapon, {
  description: en`Missile weapons. Anything thrown counts as javelins.`
    .ru`Метательное оружие. Всё, что бросают рукой, считается дротиками.`,
  rows,
});

export function weaponRange(ruling: Ruling, unit: Unit): Reach {
  const weapon = ruling.row(weapons, unit.weapon);
  return scaled(ruling, weapon.row.range, [...weapon.changedBy('range'), ...unit.statsChangedBy('weapon')]);
}

export const bandOf = (ruling: Ruling, range: number): 'short' | 'long' =>
  atMost(range, reachOf(ruling, shortRange).length) ? 'short' : 'long';

/** `limitedBy` is the rule of a formation or a building that cut its dice down. */
export function missileDice(
  battle: Battle,
  unit: Unit,
  band: 'short' | 'long',
): { count: number; because: Cause[]; limitedBy?: RuleEntry } {
  const own = unit.stats[band] ?? 0;
  const limit = diceLimitOf(battle, unit, 'shootingDice');
  const most = limit ? battle.ruling.setting(limit) : Infinity;
  const because = [...unit.statsChangedBy(band), ...(limit ? [limit] : [])];
  return { count: Math.min(own, most), because, limitedBy: most < own ? limit?.rule : undefined };
}
