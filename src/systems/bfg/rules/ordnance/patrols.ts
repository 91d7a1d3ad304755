import { ahead, bearing, distance } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import type { Travel } from '../../../../engine/geometry/sweep.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { speedOfWave, splitOff } from './craft.js';
import { shapesOf, travelUntil } from './markers.js';

export const patrolRule = book.rule('patrols', 'SOURCED', {
  title: en`Combat air patrol`.ru`Патруль`,
  statement: en`Single fighters touching a friendly ship move with it and meet any ordnance that reaches it. They leave patrol as it begins its move in the Movement Phase, or in the enemy's Ordnance Phase. If it cannot move, they may leave in their own Ordnance Phase too. One that has moved with the ship does not fly that turn, unless the ship is destroyed. If it explodes, each is lost on a 6.`
    .ru`Одиночные истребители, касающиеся своего корабля, движутся с ним и встречают любой дошедший до него орднанс. Покидают патруль в начале его хода в фазе движения или в фазе орднанса противника. Если корабль не может двигаться, патруль можно покинуть и в своей фазе орднанса. Истребитель, двигавшийся с кораблём, в этот ход не летает, если только корабль не уничтожен. Если он взорвётся, каждый истребитель гибнет на 6.`,
});

export const patrolsOf = (battle: Battle, ship: Ship): Ordnance[] =>
  battle.ordnance.filter(({ data, onTable }) => data.patrolling === ship.id && onTable);

export function startPatrol(battle: Battle, wave: Ordnance, ship: Ship): void {
  wave.change({ patrolling: ship.id });
  const fighters = [wave, ...wave.craft.slice(1).map((craft) => splitOff(battle, wave, [craft]))];
  // One marker is smaller than the block that touched the base.
  const way = { heading: bearing(wave, ship), length: distance(wave, ship) };
  const station = ahead(wave, way.heading, travelUntil(battle, shapesOf(battle, wave), way, [ship.base]));
  for (const fighter of fighters) fighter.moveTo(station);
  battle.ruling.say(patrolRule, {
    by: wave,
    target: ship,
    text: en`${wave} goes on patrol over ${ship}.`.ru`${wave} встаёт в патруль у ${ship}.`,
  });
}

export function leavePatrol({ ruling }: Battle, fighter: Ordnance): void {
  fighter.change({ patrolling: undefined });
  ruling.say(patrolRule, { by: fighter, text: en`${fighter} leaves its patrol.`.ru`${fighter} покидает патруль.` });
}

/** `travelled` is how far the ship has come in this move, this stretch included. */
export function carryPatrols(battle: Battle, ship: Ship, { heading, length }: Travel, travelled: number): void {
  for (const fighter of patrolsOf(battle, ship)) {
    fighter.moveTo(battle.onTable(ahead(fighter, heading, length)));
    if (exceeds(length, 0)) fighter.mark('CARRIED');
    // A fighter that has flown in this phase joined the ship after its first move.
    const earlier = ship.did('SECOND_MOVE') && !fighter.did('MOVE') ? (ship.data.moved ?? 0) : 0;
    if (exceeds(earlier + travelled, speedOfWave(battle, fighter.craft).value)) fighter.mark('OUTRUN');
  }
}
