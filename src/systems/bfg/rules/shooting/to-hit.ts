import { type PoolResult } from '../../../../engine/ruling/pools.js';
import { flatMap, repeat, unique } from '../../../../engine/collections.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { WEAPON_KINDS } from '../../model/vocabulary.js';
import { ORDER_EFFECTS } from '../orders/special-orders.js';
import type { DicePool } from './dice-pools.js';
import { gunfireOf } from './direct-fire-weapons.js';
import type { Shot } from './fire-plan.js';
import { squadronTargeting, type Mark } from './targets.js';

export interface Hit {
  readonly from: Ship;
  /** What it is good enough to hurt, nearest first. */
  readonly marks: readonly Mark[];
  readonly criticalOn: number | undefined;
  /** A holofield saves against it, having had no column shift. */
  readonly facesFields: boolean;
}

const MOST_PULSES = 3;
const PHANTOM_DOUBLES_ON = 5;

/** The hits of one pool, the lowest dice first. */
export function rollToHit(battle: Battle, by: Shot['by'], pool: DicePool): Hit[] {
  const { fires, dice } = pool;
  const needs = pool.needs();
  const { ruling } = battle;
  const [
    {
      gun: { ship, weapon },
      piece,
      target,
    },
  ] = fires;
  const { roll, criticalOn } = gunfireOf(weapon.kind);
  const lowest = Math.min(...needs.map(({ score }) => score));
  const aimed = needs.find((need) => need.piece === piece)?.score ?? lowest;
  const need = ruling.setting(squadronTargeting) === 'NEAREST_ELIGIBLE' ? lowest : aimed;
  const scores = unique([need, ...needs.map(({ score }) => score).filter((score) => score > need)]).sort();
  const names = listed(unique(fires.map(({ gun }) => gun.weapon.id)));

  const throwDice = (count: number, limit?: number): PoolResult =>
    ruling.pool(roll, {
      by,
      target,
      subject: { ship, target: piece },
      dice: count,
      need,
      limit,
      rerolls: ship.order === 'LOCK_ON' ? [{ which: 'FAILURES', rule: ORDER_EFFECTS.LOCK_ON.rule }] : undefined,
      because: [
        ...flatMap(needs, ({ because }) => because),
        ...(need === lowest ? [] : [squadronTargeting]),
        ...(weapon.kind === 'LANCES' ? ship.statsChangedBy('weapons') : []),
      ],
      text:
        limit === undefined
          ? en`${by} fires ${names} at ${target}`.ru`${by} стреляет из ${names} по ${target}`
          : en`The pulsars that hit fire again`.ru`Попавшие пульсары стреляют снова`,
    });
  const hitsOf = (count: number, score: number): Hit[] => {
    const marks = needs.filter((other) => other.score <= score).map((other) => other.piece);
    return repeat(count, () => ({ from: ship, marks, criticalOn, facesFields: weapon.kind === 'LANCES' }));
  };

  if (weapon.traits.includes('PULSAR')) {
    let { successes } = throwDice(dice);
    let total = successes;
    for (let pulse = 1; pulse < MOST_PULSES && successes > 0; pulse++)
      total += successes = throwDice(successes, successes).successes;
    return hitsOf(total, need);
  }
  if (weapon.traits.includes('PHANTOM')) {
    const thrown = throwDice(dice);
    const [successes, doubled] = [thrown.successes, thrown.reached(Math.max(need, PHANTOM_DOUBLES_ON))];
    if (doubled > 0) {
      const kind = WEAPON_KINDS.LANCES;
      ruling.say(roll.rule, {
        by,
        text: en`Phantom ${kind} count each 5 or 6 twice: ${hits(successes + doubled)}.`
          .ru`Фантомные ${kind} считают каждую 5 и 6 дважды: ${hits(successes + doubled)}.`,
      });
    }
    return hitsOf(successes + doubled, need);
  }
  const thrown = throwDice(dice);
  const tiers = scores.map((score) => thrown.reached(score));
  return flatMap(scores, (score, index) => hitsOf((tiers[index] ?? 0) - (tiers[index + 1] ?? 0), score));
}
