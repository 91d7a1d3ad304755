import { declareInPlay } from '../../../../engine/in-play.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';

const inPlay = declareInPlay(book);

export const { inPlayRule, requireInPlay } = inPlay;

export function requireEnemy(battle: Battle, attacker: Ship, target: Ship | Ordnance): void {
  const scuttling = !(target instanceof Ordnance) && target.isHulk && attacker.trait('scuttles') !== undefined;
  inPlay.requireEnemy(battle, attacker, target, scuttling);
}
