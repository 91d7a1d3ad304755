/** What a schema cannot check: that the parts of a board agree with each other. */
import { unique } from '../../../engine/collections.js';
import { mayBeWithin, MM_PER_INCH, overlapOf } from '../../../engine/geometry/blocks.js';
import { exceeds, NOISE } from '../../../engine/geometry/precision.js';
import { quote, unknownName, type Issues } from '../../../engine/schema/bad-input.js';
import { FORMATION_NAMES } from '../model/vocabulary.js';
import { apart } from '../rules/general/distances.js';
import { canStandIn } from '../rules/general/troop-types.js';
import type { Battle } from './battle.js';
import type { Commander } from './commander.js';
import type { Unit } from './unit.js';

/** How far from his unit an app may show a commander who has joined it, in inches. */
const BESIDE = 3;

type Report = (field: string, message: string | (() => string)) => void;

function checkPlace({ table }: Battle, piece: Unit | Commander, report: Report): void {
  if (!piece.onTable) return;
  if (piece.x < 0 || piece.x > table.width) report('x', `${piece.x} is off the table, which is ${table.width}" wide.`);
  if (piece.y < 0 || piece.y > table.depth) report('y', `${piece.y} is off the table, which is ${table.depth}" deep.`);
}

function checkFriend(battle: Battle, piece: Unit | Commander, field: string, id: string, report: Report): void {
  const unit = battle.findUnit(id);
  const known = (): string[] => battle.units.map((other) => other.id);
  if (!unit) report(field, () => unknownName('unit', id, known()));
  else if (unit === piece || unit.side !== piece.side) report(field, 'This must be another unit of the same side.');
}

function checkUnit(battle: Battle, unit: Unit, report: Report): void {
  const { data, stats } = unit;
  checkPlace(battle, unit, report);
  if (data.formation && !canStandIn(unit, data.formation)) {
    const valid = FORMATION_NAMES.filter((formation) => canStandIn(unit, formation));
    report('formation', `${stats.type} cannot be in ${data.formation}. Valid here: ${valid.join(', ')}.`);
  }
  if (unit.onTable && unit.casualties > stats.stamina) {
    report('casualties', `A unit in play keeps no more casualties than its stamina, which is ${stats.stamina}.`);
  }
  if (data.parent !== undefined) checkFriend(battle, unit, 'parent', data.parent, report);
  if ((data.parent !== undefined) !== unit.has('SUB_UNIT')) {
    report('parent', 'A unit has a "parent" if it has the special rule SUB_UNIT, and only then.');
  }
  if (stats.wildRerolls !== undefined && !unit.has('WILD_FIGHTERS')) {
    report('stats/wildRerolls', 'This means nothing without the special rule WILD_FIGHTERS.');
  }
  data.spent?.forEach((name, index) => {
    if (!unit.has(name)) report(`spent/${index}`, `This unit does not have the special rule ${name}.`);
  });
}

function checkOverlaps(battle: Battle, issues: Issues): void {
  const blocks = battle.units.map((unit) => (unit.onTable ? unit.block : undefined));
  blocks.forEach((block, index) => {
    for (let earlier = 0; block && earlier < index; earlier++) {
      const other = blocks[earlier];
      if (!other || !mayBeWithin(block, other, 0) || overlapOf(block, other) <= battle.tolerance + 10 * NOISE) continue;
      const depth = (overlapOf(block, other) * MM_PER_INCH).toFixed(1);
      issues.add(`/board/units/${index}`, `This unit overlaps ${quote(battle.units[earlier]?.id)} by ${depth} mm.`);
      return;
    }
  });
}

function checkCommander(battle: Battle, commander: Commander, report: Report): void {
  const { joined, general } = commander.data;
  checkPlace(battle, commander, report);
  if (joined !== undefined) checkFriend(battle, commander, 'joined', joined, report);
  if (!commander.onTable) return;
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
  const { sides, turn, armies = [] } = battle;
  const checkSide = (side: string | undefined, pointer: string): void => {
    if (side !== undefined && !sides.includes(side)) issues.add(pointer, () => unknownName('side', side, sides));
  };
  if (sides.length > 2) {
    const names = `${sides.slice(0, 3).map(quote).join(', ')}${sides.length > 3 ? ' and more' : ''}`;
    issues.add('/board/units', `A battle has two sides, and this has ${sides.length}: ${names}.`);
  }
  if (turn && sides.length < 2) issues.add('/board/turn', 'A board with a "turn" needs two sides.');
  checkSide(turn?.activeSide, '/board/turn/activeSide');
  checkSide(turn?.firstSide, '/board/turn/firstSide');
  if (turn?.stage && (turn.phase ?? 'COMMAND') !== 'COMMAND') {
    issues.add('/board/turn/stage', 'Only the Command Phase has stages.');
  }
  armies.forEach(({ side, brokenDivisions = [] }, index) => {
    const at = `/board/armies/${index}`;
    checkSide(side, `${at}/side`);
    if (armies.findIndex((army) => army.side === side) < index) issues.add(`${at}/side`, 'This side is listed twice.');
    const known = unique(battle.units.filter((unit) => unit.side === side).map(({ division }) => division));
    brokenDivisions.forEach((name, place) => {
      if (!known.includes(name))
        issues.add(`${at}/brokenDivisions/${place}`, () => unknownName('division', name, known));
    });
  });
}

export function checkBattle(battle: Battle, issues: Issues): void {
  const reporter =
    (list: string, index: number): Report =>
    (field, message) => {
      issues.add(`/board/${list}/${index}/${field}`, message);
    };
  battle.units.forEach((unit, index) => {
    checkUnit(battle, unit, reporter('units', index));
  });
  battle.commanders.forEach((commander, index) => {
    checkCommander(battle, commander, reporter('commanders', index));
  });
  checkOverlaps(battle, issues);
  checkSides(battle, issues);
}
