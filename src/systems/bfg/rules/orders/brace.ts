import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { unitNow, unitOf, type Unit } from '../general/squadrons.js';
import { phaseOf } from '../turn/sequence.js';
import { commandCheckRule, endOrders, passesCommandCheck } from './command-check.js';

export const braceRule = book.rule('brace', 'SOURCED', {
  title: en`Brace For Impact`.ru`Приготовиться к удару`,
  statement: en`Whenever damage threatens, in any phase, a ship may try to brace before the attacker rolls, once for each attacker. Braced, it saves hull damage on 4+ and has its weapons and ordnance halved, to the end of its next turn.`
    .ru`Когда грозит урон, в любой фазе, корабль может попытаться приготовиться до бросков атакующего, по разу на атакующего. Приготовившись, он спасается от урона на 4+, а его оружие и орднанс вдвое слабее до конца его следующего хода.`,
});

const brace = braceRule.decision('brace', {
  description: en`Whether to try to brace against the attack that is about to be rolled.`
    .ru`Пытаться ли приготовиться к атаке, которую сейчас будут бросать.`,
  madeFor: MADE_FOR.unit,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

const failureEndsOrders = braceRule.setting('failed-brace-ends-orders', flag(), {
  default: true,
  basis: 'OUR_READING',
  description: en`Whether failing to brace in its own Movement Phase ends a fleet's orders for the turn.`
    .ru`Прекращает ли провал этого приказа в своей фазе движения остальные приказы флота в этот ход.`,
});

export interface Threat {
  /** One attacker gives each unit one chance. */
  readonly id: string;
  readonly name: Phrase;
  readonly because?: readonly Cause[];
  /** The attack may be spread over several actions, so the board records who has had their chance. */
  readonly lasting?: true;
}

export const attackBy = (attacker: { readonly id: string }): Threat => ({
  id: attacker.id,
  name: en`an attack by ${attacker}`.ru`атака ${attacker}`,
});

/** All that a ship or its squadron fires in a phase is one attack. */
export function fireOf(battle: Battle, ship: Ship): Threat {
  const { id } = unitOf(battle, ship);
  return { id, name: en`an attack by ${id}`.ru`атака ${id}`, lasting: true };
}

function takeChance(battle: Battle, { id, ships }: Unit, threat: Threat): boolean {
  if (!threat.lasting) return battle.firstTime('brace', id, threat.id);
  if (ships.some(({ thisTurn }) => thisTurn.firedOnBy?.includes(threat.id))) return false;
  for (const ship of ships) ship.remember({ firedOnBy: [...(ship.thisTurn.firedOnBy ?? []), threat.id] });
  return true;
}

function noteFailure(battle: Battle, ship: Ship): void {
  const { turn, ruling } = battle;
  if (turn?.activeSide !== ship.side || phaseOf(turn) !== 'MOVEMENT') return;
  const ends = ruling.setting(failureEndsOrders);
  if (ends) endOrders(battle, ship.side);
  ruling.say(commandCheckRule, {
    by: ship,
    because: [failureEndsOrders],
    text: ends
      ? en`The fleet can give no more orders this turn.`.ru`В этот ход флот больше не может отдавать приказы.`
      : en`The fleet may still give orders.`.ru`Флот по-прежнему может отдавать приказы.`,
  });
}

export const canBrace = ({ fighting, braced, data }: Ship): boolean => fighting && !braced && !data.terrified;

export function braceUnit({ ruling, turn }: Battle, unit: Unit): void {
  for (const ship of unit.ships.filter(canBrace)) {
    ship.change({ order: 'BRACE_FOR_IMPACT', replacedOrder: ship.order ?? ship.data.replacedOrder });
    if (turn?.activeSide === ship.side) ship.remember({ bracedIn: phaseOf(turn) });
  }
  ruling.say(braceRule, { by: unit, text: en`${unit} braces for impact.`.ru`${unit} приготовился к удару.` });
}

export function offerBrace(battle: Battle, threatened: Ship, threat: Threat): void {
  if (!canBrace(threatened)) return;
  const { ruling } = battle;
  const unit = unitNow(battle, threatened);
  if (!takeChance(battle, unit, threat)) return;
  const tries = ruling.confirm(brace, {
    by: unit,
    default: false,
    because: threat.because,
    text: en`Does ${unit} try to brace against ${threat.name}?`
      .ru`Угроза: ${threat.name}. Пытается ли ${unit} приготовиться к удару?`,
  });
  if (!tries) return;
  if (passesCommandCheck(battle, unit, 'BRACE_FOR_IMPACT')) braceUnit(battle, unit);
  else noteFailure(battle, threatened);
}
