/** Turns the shots of an action into strength aimed at targets, and objects to whatever is illegal in them. */
import { flatMap, groupBy, present, unique } from '../../../../engine/collections.js';
import { distance } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { quote, reject, unknownName } from '../../../../engine/schema/bad-input.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { DIRECT_FIRE, type Weapon } from '../../model/stats.js';
import { WEAPON_KINDS } from '../../model/vocabulary.js';
import { arcsHolding, arcsRule } from '../general/arcs.js';
import { requireEnemy } from '../general/in-play.js';
import { asteroidsAround } from '../general/line-of-fire.js';
import { namedUnit, roster, squadronsRule, type Unit } from '../general/squadrons.js';
import { Armoury, spend, strengthLeft, type Gun } from './guns.js';
import { beginFire, busyWith, requireWorking } from './readiness.js';
import {
  firingArcs,
  inAsteroidsRule,
  inReach,
  mustReachNearest,
  namedTarget,
  obstacleTo,
  squadronTargeting,
  type Target,
} from './targets.js';

export const splittingRule = book.rule('splitting-fire', 'SOURCED', {
  title: en`Splitting fire`.ru`Разделение огня`,
  statement: en`Strength may be shared between targets after halving, but one kind of weapon never makes two shots at one target.`
    .ru`Силу оружия после деления пополам можно распределить между целями, но один вид оружия не стреляет по одной цели дважды.`,
});

export interface WrittenShot {
  readonly shooter: string;
  readonly target: string;
  readonly weapons?: readonly string[];
  readonly split?: readonly { readonly weapon: string; readonly strength: number }[];
}

export interface Shot {
  /** As the action names it: a ship or a squadron. */
  readonly by: { readonly id: string; readonly side: string };
  readonly unit: Unit;
  readonly ships: readonly Ship[];
  readonly target: Target;
  readonly weapons: readonly { readonly id: string; readonly strength?: number }[];
}

/** Some of one gun's strength, aimed at one target. */
export interface Fire {
  readonly shot: Shot;
  readonly gun: Gun;
  readonly strength: number;
  readonly target: Target;
}

function weaponsOf({ weapons = [], split = [] }: WrittenShot, ships: readonly Ship[], at: string): Shot['weapons'] {
  const carried = flatMap(ships, ({ stats }) => stats.weapons);
  const check = (list: readonly string[], pointer: (index: number) => string): void => {
    list.forEach((id, index) => {
      const kind = carried.find((weapon) => weapon.id === id)?.kind;
      if (!kind) reject(pointer(index), unknownName('weapon', id, unique(carried.map((weapon) => weapon.id))));
      if (!DIRECT_FIRE.includes(kind)) {
        reject(
          pointer(index),
          `${quote(id)} has an action of its own. "shoot" fires batteries, lances and bombardment cannon.`,
        );
      }
      if (list.indexOf(id) < index) reject(pointer(index), `${quote(id)} is listed twice.`);
    });
  };
  const shared = split.map(({ weapon }) => weapon);
  check(weapons, (index) => `${at}/weapons/${index}`);
  check(shared, (index) => `${at}/split/${index}/weapon`);
  if (weapons.length + split.length === 0) reject(`${at}/weapons`, 'Name at least one weapon.');
  return unique([...weapons, ...shared]).map((id) => ({
    id,
    strength: split.find(({ weapon }) => weapon === id)?.strength,
  }));
}

function readShot(battle: Battle, written: WrittenShot, index: number): Shot {
  const at = `/action/shots/${index}`;
  const unit = namedUnit(battle, written.shooter, `${at}/shooter`);
  const ship = battle.findShip(written.shooter);
  const ships = ship ? [ship] : unit.ships;
  const target = namedTarget(battle, written.target, `${at}/target`);
  return {
    by: { id: written.shooter, side: unit.side },
    unit,
    ships,
    target,
    weapons: weaponsOf(written, ship ? ships : roster(battle, written.shooter), at),
  };
}

export const stifled = (battle: Battle, ship: Ship): boolean =>
  (ship.braced || ship.crippled) && asteroidsAround(battle, ship) !== undefined;

/** A squadron fires with the ships that can. If none can, the first is left in, to say why. */
function readyShips(battle: Battle, shot: Shot, weaponId: string): Ship[] {
  const ships = shot.ships.filter(({ stats }) => stats.weapons.some(({ id }) => id === weaponId));
  if (ships.length === 0) {
    battle.ruling.forbid(squadronsRule, 'NO_SUCH_WEAPON', {
      by: shot.by,
      text: en`No ship of ${shot.by} that is in play and in formation has ${weaponId}.`
        .ru`Ни у одного корабля ${shot.by}, стоящего в строю, нет ${weaponId}.`,
    });
  }
  const able = ships.filter((ship) => !busyWith(battle, ship) && !stifled(battle, ship));
  const ready = able.length > 0 ? able : ships.slice(0, 1);
  for (const ship of ready) {
    beginFire(battle, ship);
    requireEnemy(battle, ship, shot.target.pieces[0]);
    if (!stifled(battle, ship)) continue;
    battle.ruling.forbid(inAsteroidsRule, 'CANNOT_FIRE', {
      by: ship,
      text: en`${ship} is braced or crippled, and cannot fire among asteroids.`
        .ru`${ship} приготовился к удару или искалечен и не может стрелять среди астероидов.`,
    });
  }
  return ready;
}

