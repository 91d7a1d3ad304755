import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Note } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { dropExcess, shatteredAt, shatteredRule, shatterLimit } from '../general/casualties.js';

const tableEdgeRule = book.rule('leaving-the-table', 'UNVERIFIED', {
  title: en`Leaving the table`.ru`Уход со стола`,
  statement: en`A unit that is driven over the table's edge is lost. By our reading, a commander with it stays behind.`
    .ru`Отряд, вытесненный за край стола, потерян. В нашем прочтении его командир остаётся на столе.`,
});

export const offTableIsGone = tableEdgeRule.setting('off-table-counts-as-gone', flag(), {
  default: true,
  description: en`Off, a unit that left the table does not count as gone when its division is checked.`
    .ru`Если выключено, ушедший со стола отряд не считается потерянным при проверке дивизии.`,
});

type Loss = Pick<Note, 'text' | 'because' | 'marks'>;

/** Its commanders are left for `regroupCommanders`, since more units may yet be lost. */
export function destroy(battle: Battle, unit: Unit, rule: RuleEntry, note: Loss): void {
  unit.change({ state: 'DESTROYED' });
  dropExcess(battle, unit);
  battle.ruling.say(rule, { by: unit, ...note });
}

export function removeIfShattered(battle: Battle, unit: Unit): boolean {
  if (unit.casualties < shatterLimit(battle.ruling, unit)) return false;
  const limit = shatterLimit(battle.ruling, unit);
  const text = en`${unit} is shattered, as its casualties have reached ${limit}, and is removed.`
    .ru`${unit} уничтожен (потери достигли ${limit}) и снимается со стола.`;
  destroy(battle, unit, shatteredRule, { text, because: [shatteredAt] });
  return true;
}

export function leaveTable(battle: Battle, unit: Unit): void {
  for (const commander of battle.commandersWith(unit)) commander.change({ joined: undefined });
  unit.change({ state: 'OFF_TABLE' });
  battle.ruling.say(tableEdgeRule, { by: unit, text: en`${unit} leaves the table.`.ru`${unit} уходит со стола.` });
}
