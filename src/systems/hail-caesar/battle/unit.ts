import { present, unique, withFields } from '../../../engine/collections.js';
import { Combatant } from '../../../engine/combatant.js';
import { blockAt, MM_PER_INCH, outlineOf, type Block } from '../../../engine/geometry/blocks.js';
import type { Pose } from '../../../engine/geometry/points.js';
import type { Shape } from '../../../engine/geometry/shapes.js';
import { inheritedChanges } from '../../../engine/profiles.js';
import type { HouseRuleSource } from '../../../engine/rulebook/ruleset.js';
import { everyTrait, explainChangedRules, findTrait, type Granted } from '../../../engine/rulebook/traits.js';
import type { Ruling, TableRow } from '../../../engine/ruling/ruling.js';
import type { Stats } from '../model/stats.js';
import type { UnitData, UnitTurn } from '../model/unit.js';
import {
  ARMS,
  type Arm,
  type Formation,
  type SpecialRuleName,
  type TroopType,
  type WeaponName,
} from '../model/vocabulary.js';
import { profiles, type Profile } from '../profiles.js';
import { FORMATIONS } from '../rules/formations/index.js';
import { troopTypes, usualFootprint, type Troop } from '../rules/general/troop-types.js';
import { SPECIAL_RULES } from '../rules/special/index.js';
import type { SpecialRule, Traits } from '../rules/special/special-rule.js';

/** Where a unit stands, and in what shape. */
export type Stance = Pose & Pick<UnitData, 'formation' | 'frontage' | 'depth'>;

function weaponOf({ weapon, type, long = 0 }: Stats, flags: readonly SpecialRuleName[]): WeaponName {
  if (type === 'ARTILLERY') return weapon ?? 'LIGHT_ARTILLERY';
  return weapon ?? flags.find((flag) => flag === 'SLINGS' || flag === 'CROSSBOWS') ?? (long > 0 ? 'BOWS' : 'JAVELINS');
}

const IMPLIED: Partial<Record<TroopType | WeaponName | SpecialRuleName, SpecialRuleName>> = {
  ELEPHANTS: 'ELEPHANTS',
  CROSSBOWS: 'CROSSBOWS',
  SLINGS: 'SLINGS',
  STAFF_SLINGS: 'SLINGS',
  PIKES: 'PHALANX',
};

export class Unit extends Combatant<UnitTurn, UnitData> implements Block {
  readonly troop: TableRow<Troop>;
  /** In inches. */
  width = 0;
  depth = 0;
  private rules: readonly SpecialRule[] | undefined = undefined;
  private flags: readonly SpecialRuleName[] | undefined = undefined;

  constructor(
    data: UnitData,
    readonly stats: Stats,
    private readonly profile: TableRow<Profile> | undefined,
    private readonly ruling: Ruling,
    keepsTurn: boolean,
  ) {
    super(data, keepsTurn);
    this.troop = ruling.row(troopTypes, stats.type);
    this.measure();
  }

  get onTable(): boolean {
    return this.state === 'IN_PLAY';
  }

  get division(): string {
    return this.data.division ?? this.side;
  }

  get arm(): Arm {
    return ARMS[this.stats.type];
  }

  get size(): NonNullable<Stats['size']> {
    return this.stats.size ?? 'STANDARD';
  }

  /** Cavalry or chariots. */
  get mounted(): boolean {
    return this.arm === 'CAVALRY' || this.arm === 'CHARIOTS';
  }

  /** Artillery or wagons. */
  get isTrain(): boolean {
    return this.arm === 'ARTILLERY' || this.arm === 'WAGONS';
  }

  get formation(): Formation {
    return this.data.formation ?? present(this.troop.row.formations[0]);
  }

  get openOrder(): boolean {
    return this.formation === 'OPEN_ORDER';
  }

  get casualties(): number {
    return this.data.casualties ?? 0;
  }

  get shaken(): boolean {
    return this.casualties >= this.stats.stamina;
  }

