import { groupBy } from '../../../../engine/collections.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { circle, gap } from '../../../../engine/geometry/shapes.js';
import type { Objection } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en, inches, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { attackTrait, type Attack } from '../damage/attack.js';
import { reachesFrontArc } from '../general/measuring.js';
import { isInLine } from '../general/ranks.js';
import { canSee, unitSees } from '../general/sight.js';
import { movesLightly } from '../movement/path.js';
import { attributesNamed, SHOOTING_ATTRIBUTES } from '../special/attack-attributes.js';
import { coverOf, type Cover } from './cover.js';
import { shootingWeapons, type ShootingWeapon } from './weapons.js';

export const shootingRule = book.rule('shooting', 'SOURCED', {
  title: en`Shooting`.ru`Стрельба`,
  statement: en`A unit that has not marched, reformed or been engaged this turn shoots once, at one unengaged enemy, with its first two ranks. Sight, range and cover are judged for each model.`
    .ru`Отряд, который в этот ход не шёл маршем, не перестраивался и не был в бою, стреляет один раз по одному не связанному боем врагу первыми двумя рядами. Видимость, дальность и укрытие определяются для каждой модели.`,
});

const shootingRanks = shootingRule.setting('shooting-ranks', integer(1, 20), {
  default: 2,
  description: en`How many ranks shoot.`.ru`Сколько рядов стреляет.`,
});

export interface Shot {
  readonly unit: Unit;
  readonly target: Unit;
  /** It is a Stand and Shoot. */
  readonly reacting?: boolean;
  /** Said to have moved, on a board that keeps no turn. */
  readonly moved?: boolean;
  readonly breath?: boolean;
}

/** Models of one piece that shoot alike. */
export interface Firers {
  readonly shot: Shot;
  readonly weapon: ShootingWeapon;
  readonly attack: Attack;
  readonly models: number;
  readonly range: number;
  readonly longRange: boolean;
  readonly moved: boolean;
  readonly cover: Cover;
}

/** Those that can shoot, and why the last of the others could not. */
export interface Aim {
  readonly firers: readonly Firers[];
  readonly fault?: { readonly code: string; readonly objection: Objection };
}

function armed({ ruling }: Battle, piece: Unit): { weapon: ShootingWeapon; attack: Attack } | undefined {
  const { stats } = piece;
  if (stats.shootingWeapon === undefined) return undefined;
  const entry = ruling.row(shootingWeapons, stats.shootingWeapon);
  const {
    strength = stats.strength,
    armourPenetration = stats.armourPenetration,
    multipleWounds,
    specialRules,
  } = entry.row;
  const own = attributesNamed(SHOOTING_ATTRIBUTES).filter((rule) => piece.rules.includes(rule));
  const attack: Attack = {
    kind: 'SHOOTING',
    by: piece,
    inMelee: false,
    weapon: stats.shootingWeapon,
    strength,
    armourPenetration,
    multipleWounds,
    rules: [...attributesNamed(specialRules), ...own],
    because: entry.changedBy(),
  };
  return { weapon: entry.row, attack };
}

const didEither = (unit: Unit, piece: Unit, deed: 'MOVE' | 'MARCH'): boolean => unit.did(deed) || piece.did(deed);

function whySilent(
  { unit, reacting }: Shot,
  { weapon, attack }: Pick<Firers, 'weapon' | 'attack'>,
  moved: boolean,
): Phrase | undefined {
  const { by: piece } = attack;
  if (piece.data.brokenDown) return en`its weapon has broken down`.ru`его орудие сломано`;
  if (piece.data.jammedTurns !== undefined) return en`its weapon is jammed`.ru`его орудие заклинило`;
  if (reacting && weapon.artillery)
    return en`artillery cannot Stand and Shoot`.ru`артиллерия не стреляет в ответ на нападение`;
  if (moved && attackTrait(attack, 'mustStandToFire')) return en`it has moved`.ru`он двигался`;
  const onTheMarch = movesLightly(unit) || attackTrait(attack, 'firesOnTheMarch');
  return didEither(unit, piece, 'MARCH') && !onTheMarch ? en`it has marched`.ru`он шёл маршем` : undefined;
}

