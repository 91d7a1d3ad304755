import type { NonEmpty } from '../../../../engine/collections.js';
import { bearing, distance } from '../../../../engine/geometry/points.js';
import { exceeds, least, ranked } from '../../../../engine/geometry/precision.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Objection } from '../../../../engine/ruling/notes.js';
import { reject, unknownName } from '../../../../engine/schema/bad-input.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import type { Weapon } from '../../model/stats.js';
import { ARCS, cm, type Arc } from '../../model/vocabulary.js';
import { criticalsRule } from '../damage/critical-tables.js';
import { arcsHolding, arcsRule, HALF_ARC, offCentre } from '../general/arcs.js';
import { asteroidsAround, blockerOf, lineOfFireRule } from '../general/line-of-fire.js';
import { findUnit, unitIds, unitOf } from '../general/squadrons.js';

export const atSquadronsRule = book.rule('shooting-at-squadrons', 'SOURCED', {
  title: en`Shooting at squadrons`.ru`Стрельба по отрядам`,
  statement: en`The firer picks a gunnery column, and ships in a column further right are safe. Each hit falls on the nearest ship in range and arc that it can hurt, and every ship has its own shields.`
    .ru`Стреляющий выбирает столбец таблицы и не может задеть корабли, в которые труднее попасть. Попадания идут в ближайший досягаемый корабль, которому могут повредить, с его собственными щитами, пока он не погибнет.`,
});

export const squadronTargeting = atSquadronsRule.setting(
  'squadron-targeting',
  oneOf(['NEAREST_ELIGIBLE', 'NEAREST_IN_REACH', 'NEAREST_SHIP']),
  {
    default: 'NEAREST_ELIGIBLE',
    description: en`NEAREST_ELIGIBLE lets a better column or weaker armour reach a farther ship. NEAREST_IN_REACH always aims at the nearest in range and arc. NEAREST_SHIP always aims at the very nearest, and refuses a weapon that cannot reach it.`
      .ru`NEAREST_ELIGIBLE позволяет достать дальний корабль с лучшим столбцом или слабой бронёй. NEAREST_IN_REACH всегда целит в ближайший в пределах дальности и сектора. NEAREST_SHIP всегда целит в самый ближний и запрещает огонь из оружия, которое до него не достаёт.`,
  },
);

export const inAsteroidsRule = book.rule('fire-in-asteroids', 'SOURCED', {
  title: en`Firing among asteroids`.ru`Стрельба среди астероидов`,
  statement: en`A ship in an asteroid field fires only at targets in it, within 10 cm, with no shift for short range, and not at all if braced or crippled. Nova cannon and torpedoes are useless there.`
    .ru`Корабль в поле астероидов стреляет только по целям в нём, не дальше 10 см и без сдвига за близость, а приготовившийся или искалеченный не стреляет вовсе. Нова-пушка и торпеды там бесполезны.`,
});

const ASTEROID_RANGE = 10;

export type Mark = Ship | Ordnance;

/** A ship, a hulk, a squadron or a piece of ordnance, as it stood when it was named. */
export interface Target {
  readonly id: string;
  /** Its squadron's name while it is in formation, even as the last ship left. */
  readonly unitId: string;
  readonly pieces: Readonly<NonEmpty<Mark>>;
  readonly isHulk: boolean;
}

export function targetOf(battle: Battle, piece: Mark): Target {
  if (piece instanceof Ordnance) return { id: piece.id, unitId: piece.id, pieces: [piece], isHulk: false };
  const { id, ships } = unitOf(battle, piece);
  return { id: ships.length > 1 ? id : piece.id, unitId: id, pieces: ships, isHulk: piece.isHulk };
}

export function namedTarget(battle: Battle, id: string, pointer: string): Target {
  const piece =
    findUnit(battle, id)?.ships[0] ??
    battle.findOrdnance(id) ??
    reject(pointer, unknownName('target', id, [...unitIds(battle), ...battle.ordnance.map((other) => other.id)]));
  return targetOf(battle, piece);
}

/** A ship that has become a wreck since it was named is no longer a target. */
export const stillThere = ({ pieces, isHulk }: Target): Mark[] =>
  pieces.filter((piece) => (isHulk || piece instanceof Ordnance ? piece.onTable : piece.fighting));

export interface Mounted {
  readonly ship: Ship;
  readonly weapon: Weapon;
}

