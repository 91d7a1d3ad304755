import { groupBy, type NonEmpty } from '../../../../engine/collections.js';
import { exceeds, tidy } from '../../../../engine/geometry/precision.js';
import { number, oneOf } from '../../../../engine/schema/builders.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Army } from '../../model/board.js';
import { sizes } from '../general/troop-types.js';
import { offTableIsGone } from './losing-units.js';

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

const percent = (share: number): Phrase => phrase`${tidy(share * 100)}%`;

function breaksNow({ ruling }: Battle, units: NonEmpty<Unit>): boolean {
  const [{ side, division }] = units;
  const line = units.filter(
    (unit) => unit.troop.row.countsForDivision && ruling.row(sizes, unit.size).row.countsForDivision,
  );
  const counted = line.length > 0 ? line : units;
  const isGone = ({ onTable, state }: Unit): boolean =>
    state === 'OFF_TABLE' ? ruling.setting(offTableIsGone) : !onTable;
  const gone = counted.filter(isGone).length;
  const shaken = counted.filter((unit) => !isGone(unit) && unit.shaken).length;
  const strayed = counted.some(({ state }) => state === 'OFF_TABLE') ? [offTableIsGone] : [];
  const how = ruling.setting(shakenCount);
  const lost = how === 'AS_IF_GONE' ? gone + shaken : gone;
  const spent = (how === 'NEVER' ? gone : gone + shaken) === counted.length;
  const overShare = exceeds(lost, counted.length * ruling.setting(divisionShare));
  const breaks = spent || overShare;
  if (units.every((unit) => unit.onTable && !unit.shaken)) return false;
  const share = percent(ruling.setting(divisionShare));
  const why = overShare
    ? en`It has lost more than ${share}, and is broken.`.ru`Потеряно больше ${share}, и она разбита.`
    : en`No unit that counts is left unshaken, so it is broken.`
        .ru`Непотрясённых среди них не осталось, и она разбита.`;
  const verdict = breaks ? why : en`It holds.`.ru`Она держится.`;
  const counting = units.flatMap(({ troop, size }) => [
    ...troop.changedBy('countsForDivision'),
    ...ruling.row(sizes, size).changedBy('countsForDivision'),
  ]);
  ruling.say(divisionsRule, {
    by: { side },
    because: [shakenCount, divisionShare, ...strayed, ...counting],
    text: en`The division ${division} has ${gone} gone and ${shaken} shaken, of ${counted.length} counted. ${verdict}`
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
  if (count > 0 && !was) {
    const verdict = broken ? en`It is beaten.`.ru`Она побеждена.` : en`It fights on.`.ru`Она сражается дальше.`;
    const text = en`The army of ${side} has ${count} of ${divisions.length} divisions broken. ${verdict}`
      .ru`У армии ${side} разбито дивизий: ${count} из ${divisions.length}. ${verdict}`;
    ruling.say(armyRule, { by: { side }, because: [armyShare], text });
  }
  return { side, brokenDivisions, broken };
}

/** Checks one side's army, or both, and returns those that it checked. */
export function checkArmies(battle: Battle, only?: string): Required<Army>[] {
  const units = battle.units.filter(({ side }) => side === (only ?? side));
  const armies = groupBy(units, ({ side }) => side).map((own) => checkArmy(battle, own));
  battle.armies = [...(battle.armies ?? []).filter(({ side }) => side !== (only ?? side)), ...armies];
  return armies;
}
