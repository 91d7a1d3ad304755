import { sum, withFields } from '../../../../engine/collections.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import type { Weapon } from '../../model/stats.js';
import { halved } from '../../model/vocabulary.js';
import { crippledRule } from '../damage/hull.js';
import { roster } from '../general/squadrons.js';
import { ORDER_EFFECTS } from '../orders/special-orders.js';

export const strengthRule = book.rule('weapon-strength', 'OUR_READING', {
  title: en`Halving weapons`.ru`Ослабление оружия`,
  statement: en`Each cause halves a weapon again, rounding up. A capital ship halves each kind of weapon on each facing as one; an escort squadron halves its total.`
    .ru`Каждая причина снова делит силу оружия пополам с округлением вверх. Крупный корабль делит каждый вид оружия на каждом борту как целое, отряд эскортов — свою сумму.`,
});

const braceHalvesAgain = strengthRule.setting('brace-halves-again', flag(), {
  default: false,
  description: en`Whether a ship that braces while on another halving order has its weapons halved twice.`
    .ru`Делится ли оружие пополам дважды, если корабль приготовился к удару, будучи на другом ослабляющем приказе.`,
});

export type Halving = Omit<NamedModifier, 'value'>;

export function halvingsOf({ ruling }: Battle, ship: Ship): Halving[] {
  const { order, replacedOrder } = ship.data;
  const halvings: Halving[] = ship.crippled ? [{ rule: crippledRule }] : [];
  if (order && ORDER_EFFECTS[order].divertsPower) halvings.push({ rule: ORDER_EFFECTS[order].rule });
  if (replacedOrder && ORDER_EFFECTS[replacedOrder].divertsPower && ruling.setting(braceHalvesAgain)) {
    halvings.push({ rule: ORDER_EFFECTS[replacedOrder].rule, because: [braceHalvesAgain] });
  }
  return halvings;
}

/** Each halving as what it takes off, the last bringing the strength to `final`. */
export const asModifiers = (
  halvings: readonly Halving[],
  full: number,
  final = halved(full, halvings.length),
): NamedModifier[] =>
  halvings.map((halving, index) =>
    withFields(halving, {
      value: (index === halvings.length - 1 ? final : halved(full, index + 1)) - halved(full, index),
    }),
  );

/** One line of a ship's armament, for the length of an action. */
export interface Gun {
  readonly ship: Ship;
  readonly weapon: Weapon;
  readonly halvings: readonly Halving[];
  /** After halving. */
  readonly strength: number;
  left: number;
}

/** Hands out guns with their halved strength, and remembers what each has left. */
export class Armoury {
  private readonly guns = new Map<Ship, Map<string, Gun[]>>();
  /** Full strength handed out so far, among guns that are halved together. */
  private readonly pooled = new Map<string, number>();

  constructor(private readonly battle: Battle) {}

  /** Shortest range first, which is the order in which to spend them. */
  gunsOf(ship: Ship, weaponId: string): Gun[] {
    // Whatever the squadron fired earlier in the phase keeps the share of the halved total that it had then.
    for (const mate of roster(this.battle, ship.data.squadron)) {
      for (const { weapon } of mate.thisTurn.fired ?? []) this.open(mate, weapon);
    }
    return this.open(ship, weaponId);
  }

  private open(ship: Ship, weaponId: string): Gun[] {
    const byId = this.guns.get(ship) ?? new Map<string, Gun[]>();
    this.guns.set(ship, byId);
    const guns = byId.get(weaponId) ?? this.make(ship, weaponId);
    byId.set(weaponId, guns);
    return guns;
  }

  private make(ship: Ship, weaponId: string): Gun[] {
    const halvings = halvingsOf(this.battle, ship);
    const { squadron } = ship.data;
    const fired = ship.thisTurn.fired?.filter(({ weapon }) => weapon === weaponId) ?? [];
    const lines = ship.stats.weapons.filter(({ id }) => id === weaponId).sort((a, b) => b.range - a.range);
    const guns = lines.map((weapon): Gun => {
      const pool =
        ship.isSmall && squadron !== undefined
          ? `${weapon.kind} ${halvings.length} ${squadron}`
          : `${weaponId} ${ship.id}`;
      const before = this.pooled.get(pool) ?? 0;
      this.pooled.set(pool, before + weapon.strength);
      const strength = halved(before + weapon.strength, halvings.length) - halved(before, halvings.length);
      return { ship, weapon, halvings, strength, left: strength };
    });
    for (const { range, strength } of fired)
      spend(
        guns.filter(({ weapon }) => weapon.range === range),
        strength,
      );
    return guns.reverse();
  }
}

export const strengthLeft = (guns: readonly Gun[]): number => sum(guns.map(({ left }) => left));

/** Takes strength from the guns in order, and returns what each gave. */
export function spend(guns: readonly Gun[], strength: number): { gun: Gun; strength: number }[] {
  let wanted = strength;
  return guns.map((gun) => {
    const given = Math.min(gun.left, wanted);
    gun.left -= given;
    wanted -= given;
    return { gun, strength: given };
  });
}
