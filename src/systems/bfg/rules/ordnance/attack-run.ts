/** Ordnance against a ship, whichever of the two moved. */
import { oneOf } from '../../../../engine/schema/builders.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { settleWrecks } from '../damage/catastrophic.js';
import { markersOn } from '../general/blast-markers.js';
import { attackBy, offerBrace } from '../orders/brace.js';
import { clash, dogfight, firstMeeting, wouldClash } from './clashes.js';
import { craftAttack } from './craft-attack.js';
import { loseCraft, strikesShips } from './craft.js';
import { hazardsRule, riskMarkers } from './hazards.js';
import { patrolRule, patrolsOf } from './patrols.js';
import { arcVerdict, firesThrough, hasAttacked, noteAttack, oneAttackRule, torpedoesRule } from './salvoes.js';
import { torpedoAttack, weaken } from './torpedo-attack.js';
import { shootDown, turretsRule } from './turrets.js';

const markerTestTiming = hazardsRule.setting('ordnance-marker-test', oneOf(['AFTER_BRACE', 'BEFORE_BRACE']), {
  default: 'AFTER_BRACE',
  basis: 'OUR_READING',
  description: en`Whether ordnance tests for its target's blast markers after the target has chosen whether to brace, or before.`
    .ru`Проверяет ли орднанс бласт-маркеры своей цели после её решения приготовиться к удару или до него.`,
});

const defendersOf = (battle: Battle, ship: Ship, piece: Ordnance): Ordnance[] =>
  patrolsOf(battle, ship).filter((fighter) => wouldClash(battle, piece, fighter));

/** Whether there is anything to resolve, or to explain, when these two touch. */
export function concerns(battle: Battle, piece: Ordnance, ship: Ship): boolean {
  if (!ship.onTable) return false;
  if (piece.data.kind === 'BOARDING_TORPEDOES') return ship.side !== piece.side && !ship.isHulk;
  if (piece.isSalvo) return !firesThrough(battle, piece, ship);
  return ship.side !== piece.side && (piece.craft.some(strikesShips) || defendersOf(battle, ship, piece).length > 0);
}

function isSpared(battle: Battle, salvo: Ordnance, ship: Ship): boolean {
  const { ruling } = battle;
  if (hasAttacked(salvo, ship)) {
    const text = en`${salvo} has attacked ${ship} already, and does not again.`
      .ru`${salvo} уже атаковал ${ship} и не делает этого снова.`;
    ruling.say(oneAttackRule, { by: salvo, target: ship, text });
    return true;
  }
  const { inArc, because } = arcVerdict(battle, salvo, ship);
  if (inArc) return false;
  const text = en`${ship} is outside the arc that ${salvo} was launched in.`
    .ru`${ship} вне сектора, в котором запущен ${salvo}.`;
  ruling.say(torpedoesRule, { by: salvo, target: ship, because, text });
  return true;
}

function intercept(battle: Battle, piece: Ordnance, ship: Ship): void {
  const defenders = defendersOf(battle, ship, piece).filter((fighter) => firstMeeting(battle, piece, fighter));
  const first = defenders.find((fighter) => !fighter.did('SAVE')) ?? defenders[0];
  if (!first) return;
  battle.ruling.say(patrolRule, {
    by: ship,
    target: piece,
    text: en`The patrol over ${ship} (${listed(defenders)}) meets ${piece}.`
      .ru`Патруль ${ship} (${listed(defenders)}) встречает ${piece}.`,
  });
  if (piece.isSalvo) clash(battle, piece, first);
  else dogfight(battle, piece, defenders, piece.craft.some(strikesShips));
}

const threatens = (piece: Ordnance): boolean => piece.onTable && (piece.isSalvo || piece.craft.some(strikesShips));

function closeIn(battle: Battle, piece: Ordnance, ship: Ship): void {
  const { count, because } = markersOn(battle, ship);
  if (count > 0 && battle.ruling.setting(markerTestTiming) === 'BEFORE_BRACE')
    riskMarkers(battle, piece, [...because, markerTestTiming]);
  if (!piece.onTable) return;
  offerBrace(battle, ship, attackBy(piece));
  if (count > 0) riskMarkers(battle, piece, because);
}

export function attackRun(battle: Battle, piece: Ordnance, ship: Ship, shipIsMoving: boolean): void {
  if (piece.isSalvo && isSpared(battle, piece, ship)) return;
  intercept(battle, piece, ship);
  if (threatens(piece)) closeIn(battle, piece, ship);
  if (threatens(piece)) {
    const fighters = piece.craft.filter((craft) => craft === 'FIGHTER').length;
    const downed = shootDown(battle, ship, piece, shipIsMoving);
    if (piece.isSalvo) {
      noteAttack(battle, piece, ship);
      weaken(piece, downed);
    } else loseCraft(battle, piece, downed);

    if (!piece.onTable)
      battle.ruling.say(turretsRule, {
        by: piece,
        text: en`All of ${piece} is shot down.`.ru`От ${piece} ничего не осталось.`,
      });
    else if (piece.isSalvo) torpedoAttack(battle, piece, ship);
    else craftAttack(battle, piece, ship, fighters);
  }
  settleWrecks(battle);
}
