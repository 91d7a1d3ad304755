import { distance } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { areWithin, type Shape } from '../../../../engine/geometry/shapes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';

book.rule('contact', 'SOURCED', {
  title: en`Base contact`.ru`Контакт баз`,
  statement: en`A base is in contact with whatever its edge touches or it overlaps, in part or whole.`
    .ru`База в контакте со всем, чего касается краем или на чём стоит частично либо целиком.`,
});

export const touching = (battle: Battle, a: Shape, b: Shape): boolean => areWithin(a, b, battle.tolerance);

export const baseGap = (a: Ship, b: Ship): number => distance(a, b) - a.radius - b.radius;

export const inContact = (battle: Battle, a: Ship, b: Ship): boolean => atMost(baseGap(a, b), battle.tolerance);

export const overlapping = (battle: Battle, a: Ship, b: Ship): boolean => exceeds(-baseGap(a, b), battle.tolerance);

/** The ships and hulks in base contact with a ship. */
export const neighboursOf = (battle: Battle, ship: Ship): Ship[] =>
  battle.ships.filter((other) => other !== ship && inContact(battle, ship, other) && other.onTable);
