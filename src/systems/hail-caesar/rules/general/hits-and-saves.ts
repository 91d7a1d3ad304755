import { flatMap, groupBy, sum, unique } from '../../../../engine/collections.js';
import type { RuleEntry, Setting } from '../../../../engine/rulebook/parts.js';
import type { Granted } from '../../../../engine/rulebook/traits.js';
import type { GrantedReroll } from '../../../../engine/ruling/attempt.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import type { PoolResult } from '../../../../engine/ruling/pools.js';
import { flag } from '../../../../engine/schema/builders.js';
import { hits, saves } from '../../../../engine/text/nouns.js';
import { en, listed, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import type { Allowance } from '../special/special-rule.js';
import type { Attack } from './attack.js';
import { attackFacts, saveFacts } from './facts.js';
import { modifierRule, modifiersOf, MODIFIES, Score, type Maybe } from './modifiers.js';
import { coverOf } from './terrain.js';

const hittingRule = book.rule('hitting', 'SOURCED', {
  title: en`Rolling to hit`.ru`Бросок на попадание`,
  statement: en`Missiles and blows hit on 4+. That a natural 6 always hits and a natural 1 always misses is unverified.`
    .ru`Стрельба и удары попадают на 4+. То, что натуральная 6 всегда попадает, а 1 всегда промах, не проверено.`,
});

const hitsOn = hittingRule.setting('hits-on', Score, {
  default: 4,
  description: en`The score to hit, before modifiers.`.ru`Результат для попадания без модификаторов.`,
});

const naturalRolls = hittingRule.setting('natural-rolls', flag(), {
  default: true,
  basis: 'UNVERIFIED',
  description: en`A natural 6 always hits, and a natural 1 never hits or saves.`
    .ru`Натуральная 6 всегда попадает, а натуральная 1 никогда не попадает и не спасает.`,
});

const toHit = hittingRule.pool('to-hit', {
  description: en`To hit, with missiles or in melee.`.ru`На попадание при стрельбе и в рукопашной.`,
  madeFor: en`The unit that attacks.`.ru`Атакующий отряд.`,
  success: hits,
  facts: attackFacts,
});

const shakenOrDisordered = modifierRule(
  'shaken-or-disordered',
  'SOURCED',
  -1,
  en`Shaken or disordered`.ru`Потрясён или в беспорядке`,
  MODIFIES.attacks,
);

const savingRule = book.rule('morale-saves', 'SOURCED', {
  title: en`Morale saves`.ru`Спасброски морали`,
  statement: en`Each hit that is not saved is a casualty. By our reading, a unit with no save counts as needing 7, and no die is thrown for a save that needs 7 or more.`
    .ru`Каждое попадание без спасброска даёт потерю. В нашем прочтении отряду без спасброска нужно 7, а если нужно 7 и больше, кубики не бросают.`,
});

const moraleSave = savingRule.pool('morale-save', {
  description: en`To cancel a hit.`.ru`Отменить попадание.`,
  madeFor: en`The unit that was hit.`.ru`Отряд, в который попали.`,
  success: saves,
  facts: saveFacts,
});

/** Re-rolls of so many failed dice, which one volley or round may spread over several throws. */
class Rerolls {
  private left: GrantedReroll[];

  constructor(granted: readonly Granted<Maybe<Allowance>>[]) {
    this.left = flatMap(granted, ({ rule, value }) =>
      value && value.count > 0 ? [{ which: 'FAILURES', rule, limit: value.count, because: value.because }] : [],
    );
  }

  get granted(): readonly GrantedReroll[] {
    return this.left;
  }

  use(result: PoolResult): void {
    if (this.left.length === 0) return;
    let owed = result.rerolled;
    this.left = this.left.flatMap((reroll) => {
      const { limit = 0 } = reroll;
      const used = Math.min(limit, owed);
      owed -= used;
      return used < limit ? [{ ...reroll, limit: limit - used }] : [];
    });
  }
}

export interface Throw {
  readonly attack: Attack;
  readonly dice: number;
  readonly text: Phrase;
  readonly modifiers: readonly NamedModifier[];
  readonly extraDice?: readonly NamedModifier[];
  readonly because: readonly Cause[];
  readonly atBest?: { readonly value: number; readonly rule: RuleEntry };
}

export interface Hits {
  readonly attack: Attack;
  readonly result: PoolResult;
}

/** One unit's throws in one volley or round. */
export function rollToHit(throws: readonly Throw[]): Hits[] {
  const [first] = throws;
  if (!first) return [];
  const { battle, unit } = first.attack;
  const { ruling } = battle;
  const natural = ruling.setting(naturalRolls);
  const rerolls = new Rerolls(
    unit.traits('rerollsMisses').map(({ rule, value }) => ({ rule, value: value(first.attack) })),
  );
  return throws.map(({ attack, dice: count, text, modifiers, extraDice, because, atBest }) => {
    const general = modifiersOf(ruling, [
      (unit.shaken || unit.disordered) && shakenOrDisordered,
      ...unit.traits('ownToHit').map(({ value }) => value(attack)),
      ...attack.target.traits('enemyToHit').map(({ value }) => value(attack)),
    ]);
    const result = ruling.pool(toHit, {
      by: unit,
      target: attack.target,
      subject: attack,
      dice: count,
      need: ruling.setting(hitsOn),
      oneFails: natural,
      sixSucceeds: natural,
      atBest,
      extraDice,
      modifiers: [...modifiers, ...general],
      rerolls: rerolls.granted,
      because: [hitsOn, naturalRolls, ...because],
      text,
    });
    rerolls.use(result);
    return { attack, result };
  });
}

interface Batch {
  readonly attack: Attack;
  readonly hits: number;
  readonly modifiers: readonly NamedModifier[];
  readonly cap: Setting<number> | undefined;
}

function batchOf({ attack, result }: Hits, more: (attack: Attack) => NamedModifier[]): Batch {
  const { battle, unit, target } = attack;
  // A unit that meets closing shots is charging, though it is not marked so until it arrives.
  const cover = attack.kind === 'CLOSING_SHOTS' ? undefined : coverOf(battle, target, unit);
  // Supports add dice, and bring none of their weapons' effects.
  const armed = attack.kind !== 'SUPPORT';
  const settings = [...target.traits('ownSave'), ...(armed ? unit.traits('enemySave') : [])];
  const caps = armed ? unit.traits('enemySaveAtBest').map(({ value }) => value(attack)) : [];
  return {
    attack,
    hits: result.successes,
    modifiers: [
      ...modifiersOf(
        battle.ruling,
        settings.map(({ value }) => value(attack)),
      ),
      ...(cover ? [cover] : []),
      ...more(attack),
    ],
    cap: caps.find((cap) => cap !== false),
  };
}

/** Hits that are saved alike are thrown for together. */
function likenessOf({ attack, modifiers, cap }: Batch): string {
  const house = attack.battle.ruling.houseModifiers(moraleSave, attack);
  const own = modifiers.map(({ rule, value }) => `${'id' in rule ? rule.id : ''}${value}`);
  return JSON.stringify([
    own,
    cap?.id,
    house.map(({ source, bonus, dice: extra, reroll }) => [source.houseRule, bonus, extra, reroll]),
  ]);
}

/** A unit's saves against all the hits of one volley or round. Returns its casualties, and adds none. */
export function rollSaves(
  battle: Battle,
  unit: Unit,
  taken: readonly Hits[],
  more: (attack: Attack) => NamedModifier[],
): number {
  const { ruling } = battle;
  const batches = taken.filter(({ result }) => result.successes > 0).map((one) => batchOf(one, more));
  const rerolls = new Rerolls(unit.traits('rerollsSaves').map(({ rule, value }) => ({ rule, value: value(ruling) })));
  const bare = unit.stats.save
    ? ''
    : en`, with no save counting as 7+`.ru`, причём отсутствие спасброска считается за 7+`;
  const unsaved = groupBy(batches, batches.length > 1 ? likenessOf : () => 0).map((alike) => {
    const [{ attack, modifiers, cap }] = alike;
    const count = sum(alike.map((batch) => batch.hits));
    const attackers = listed(unique(alike.map((batch) => batch.attack.unit)));
    const result = ruling.pool(moraleSave, {
      by: unit,
      subject: attack,
      dice: count,
      limit: count,
      need: unit.stats.save || 7,
      oneFails: ruling.setting(naturalRolls),
      hopelessAbove: 6,
      atBest: cap && { value: ruling.setting(cap), rule: cap.rule },
      modifiers,
      rerolls: rerolls.granted,
      because: [naturalRolls, ...(cap ? [cap] : []), ...unit.statsChangedBy('save')],
      text: en`${unit} saves against ${hits(count)} from ${attackers}${bare}`
        .ru`${unit} делает спасброски (${hits(count)} от ${attackers})${bare}`,
    });
    rerolls.use(result);
    return count - result.successes;
  });
  return sum(unsaved);
}
