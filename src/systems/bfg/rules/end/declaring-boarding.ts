import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import * as show from '../../marks.js';
import { cm } from '../../model/vocabulary.js';
import { baseGap, inContact } from '../general/contact.js';
import { requireEnemy, requireInPlay } from '../general/in-play.js';
import { crewOf } from '../general/squadrons.js';
import { isGrappled } from '../shooting/readiness.js';
import { enterStage, objectAgain, phaseOf } from '../turn/sequence.js';
import { boardingRule } from './boarding.js';

function checkGrapple(battle: Battle, ship: Ship, target: Ship): void {
  const { ruling } = battle;
  requireInPlay(battle, ship);
  requireEnemy(battle, ship, target);
  requireInPlay(battle, target);
  const proof = target.trait('cannotBeBoarded');
  if (proof)
    ruling.object(proof.rule, 'CANNOT_BE_BOARDED', {
      by: ship,
      text: en`${target} cannot be boarded: ${proof.rule.title}.`
        .ru`${target} нельзя взять на абордаж: ${proof.rule.title}.`,
    });
  if (inContact(battle, ship, target)) return;
  const measured = baseGap(ship, target);
  ruling.object(boardingRule, 'NOT_IN_CONTACT', {
    by: ship,
    limit: { measured, allowed: battle.tolerance, scale: 'CENTIMETRES' },
    marks: () => show.between(ship.base, target.base, cm(measured)),
    text: en`The bases of ${ship} and ${target} are ${cm(measured)} apart.`
      .ru`Между базами ${ship} и ${target} ${cm(measured)}.`,
  });
}

function objectBusy({ ruling }: Battle, ship: Ship): void {
  ruling.object(boardingRule, 'ALREADY_BOARDING', {
    by: ship,
    text: en`${ship} is already in a boarding action, and cannot begin another.`
      .ru`${ship} уже занят абордажем и не может начать новый.`,
  });
}

export function declareBoarding(battle: Battle, ship: Ship, target: Ship): void {
  const { turn, ruling } = battle;
  const second = turn !== undefined && phaseOf(turn) === 'ORDNANCE' && ship.did('SECOND_MOVE');
  enterStage(battle, ship, second ? 'SECOND_MOVES' : 'MOVES');
  checkGrapple(battle, ship, target);
  if (ship.data.boarding ?? isGrappled(battle, ship)) objectBusy(battle, ship);
  else if (ship.did('BOARD')) objectAgain(battle, ship, boardingRule.title);
  if (turn && !second && !ship.did('MOVE')) {
    ruling.object(boardingRule, 'MOVE_FIRST', {
      by: ship,
      text: en`${ship} declares a boarding action after its move.`.ru`${ship} объявляет абордаж после своего движения.`,
    });
  }
  if (ship.did('FIRE') || ship.did('LAUNCH')) {
    ruling.object(boardingRule, 'HAS_FIRED', {
      by: ship,
      text: en`${ship} has fired or launched this turn.`.ru`${ship} в этот ход уже стрелял или запускал орднанс.`,
    });
  }
  ruling.proceed();
  ship.change({ boarding: { target: target.id, rounds: 0 } });
  ruling.say(boardingRule, {
    by: ship,
    target,
    marks: () => show.touch(ship.base, target.base, en`boarding`.ru`абордаж`),
    text: en`${ship} will board ${target}, and neither fires nor launches this turn.`
      .ru`${ship} идёт на абордаж ${target} и в этот ход не стреляет и не запускает орднанс.`,
  });
}

/** Ships locked together fight in both sides' End Phases, so it need not be the attacker's turn. */
export function checkBoarding(battle: Battle, ship: Ship, target: Ship): void {
  const { turn, ruling } = battle;
  const side = turn && ship.data.boarding?.rounds ? turn.activeSide : ship.side;
  enterStage(battle, { id: ship.id, side }, 'ASSAULTS');
  checkGrapple(battle, ship, target);
  const declared = ship.data.boarding?.target;
  if (ship.did('BOARD')) objectAgain(battle, ship, boardingRule.title);
  else if (declared === undefined && isGrappled(battle, ship)) objectBusy(battle, ship);
  else if (turn ? declared !== target.id : declared !== undefined && declared !== target.id) {
    ruling.object(boardingRule, 'NOT_DECLARED', {
      by: ship,
      text: en`${ship} did not declare that it would board ${target}.`.ru`${ship} не объявлял абордаж ${target}.`,
    });
  }
}

/** Escorts of one squadron that are boarding the same ship make one roll between them. */
export function checkParty(battle: Battle, attackers: readonly Ship[], target: Ship): void {
  const crews = attackers.map(crewOf);
  const missing = battle.ships.filter(
    (ship) =>
      !attackers.includes(ship) &&
      crews.includes(crewOf(ship)) &&
      ship.fighting &&
      ship.data.boarding?.target === target.id &&
      !ship.did('BOARD') &&
      inContact(battle, ship, target),
  );
  if (missing.length === 0) return;
  battle.ruling.object(boardingRule, 'SQUADRON_BOARDS_TOGETHER', {
    by: attackers[0],
    text: en`An escort squadron boards ${target} as one, and this leaves out ${listed(missing)}.`
      .ru`Отряд эскортов идёт на абордаж ${target} как одно целое, а здесь не названы: ${listed(missing)}.`,
  });
}