/** The arcs in which a weapon can fire at a point: two if it covers both sides of a boundary. */
export const firingArcs = ({ ship, weapon }: Mounted, piece: Mark): Arc[] =>
  arcsHolding(ship, piece).filter((arc) => weapon.arcs.includes(arc) && !ship.silencer(weapon, arc));

export interface Obstacle extends Objection {
  readonly rule: RuleEntry;
  readonly code: string;
}

function outOfArc({ ship, weapon }: Mounted, piece: Mark): Obstacle {
  const holding = arcsHolding(ship, piece);
  const critical = holding.map((arc) => weapon.arcs.includes(arc) && ship.silencer(weapon, arc)).find(Boolean);
  if (critical) {
    const text = en`${ship} cannot fire ${weapon} that way: ${critical.name}.`
      .ru`${ship} не может стрелять туда из ${weapon}: ${critical.name}.`;
    return { rule: criticalsRule, code: 'WEAPON_DAMAGED', by: ship, text };
  }
  const measured = offCentre(ship.heading, weapon.arcs, bearing(ship, piece));
  const covered = listed(weapon.arcs.map((arc) => ARCS[arc]));
  return {
    rule: arcsRule,
    code: 'OUT_OF_ARC',
    by: ship,
    limit: { measured, allowed: HALF_ARC, scale: 'DEGREES' },
    because: ship.statsChangedBy('weapons'),
    marks: () => [show.fieldOfFire(ship, weapon.arcs, weapon.range), show.shot(ship, piece, show.outsideBy(measured))],
    text: en`${piece} is in the ${ARCS[holding[0]]} arc of ${ship}, ${measured - HALF_ARC}° outside the arc of ${weapon} (${covered}).`
      .ru`${piece} стоит в секторе «${ARCS[holding[0]]}» корабля ${ship}, на ${measured - HALF_ARC}° за пределами сектора ${weapon} (${covered}).`,
  };
}

/** Why a weapon cannot fire at a piece, if it cannot. */
export function obstacleTo(battle: Battle, mounted: Mounted, piece: Mark): Obstacle | undefined {
  const { ship, weapon } = mounted;
  if (firingArcs(mounted, piece).length === 0) return outOfArc(mounted, piece);
  const measured = distance(ship, piece);
  const hemmedIn = weapon.range > ASTEROID_RANGE && asteroidsAround(battle, ship) !== undefined;
  const allowed = hemmedIn ? ASTEROID_RANGE : weapon.range;
  if (exceeds(measured, allowed)) {
    return {
      rule: hemmedIn ? inAsteroidsRule : arcsRule,
      code: 'OUT_OF_RANGE',
      by: ship,
      limit: { measured, allowed, scale: 'CENTIMETRES' },
      because: ship.statsChangedBy('weapons'),
      marks: () => [show.fieldOfFire(ship, firingArcs(mounted, piece), allowed), show.shot(ship, piece)],
      text: en`${piece} is ${cm(measured)} from ${ship}, and ${weapon} can reach ${cm(allowed)}.`
        .ru`От ${ship} до ${piece} ${cm(measured)}, а дальность ${weapon} — ${cm(allowed)}.`,
    };
  }
  const blocker = blockerOf(battle, ship, piece);
  return (
    blocker && {
      rule: lineOfFireRule,
      code: 'NOT_IN_SIGHT',
      by: ship,
      marks: () => [show.shot(ship, piece), show.blocker(blocker)],
      text: en`${blocker} blocks the line from ${ship} to ${piece}.`
        .ru`${blocker} перекрывает линию от ${ship} до ${piece}.`,
    }
  );
}

export const mustReachNearest = ({ ruling }: Battle, target: Target): boolean =>
  target.pieces.length > 1 && ruling.setting(squadronTargeting) === 'NEAREST_SHIP';

/** The target's pieces that a weapon can fire at, nearest first. */
export function inReach(battle: Battle, mounted: Mounted, target: Target): Mark[] {
  const range = (piece: Mark): number => distance(mounted.ship, piece);
  const pieces = ranked(stillThere(target), range);
  const reached = pieces.filter((piece) => !obstacleTo(battle, mounted, piece));
  return mustReachNearest(battle, target) && !least(pieces, range).some((piece) => reached.includes(piece))
    ? []
    : reached;
}
