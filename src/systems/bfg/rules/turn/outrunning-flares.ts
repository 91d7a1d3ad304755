import { groupBy } from '../../../../engine/collections.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { shipFacts } from '../general/facts.js';
import { testLeadership } from '../general/leadership.js';
import { unitOf, type Unit } from '../general/squadrons.js';
import { whyImmobile } from '../movement/moving.js';
import { Voyage } from '../movement/voyage.js';
import { sunwardHeading } from '../shooting/gunnery-column.js';

const outrunRule = book.rule('outrunning-flares', 'SOURCED', {
  title: en`Outrunning a flare`.ru`Уход от вспышки`,
  statement: en`Eldar and Dark Eldar may test Leadership against a solar flare, and their escorts re-roll a failure. A ship that passes is untouched, but turns its stern to the sun and moves 2D6 cm.`
    .ru`Эльдары и тёмные эльдары могут проверить лидерство против солнечной вспышки, а их эскорты перебрасывают провал. Прошедший проверку корабль невредим, но разворачивается кормой к солнцу и проходит 2D6 см.`,
});

const tryToOutrun = outrunRule.decision('outrun-flare', {
  description: en`Whether to try to outrun a solar flare.`.ru`Пытаться ли уйти от солнечной вспышки.`,
  madeFor: MADE_FOR.unit,
  options: YES_OR_NO,
  byDefault: en`Yes.`.ru`Да.`,
});

const outrunTest = outrunRule.test('outrun-flare-test', {
  description: en`2D6 against Leadership.`.ru`2D6 против лидерства.`,
  madeFor: MADE_FOR.unit,
  facts: shipFacts,
});

const outrunDistance = outrunRule.total('outrun-flare-distance', {
  description: en`2D6 cm, rolled once for a squadron.`.ru`2D6 см, один бросок на отряд.`,
  madeFor: MADE_FOR.unit,
  facts: shipFacts,
});

function outruns(battle: Battle, unit: Unit): boolean {
  const tries = battle.ruling.confirm(tryToOutrun, {
    by: unit,
    default: true,
    text: en`Does ${unit} try to outrun the flare?`.ru`Пытается ли ${unit} уйти от вспышки?`,
  });
  return (
    tries &&
    testLeadership(battle, outrunTest, unit, {
      rerolls: unit.ships[0].stats.type === 'ESCORT' ? [{ which: 'FAILURES', rule: outrunRule }] : undefined,
      text: en`${unit} tries to outrun the flare`.ru`${unit} пытается уйти от вспышки`,
    })
  );
}

function run(battle: Battle, unit: Unit): void {
  const free = unit.ships.filter((ship) => ship.fighting && !whyImmobile(battle, ship));
  if (!free[0]) return;
  const amount = battle.ruling.total(outrunDistance, {
    by: unit,
    subject: { ship: free[0] },
    dice: 2,
    text: en`${unit} turns from the sun and runs, in centimetres`
      .ru`${unit} отворачивает от солнца и уходит, в сантиметрах`,
  });
  for (const ship of free) {
    if (!ship.fighting) continue;
    ship.moveTo(ship, sunwardHeading(battle) + 180);
    new Voyage(battle, ship, { legs: [{ kind: 'forward', amount }], clear: amount, slowed: amount }).make();
  }
}

/** Returns the ships that the flare does not touch. */
export function outrunFlare(battle: Battle): Ship[] {
  const nimble = battle.ships.filter((ship) => ship.fighting && ship.trait('dodgesPhenomena'));
  const away = groupBy(nimble, (ship) => unitOf(battle, ship).id)
    .map((ships): Unit => ({ ...unitOf(battle, ships[0]), ships }))
    .filter((unit) => outruns(battle, unit));
  for (const unit of away) run(battle, unit);
  return away.flatMap(({ ships }) => ships);
}
