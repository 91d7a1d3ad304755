import { integer, record } from '../../../../engine/schema/builders.js';
import { inBrackets } from '../../../../engine/ruling/notes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { book } from '../../book.js';
import { shipFacts } from '../general/facts.js';
import type { Unit } from '../general/squadrons.js';

const startingRule = book.rule('starting-leadership', 'SOURCED', {
  title: en`Starting Leadership`.ru`Начальное лидерство`,
  statement: en`Each capital ship and each escort squadron rolls a D6 for its Leadership before the game. Defences do not, nor does a ship with a Sepulchre.`
    .ru`Каждый крупный корабль и каждый отряд эскортов перед игрой бросает D6 на лидерство. Станции и корабль с Сепулькрой не бросают.`,
});

const table = startingRule.table('starting-leadership', record({ leadership: integer(1, 10) }), {
  description: en`Leadership by D6.`.ru`Лидерство по D6.`,
  rows: Object.fromEntries([6, 7, 7, 8, 8, 9].map((leadership, index) => [index + 1, { leadership }])),
});

const roll = startingRule.total('starting-leadership', {
  description: en`D6 on the Leadership table.`.ru`D6 по таблице лидерства.`,
  madeFor: en`The capital ship, or the escort squadron.`.ru`Крупный корабль или отряд эскортов.`,
  facts: shipFacts,
});

export function rollLeadership({ ruling }: Battle, crew: Unit): number {
  const [ship] = crew.ships;
  const entry = ruling.lookUp(roll, table, {
    by: crew,
    subject: { ship },
    dice: 1,
    name: ({ leadership }) => en`Leadership ${leadership}`.ru`лидерство ${leadership}`,
    text: en`${crew} rolls for its crew`.ru`${crew} бросает на выучку команды`,
  });
  const gift = ship.trait('startingLeadership');
  const modifiers = gift ? [gift] : [];
  const leadership = Math.min(10, entry.row.leadership + (gift?.value ?? 0));
  for (const member of crew.ships) member.change({ leadership });
  ruling.say(startingRule, {
    by: crew,
    modifiers,
    because: entry.changedBy(),
    text: en`${crew} has Leadership ${leadership}${inBrackets(modifiers)}.`
      .ru`Лидерство ${crew}: ${leadership}${inBrackets(modifiers)}.`,
  });
  return leadership;
}
