import { distance } from '../../../../engine/geometry/points.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import type { Objection } from '../../../../engine/ruling/notes.js';
import { counted } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { cm, ORDERS } from '../../model/vocabulary.js';
import { raid } from '../damage/hit-and-run.js';
import { crippledRule } from '../damage/hull.js';
import { shieldsOf } from '../damage/shields.js';
import { requireEnemy, requireInPlay } from '../general/in-play.js';
import { attackBy, offerBrace } from '../orders/brace.js';
import { enterStage, objectAgain } from '../turn/sequence.js';

const teleportRule = book.rule('teleport-attacks', 'SOURCED', {
  title: en`Teleport attack`.ru`Телепорт-атака`,
  statement: en`Once a turn, an uncrippled capital ship raids an enemy within 10 cm that has no shields up and no more hits than itself. It must be on no order, Lock On or Reload Ordnance.`
    .ru`Раз за ход неискалеченный крупный корабль совершает налёт на врага в 10 см без поднятых щитов и не прочнее себя. Он должен быть без приказа, на «Захвате цели» или «Перезарядке».`,
});

const RANGE = 10;

function whyUnable(ship: Ship): Phrase | undefined {
  const { crippled, order, stats, hitsLeft } = ship;
  const lack = ship.trait('cannotTeleport');
  if (lack) return lack.rule.title;
  if (stats.type === 'ESCORT' || (stats.type === 'DEFENCE' && hitsLeft === 1))
    return en`it is too small`.ru`он слишком мал`;
  if (crippled) return crippledRule.title;
  return order && order !== 'LOCK_ON' && order !== 'RELOAD_ORDNANCE' ? ORDERS[order] : undefined;
}

export function teleport(battle: Battle, ship: Ship, target: Ship): void {
  const { ruling } = battle;
  enterStage(battle, ship, 'ASSAULTS');
  requireInPlay(battle, ship);
  requireEnemy(battle, ship, target);
  requireInPlay(battle, target);
  const object = (code: string, objection: Objection): void => {
    ruling.object(teleportRule, code, { by: ship, ...objection });
  };
  const reason = whyUnable(ship);
  const range = distance(ship, target);
  const { up, because } = shieldsOf(battle, target);
  if (ship.did('TELEPORT')) objectAgain(battle, ship, teleportRule.title);
  if (reason)
    object('CANNOT_TELEPORT', {
      text: en`${ship} cannot teleport: ${reason}.`.ru`${ship} не может телепортировать: ${reason}.`,
    });
  if (exceeds(range, RANGE)) {
    const text = en`${target} is ${cm(range)} away, and teleporters reach ${cm(RANGE)}.`
      .ru`До ${target} ${cm(range)}, а телепорт достаёт на ${cm(RANGE)}.`;
    object('OUT_OF_RANGE', {
      text,
      limit: { measured: range, allowed: RANGE, scale: 'CENTIMETRES' },
      marks: () => [show.reach(ship, RANGE), show.apart(ship, target)],
    });
  }
  if (up > 0)
    object('SHIELDS_UP', {
      because,
      limit: { measured: up, allowed: 0, scale: 'COUNT' },
      marks: () => show.culprit(target.base, en`shields up`.ru`щиты подняты`),
      text: en`${target} still has shields up.`.ru`У ${target} ещё подняты щиты.`,
    });
  if (target.hitsLeft > ship.hitsLeft) {
    const text = en`${target} has ${counted(target.hitsLeft, 'hit')} left, and ${ship} only ${ship.hitsLeft}.`
      .ru`Прочность ${target} — ${target.hitsLeft}, а у ${ship} лишь ${ship.hitsLeft}.`;
    object('TARGET_TOO_STRONG', {
      text,
      because: [target, ship].flatMap((one) => one.statsChangedBy('hits')),
      limit: { measured: target.hitsLeft, allowed: ship.hitsLeft, scale: 'COUNT' },
    });
  }
  ruling.proceed();

  ship.mark('TELEPORT');
  ruling.say(teleportRule, {
    by: ship,
    target,
    because,
    measurement: { of: 'range', value: range, scale: 'CENTIMETRES' },
    marks: () => [show.reach(ship, RANGE), show.shot(ship, target)],
    text: en`${ship} teleports raiders ${cm(range)} to ${target}, which has no shields up.`
      .ru`${ship} телепортирует десант на ${cm(range)} к ${target}, у которого нет щитов.`,
  });
  offerBrace(battle, target, attackBy(ship));
  raid(battle, ship, target, 1);
}
