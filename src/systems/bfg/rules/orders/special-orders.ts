import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { ORDERS, type Order } from '../../model/vocabulary.js';
import { braceRule } from './brace.js';

interface OrderEffects {
  readonly rule: Rule;
  readonly turns: number;
  /** Batteries and lances are halved, and a nova cannon cannot fire. */
  readonly divertsPower: boolean;
}

const rule = (id: string, order: Order, statement: Phrase): Rule =>
  book.rule(id, 'SOURCED', { title: ORDERS[order], statement });

export const ORDER_EFFECTS: Record<Order, OrderEffects> = {
  ALL_AHEAD_FULL: {
    rule: rule(
      'all-ahead-full',
      'ALL_AHEAD_FULL',
      en`The ship moves exactly its speed plus 4D6 cm without turning, may ram, and fires at half strength.`
        .ru`Корабль проходит ровно свою скорость плюс 4D6 см без поворотов, может таранить и стреляет вполсилы.`,
    ),
    turns: 0,
    divertsPower: true,
  },
  COME_TO_NEW_HEADING: {
    rule: rule(
      'come-to-new-heading',
      'COME_TO_NEW_HEADING',
      en`The ship may turn twice, with a run-up for each, and fires at half strength.`
        .ru`Корабль может повернуть дважды, каждый раз с разбегом, и стреляет вполсилы.`,
    ),
    turns: 2,
    divertsPower: true,
  },
  BURN_RETROS: {
    rule: rule(
      'burn-retros',
      'BURN_RETROS',
      en`The ship moves up to half speed or not at all, turns with no run-up, and fires at half strength.`
        .ru`Корабль идёт не быстрее половины скорости или стоит, поворачивает без разбега и стреляет вполсилы.`,
    ),
    turns: 1,
    divertsPower: true,
  },
  LOCK_ON: {
    rule: rule(
      'lock-on',
      'LOCK_ON',
      en`The ship cannot turn, and re-rolls the misses of its batteries and lances.`
        .ru`Корабль не может поворачивать и перебрасывает промахи батарей и лэнсов.`,
    ),
    turns: 0,
    divertsPower: false,
  },
  RELOAD_ORDNANCE: {
    rule: rule(
      'reload-ordnance',
      'RELOAD_ORDNANCE',
      en`Torpedoes and launch bays empty separately, on any launch, and this order reloads both.`
        .ru`Торпеды и ангары разряжаются раздельно, при любом запуске, а этот приказ перезаряжает и то и другое.`,
    ),
    turns: 1,
    divertsPower: false,
  },
  BRACE_FOR_IMPACT: { rule: braceRule, turns: 1, divertsPower: true },
};

/** Bracing does not free a ship from the move that its earlier order committed it to. */
export const movementOrder = (ship: Ship): Order | undefined => ship.data.replacedOrder ?? ship.order;
