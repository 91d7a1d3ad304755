import { isNonEmpty, unique, type NonEmpty } from '../../../../engine/collections.js';
import { distance } from '../../../../engine/geometry/points.js';
import { atMost } from '../../../../engine/geometry/precision.js';
import { reject, unknownName } from '../../../../engine/schema/bad-input.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';

export const squadronsRule = book.rule('squadrons', 'SOURCED', {
  title: en`Squadrons`.ru`Отряды`,
  statement: en`Ships of one type chained by links of 15 cm or less share their orders and their best Leadership. A stray acts alone until it is back. If the chain breaks, we take its largest part as the squadron.`
    .ru`Корабли одного типа, стоящие цепью со звеньями до 15 см, делят приказы и лучшее лидерство. Отбившийся действует один, пока не вернётся. Если цепь порвана, отрядом считается её большая часть.`,
});

const LINK = 15;

/** What takes orders, fires and is fired at as one: a ship, or a squadron in formation. */
export interface Unit {
  readonly id: string;
  readonly side: string;
  readonly ships: Readonly<NonEmpty<Ship>>;
}

export const alone = (ship: Ship): Unit => ({ id: ship.id, side: ship.side, ships: [ship] });

/** Every ship that bears the name, in whatever state. */
export const roster = (battle: Battle, squadron: string | undefined): Ship[] =>
  squadron === undefined ? [] : battle.ships.filter(({ data }) => data.squadron === squadron);

/** The members that `first` reaches, link by link, in their own order. */
export function chainFrom(first: Ship, members: readonly Ship[], linked: (a: Ship, b: Ship) => boolean): Ship[] {
  const chain = new Set([first]);
  for (const link of chain) for (const other of members) if (linked(link, other)) chain.add(other);
  return members.filter((member) => chain.has(member));
}

const withinLink = (a: Ship, b: Ship): boolean => atMost(distance(a, b), LINK);

/** Escorts have one crew, for Leadership and boarding, to a squadron. Every other ship has its own. */
export const crewOf = ({ id, stats, data }: Ship): string => (stats.type === 'ESCORT' ? (data.squadron ?? id) : id);

function inFormation(battle: Battle, squadron: string): Ship[] {
  const members = roster(battle, squadron).filter((ship) => ship.fighting);
  return members.reduce<Ship[]>((best, member) => {
    const chain = best.includes(member) ? best : chainFrom(member, members, withinLink);
    return chain.length > best.length ? chain : best;
  }, []);
}

export function unitOf(battle: Battle, ship: Ship): Unit {
  const { squadron } = ship.data;
  if (squadron === undefined) return alone(ship);
  const ships = inFormation(battle, squadron);
  return isNonEmpty(ships) && ships.includes(ship) ? { id: squadron, side: ship.side, ships } : alone(ship);
}

export const unitIds = ({ ships }: Battle): string[] =>
  unique(ships.flatMap(({ id, data }) => [id, data.squadron ?? id]));

/** A squadron by its name, or the unit that a ship is in. A squadron with nothing left gives its first ship. */
export function findUnit(battle: Battle, id: string): Unit | undefined {
  const ship = battle.findShip(id) ?? inFormation(battle, id)[0] ?? roster(battle, id)[0];
  return ship && unitOf(battle, ship);
}

export const namedUnit = (battle: Battle, id: string, pointer: string): Unit =>
  findUnit(battle, id) ?? reject(pointer, unknownName('ship or squadron', id, unitIds(battle)));

/**
 * Ships move one at a time, which breaks the chain for a while. Until they have all moved, a squadron is those that
 * were in formation when it took its order or began to move.
 */
export function movingUnit(battle: Battle, ship: Ship): Unit {
  const { squadron } = ship.data;
  const bound = roster(battle, squadron).filter((member) => member.did('SQUADRON_ORDER'));
  if (squadron === undefined || bound.length === 0) return unitOf(battle, ship);
  const ships = bound.filter(({ fighting }) => fighting);
  return isNonEmpty(ships) && ships.includes(ship) ? { id: squadron, side: ship.side, ships } : alone(ship);
}

/** From now on in this turn these ships share one order, or the lack of one. */
export function bindTogether({ ships }: Unit): void {
  if (ships.length > 1) for (const ship of ships) ship.mark('SQUADRON_ORDER');
}

/** The unit that a ship is in, allowing for a squadron that is part of the way through its move. */
export function unitNow(battle: Battle, ship: Ship): Unit {
  const { turn } = battle;
  const moving = !turn || turn.stage === 'MOVES' || turn.stage === 'SECOND_MOVES';
  return moving ? movingUnit(battle, ship) : unitOf(battle, ship);
}
