import { present, sum } from '../../../../engine/collections.js';
import { countOf, type Count } from '../../../../engine/dice/count.js';
import { least } from '../../../../engine/geometry/precision.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en, listed } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { HealthPool, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../general/facts.js';
import type { Attack, Hits } from './attack.js';
import type { Losses } from './casualties.js';
import { resolveHits, withExtraHits } from './wounding.js';

const distributingRule = book.rule('distributing-hits', 'SOURCED', {
  title: en`Distributing hits`.ru`Распределение попаданий`,
  statement: en`Hits on a unit as a whole are shared evenly over its troops and Characters, the attacker placing any left over. Five or more troops shield the Characters of their own Type and Height.`
    .ru`Попадания по отряду в целом делятся поровну между рядовыми и персонажами, остаток назначает атакующий. Пять и более рядовых прикрывают персонажей своего типа и размера.`,
});

const shieldingTroops = distributingRule.setting('troops-to-shield-characters', integer(1, 200), {
  default: 5,
  description: en`The troops needed to shield Characters of their own kind.`
    .ru`Сколько рядовых прикрывают персонажей своего вида.`,
});

const spareHit = distributingRule.decision('distribute-hit', {
  description: en`Who takes a hit that is left over, or the one heavy hit of an area attack.`
    .ru`Кому достаётся оставшееся попадание или единственное усиленное попадание по площади.`,
  madeFor: MADE_FOR.attacker,
  byDefault: en`The troops, while any has not had its share.`.ru`Рядовым, пока не каждый получил свою долю.`,
});

/** The hits shared out so far in each batch of simultaneous losses, since all of them together must be even. */
const sharedIn = new WeakMap<Losses, Map<HealthPool, number>>();

type CanBeHit = (piece: Unit) => boolean;

/** A Champion is never given a hit, so one who has outlived his troops is hit only if there is nobody else. */
function exposedIn(target: Unit, shielded: boolean, canBeHit: CanBeHit): Unit[] {
  const { type, height } = target.stats;
  const exposed = target.members
    .filter((piece) => piece === target || !shielded || piece.stats.type !== type || piece.stats.height !== height)
    .filter(canBeHit);
  return exposed.length > 1 ? exposed.filter(({ troopCount }) => troopCount > 0) : exposed;
}

function shareOut(
  battle: Battle,
  by: Unit,
  target: Unit,
  pools: readonly HealthPool[],
  count: number,
  taken: Map<HealthPool, number>,
): Map<HealthPool, number> {
  const shares = new Map<HealthPool, number>();
  const sizeOf = ({ piece }: HealthPool): number => Math.max(1, piece.troopCount);
  const roomIn = (pool: HealthPool): number => sizeOf(pool) - ((taken.get(pool) ?? 0) % sizeOf(pool));
  const text = en`Who takes the next hit on ${target}?`.ru`Кому достаётся следующее попадание по ${target}?`;
  let left = count;
  const give = (pool: HealthPool, hits: number): void => {
    for (const tally of [shares, taken]) tally.set(pool, (tally.get(pool) ?? 0) + hits);
    left -= hits;
  };
  while (left > 0 && pools.length > 0) {
    const due = least(pools, (pool) => Math.floor((taken.get(pool) ?? 0) / sizeOf(pool)));
    if (sum(due.map(roomIn)) > left) give(battle.ruling.pick(spareHit, by, text, due), 1);
    else for (const pool of due) give(pool, roomIn(pool));
  }
  return new Map(pools.filter((pool) => shares.has(pool)).map((pool) => [pool, present(shares.get(pool))]));
}

function distribute(
  battle: Battle,
  by: Unit,
  target: Unit,
  count: Count,
  canBeHit: CanBeHit,
  losses: Losses,
): Map<HealthPool, Count> {
  const { ruling } = battle;
  const exposedWith = (troops: number): Unit[] =>
    exposedIn(target, target.models >= troops && canBeHit(target), canBeHit);
  const pools = exposedWith(ruling.setting(shieldingTroops)).map(({ troops }) => troops);
  if (target.characters.length === 0) return new Map(pools.map((pool) => [pool, count]));
  if (count.value === 0) return new Map();
  const taken = sharedIn.get(losses) ?? new Map<HealthPool, number>();
  sharedIn.set(losses, taken);
  const shares = shareOut(battle, by, target, pools, count.value, taken);
  const parts = listed([...shares].map(([pool, share]) => en`${share} on ${pool}`.ru`${share} по ${pool}`));
  const shielded = target.characters.filter((one) => canBeHit(one) && !pools.includes(one.troops));
  const spared =
    shielded.length > 0 ? en` The troops shield ${listed(shielded)}.`.ru` Рядовые прикрывают ${listed(shielded)}.` : '';
  ruling.say(distributingRule, {
    by,
    target,
    because: ruling.ifChanged(shieldingTroops, (troops) => exposedWith(troops).length),
    text: en`Hits: ${parts}.${spared}`.ru`Попадания: ${parts}.${spared}`,
  });
  return new Map([...shares].map(([pool, share]) => [pool, countOf(share)]));
}

/** Hits on a unit as a whole, one of which may have the `heavy` values of an area attack. Returns how many they came to, for the outcome. */
export function hitUnit(
  battle: Battle,
  attack: Attack,
  target: Unit,
  rolled: Hits & { heavy?: Attack; canBeHit?: CanBeHit },
  losses: Losses,
): number {
  const { heavy, canBeHit = () => true } = rolled;
  const { hits, sixes } = withExtraHits(battle, attack, rolled);
  if (hits.isNone) return 0;
  const shares = distribute(battle, attack.by, target, hits, canBeHit, losses);
  let sixesLeft = sixes;
  const strike = (made: Attack, pool: HealthPool, count: Count): void => {
    const lucky = sixesLeft > 0 && (shares.size > 1 || heavy) ? Math.min(sixesLeft, count.value) : sixesLeft;
    sixesLeft -= lucky;
    resolveHits(battle, made, pool, { hits: count, sixes: lucky }, losses);
  };
  if (heavy && shares.size > 0) {
    const text = en`Who takes the heavy hit on ${target}?`.ru`Кому достаётся усиленное попадание по ${target}?`;
    const pool = battle.ruling.pick(spareHit, attack.by, text, [...shares.keys()]);
    shares.set(pool, countOf(present(shares.get(pool)).value - 1));
    strike(heavy, pool, countOf(1));
  }
  for (const [pool, count] of shares) strike(attack, pool, count);
  return hits.reported;
}
