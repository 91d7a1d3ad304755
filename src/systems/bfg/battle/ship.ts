import { unique, withFields } from '../../../engine/collections.js';
import { Combatant } from '../../../engine/combatant.js';
import { circle, type Shape } from '../../../engine/geometry/shapes.js';
import { inheritedChanges } from '../../../engine/profiles.js';
import type { HouseRuleSource } from '../../../engine/rulebook/ruleset.js';
import { findTrait, type Granted } from '../../../engine/rulebook/traits.js';
import type { TableRow } from '../../../engine/ruling/ruling.js';
import { CRITICALS, type Critical, type CriticalEffect } from '../model/criticals.js';
import { MOST_LEADERSHIP_LOST, type ShipData, type ThisTurn } from '../model/ship.js';
import type { Stats, Weapon, WrittenStats } from '../model/stats.js';
import type { Arc, Order, WeaponKind } from '../model/vocabulary.js';
import type { Profile } from '../profiles.js';
import { SPECIAL_RULES, type SpecialRuleName } from '../rules/special/index.js';
import type { Traits } from '../rules/special/special-rule.js';

export class Ship extends Combatant<ThisTurn, ShipData> {
  /** Taken during this action, for the outcome. */
  readonly criticalsTaken: Critical[] = [];

  constructor(
    data: ShipData,
    readonly stats: Stats,
    private readonly profile: TableRow<Profile> | undefined,
    keepsTurn: boolean,
  ) {
    super(data, keepsTurn);
  }

  get damage(): number {
    return this.data.damage ?? 0;
  }

  get criticals(): readonly Critical[] {
    return this.data.criticals ?? [];
  }

  get order(): Order | undefined {
    return this.data.order;
  }

  get radius(): number {
    return this.stats.baseSize / 20;
  }

  get base(): Shape {
    return circle(this, this.radius);
  }

  get hitsLeft(): number {
    return this.state === 'IN_PLAY' ? this.stats.hits - this.damage : 0;
  }

  /** In play, and not waiting for its catastrophic roll. */
  get fighting(): boolean {
    return this.hitsLeft > 0;
  }

  get isHulk(): boolean {
    return this.state === 'DRIFTING_HULK' || this.state === 'BLAZING_HULK';
  }

  get onTable(): boolean {
    return this.state === 'IN_PLAY' || this.isHulk;
  }

  get crippled(): boolean {
    return this.isCrippledAt(this.damage);
  }

  isCrippledAt(damage: number): boolean {
    return damage * 2 >= this.stats.hits;
  }

  get braced(): boolean {
    return this.order === 'BRACE_FOR_IMPACT';
  }

  /** An escort or a one-hit defence: it has no critical table, and leaves no hulk. */
  get isSmall(): boolean {
    return this.stats.type === 'ESCORT' || (this.stats.type === 'DEFENCE' && this.stats.hits === 1);
  }

  get isFixed(): boolean {
    return this.stats.type === 'DEFENCE' && this.stats.speed === 0;
  }

  /** For good. */
  loseLeadership(points: number): void {
    this.change({ leadershipLost: Math.min(MOST_LEADERSHIP_LOST, (this.data.leadershipLost ?? 0) + points) });
  }

  get specialRules(): readonly SpecialRuleName[] {
    const inherited = this.profile?.row.specialRules;
    const own = this.data.specialRules;
    return own ? unique([...(inherited ?? []), ...own]) : (inherited ?? []);
  }

  trait<Name extends keyof Traits>(name: Name): Granted<NonNullable<Traits[Name]>> | undefined {
    return findTrait<Traits, Name>(
      this.specialRules.map((flag) => SPECIAL_RULES[flag]),
      name,
    );
  }

  has(critical: Critical): boolean {
    return this.criticals.includes(critical);
  }

  /** One for each kind of critical that it has. */
  get impairments(): CriticalEffect[] {
    return unique(this.criticals).map((critical) => CRITICALS[critical]);
  }

  /** The critical that stops a weapon firing at all, or into this arc. */
  silencer(weapon: Weapon, arc?: Arc): CriticalEffect | undefined {
    if (this.criticals.length === 0) return undefined;
    return this.impairments.find(({ silences, inArc }) => silences?.(weapon) && (inArc === undefined || inArc === arc));
  }

  weaponsOf(kind: WeaponKind): Weapon[] {
    return this.stats.weapons.filter((weapon) => weapon.kind === kind);
  }

  /** The house rules that changed these stats in its profile. */
  statsChangedBy(...names: (keyof WrittenStats | 'specialRules')[]): HouseRuleSource[] {
    return inheritedChanges(this.profile, this.data.stats, names);
  }

  /** With its state written out. */
  toData(): ShipData {
    const { data, heading } = this;
    if (data.heading === heading && data.state && data.damage !== undefined && data.criticals) return data;
    return withFields(data, { heading, state: this.state, damage: this.damage, criticals: data.criticals ?? [] });
  }
}
