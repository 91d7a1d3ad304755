/** Orders that a commander gives by joining a unit. Each is his last of the turn. */
import { atMost } from '../../../../engine/geometry/precision.js';
import type { Setting } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { casualties, moveCount } from '../../model/vocabulary.js';
import { removeCasualty } from '../general/casualties.js';
import { apart, beyond, Inches, reachOf } from '../general/distances.js';
import { checkFree, checkIntents } from '../movement/checking-moves.js';
import type { Intent } from '../movement/plotting.js';
import { blunder } from './blunders.js';
import { checkNeedNotCharge } from './compulsory-charges.js';
import { beginOrder, endOrders, obey, rollOrder, wayOfOrder, type OrderReport } from './giving-orders.js';
import { mostMovesOf } from './moves-given.js';

const followRule = book.rule('follow-me', 'UNVERIFIED', {
  title: en`Follow Me`.ru`«За мной!»`,
  statement: en`On a passed order, the commander joins a unit within 12", and it makes up to three moves.`
    .ru`При успешном приказе командир присоединяется к отряду в пределах 12", и тот делает до трёх движений.`,
});

const followMoves = followRule.setting('follow-me-moves', integer(1, 6), {
  default: 3,
  description: en`The moves that it gives.`.ru`Сколько движений даёт этот приказ.`,
});

const rallyRule = book.rule('rally', 'SOURCED', {
  title: en`Rally`.ru`«Сплотиться!»`,
  statement: en`On a passed order, the commander joins a unit, which sheds a casualty and does not move. Unverified: it must be within 12", and keeps its last casualty.`
    .ru`При успешном приказе командир присоединяется к отряду, тот снимает одну потерю и не двигается. Не проверено: отряд должен быть в пределах 12", а последняя потеря не снимается.`,
});

const neverRallied = rallyRule.setting('rally-leaves', integer(0, 25), {
  default: 1,
  basis: 'UNVERIFIED',
  description: en`Casualties that no rally removes.`.ru`Сколько потерь снять нельзя.`,
});

const rangeOf = (rule: Rule): Setting<number> =>
  rule.setting(`${rule.id}-distance`, Inches, {
    default: 12,
    basis: 'UNVERIFIED',
    description: en`How near the commander must be.`.ru`Насколько близко должен быть командир.`,
  });

const [followRange, rallyRange] = [rangeOf(followRule), rangeOf(rallyRule)];

function begin(battle: Battle, commander: Commander, unit: Unit, range: Setting<number>): void {
  beginOrder(battle, commander, [unit], true);
  const [away, { length, because }] = [apart(commander, unit), reachOf(battle.ruling, range)];
  if (atMost(away, length)) return;
  battle.ruling.object(range.rule, 'OUT_OF_RANGE', {
    by: commander,
    because,
    limit: beyond(away, length),
    marks: () => [show.within(commander, length), show.apart(commander, unit)],
    text: en`${unit} is ${inches(away)} from ${commander}, and must be within ${inches(length)}.`
      .ru`От ${commander} до ${unit} ${inches(away)}, а должно быть не больше ${inches(length)}.`,
  });
}

function join({ ruling }: Battle, commander: Commander, unit: Unit, range: Setting<number>, also: Cause[]): void {
  commander.join(unit);
  commander.mark('MOVE');
  const text = en`${commander} joins ${unit}.`.ru`${commander} присоединяется к ${unit}.`;
  ruling.say(range.rule, { by: commander, target: unit, because: [...reachOf(ruling, range).because, ...also], text });
}

export function followMe(battle: Battle, commander: Commander, intent: Intent): OrderReport {
  const { unit } = intent;
  const moves = battle.ruling.setting(followMoves);
  begin(battle, commander, unit, followRange);
  const plots = checkIntents(battle, [intent], () => mostMovesOf(battle, intent, moves));
  const result = rollOrder(battle, {
    commander,
    units: [unit],
    kind: 'FOLLOW_ME',
    leadsCharge: intent.target !== undefined,
    way: wayOfOrder(battle, [intent], plots),
  });
  if (result.test.passed) {
    join(battle, commander, unit, followRange, []);
    const text = en`${unit} follows him for up to ${moveCount(moves)}.`
      .ru`${unit} следует за ним, самое большее ${moveCount(moves)}.`;
    battle.ruling.say(followRule, { by: unit, because: [followMoves], text });
  }
  const report = obey(battle, [intent], plots, { ...result, moves: result.test.passed ? moves : 0 });
  endOrders(battle, commander);
  return { ...report, ordersEnded: true };
}

export function rallyUnit(battle: Battle, commander: Commander, unit: Unit): Omit<OrderReport, 'units'> {
  const { ruling } = battle;
  begin(battle, commander, unit, rallyRange);
  checkFree(battle, unit);
  checkNeedNotCharge(battle, unit);
  const kept = ruling.setting(neverRallied);
  if (unit.casualties <= kept) {
    const text = en`${unit} has ${casualties(unit.casualties)}, and a rally never leaves it with fewer than ${kept}.`
      .ru`У ${unit} ${casualties(unit.casualties)}, а этим приказом нельзя оставить меньше ${kept}.`;
    ruling.object(rallyRule, 'NOTHING_TO_RALLY', { by: unit, because: [neverRallied], text });
  }
  const result = rollOrder(battle, { commander, units: [unit], kind: 'RALLY', way: 'NEITHER' });
  const { passed } = result.test;
  if (passed) {
    join(
      battle,
      commander,
      unit,
      rallyRange,
      ruling.ifChanged(neverRallied, (left) => unit.casualties > left),
    );
    removeCasualty(battle, unit, rallyRule);
  }
  const row = result.blunder ? blunder(battle, [{ unit, path: [] }]) : undefined;
  endOrders(battle, commander);
  return { passed, blunder: row, ordersEnded: true };
}
