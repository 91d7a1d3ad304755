import { clamp, flatMap, sum, withFields } from '../../../../engine/collections.js';
import type { NamedModifier } from '../../../../engine/ruling/notes.js';
import { flag } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import type { Weapon } from '../../model/stats.js';
import { halved } from '../../model/vocabulary.js';
import { crippledRule } from '../damage/hull.js';
import { roster, unitOf } from '../general/squadrons.js';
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

export const strengthOf = (lines: readonly { readonly strength: number }[]): number =>
  sum(lines.map(({ strength }) => strength));

export const fullOf = ({ stats }: Ship, weaponId: string): number =>
  strengthOf(stats.weapons.filter(({ id }) => id === weaponId));

const spentBy = ({ thisTurn: { fired = [] } }: Ship, weaponId: string): number =>
  strengthOf(fired.filter(({ weapon }) => weapon === weaponId));

/** Hands out guns with their halved strength, and remembers what each has left. */
export class Armoury {
  private readonly guns = new Map<Ship, Map<string, Gun[]>>();
  /** Among escorts that are halved together: the full strength of those dealt with so far, and what they were given. */
  private readonly pooled = new Map<string, { full: number; given: number }>();

  constructor(private readonly battle: Battle) {}

  /** Shortest range first, which is the order in which to spend them. */
  gunsOf(ship: Ship, weaponId: string): Gun[] {
    // Whatever the squadron fired earlier in the phase keeps the share of the halved total that it had then.
    const earlier = flatMap(roster(this.battle, ship.data.squadron), (mate) =>
      (mate.thisTurn.fired ?? []).map(({ weapon }) => ({ mate, weapon })),
    );
    const roundedUp = ({ mate, weapon }: (typeof earlier)[number]): boolean =>
      spentBy(mate, weapon) > fullOf(mate, weapon) / 2 ** halvingsOf(this.battle, mate).length;
    for (const { mate, weapon } of [...earlier.filter(roundedUp), ...earlier]) this.open(mate, weapon);
    return this.open(ship, weaponId);
  }

  private open(ship: Ship, weaponId: string): Gun[] {
    const byId = this.guns.get(ship) ?? new Map<string, Gun[]>();
    this.guns.set(ship, byId);
    const guns = byId.get(weaponId) ?? this.make(ship, weaponId);
    byId.set(weaponId, guns);
    return guns;
  }

  /** An escort in formation has its own half rounded up or down, as its squadron's total requires. */
  private shareOf(ship: Ship, weaponId: string, times: number): number {
    const own = fullOf(ship, weaponId);
    if (!ship.isSmall || times === 0) return halved(own, times);
    const kind = ship.stats.weapons.find(({ id }) => id === weaponId)?.kind;
    const pool = JSON.stringify([kind, times, unitOf(this.battle, ship).id]);
    const { full, given } = this.pooled.get(pool) ?? { full: 0, given: 0 };
    const due = Math.max(halved(full + own, times) - given, spentBy(ship, weaponId));
    const share = clamp(due, Math.floor(own / 2 ** times), halved(own, times));
    this.pooled.set(pool, { full: full + own, given: given + share });
    return share;
  }

  private make(ship: Ship, weaponId: string): Gun[] {
    const halvings = halvingsOf(this.battle, ship);
    const fired = ship.thisTurn.fired?.filter(({ weapon }) => weapon === weaponId) ?? [];
    const lines = ship.stats.weapons.filter(({ id }) => id === weaponId).sort((a, b) => b.range - a.range);
    const share = this.shareOf(ship, weaponId, halvings.length);
    const upTo = (count: number): number => Math.min(share, halved(strengthOf(lines.slice(0, count)), halvings.length));
    const guns = lines.map((weapon, index): Gun => {
      const strength = upTo(index + 1) - upTo(index);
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
