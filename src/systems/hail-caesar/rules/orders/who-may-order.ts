import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Commander } from '../../battle/commander.js';
import type { Unit } from '../../battle/unit.js';
import { inMeleeRule, unitInMelee } from '../commanders/in-melee.js';
import { disorderRule } from '../general/disorder.js';
import { divisionsRule } from '../morale/divisions.js';
import { objectAgain } from '../turn/sequence.js';
import { ordersRule } from './order-test.js';

const generalOrdersAny = ordersRule.setting('general-orders-any-unit', flag(), {
  default: false,
  description: en`The general may give orders outside his own division.`
    .ru`Генерал может отдавать приказы и за пределами своей дивизии.`,
});

/** Why he may not give an order to these units or, if none is named, to others than his own. */
export function whyNoOrders(
  battle: Battle,
  commander: Commander,
  units: readonly Unit[] = [],
): { rule: RuleEntry; code: string; text: Phrase } | undefined {
  const joined = unitInMelee(battle, commander);
  if (joined && !(joined.trait('leavesCombat') && units.includes(joined))) {
    const text = en`${commander} is in melee with ${joined}, and gives no orders.`
      .ru`${commander} сражается в составе ${joined} и не отдаёт приказов.`;
    return { rule: inMeleeRule, code: 'ENGAGED', text };
  }
  if (!commander.did('ORDERS_ENDED') && battle.turn?.stage !== 'COMMANDERS') return undefined;
  const text = en`${commander} may give no more orders this turn.`
    .ru`${commander} больше не отдаёт приказов в этом ходу.`;
  return { rule: ordersRule, code: 'ORDERS_ENDED', text };
}

export function commanderFor(battle: Battle, unit: Unit, named: string | undefined): Commander {
  if (named !== undefined) return battle.commander(named, '/action/commander');
  const text = en`The division of ${unit} has no commander on the table.`
    .ru`У дивизии отряда ${unit} нет командира на столе.`;
  return battle.commanderOf(unit) ?? battle.ruling.forbid(ordersRule, 'NO_COMMANDER', { by: unit, text });
}

export function checkCommand(battle: Battle, commander: Commander, unit: Unit): void {
  const { ruling } = battle;
  const anyUnit = commander.data.general && commander.side === unit.side && ruling.setting(generalOrdersAny);
  if (!commander.leads(unit)) {
    const text = en`${unit} is not of the division of ${commander}.`.ru`${unit} не входит в дивизию ${commander}.`;
    if (!anyUnit) ruling.forbid(ordersRule, 'OTHER_DIVISION', { by: unit, text });
    ruling.say(ordersRule, {
      by: commander,
      target: unit,
      because: [generalOrdersAny],
      text: en`${text} As the general, he may order it.`.ru`${text} Но генерал может ему приказывать.`,
    });
  }
  if (unit.did('ORDER')) objectAgain(battle, unit, en`an order or a move`.ru`приказ или движение`);
  if (unit.disordered) {
    const text = en`${unit} is disordered, and takes no orders.`.ru`${unit} в беспорядке и не получает приказов.`;
    ruling.forbid(disorderRule, 'DISORDERED', { by: unit, text });
  }
  if (battle.inBrokenDivision(unit)) {
    const text = en`The division of ${unit} is broken, and only withdraws.`
      .ru`Дивизия отряда ${unit} разбита и только отходит.`;
    ruling.forbid(divisionsRule, 'DIVISION_BROKEN', { by: unit, text });
  }
}
