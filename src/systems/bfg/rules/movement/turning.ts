import { exceeds } from '../../../../engine/geometry/precision.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { counted } from '../../../../engine/text/nouns.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { cm, type ShipType } from '../../model/vocabulary.js';
import { criticalsRule } from '../damage/critical-tables.js';
import { movementOrder, ORDER_EFFECTS } from '../orders/special-orders.js';
import { follow, trackOf, type Leg } from './course.js';
import { gravityAllows, gravityRule } from './gravity.js';
import { isAgile } from './speed.js';

export const turningRule = book.rule('turning', 'SOURCED', {
  title: en`Turning`.ru`Повороты`,
  statement: en`A ship turns once in a move, up to the angle in its profile, after a run-up in that move of 15 cm for a battleship or 10 for a cruiser.`
    .ru`Корабль поворачивает раз за движение, не больше угла из профиля, пройдя в этом движении 15 см, если это линкор, или 10, если крейсер.`,
});

const RUN_UP: Record<ShipType, number> = { BATTLESHIP: 15, CRUISER: 10, ESCORT: 0, DEFENCE: 0 };
const INERTIALESS_RUN_UP = 20;

interface Helm {
  readonly rule: RuleEntry;
  readonly turns: number;
  readonly runUp: number;
}

function helmOf(ship: Ship): Helm {
  const order = movementOrder(ship);
  const drive = order === 'ALL_AHEAD_FULL' && ship.trait('inertialess');
  if (drive) return { rule: drive.rule, turns: Infinity, runUp: INERTIALESS_RUN_UP };
  const nimble = order === 'BURN_RETROS' || ship.trait('sails') !== undefined || isAgile(ship);
  const { rule, turns } = order ? ORDER_EFFECTS[order] : { rule: turningRule, turns: 1 };
  return { rule, turns, runUp: nimble ? 0 : RUN_UP[ship.stats.type] };
}

export function sharpestTurn(ship: Ship): number {
  const usual = ship.trait('sails') ? 180 : ship.stats.turn;
  return Math.min(usual, ...ship.impairments.map(({ turnLimit = Infinity }) => turnLimit));
}

const showTurn = (ship: Ship, legs: readonly Leg[], index: number, label?: Phrase): show.Shown => [
  show.path(ship, trackOf(ship, legs)),
  show.standing(ship, follow(ship, legs)),
  show.turning(ship, follow(ship, legs.slice(0, index)), legs[index]?.amount ?? 0, label),
];

function checkAngle({ ruling }: Battle, ship: Ship, legs: readonly Leg[], index: number): void {
  const allowed = sharpestTurn(ship);
  const measured = Math.abs(legs[index]?.amount ?? 0);
  if (!exceeds(measured, allowed)) return;
  const critical = ship.impairments.find(({ turnLimit }) => turnLimit === allowed);
  const cause = critical ? en` (${critical.name})`.ru` (${critical.name})` : '';
  ruling.object(critical ? criticalsRule : turningRule, 'TURN_TOO_SHARP', {
    by: ship,
    limit: { measured, allowed, scale: 'DEGREES' },
    because: ship.statsChangedBy('turn'),
    marks: () => showTurn(ship, legs, index, phrase`${measured}°, ${show.upTo(show.degrees(allowed))}`),
    text: en`${ship} can turn ${allowed}°${cause}, not ${measured}°.`
      .ru`${ship} может повернуть на ${allowed}°${cause}, а не на ${measured}°.`,
  });
}

/** With `placeKnown` false the dice have yet to say where the move ends, so a closing turn is judged when it is made. */
function checkGravityTurn(battle: Battle, ship: Ship, legs: readonly Leg[], index: number, placeKnown: boolean): void {
  const turn = legs[index]?.amount ?? 0;
  const atAnEnd = index === 0 || index === legs.length - 1;
  if (atAnEnd && index > 0 && !placeKnown) return;
  const allowed = atAnEnd ? gravityAllows(battle, ship, follow(ship, legs.slice(0, index)), turn) : 0;
  const measured = Math.abs(turn);
  if (!exceeds(measured, allowed)) return;
  battle.ruling.object(gravityRule, 'NO_GRAVITY_TURN', {
    by: ship,
    limit: { measured, allowed, scale: 'DEGREES' },
    marks: () => showTurn(ship, legs, index, phrase`${measured}°, ${show.upTo(show.degrees(allowed))}`),
    text: en`At that point of its move, gravity turns ${ship} ${allowed}° that way, not ${measured}°.`
      .ru`В этой точке пути гравитация поворачивает ${ship} в эту сторону на ${allowed}°, а не на ${measured}°.`,
  });
}

export function checkTurns(battle: Battle, ship: Ship, legs: readonly Leg[], placeKnown: boolean): void {
  const { ruling } = battle;
  const { rule, turns: allowed, runUp } = helmOf(ship);
  const sails = ship.trait('sails');
  const measured = legs.filter(({ kind }) => kind === 'turn').length;
  if (measured > allowed) {
    ruling.object(rule, 'TOO_MANY_TURNS', {
      by: ship,
      limit: { measured, allowed, scale: 'COUNT' },
      marks: () => legs.map(({ kind }, index) => kind === 'turn' && showTurn(ship, legs, index)),
      text: en`The path has ${counted(measured, 'turn')}, and ${ship} may make ${allowed} (${rule.title}).`
        .ru`Поворотов на пути: ${measured}, а ${ship} может сделать ${allowed} (${rule.title}).`,
    });
  }
  let run = 0;
  legs.forEach(({ kind, amount }, index) => {
    if (kind === 'forward') run += amount;
    if (kind === 'gravityTurn') checkGravityTurn(battle, ship, legs, index, placeKnown);
    if (kind !== 'turn' || allowed === 0) return;
    checkAngle(battle, ship, legs, index);
    if (sails && run > 0) {
      ruling.object(sails.rule, 'TURN_TOO_LATE', {
        by: ship,
        marks: () => showTurn(ship, legs, index),
        text: en`${ship} turns before it sails, never after.`.ru`${ship} поворачивает только до движения.`,
      });
    }
    if (exceeds(runUp, run)) {
      ruling.object(turningRule, 'RUN_UP_TOO_SHORT', {
        by: ship,
        limit: { measured: run, allowed: runUp, scale: 'CENTIMETRES' },
        marks: () =>
          showTurn(ship, legs, index, en`after ${cm(run)} of ${cm(runUp)}`.ru`через ${cm(run)} из ${cm(runUp)}`),
        text: en`${ship} needs a run-up of ${cm(runUp)} to turn, and has ${cm(run)}.`
          .ru`Для поворота ${ship} нужен разбег ${cm(runUp)}, а есть ${cm(run)}.`,
      });
    }
    run = 0;
  });
}