export const cannotShoot = (unit: Unit, why: Phrase): Objection => ({
  by: unit,
  text: en`${unit} cannot shoot: ${why}.`.ru`${unit} не может стрелять: ${why}.`,
});

export function outOfRange(unit: Unit, target: Unit, range: number, allowed: number): Objection {
  return {
    by: unit,
    limit: { measured: range, allowed, scale: 'INCHES' },
    text: en`${target} is ${inches(range)} from ${unit}, and the weapon's limit is ${inches(allowed)}.`
      .ru`От ${unit} до ${target} ${inches(range)}, а предел оружия ${inches(allowed)}.`,
  };
}

export function unseen(unit: Unit, target: Unit): NonNullable<Aim['fault']> {
  return reachesFrontArc(unit, target)
    ? {
        code: 'NO_LINE_OF_SIGHT',
        objection: { by: unit, text: en`${unit} cannot see ${target}.`.ru`${unit} не видит ${target}.` },
      }
    : {
        code: 'OUT_OF_ARC',
        objection: {
          by: unit,
          text: en`${target} is outside the front arc of ${unit}.`.ru`${target} вне переднего сектора ${unit}.`,
        },
      };
}

export function takeAim(battle: Battle, shot: Shot): Aim {
  const { unit, target, reacting = false } = shot;
  const firers: Firers[] = [];
  let fault: Aim['fault'];
  for (const piece of unit.members) {
    const arms = armed(battle, piece);
    if (!arms) continue;
    const { weapon, attack } = arms;
    const moved = shot.moved === true || didEither(unit, piece, 'MOVE') || unit.did('SHIFTED') || unit.did('ARRIVE');
    const why = whySilent(shot, arms, moved);
    if (why) {
      fault = { code: 'CANNOT_FIRE', objection: cannotShoot(piece, why) };
      continue;
    }
    const volleys = attackTrait(attack, 'volleys') !== undefined;
    const extraRank = Number(volleys && !moved && !reacting && isInLine(battle, unit));
    const ranks = piece.trait('skirmishes') ? Infinity : battle.ruling.setting(shootingRanks) + extraRank;
    const overhead = volleys && unitSees(battle, unit, target, Infinity);
    const able: { range: number; longRange: boolean; cover: Cover }[] = [];
    let nearest = Infinity;
    for (const stand of unit.layout.stands) {
      const view = { unit, stand, target, overhead };
      if (stand.pool.piece !== piece || stand.rank >= ranks || !canSee(battle, view)) continue;
      const shape = unit.shapeOf(stand);
      const range = Math.max(0, gap(shape, target.shape));
      const beyond = (least: number): boolean =>
        target.shape.points.some((point) => exceeds(gap(shape, circle(point, 0)) + target.shape.radius, least));
      nearest = Math.min(nearest, range);
      if ((!reacting && exceeds(range, weapon.range)) || (weapon.minimumRange && !beyond(weapon.minimumRange)))
        continue;
      able.push({ range, longRange: exceeds(range, weapon.range / 2), cover: coverOf(battle, view) });
    }
    for (const group of groupBy(able, ({ longRange, cover }) => `${cover} ${String(longRange)}`)) {
      const [{ longRange, cover }] = group;
      firers.push({
        shot,
        weapon,
        attack,
        moved,
        longRange,
        cover,
        models: group.length,
        range: Math.min(...group.map((one) => one.range)),
      });
    }
    if (able.length > 0) continue;
    const limit = nearest > weapon.range ? weapon.range : (weapon.minimumRange ?? 0);
    fault =
      nearest === Infinity
        ? unseen(unit, target)
        : { code: 'OUT_OF_RANGE', objection: outOfRange(unit, target, nearest, limit) };
  }
  return { firers, fault };
}
