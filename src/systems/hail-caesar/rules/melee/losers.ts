import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { disorder } from '../general/disorder.js';
import type { Verdict } from '../morale/break-table.js';
import { HOLDS, takeBreakTest } from '../morale/break-test.js';
import { hasWayBack } from '../morale/giving-ground.js';
import { destroy } from '../morale/losing-units.js';
import { isFatal, submit, type Recoil } from '../morale/verdicts.js';
import type { Fighter } from './combat.js';
import type { Result } from './result.js';

const marginRule = book.rule('margin-of-defeat', 'SOURCED', {
  title: en`Margin of defeat`.ru`Разница потерь`,
  statement: en`A beaten fighter tests, less the difference in casualties, as do the supports of one that is lost. In a draw, only shaken fighters test.`
    .ru`Побеждённый отряд проходит тест за вычетом разницы потерь, как и поддержка потерянного отряда. При ничьей тест проходят только потрясённые.`,
});

const subtracted = marginRule.setting('melee-test-subtracts', oneOf(['DIFFERENCE', 'CASUALTIES_TAKEN']), {
  default: 'DIFFERENCE',
  description: en`What comes off a melee break test: the difference, or the unit's own casualties in that round.`
    .ru`Что вычитается из брейк-теста в рукопашной: разница потерь или собственные потери отряда за раунд.`,
});

/** The break tests of one round, and then the moves that they force. */
export class Aftermath {
  /** Each unit that gave ground, with the way that it went. */
  readonly gaveGround = new Map<Unit, number>();
  /** Every unit that was told to fall back, in whatever way. */
  readonly driven = new Set<Unit>();
  private readonly tested = new Set<Unit>();
  /** The moves that tests have called for, and that are still to be made. */
  private readonly due = new Map<Unit, { verdict: Verdict; recoil: Recoil }>();

  constructor(
    private readonly battle: Battle,
    private readonly fighters: readonly Fighter[],
    private readonly result: Result,
  ) {}

  run(): void {
    const { battle, fighters } = this;
    for (const fighter of fighters) this.tryFighter(fighter);
    // A unit may be lost as it moves, and its supports then test.
    do for (const fighter of fighters) this.trySupports(fighter);
    while (this.moveNext());
    for (const { unit, contacts } of fighters) {
      const scythes = this.isBeaten(unit) && contacts.map(({ other }) => other.trait('disordersBeaten')).find(Boolean);
      if (scythes && unit.onTable) disorder(battle, unit, scythes.rule);
    }
  }

  private carryOut(unit: Unit, verdict: Verdict, recoil: Recoil): void {
    if (verdict.result === 'HOLD' || verdict.result === 'BREAK') submit(this.battle, unit, verdict, recoil);
    else this.due.set(unit, { verdict, recoil });
  }

  /** One that has a clear way goes first, so that none is blocked by a friend that is about to go. */
  private moveNext(): boolean {
    const { battle, due } = this;
    const moves = [...due]
      .filter(([unit]) => unit.onTable)
      .map(([unit, { verdict, recoil }]) => ({
        unit,
        verdict,
        recoil: { ...recoil, supports: recoil.supports.filter((one) => !due.has(one) && !this.driven.has(one)) },
      }));
    const next = moves.find(({ unit, recoil }) => hasWayBack(battle, unit, recoil)) ?? moves[0];
    if (!next) return false;
    const { unit, verdict, recoil } = next;
    due.delete(unit);
    this.drive(unit, verdict, recoil);
    return true;
  }

  private drive(unit: Unit, verdict: Verdict, recoil: Recoil): void {
    if (verdict.result !== 'HOLD') this.driven.add(unit);
    const gave = submit(this.battle, unit, verdict, { ...recoil, drive: this.drive.bind(this) });
    if (gave) this.gaveGround.set(unit, recoil.heading);
  }

  private isBeaten(unit: Unit): boolean {
    const { winner, unmoved } = this.result;
    return winner !== undefined && unit.side !== winner && !unmoved.has(unit);
  }

  private wavers(unit: Unit): Phrase | undefined {
    return this.result.taken.get(unit) ? unit.trait('testsOnAnyCasualty')?.rule.title : undefined;
  }

  private test(unit: Unit, recoil: Recoil, why: Phrase, beaten: boolean, rerollsHighest?: RuleEntry): Verdict {
    const { battle, result } = this;
    const own = battle.ruling.setting(subtracted) === 'CASUALTIES_TAKEN';
    const penalty = own ? (result.taken.get(unit) ?? 0) : beaten ? result.margin : 0;
    const text = own ? en`Casualties taken`.ru`Понесённые потери` : undefined;
    const modifiers = penalty > 0 ? [{ rule: marginRule, value: -penalty, text }] : [];
    this.tested.add(unit);
    return takeBreakTest(battle, unit, {
      cause: 'MELEE',
      why,
      modifiers,
      rerollsHighest,
      because: [subtracted],
      isFatal: (verdict) => isFatal(battle, unit, verdict, recoil),
    });
  }

  private tryFighter(fighter: Fighter): void {
    const { battle } = this;
    const { unit, contacts, supports, recoil } = fighter;
    if (!unit.onTable) return;
    const spent = unit.trait('lastsOneRound');
    if (spent) {
      const text = en`${unit} is wrecked after its one round, and is removed.`
        .ru`${unit} ломается после раунда и снимается со стола.`;
      destroy(battle, unit, spent.rule, { text });
      return;
    }
    const beaten = this.isBeaten(unit);
    const shakenInDraw =
      this.result.winner === undefined && unit.shaken && en`shaken, in a draw`.ru`потрясён при ничьей`;
    const why = beaten ? en`beaten in melee`.ru`поражение в рукопашной` : shakenInDraw || this.wavers(unit);
    const terror = beaten ? contacts.map(({ other }) => other.trait('beatenRerollsHighest')).find(Boolean) : undefined;
    const back = { heading: recoil, supports };
    const verdict = this.pushed(fighter, why ? this.test(unit, back, why, beaten, terror?.rule) : HOLDS);
    this.carryOut(unit, verdict, back);
  }

  /** A unit at the point of a wedge may not hold. */
  private pushed({ unit, contacts }: Fighter, verdict: Verdict): Verdict {
    const { battle } = this;
    if (verdict.result !== 'HOLD' || unit.trait('holdsInMelee')) return verdict;
    const beaten = this.isBeaten(unit);
    for (const { other, otherFace } of contacts) {
      const setting = other.onTable && otherFace === 'FRONT' && other.trait('pushes')?.value(battle.ruling, beaten);
      if (!setting) continue;
      const text = en`${unit} is at the point of ${other}, and must give ground.`
        .ru`${unit} стоит перед остриём ${other} и обязан сдать позицию.`;
      battle.ruling.say(setting.rule, { by: unit, because: beaten ? [] : [setting], text });
      return { result: 'GIVE_GROUND', disordered: verdict.disordered };
    }
    return verdict;
  }

  private trySupports({ unit, supports, recoil }: Fighter): void {
    const lost =
      unit.state === 'DESTROYED' && en`it supported ${unit}, which is lost`.ru`поддерживал потерянный ${unit}`;
    for (const support of supports) {
      const why = lost || this.wavers(support);
      if (!why || !support.onTable || this.tested.has(support)) continue;
      const back = { heading: recoil, supports: [] };
      this.carryOut(support, this.test(support, back, why, this.isBeaten(unit)), back);
    }
  }
}
