import { flatMap, groupBy, keysOf, unique, withFields } from '../../../../engine/collections.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { circle, gap } from '../../../../engine/geometry/shapes.js';
import { measured, type Note, type Objection } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en, inches, listed, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Stand } from '../../battle/formation.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { attackTrait, type Attack } from '../damage/attack.js';
import { reachesFrontArc } from '../general/measuring.js';
import { outlookOf, type Outlook } from '../general/outlook.js';
import { isInLine, isLight, lineWidth } from '../general/ranks.js';
import { anySees, hidersOf, sees, whyUnseen } from '../general/sight.js';
import { isShakenIn, SHAKEN } from '../psychology/shaken.js';
import { attributesNamed, SHOOTING_ATTRIBUTES } from '../special/attack-attributes.js';
import { coverOf, COVERS, type Shelter } from './cover.js';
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

interface Arms {
  readonly weapon: ShootingWeapon;
  readonly attack: Attack;
}

/** How one model bears on the target. */
interface Bearing extends Shelter {
  readonly stand: Stand;
  readonly range: number;
  readonly longRange: boolean;
}

/** Models of one piece that shoot alike, with the bearing of the nearest. Artillery shoots one model at a time. */
export interface Firers extends Arms, Bearing {
  readonly shot: Shot;
  readonly models: number;
  readonly moved: boolean;
}

export interface Fault {
  readonly code: string;
  readonly objection: Objection;
}

/** Those that can shoot, what to say of the others, and why the first piece that cannot shoot at all cannot. */
export interface Aim {
  readonly firers: readonly Firers[];
  readonly notes: readonly Note[];
  readonly fault?: Fault;
}

function armed({ ruling }: Battle, piece: Unit): Arms | undefined {
  const { stats } = piece;
  if (stats.shootingWeapon === undefined) return undefined;
  const entry = ruling.row(shootingWeapons, stats.shootingWeapon);
  const {
    strength = stats.strength,
    armourPenetration = stats.armourPenetration,
    multipleWounds,
    specialRules,
  } = entry.row;
  const borrowed = (['strength', 'armourPenetration'] as const).filter((name) => entry.row[name] === undefined);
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
    because: [...entry.changedBy(), ...piece.statsChangedBy('shootingWeapon', ...borrowed)],
  };
  return { weapon: entry.row, attack };
}

/** In the turn in which a Character joins, it and the unit each answer for their own move. */
const moverOf = (unit: Unit, piece: Unit): Unit => (piece.did('MOVE') ? piece : unit);

const hasMoved = ({ unit, moved }: Shot, piece: Unit): boolean =>
  moved === true || moverOf(unit, piece).did('MOVE') || unit.did('SHIFTED') || unit.did('ARRIVE');

/** Whether those that a piece moved with were all Light Troops, whoever has joined whom since. */
const movedLightly = (unit: Unit, piece: Unit): boolean =>
  moverOf(unit, piece) === unit
    ? unit.members.every((one) => moverOf(unit, one) !== unit || isLight(one, unit))
    : piece.trait('lightTroops') !== undefined;

export const hasReformed = (unit: Unit, piece: Unit): boolean => moverOf(unit, piece).did('REFORM');

export const REFORMED = en`it has reformed`.ru`он перестроился`;

function whySilent(shot: Shot, { weapon, attack }: Arms): Phrase | undefined {
  const { unit, reacting } = shot;
  const { by: piece } = attack;
  if (piece.data.brokenDown) return en`its weapon has broken down`.ru`его орудие сломано`;
  if (piece.data.jammedTurns !== undefined) return en`its weapon is jammed`.ru`его орудие заклинило`;
  if (reacting && weapon.artillery)
    return en`artillery cannot Stand and Shoot`.ru`артиллерия не стреляет в ответ на нападение`;
  if (hasReformed(unit, piece)) return REFORMED;
  if (isShakenIn(unit, piece)) return SHAKEN;
  const still = hasMoved(shot, piece) ? attackTrait(attack, 'mustStandToFire') : undefined;
  if (still) return en`it has moved (${still.rule.title})`.ru`он двигался (${still.rule.title})`;
  const onTheMarch = attackTrait(attack, 'firesOnTheMarch');
  const marched = moverOf(unit, piece).did('MARCH');
  return marched && !onTheMarch && !movedLightly(unit, piece) ? en`it has marched`.ru`он шёл маршем` : undefined;
}

