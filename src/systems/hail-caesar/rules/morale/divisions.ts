import { groupBy, type NonEmpty } from '../../../../engine/collections.js';
import { exceeds } from '../../../../engine/geometry/precision.js';
import { number, oneOf } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Army } from '../../model/board.js';
import { sizes } from '../general/troop-types.js';

export const divisionsRule = book.rule('broken-divisions', 'UNVERIFIED', {
  title: en`Broken divisions`.ru`Разбитые дивизии`,
  statement: en`A division breaks when more than half of its units are gone, or all that remain are shaken. Skirmishers, tiny units, artillery and wagons count only where it has nothing else. It stays broken, takes no orders, and withdraws a move each turn.`
    .ru`Дивизия разбита, если потеряно больше половины её отрядов или все оставшиеся потрясены. Застрельщики, крошечные отряды, артиллерия и повозки считаются, только если других отрядов нет. Она остаётся разбитой, не получает приказов и каждый ход отходит на одно движение.`,
});

const shakenCount = divisionsRule.setting(
  'shaken-units-break-division',
  oneOf(['WHEN_ALL_ARE', 'AS_IF_GONE', 'NEVER']),
  {
    default: 'WHEN_ALL_ARE',
    description: en`Shaken units break a division when all that remain are shaken, or count as gone, or do not count.`
      .ru`Потрясённые отряды разбивают дивизию, когда потрясены все оставшиеся; либо считаются потерянными; либо не учитываются.`,
  },
);

const Share = number(0, 1);

const divisionShare = divisionsRule.setting('division-breaks-above', Share, {
  default: 0.5,
  description: en`A division breaks on losing more than this share.`.ru`Дивизия разбита, потеряв больше этой доли.`,
});

const armyRule = book.rule('broken-armies', 'SOURCED', {
  title: en`Broken armies`.ru`Разбитая армия`,
  statement: en`An army is beaten when more than half of its divisions are broken.`
    .ru`Армия побеждена, когда разбито больше половины её дивизий.`,
});

const armyShare = armyRule.setting('army-breaks-above', Share, {
  default: 0.5,
  description: en`An army breaks when more than this share of its divisions has.`
    .ru`Армия разбита, когда разбито больше этой доли её дивизий.`,
});

function breaksNow({ ruling }: Battle, units: NonEmpty<Unit>): boolean {
  const [{ side, division }] = units;
  const line = units.filter(
    (unit) => unit.troop.row.countsForDivision && ruling.row(sizes, unit.size).row.countsForDivision,
  );
  const counted = line.length > 0 ? line : units;
  const gone = counted.filter(({ onTable }) => !onTable).length;
  const shaken = counted.filter((unit) => unit.onTable && unit.shaken).length;
  const how = ruling.setting(shakenCount);
  const lost = how === 'AS_IF_GONE' ? gone + shaken : gone;
  const spent = (how === 'NEVER' ? gone : gone + shaken) === counted.length;
  const breaks = spent || exceeds(lost, counted.length * ruling.setting(divisionShare));
  if (gone + shaken === 0) return false;
  const verdict = breaks ? en`It is broken.`.ru`Она разбита.` : en`It holds.`.ru`Она держится.`;
  ruling.say(divisionsRule, {
    by: { side },
    because: [shakenCount, divisionShare],
    text: en`Of the ${counted.length} units that count in the division ${division}, ${gone} gone and ${shaken} shaken. ${verdict}`
      .ru`В дивизии ${division} учитывается отрядов: ${counted.length}; потеряно ${gone}, потрясено ${shaken}. ${verdict}`,
  });
  return breaks;
}

function checkArmy(battle: Battle, units: NonEmpty<Unit>): Required<Army> {
  const { ruling } = battle;
  const [{ side }] = units;
  const divisions = groupBy(units, ({ division }) => division);
  const brokenDivisions = divisions
    .filter((division) => battle.inBrokenDivision(division[0]) || breaksNow(battle, division))
    .map(([{ division }]) => division);
  const [count, was] = [brokenDivisions.length, battle.army(side).broken ?? false];
  const broken = was || count === divisions.length || exceeds(count, divisions.length * ruling.setting(armyShare));
  if (broken && !was) {
    const text = en`The army of ${side} has ${count} of its ${divisions.length} divisions broken, and is beaten.`
      .ru`У армии ${side} разбито дивизий: ${count} из ${divisions.length}. Она побеждена.`;
    ruling.say(armyRule, { by: { side }, because: [armyShare], text });
  }
  return { side, brokenDivisions, broken };
}

export function checkArmies(battle: Battle): Required<Army>[] {
  const armies = groupBy(battle.units, ({ side }) => side).map((units) => checkArmy(battle, units));
  battle.armies = armies;
  return armies;
}
