import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Note } from '../../../../engine/ruling/notes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { riskCommander } from '../commanders/risk.js';
import { escape } from '../commanders/succession.js';
import { dropExcess, shatteredAt, shatteredRule, shatterLimit } from '../general/casualties.js';

const tableEdgeRule = book.rule('leaving-the-table', 'UNVERIFIED', {
  title: en`Leaving the table`.ru`Уход со стола`,
  statement: en`A unit that is driven over the table's edge is lost. By our reading, a commander with it stays behind.`
    .ru`Отряд, вытесненный за край стола, потерян. В нашем прочтении его командир остаётся на столе.`,
});

type Loss = Pick<Note, 'text' | 'because' | 'marks'>;

function remove(battle: Battle, unit: Unit, rule: RuleEntry, note: Loss): void {
  unit.change({ state: 'DESTROYED' });
  dropExcess(battle, unit);
  battle.ruling.say(rule, { by: unit, ...note });
}

/** Any commander with a lost unit runs his risk, and then for his life. */
export function scatterCommanders(battle: Battle, unit: Unit): void {
  for (const commander of battle.commandersWith(unit)) {
    riskCommander(battle, commander, 'unitLost');
    if (commander.onTable) escape(battle, commander);
  }
}

export function destroy(battle: Battle, unit: Unit, rule: RuleEntry, note: Loss): void {
  remove(battle, unit, rule, note);
  scatterCommanders(battle, unit);
}

/** Leaves its commanders to the caller, who may have more units to remove first. */
export function removeIfShattered(battle: Battle, unit: Unit): boolean {
  if (unit.casualties < shatterLimit(battle.ruling, unit)) return false;
  const limit = shatterLimit(battle.ruling, unit);
  const text = en`${unit} is shattered, as its casualties have reached ${limit}, and is removed.`
    .ru`${unit} уничтожен (потери достигли ${limit}) и снимается со стола.`;
  remove(battle, unit, shatteredRule, { text, because: [shatteredAt] });
  return true;
}

export function shatterIfSpent(battle: Battle, unit: Unit): boolean {
  const shattered = removeIfShattered(battle, unit);
  if (shattered) scatterCommanders(battle, unit);
  return shattered;
}

export function leaveTable(battle: Battle, unit: Unit): void {
  for (const commander of battle.commandersWith(unit)) commander.change({ joined: undefined });
  unit.change({ state: 'OFF_TABLE' });
  battle.ruling.say(tableEdgeRule, { by: unit, text: en`${unit} leaves the table.`.ru`${unit} уходит со стола.` });
}
