import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import type { Weapon } from '../../model/stats.js';
import { criticalsRule } from '../damage/critical-tables.js';
import { requireInPlay } from '../general/in-play.js';
import { enterStage, sequenceRule } from '../turn/sequence.js';

const readinessRule = book.rule('busy-crews', 'SOURCED', {
  title: en`Busy crews`.ru`Занятые команды`,
  statement: en`A ship neither fires nor launches in a turn in which it boards or fails to disengage, nor while it is locked in a boarding action.`
    .ru`Корабль не стреляет и не запускает орднанс в ход, когда идёт на абордаж или не смог выйти из боя, а также пока сцеплен в абордаже.`,
});

/** Locked together by a drawn boarding action, as attacker or as defender. */
export const isGrappled = ({ ships }: Battle, ship: Ship): boolean =>
  ships.some(({ data: { id, boarding } }) => boarding?.rounds && (id === ship.id || boarding.target === ship.id));

export function busyWith(battle: Battle, ship: Ship): Phrase | undefined {
  if (ship.data.boarding !== undefined || ship.did('BOARD') || isGrappled(battle, ship))
    return en`it is in a boarding action`.ru`он занят абордажем`;
  return ship.did('DISENGAGE_FAILED')
    ? en`it failed to disengage this turn`.ru`в этот ход он не смог выйти из боя`
    : undefined;
}

export function requireReady(battle: Battle, ship: Ship): void {
  requireInPlay(battle, ship);
  const reason = busyWith(battle, ship);
  if (!reason) return;
  battle.ruling.forbid(readinessRule, 'CANNOT_FIRE', {
    by: ship,
    text: en`${ship} cannot use its weapons: ${reason}.`.ru`${ship} не может применять оружие: ${reason}.`,
  });
}

/** One ship or squadron does all its firing before the next begins. */
export function beginFire(battle: Battle, ship: Ship): void {
  enterStage(battle, ship, 'DIRECT_FIRE');
  requireReady(battle, ship);
  if (!battle.turn) return;
  if (ship.did('FIRE_FINISHED')) {
    battle.ruling.forbid(sequenceRule, 'FIRE_FINISHED', {
      by: ship,
      text: en`${ship} finished firing when another ship began.`
        .ru`${ship} закончил стрельбу, когда начал стрелять другой корабль.`,
    });
  }
  const unit = ship.data.squadron ?? ship.id;
  for (const other of battle.ships)
    if (other.did('FIRE') && (other.data.squadron ?? other.id) !== unit) other.mark('FIRE_FINISHED');
  ship.mark('FIRE');
}

export function requireWorking({ ruling }: Battle, ship: Ship, weapon: Weapon): void {
  const critical = ship.silencer(weapon);
  if (!critical) return;
  ruling.forbid(criticalsRule, 'WEAPON_DAMAGED', {
    by: ship,
    text: en`${ship} cannot use ${weapon}: ${critical.name}.`
      .ru`${ship} не может применить ${weapon}: ${critical.name}.`,
  });
}
