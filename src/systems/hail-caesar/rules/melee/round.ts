import { flatMap, groupBy, present, unique } from '../../../../engine/collections.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { MOST_ROUNDS } from '../../model/unit.js';
import { regroupCommanders } from '../commanders/regrouping.js';
import { riskCommander } from '../commanders/risk.js';
import { dropExcess } from '../general/casualties.js';
import { isEngaged } from '../general/contact.js';
import { rollSaves } from '../general/hits-and-saves.js';
import { modifiersOf } from '../general/modifiers.js';
import { removeIfShattered } from '../morale/losing-units.js';
import { linkedTo, sayContacts, type Fighter } from './combat.js';
import { Aftermath } from './losers.js';
import { closedRanksSave, dropThoseThatMiss, makeChoices, meetTheEnemy } from './preparing.js';
import { settleResult, type Result } from './result.js';
import { strike } from './striking.js';
import { findSupports } from './supports.js';
import { pressOn, winnersRule } from './winners.js';

export interface Round {
  readonly winner?: string;
  readonly margin: number;
  readonly units: { unit: string; supporting?: string; casualties: number }[];
}

/** The side that charged goes first, or else the active side. It matters only to dice that name no unit. */
function inStrikingOrder({ turn }: Battle, fighters: readonly Fighter[]): Fighter[] {
  const chargers = unique(fighters.filter(({ unit }) => unit.charging).map(({ unit }) => unit.side));
  const first = chargers.length === 1 ? chargers[0] : (turn?.activeSide ?? fighters[0]?.unit.side);
  return ranked(fighters, ({ unit }) => (unit.side === first ? 0 : 1));
}

function exchangeBlows(battle: Battle, fighters: readonly Fighter[]): number[] {
  const { ruling } = battle;
  const unsaved = fighters.map(() => 0);
  for (const side of groupBy(fighters, ({ unit }) => unit.side)) {
    const thrown = flatMap(side, (fighter) => strike(battle, fighter));
    fighters.forEach(({ unit, closedRanks }, index) => {
      const taken = thrown.filter(({ attack }) => attack.target === unit);
      if (taken.length === 0) return;
      unsaved[index] = rollSaves(battle, unit, taken, () => modifiersOf(ruling, [closedRanks && closedRanksSave]));
    });
  }
  return unsaved;
}

function rememberRound(unit: Unit, { winner }: Result): void {
  unit.change({
    charging: undefined,
    roundsFought: Math.min(MOST_ROUNDS, (unit.charging ? 0 : (unit.data.roundsFought ?? 0)) + 1),
    wonLastRound: unit.side === winner || undefined,
  });
}

/** Fights one round of a combat, and then any that a sweeping advance begins. */
export function fightRound(battle: Battle, linked: readonly Fighter[]): Round[] {
  sayContacts(battle, linked);
  const all = linked.map(({ unit }) => unit);
  for (const unit of all) {
    unit.mark('FIGHT');
    unit.trait('onContact')?.value(battle, unit);
  }
  const fighters = inStrikingOrder(battle, dropThoseThatMiss(battle, linked) ? linkedTo(battle, all) : linked);
  if (fighters.length === 0) {
    regroupCommanders(battle);
    return [];
  }

  for (const fighter of fighters) meetTheEnemy(battle, fighter);
  findSupports(battle, fighters);
  for (const fighter of fighters) makeChoices(battle, fighter);
  const result = settleResult(battle, fighters, exchangeBlows(battle, fighters));
  for (const unit of result.taken.keys()) removeIfShattered(battle, unit);
  const killed: Commander[] = [];
  for (const { unit, commanders } of fighters) {
    for (const { value } of unit.traits('afterBlows')) value(battle, unit);
    for (const { commander, attacks } of commanders) {
      if (riskCommander(battle, commander, 'melee', attacks)) killed.push(commander);
    }
  }

  const aftermath = new Aftermath(battle, fighters, result);
  aftermath.run();
  regroupCommanders(battle, killed);
  for (const { unit } of fighters) rememberRound(unit, result);
  for (const unit of result.taken.keys()) dropExcess(battle, unit);
  const { winner, margin, taken } = result;
  const stood = ({ unit }: Fighter): boolean =>
    unit.onTable && !aftermath.driven.has(unit) && (winner ?? unit.side) === unit.side;
  const sweepers = fighters.filter(
    (fighter) => stood(fighter) && !isEngaged(battle, fighter.unit) && pressOn(battle, fighter, aftermath.gaveGround),
  );

  const units = flatMap(fighters, ({ unit, supports }) => [
    { unit: unit.id, casualties: present(taken.get(unit)) },
    ...supports.map((support) => ({ unit: support.id, supporting: unit.id, casualties: present(taken.get(support)) })),
  ]);
  return [{ winner, margin, units }, ...flatMap(sweepers, ({ unit }) => fightOn(battle, unit))];
}

/** A sweep into a melee that has had its round waits for the next. */
function fightOn(battle: Battle, sweeper: Unit): Round[] {
  const combat = sweeper.charging ? linkedTo(battle, [sweeper]) : [];
  const hasHadItsRound = combat.some(({ unit }) => unit.did('FIGHT') && !unit.firstRound);
  if (!hasHadItsRound) return fightRound(battle, combat);
  const text = en`${sweeper} has joined a melee that has had its round, and will strike in the next.`
    .ru`${sweeper} вступил в рукопашную, раунд которой уже разыгран, и ударит в следующем.`;
  battle.ruling.say(winnersRule, { by: sweeper, text });
  return [];
}
