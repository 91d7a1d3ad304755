import { findTrait, type Granted } from '../../../engine/rulebook/traits.js';
import { unique, withFields } from '../../../engine/collections.js';
import { Piece } from '../../../engine/piece.js';
import type { OrdnanceData, OrdnanceDeed } from '../model/ordnance.js';
import type { Craft } from '../model/vocabulary.js';
import { SPECIAL_RULES } from '../rules/special/index.js';
import { type Traits } from '../rules/special/special-rule.js';

export class Ordnance extends Piece<OrdnanceData> {
  private deeds: readonly OrdnanceDeed[];

  constructor(
    data: OrdnanceData,
    private readonly keepsTurn: boolean,
  ) {
    super(data);
    this.deeds = (keepsTurn ? data.thisPhase : undefined) ?? [];
  }

  get onTable(): boolean {
    return this.state === 'IN_PLAY';
  }

  get isSalvo(): boolean {
    return this.data.kind !== 'ATTACK_CRAFT';
  }

  get strength(): number {
    return this.data.strength ?? 0;
  }

  get craft(): readonly Craft[] {
    return this.data.craft ?? [];
  }

  trait<Name extends keyof Traits>(name: Name): Granted<NonNullable<Traits[Name]>> | undefined {
    return findTrait(
      (this.data.specialRules ?? []).map((flag) => SPECIAL_RULES[flag]),
      name,
    );
  }

  did(deed: OrdnanceDeed): boolean {
    return this.deeds.includes(deed);
  }

  mark(deed: OrdnanceDeed): void {
    this.setDeeds(unique([...this.deeds, deed]));
  }

  forget(...deeds: OrdnanceDeed[]): void {
    if (this.deeds.length > 0) this.setDeeds(this.deeds.filter((deed) => !deeds.includes(deed)));
  }

  /** It stays in the board's list, less what only a piece in play needs. */
  remove(state: 'DESTROYED' | 'OFF_TABLE' = 'DESTROYED'): void {
    this.change({
      state,
      patrolling: undefined,
      origins: undefined,
      justLaunched: undefined,
      attacked: undefined,
      thisPhase: undefined,
    });
  }

  toData(): OrdnanceData {
    const { data, heading } = this;
    return data.heading === heading && data.state ? data : withFields(data, { heading, state: this.state });
  }

  private setDeeds(deeds: OrdnanceDeed[]): void {
    this.deeds = deeds;
    if (this.keepsTurn && this.onTable) this.change({ thisPhase: deeds.length > 0 ? deeds : undefined });
  }
}