  get disordered(): boolean {
    return this.data.disordered ?? false;
  }

  get charging(): boolean {
    return this.data.charging ?? false;
  }

  /** Of the combat that it is in. */
  get firstRound(): boolean {
    return this.charging || (!this.data.roundsFought && !this.data.wonLastRound);
  }

  get weapon(): WeaponName {
    return weaponOf(this.stats, this.writtenRules);
  }

  /**
   * Its written rules, with those that its type, its weapon or another rule brings. Sorted, so that the
   * order in which a board lists them decides nothing.
   */
  get specialRules(): readonly SpecialRuleName[] {
    if (this.flags) return this.flags;
    const written = this.writtenRules;
    const implied = [this.stats.type, this.weapon, ...written].map((name) => IMPLIED[name]);
    return (this.flags = unique([...written, ...implied.filter((name) => name !== undefined)]).sort());
  }

  /** Its profile's and its own. */
  get writtenRules(): readonly SpecialRuleName[] {
    const inherited = this.profile?.row.specialRules ?? [];
    const own = this.data.specialRules;
    return own ? inherited.concat(own) : inherited;
  }

  has(name: SpecialRuleName): boolean {
    return this.specialRules.includes(name);
  }

  /** For a once-a-game rule. */
  hasSpent(name: SpecialRuleName): boolean {
    return this.data.spent?.includes(name) ?? false;
  }

  spend(name: SpecialRuleName): void {
    this.change({ spent: unique([...(this.data.spent ?? []), name]) });
  }

  trait<Name extends keyof Traits>(name: Name): Granted<NonNullable<Traits[Name]>> | undefined {
    return findTrait<Traits, Name>(this.consultRules(), name);
  }

  traits<Name extends keyof Traits>(name: Name): Granted<NonNullable<Traits[Name]>>[] {
    return everyTrait<Traits, Name>(this.consultRules(), name);
  }

  /** The house rules that changed these stats in its profile. */
  statsChangedBy(...names: (keyof Stats)[]): HouseRuleSource[] {
    return inheritedChanges(this.profile, this.data.stats, names);
  }

  /** Its rectangle as it is now, which stays put when the unit moves. */
  get block(): Block {
    return blockAt(this, this.heading, this);
  }

  get outline(): Shape {
    return outlineOf(this);
  }

  get stance(): Stance {
    const { x, y, heading, data } = this;
    return { x, y, heading, formation: data.formation, frontage: data.frontage, depth: data.depth };
  }

  takeUp(stance: Stance): void {
    const { formation, frontage, depth } = stance;
    const { data } = this;
    this.moveTo(stance, stance.heading);
    if (formation === data.formation && frontage === data.frontage && depth === data.depth) return;
    this.change({ formation, frontage, depth });
    this.measure();
  }

  override restore(data: UnitData): void {
    super.restore(data);
    this.measure();
  }

  /** With its state written out. */
  toData(): UnitData {
    const { data, heading } = this;
    if (data.heading === heading && data.state && data.casualties !== undefined && data.disordered !== undefined) {
      return data;
    }
    return withFields(data, {
      heading,
      state: this.state,
      casualties: this.casualties,
      disordered: this.disordered,
    });
  }

  /** The first time, it credits any house rule that gave its profile other special rules. */
  private consultRules(): SpecialRule[] {
    if (!this.rules) {
      this.rules = this.specialRules.map((name) => SPECIAL_RULES[name]);
      explainChangedRules(this.ruling, profiles.rule, this, this.rules, this.profile?.changedBy('specialRules'));
    }
    return [FORMATIONS[this.formation], ...this.rules];
  }

  private measure(): void {
    const { frontage, depth } = this.data;
    const usual = frontage && depth ? { frontage, depth } : usualFootprint(this.ruling, this, this.formation);
    this.width = (frontage ?? usual.frontage) / MM_PER_INCH;
    this.depth = (depth ?? usual.depth) / MM_PER_INCH;
  }
}
