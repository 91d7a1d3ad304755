import { present } from '../../../../engine/collections.js';
import { blockAt, FACES, facing, seenFrom, type Face } from '../../../../engine/geometry/blocks.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import type { TableRow } from '../../../../engine/ruling/ruling.js';
import { field, flag, integer, oneOf, record, type Static } from '../../../../engine/schema/builders.js';
import { en, listed, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { casualties, moveCount } from '../../model/vocabulary.js';
import { regroupCommanders } from '../commanders/regrouping.js';
import { addCasualties, dropExcess } from '../general/casualties.js';
import { isEngaged } from '../general/contact.js';
import { unitFacts } from '../general/facts.js';
import { paceOf } from '../general/troop-types.js';
import { removeIfShattered } from '../morale/losing-units.js';
import { makeForcedMove } from '../movement/making-a-move.js';
import { crowdedBy } from '../movement/passages.js';
import type { Intent } from '../movement/plotting.js';

const blunderRule = book.rule('blunders', 'UNVERIFIED', {
  title: en`Blunders`.ru`Ошибка командира`,
  statement: en`On a blunder, one die sends every unit of the order a way that nobody chose, and the commander's orders end. The results 1 to 3 are sourced.`
    .ru`При ошибке один кубик отправляет все отряды приказа туда, куда никто не хотел, а приказы командира заканчиваются. Результаты 1–3 подтверждены источником.`,
});

const Blunder = record({
  turnsAbout: flag(),
  direction: field(
    oneOf(FACES),
    'After any turn. A unit that goes to its front without turning charges what it meets, if it may.',
  ),
  moves: integer(0, 6),
  casualties: integer(0, 10),
});
type Blunder = Static<typeof Blunder>;

const going = (direction: Face, moves = 1): Blunder => ({ turnsAbout: false, direction, moves, casualties: 0 });

const table = blunderRule.table('blunders', Blunder, {
  description: en`What a blunder does, by the die.`.ru`Последствия ошибки по результату кубика.`,
  rows: {
    1: { ...going('FRONT', 2), turnsAbout: true, casualties: 1 },
    2: going('REAR'),
    3: going('LEFT'),
    4: going('RIGHT'),
    5: going('FRONT'),
    6: going('FRONT', 3),
  },
});

const roll = blunderRule.total('blunder', {
  description: en`The row of the blunder table.`.ru`Строка таблицы ошибок.`,
  madeFor: en`The unit, or the first of a group.`.ru`Отряд или первый отряд группы.`,
  facts: unitFacts,
});

const WAYS = {
  FRONT: en`forwards`.ru`вперёд`,
  RIGHT: en`to its right`.ru`вправо`,
  REAR: en`backwards`.ru`назад`,
  LEFT: en`to its left`.ru`влево`,
};

const charges = ({ turnsAbout, direction }: Blunder): boolean => direction === 'FRONT' && !turnsAbout;

function nameOf(row: Blunder): Phrase {
  const parts = [
    row.turnsAbout && en`about turn`.ru`разворот кругом`,
    phrase`${moveCount(row.moves)} ${WAYS[row.direction]}`,
    charges(row) && en`charging if it can`.ru`с атакой, если возможно`,
    row.casualties > 0 && casualties(row.casualties),
  ];
  return listed(parts.filter((part) => part !== false));
}

const headingOf = (unit: Unit, { turnsAbout, direction }: Blunder): number =>
  facing(unit, direction).heading + (turnsAbout ? 180 : 0);

/** Facing about in place would engage an enemy that was only touching its rear. */
function turnAbout(battle: Battle, unit: Unit): void {
  const enemy = crowdedBy(battle, unit, blockAt(unit, unit.heading + 180, unit));
  if (!enemy) {
    battle.place(unit, unit, unit.heading + 180);
    return;
  }
  const text = en`${unit} cannot turn about, with ${enemy} at its back.`
    .ru`${unit} не может развернуться: за спиной ${enemy}.`;
  battle.ruling.say(blunderRule, { by: unit, target: enemy, text });
}

function stray(battle: Battle, unit: Unit, entry: TableRow<Blunder>): void {
  const { ruling } = battle;
  const { row } = entry;
  const heading = headingOf(unit, row);
  const stays = unit.trait('immobile') !== undefined || isEngaged(battle, unit);
  ruling.say(blunderRule, {
    by: unit,
    because: entry.changedBy(),
    text: stays
      ? en`${unit} cannot move, and stays where it is.`.ru`${unit} не может двигаться и остаётся на месте.`
      : en`${unit} goes astray: ${nameOf(row)}.`.ru`${unit} действует наугад: ${nameOf(row)}.`,
  });
  addCasualties(battle, unit, row.casualties);
  if (removeIfShattered(battle, unit)) return;
  dropExcess(battle, unit);
  if (stays) return;
  if (row.turnsAbout) turnAbout(battle, unit);
  const length = row.moves * paceOf(ruling, unit).length;
  makeForcedMove(battle, unit, { heading, length, charges: charges(row) }, row.moves);
}

/** Returns the row rolled, or the one that a special rule gave if nothing was rolled. */
export function blunder(battle: Battle, intents: readonly Intent[]): number {
  const { ruling } = battle;
  let rolled: number | undefined;
  const keyOf = ({ unit, target }: Intent): number => {
    const own = target && unit.trait('blundersInto');
    if (own) {
      const key = ruling.setting(own.value);
      const text = en`${unit} counts its blunder as ${key} (${own.rule.title}).`
        .ru`Для ${unit} результат ошибки равен ${key} (${own.rule.title}).`;
      ruling.say(own.rule, { by: unit, because: [own.value], text });
      return key;
    }
    const text = en`The order is misunderstood`.ru`Приказ понят неверно`;
    return (rolled ??= ruling.lookUp(roll, table, { by: unit, subject: { unit }, dice: 1, name: nameOf, text }).total);
  };
  const strays = intents.map((intent) => ({ unit: intent.unit, key: keyOf(intent) }));
  const lead = present(strays[0]);
  // Those in front go first, so that a group does not trip over itself.
  const way = { x: lead.unit.x, y: lead.unit.y, heading: headingOf(lead.unit, ruling.row(table, lead.key).row) };
  for (const { unit, key } of ranked(strays, (one) => -seenFrom(way, one.unit).forward)) {
    if (unit.onTable) stray(battle, unit, ruling.row(table, key));
  }
  regroupCommanders(battle);
  return rolled ?? lead.key;
}
