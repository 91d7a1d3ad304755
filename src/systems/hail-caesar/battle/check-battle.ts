/** What a schema cannot check: that the parts of a board agree with each other. */
import { unique } from '../../../engine/collections.js';
import {
  checkEach,
  checkForces,
  checkOnTable,
  checkOverlaps,
  checkTurnSides,
  referredTo,
  type Report,
} from '../../../engine/contract/board-checks.js';
import { exceeds } from '../../../engine/geometry/precision.js';
import { quote, unknownName, type Issues } from '../../../engine/schema/bad-input.js';
import { FORMATION_NAMES, type SpecialRuleName } from '../model/vocabulary.js';
import { apart } from '../rules/general/distances.js';
import { canStandIn } from '../rules/general/troop-types.js';
import type { Battle } from './battle.js';
import type { Commander } from './commander.js';
import type { Unit } from './unit.js';

/** How far from his unit an app may show a commander who has joined it, in inches. */
const BESIDE = 3;

const ONCE_A_GAME: readonly SpecialRuleName[] = ['FRESHLY_RAISED', 'VALIANT', 'WILD_FIGHTERS'];

function checkFriend({ units }: Battle, piece: Unit | Commander, field: string, id: string, report: Report): void {
  const unit = referredTo('unit', units, id, field, report);
  if (unit && (unit === piece || unit.side !== piece.side))
    report(field, 'This must be another unit of the same side.');
}

function checkUnit(battle: Battle, unit: Unit, report: Report): void {
  const { data, stats } = unit;
  if (unit.onTable) checkOnTable(battle.table, 'inches', unit, report);
  if (data.formation && !canStandIn(unit, data.formation)) {
    const valid = FORMATION_NAMES.filter((formation) => canStandIn(unit, formation));
    report('formation', `${stats.type} cannot be in ${data.formation}. Valid here: ${valid.join(', ')}.`);
  }
  if (unit.onTable && unit.casualties > stats.stamina) {
    report('casualties', `A unit in play keeps no more casualties than its stamina, which is ${stats.stamina}.`);
  }
  if (data.parent !== undefined) checkFriend(battle, unit, 'parent', data.parent, report);
  if ((data.parent !== undefined) !== unit.writtenRules.includes('SUB_UNIT')) {
    report('parent', 'A unit has a "parent" if it has the special rule SUB_UNIT, and only then.');
  }
  if (stats.wildRerolls !== undefined && !unit.has('WILD_FIGHTERS')) {
    report('stats/wildRerolls', 'This means nothing without the special rule WILD_FIGHTERS.');
  }
  data.spent?.forEach((name, index) => {
    if (!unit.has(name)) report(`spent/${index}`, `This unit does not have the special rule ${name}.`);
    else if (!ONCE_A_GAME.includes(name))
      report(`spent/${index}`, `Only these are used up: ${ONCE_A_GAME.join(', ')}.`);
  });
}

function checkCommander(battle: Battle, commander: Commander, report: Report): void {
  const { joined, general } = commander.data;
  if (joined !== undefined) checkFriend(battle, commander, 'joined', joined, report);
  if (!commander.onTable) return;
  checkOnTable(battle.table, 'inches', commander, report);
  const host = battle.findUnit(joined);
  if (host?.onTable === false) report('joined', 'That unit is not in play.');
  else if (host?.side === commander.side && exceeds(apart(commander, host), BESIDE)) {
    report('joined', `He must stand on that unit, or within ${BESIDE}" of it.`);
  }
  const rivals = battle.commanders.filter((other) => other.onTable && other.side === commander.side);
  if (rivals.find(({ division }) => division === commander.division) !== commander) {
    report('division', `The division ${quote(commander.division)} has a commander already.`);
  }
  if (general && rivals.find(({ data }) => data.general) !== commander) report('general', 'An army has one general.');
}

function checkSides(battle: Battle, issues: Issues): void {
  const { sides, turn, armies } = battle;
  if (sides.length > 2) {
    const names = `${sides.slice(0, 3).map(quote).join(', ')}${sides.length > 3 ? ' and more' : ''}`;
    issues.add('/board/units', `A battle has two sides, and this has ${sides.length}: ${names}.`);
  } else if (turn) checkTurnSides(issues, turn, sides);
  if (turn?.stage && (turn.phase ?? 'COMMAND') !== 'COMMAND') {
    issues.add('/board/turn/stage', 'Only the Command Phase has stages.');
  }
  checkForces(issues, 'armies', armies, battle, ({ side, brokenDivisions = [] }, report) => {
    const known = unique(battle.units.filter((unit) => unit.side === side).map(({ division }) => division));
    brokenDivisions.forEach((name, place) => {
      if (!known.includes(name)) report(`brokenDivisions/${place}`, () => unknownName('division', name, known));
    });
  });
}

export function checkBattle(battle: Battle, issues: Issues): void {
  checkEach(issues, 'units', battle.units, (unit, report) => {
    checkUnit(battle, unit, report);
  });
  checkEach(issues, 'commanders', battle.commanders, (commander, report) => {
    checkCommander(battle, commander, report);
  });
  const standing = battle.units.map((unit) => (unit.onTable ? unit : undefined));
  checkOverlaps(issues, standing, battle.tolerance);
  checkSides(battle, issues);
}
