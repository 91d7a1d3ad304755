import { present, sum } from '../../../../engine/collections.js';
import { integer } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { HealthPool, Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../general/facts.js';
import { pickOne } from '../general/picking.js';
import type { Attack, Hits } from './attack.js';
import { addLoss, type Losses } from './casualties.js';
import { wound } from './wounding.js';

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

export function distribute(
  battle: Battle,
  by: Unit,
  target: Unit,
  count: number,
  canBeHit: (piece: Unit) => boolean = () => true,
): Map<HealthPool, number> {
  const { type, height } = target.stats;
  const shields = target.models >= battle.ruling.setting(shieldingTroops);
  const exposed = target.members
    .filter((piece) => piece === target || !shields || piece.stats.type !== type || piece.stats.height !== height)
    .filter(canBeHit);
  const room = new Map(exposed.map((piece) => [piece.troops, Math.max(1, piece.troopCount)]));
  const models = sum([...room.values()]);
  const shares = new Map([...room].map(([pool, size]) => [pool, size * Math.floor(count / models)]));
  const text = en`Who takes the next hit on ${target}?`.ru`Кому достаётся следующее попадание по ${target}?`;
  for (let left = count % models; left > 0; left--) {
    const pool = pickOne(battle, spareHit, by, text, [...room.keys()]);
    addLoss(shares, pool, 1);
    const unhit = present(room.get(pool)) - 1;
    if (unhit > 0) room.set(pool, unhit);
    else room.delete(pool);
  }
  return new Map([...shares].filter(([, share]) => share > 0));
}

/** Hits on a unit as a whole. One of them may be made with the `heavy` values of an area attack. */
export function hitUnit(
  battle: Battle,
  attack: Attack,
  target: Unit,
  { hits, sixes = 0, heavy, canBeHit }: Hits & { heavy?: Attack; canBeHit?: (piece: Unit) => boolean },
  losses: Losses,
): void {
  const shares = distribute(battle, attack.by, target, hits, canBeHit);
  let sixesLeft = sixes;
  const strike = (made: Attack, pool: HealthPool, count: number): void => {
    const lucky = Math.min(sixesLeft, count);
    sixesLeft -= lucky;
    wound(battle, made, pool, { hits: count, sixes: lucky }, losses);
  };
  if (heavy && shares.size > 0) {
    const text = en`Who takes the heavy hit on ${target}?`.ru`Кому достаётся усиленное попадание по ${target}?`;
    const pool = pickOne(battle, spareHit, attack.by, text, [...shares.keys()]);
    shares.set(pool, present(shares.get(pool)) - 1);
    strike(heavy, pool, 1);
  }
  for (const [pool, count] of shares) strike(attack, pool, count);
}