export const cannotShoot = (unit: Unit, why: Phrase): Objection => ({
  by: unit,
  text: en`${unit} cannot shoot: ${why}.`.ru`${unit} не может стрелять: ${why}.`,
});

export const outOfRange = (unit: Unit, target: Unit, range: number, allowed: number): Objection => ({
  by: unit,
  limit: { measured: range, allowed, scale: 'INCHES' },
  marks: () => show.outOfReach(unit, target, range, allowed),
  text: en`${target} is ${inches(range)} from ${unit}, and the weapon's range is ${inches(allowed)}.`
    .ru`От ${unit} до ${target} ${inches(range)}, а дальность оружия ${inches(allowed)}.`,
});

const tooNear = (unit: Unit, target: Unit, farthest: number, allowed: number): Objection => ({
  by: unit,
  limit: { measured: farthest, allowed, scale: 'INCHES' },
  marks: () => [show.range(unit.shape, allowed, show.atLeast(inches(allowed))), show.culprit(target.shape)],
  text: en`All of ${target} is within ${inches(farthest)} of ${unit}, and some must be beyond the minimum range of ${inches(allowed)}.`
    .ru`Весь ${target} не дальше ${inches(farthest)} от ${unit}, а хотя бы часть должна быть за наименьшей дальностью ${inches(allowed)}.`,
});

export function unseen(battle: Battle, outlook: Outlook): Fault {
  const { unit, target } = outlook;
  const why = whyUnseen(battle, outlook);
  return {
    code: reachesFrontArc(unit, target) ? 'NOT_IN_SIGHT' : 'OUT_OF_ARC',
    objection: {
      by: unit,
      text: en`${unit} cannot see ${target}: ${why}.`.ru`${unit} не видит ${target}: ${why}.`,
      marks: () => show.hidden(battle, unit, target, hidersOf(battle, outlook)),
    },
  };
}

/** How many of a piece's ranks shoot, before any that Volley Fire adds. */
export const ranksThatShoot = ({ ruling }: Battle, piece: Unit): number =>
  piece.trait('skirmishes') ? Infinity : ruling.setting(shootingRanks);

const HINDRANCES = {
  behind: en`too far back`.ru`в задних рядах`,
  blind: en`no line of sight`.ru`не видят цель`,
  far: en`out of range`.ru`вне дальности`,
  near: en`within the minimum range`.ru`ближе наименьшей дальности`,
};

type Hindrance = keyof typeof HINDRANCES;

function farthestOf({ unit, target }: Shot, stand: Stand): number {
  const { points, radius } = target.shape;
  return Math.max(...points.map((point) => gap(unit.shapeOf(stand), circle(point, 0)))) + radius;
}

const rangeFrom = ({ unit, target }: Shot, stand: Stand): number => Math.max(0, gap(unit.shapeOf(stand), target.shape));

function rangeFault(shot: Shot, { weapon, attack }: Arms, idle: Record<Hindrance, Stand[]>): Fault {
  const { target } = shot;
  const objection =
    idle.far.length > 0
      ? outOfRange(attack.by, target, Math.min(...idle.far.map((stand) => rangeFrom(shot, stand))), weapon.range)
      : tooNear(
          attack.by,
          target,
          Math.max(...idle.near.map((stand) => farthestOf(shot, stand))),
          weapon.minimumRange ?? 0,
        );
  return { code: 'OUT_OF_RANGE', objection: { ...objection, because: attack.because } };
}

function rollCall(piece: Unit, able: number, idle: Record<Hindrance, Stand[]>): Phrase {
  const reasons = keysOf(HINDRANCES)
    .filter((name) => idle[name].length > 0)
    .map((name) => phrase`${HINDRANCES[name]}: ${idle[name].length}`);
  const others = reasons.length > 0 ? phrase` (${listed(reasons, '; ')})` : '';
  return en`Models of ${piece} that shoot: ${able} of ${piece.models}${others}.`
    .ru`Стреляющих моделей ${piece}: ${able} из ${piece.models}${others}.`;
}

