import { flatMap, present, unique } from '../../../../engine/collections.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { suffer, type Losses } from '../damage/casualties.js';
import { contactsOf, isEngaged } from '../general/contact.js';
import { settlePanic } from '../psychology/panic.js';
import { endManoeuvres, offerManoeuvres } from '../pursuit/post-combat.js';
import { mayOverrun } from '../pursuit/restraint.js';
import { allocate, reachOf } from './allocating.js';
import { takeBreakTests } from './break-tests.js';
import { restoreContacts } from './nudging.js';
import { makeWay, testFear } from './opening.js';
import { settleScore, type Score } from './scoring.js';
import { specialAttacksOf, type SpecialAttack } from './special-attacks.js';
import { strikersOf, type Striker } from './strikers.js';
import { strike } from './striking.js';

export interface RoundResult {
  scores: Score[];
  winner?: string;
  broken: string[];
}

/** Strikes every blow, and returns the Health Points that each side lost. */
function exchangeBlows(battle: Battle, units: readonly Unit[]): Map<string, number> {
  const strikers: Striker[] = [];
  const specials: SpecialAttack[] = [];
  for (const unit of units) {
    strikers.push(...strikersOf(battle, unit));
    for (const piece of unit.members) specials.push(...specialAttacksOf(battle, unit, piece));
  }
  const lost = new Map<string, number>();
  for (const step of unique([...strikers, ...specials].map((one) => one.step)).sort((a, b) => b - a)) {
    const contacts = flatMap(units, (unit) => contactsOf(battle, unit));
    const isDue = (one: Striker | SpecialAttack): boolean => one.step === step && one.unit.onTable;
    const acting = unique([...strikers, ...specials].filter(isDue).map(({ unit }) => unit));
    const reaches = new Map(acting.map((unit) => [unit, reachOf(battle, contactsOf(battle, unit))]));
    const losses: Losses = new Map();
    const allocations = flatMap(strikers.filter(isDue), (striker) =>
      allocate(battle, striker, present(reaches.get(striker.unit))),
    );
    for (const special of specials.filter(isDue)) special.make(present(reaches.get(special.unit)), losses);
    for (const allocation of allocations) strike(battle, allocation, losses);
    const hurt = units.filter((unit) => {
      const { headcount, side } = unit;
      lost.set(side, (lost.get(side) ?? 0) + suffer(battle, unit, losses, { inCombat: true }));
      return unit.headcount < headcount;
    });
    if (hurt.length > 0) restoreContacts(battle, contacts, hurt);
  }
  return lost;
}

/** Those of the combat count as engaged until the score is taken, and so do not panic. */
function settleOnlookers(battle: Battle, units: readonly Unit[]): void {
  battle.alarms.push(...battle.alarms.splice(0).filter(({ unit }) => !units.includes(unit)));
  settlePanic(battle);
}

/** Fights one round, up to its Break Tests and the panic that they cause. */
export function fightRound(battle: Battle, units: readonly Unit[]): RoundResult {
  endManoeuvres(battle.turn ? battle.units : units);
  const label = present(units[0]).id;
  for (const unit of battle.units) if (unit.data.combat === label) unit.clear('combat');
  for (const unit of units) {
    unit.mark('FIGHT');
    unit.change({ combat: label });
  }
  for (const unit of units) testFear(battle, unit);
  for (const unit of units) makeWay(battle, unit);
  const foes = new Map(units.map((unit) => [unit, contactsOf(battle, unit).map(({ enemy }) => enemy)]));
  const lost = exchangeBlows(battle, units);
  settleOnlookers(battle, units);

  const engaged = units.filter((unit) => isEngaged(battle, unit));
  const { scores, winner, marginOf } = settleScore(battle, units, engaged, lost);
  takeBreakTests(battle, engaged, marginOf);
  settlePanic(battle);

  const overrunning = units.filter(
    (unit) => unit.onTable && mayOverrun(battle, unit) && foes.get(unit)?.every(({ onTable }) => !onTable),
  );
  const broken = units.filter(({ data }) => data.broken).map(({ id }) => id);
  for (const unit of units) unit.clear('charging');
  if (broken.length === 0) offerManoeuvres(battle, units, overrunning);
  else for (const unit of overrunning) unit.change({ postCombat: ['OVERRUN'] });
  return winner === undefined ? { scores, broken } : { scores, winner, broken };
}

/** A combat is due while any of its units has yet to fight this phase. */
export const isDueToFight = (combat: readonly Unit[]): boolean =>
  combat.length > 1 && combat.some((unit) => !unit.did('FIGHT'));