/** Says why the best placed of some guns, none of which reaches the target, does not. */
function objectToReach(battle: Battle, guns: readonly Gun[], target: Target): void {
  const range = ({ ship }: Gun): number => Math.min(...target.pieces.map((piece) => distance(ship, piece)));
  const gun = present(
    ranked(
      ranked(guns, ({ weapon }) => -weapon.range),
      range,
    )[0],
  );
  requireWorking(battle, gun.ship, gun.weapon);
  const nearest = present(ranked(target.pieces, (piece) => distance(gun.ship, piece))[0]);
  const { rule, code, because = [], ...objection } = present(obstacleTo(battle, gun, nearest));
  const confined = mustReachNearest(battle, target) && target.pieces.some((piece) => !obstacleTo(battle, gun, piece));
  battle.ruling.object(rule, code, { ...objection, because: confined ? [...because, squadronTargeting] : because });
}

function aim(
  battle: Battle,
  shot: Shot,
  guns: readonly Gun[],
  { id, strength: wanted }: Shot['weapons'][number],
): Fire[] {
  const { by, target } = shot;
  const bearing = guns.filter((gun) => inReach(battle, gun, target).length > 0);
  if (bearing.length === 0) {
    objectToReach(battle, guns, target);
    return [];
  }
  const allowed = strengthLeft(bearing);
  // An escort's share of its squadron's halved total may be nothing. It has then spent nothing either.
  const spent = allowed === 0 && bearing.some(({ strength }) => strength > 0);
  if (wanted === undefined ? spent : wanted > allowed) {
    const measured = wanted ?? Math.max(...bearing.map(({ strength }) => strength));
    battle.ruling.object(splittingRule, spent ? 'WEAPON_SPENT' : 'SPLIT_TOO_STRONG', {
      by,
      limit: { measured, allowed, scale: 'COUNT' },
      text: en`${by} has strength ${allowed} of ${id} left for ${target}, not ${measured}.`
        .ru`У ${by} для ${target} осталось силы ${id}: ${allowed}, а не ${measured}.`,
    });
    return [];
  }
  return spend(bearing, wanted ?? allowed)
    .filter(({ gun, strength }) => strength > 0 || gun.strength === 0)
    .map(({ gun, strength }) => ({ shot, gun, strength, target }));
}

/** The weapons that a ship fired at a target in earlier actions of this phase, or earlier volleys of this one. */
export const firedAt = (ship: Ship, { unitId, pieces }: Target): Weapon[] =>
  (ship.thisTurn.fired ?? [])
    .filter(({ target }) => target === unitId || pieces.some((piece) => piece.id === target))
    .map(({ weapon }) => ship.stats.weapons.find((carried) => carried.id === weapon))
    .filter((weapon) => weapon !== undefined);

export const kindFiredAt = ({ shot, gun, target }: Fire): boolean =>
  shot.unit.ships.some((ship) => firedAt(ship, target).some(({ kind }) => kind === gun.weapon.kind));

/** Given all that one ship aims at one target. */
function objectToRepeats(battle: Battle, fires: readonly [Fire, ...Fire[]]): void {
  const [
    {
      gun: { ship },
      target,
    },
  ] = fires;
  for (const sameKind of groupBy(fires, ({ gun }) => gun.weapon.kind)) {
    const [first] = sameKind;
    if (!kindFiredAt(first) && sameKind.every(({ shot }) => shot === first.shot)) continue;
    const kind = WEAPON_KINDS[first.gun.weapon.kind];
    battle.ruling.object(splittingRule, 'SPLIT_AT_ONE_TARGET', {
      by: ship,
      text: en`All the ${kind} that ${first.shot.unit} fires at ${target} must be in one shot.`
        .ru`Всё оружие вида «${kind}», из которого ${first.shot.unit} стреляет по ${target}, должно быть в одном выстреле.`,
    });
  }
  const [piece, another] = target.pieces;
  const weapons = [...fires.map(({ gun }) => gun.weapon), ...firedAt(ship, target)];
  if (another || weapons.length === 1) return;
  if (
    arcsHolding(ship, piece).some((arc) => weapons.every((weapon) => firingArcs({ ship, weapon }, piece).includes(arc)))
  )
    return;
  battle.ruling.object(arcsRule, 'TARGET_IN_TWO_ARCS', {
    by: ship,
    text: en`${piece} is on the line between two arcs of ${ship}, and may count as in either, but not both.`
      .ru`${piece} стоит на границе двух секторов ${ship} и может считаться в любом из них, но не в обоих.`,
  });
}

export function planFire(battle: Battle, written: readonly WrittenShot[]): Fire[] {
  const shots = written.map((shot, index) => readShot(battle, shot, index));
  const armoury = new Armoury(battle);
  const requests = flatMap(shots, (shot) =>
    shot.weapons.map((weapon) => ({ shot, weapon, ships: readyShips(battle, shot, weapon.id) })),
  );
  // Shares that are spelt out come first, so that a shot without `split` takes whatever they leave.
  const inOrder = ranked(requests, ({ weapon }) => (weapon.strength === undefined ? 1 : 0));
  const aimed = flatMap(inOrder, ({ shot, weapon, ships }) => {
    // An escort that cannot reach the target must not draw on its squadron's halved total.
    const reaches = (ship: Ship): boolean =>
      ship.stats.weapons.some(
        (line) => line.id === weapon.id && inReach(battle, { ship, weapon: line }, shot.target).length > 0,
      );
    const firing = ships.length > 1 ? ships.filter(reaches) : ships;
    const guns = flatMap(firing.length > 0 ? firing : ships, (ship) => armoury.gunsOf(ship, weapon.id));
    return aim(battle, shot, guns, weapon);
  });
  const fires = ranked(aimed, ({ shot }) => shots.indexOf(shot));
  for (const byShip of groupBy(fires, ({ gun }) => gun.ship)) {
    for (const atTarget of groupBy(byShip, ({ target }) => target.id)) objectToRepeats(battle, atTarget);
  }
  return fires;
}