function aimPiece(battle: Battle, shot: Shot, outlook: Outlook, arms: Arms): Aim {
  const { ruling } = battle;
  const { unit, target, reacting } = shot;
  const { weapon, attack } = arms;
  const { by: piece } = attack;
  const moved = hasMoved(shot, piece);
  const volleys = attackTrait(attack, 'volleys');
  const mayAddRank = volleys !== undefined && !moved && !reacting;
  const ranks = ranksThatShoot(battle, piece) + Number(mayAddRank && isInLine(battle, unit));
  const overhead = volleys !== undefined && outlook.screens.length > 0 && anySees(battle, outlook);

  const able: Bearing[] = [];
  const idle: Record<Hindrance, Stand[]> = { behind: [], blind: [], far: [], near: [] };
  for (const stand of unit.layout.stands) {
    if (stand.pool.piece !== piece) continue;
    const view = { outlook, stand, overhead };
    const range = stand.rank < ranks ? rangeFrom(shot, stand) : Infinity;
    if (stand.rank >= ranks) idle.behind.push(stand);
    else if (!sees(battle, view)) idle.blind.push(stand);
    else if (!reacting && exceeds(range, weapon.range)) idle.far.push(stand);
    else if (weapon.minimumRange && !exceeds(farthestOf(shot, stand), weapon.minimumRange)) idle.near.push(stand);
    else {
      const { cover, behind } = coverOf(battle, view);
      able.push({ stand, range, longRange: exceeds(range, weapon.range / 2), cover, behind });
    }
  }

  const alike = ({ stand, cover, longRange }: Bearing): unknown =>
    weapon.artillery ? stand : 2 * COVERS.indexOf(cover) + Number(longRange);
  const firers = groupBy(able, alike).map((group): Firers => {
    const nearest = group.reduce((best, one) => (one.range < best.range ? one : best));
    const behind = unique(flatMap(group, (one) => one.behind));
    return withFields(nearest, { weapon, attack, behind, shot, moved, models: group.length });
  });
  const { length: deep } = unit.layout.rankSizes;
  const because = [
    ...(piece.trait('skirmishes') ? [] : ruling.ifChanged(shootingRanks, (most) => Math.min(most, deep))),
    ...(mayAddRank ? ruling.ifChanged(lineWidth, (width) => (unit.layout.rankSizes[0] ?? 0) >= width) : []),
  ];
  const notes: Note[] = [];
  if (piece.models > 1 || able.length === 0) {
    const measurement = measured('models', able.length, 'COUNT');
    notes.push({ by: piece, target, because, measurement, text: rollCall(piece, able.length, idle) });
  }
  if (volleys && able.some(({ stand }) => stand.rank >= ranksThatShoot(battle, piece))) {
    const { title } = volleys.rule;
    const text = en`${title}: a line that has not moved shoots with one more rank.`
      .ru`${title}: неподвижная линия стреляет ещё одним рядом.`;
    notes.push({ by: piece, text });
  }
  if (able.length > 0) return { firers, notes };
  const seen = idle.far.length + idle.near.length > 0;
  if (seen || idle.blind.length > 0)
    return { firers, notes, fault: seen ? rangeFault(shot, arms, idle) : unseen(battle, outlook) };
  const why = en`it stands too far back`.ru`он стоит в задних рядах`;
  return { firers, notes, fault: { code: 'CANNOT_FIRE', objection: { ...cannotShoot(piece, why), because } } };
}

export function takeAim(battle: Battle, shot: Shot): Aim {
  const { unit, target } = shot;
  let outlook: Outlook | undefined;
  const aims = unit.members.map((piece): Aim => {
    const arms = armed(battle, piece);
    if (!arms) return { firers: [], notes: [] };
    const why = whySilent(shot, arms);
    if (!why) return aimPiece(battle, shot, (outlook ??= outlookOf(battle, unit, target)), arms);
    const objection = cannotShoot(piece, why);
    return { firers: [], notes: [objection], fault: { code: 'CANNOT_FIRE', objection } };
  });
  return {
    firers: flatMap(aims, ({ firers }) => firers),
    notes: flatMap(aims, ({ notes }) => notes),
    fault: aims.find(({ fault }) => fault)?.fault,
  };
}
