import { Combatant } from '../../../engine/combatant.js';
import { inheritedChanges } from '../../../engine/profiles.js';
import type { HouseRuleSource } from '../../../engine/rulebook/ruleset.js';
import { explainChangedRules, findTrait, type Granted } from '../../../engine/rulebook/traits.js';
import type { Ruling, TableRow } from '../../../engine/ruling/ruling.js';
import type { Stats, WrittenStats } from '../model/stats.js';
import type { ThisTurn, UnitData } from '../model/unit.js';
import { profiles, type Profile } from '../profiles.js';
import { SPECIAL_RULES, withImplied, type SpecialRuleName } from '../rules/special/index.js';
import type { SpecialRule, Traits } from '../rules/special/special-rule.js';

export type Trait<Name extends keyof Traits> = Granted<NonNullable<Traits[Name]>> | undefined;

/** For the many pieces whose special rules are just those that their profile gives. */
const rulesOfProfiles = new WeakMap<Profile, readonly SpecialRule[]>();

/** What a piece is by its profile, its stats and its own special rules, wherever it stands. */
export class Profiled extends Combatant<ThisTurn, UnitData> {
  private modelRules: readonly SpecialRule[] | undefined = undefined;
  private owesCreditTo: Ruling | undefined = undefined;

  constructor(
    data: UnitData,
    readonly stats: Stats,
    private readonly profile: TableRow<Profile> | undefined,
    keepsTurn: boolean,
  ) {
    super(data, keepsTurn);
  }

  /** Sorted, so that the order in which a board lists them decides nothing. */
  get specialRules(): SpecialRuleName[] {
    const written = [...(this.profile?.row.specialRules ?? []), ...(this.data.specialRules ?? [])];
    return withImplied(written, this.stats).sort();
  }

  get rules(): readonly SpecialRule[] {
    const { owesCreditTo: ruling, quietRules } = this;
    if (ruling) {
      this.owesCreditTo = undefined;
      explainChangedRules(ruling, profiles.rule, this, quietRules, this.profile?.changedBy('specialRules'));
    }
    return quietRules;
  }

  /** From now on, the first rule to consult its special rules credits any house rule that changed its profile's. */
  creditChangesIn(ruling: Ruling): void {
    this.owesCreditTo = ruling;
  }

  /** For its layout, which is measured whether or not it has any part in a ruling. */
  protected get quietRules(): readonly SpecialRule[] {
    return (this.modelRules ??= this.findRules());
  }

  /** Of this piece's own models. */
  trait<Name extends keyof Traits>(name: Name): Trait<Name> {
    return findTrait<Traits, Name>(this.rules, name);
  }

  /** The house rules that changed these stats in its profile. */
  statsChangedBy(...names: (keyof WrittenStats)[]): HouseRuleSource[] {
    return inheritedChanges(this.profile, this.data.stats, names);
  }

  /** Removes those of these fields that it has. */
  clear(...names: (keyof UnitData)[]): void {
    const set = names.filter((name) => this.data[name] !== undefined);
    if (set.length > 0) this.change(Object.fromEntries(set.map((name) => [name, undefined])));
  }

  private findRules(): readonly SpecialRule[] {
    const { specialRules: own, stats } = this.data;
    const shared = (own ?? stats?.type ?? stats?.height) ? undefined : this.profile?.row;
    const known = shared && rulesOfProfiles.get(shared);
    if (known) return known;
    const rules = this.specialRules.map((name) => SPECIAL_RULES[name]);
    if (shared) rulesOfProfiles.set(shared, rules);
    return rules;
  }
}
