/** Clubs that roll a capital squadron's criticals before the hits are shared out. */
import { groupBy, present, sum, type NonEmpty } from '../../../../engine/collections.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { flag, oneOf } from '../../../../engine/schema/builders.js';
import { counted } from '../../../../engine/text/nouns.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ship } from '../../battle/ship.js';
import { CRITICALS, type Critical } from '../../model/criticals.js';
import { damagePoints, MADE_FOR } from '../../model/vocabulary.js';
import {
  checkCriticals,
  readCritical,
  rollCriticalTable,
  rollExtraDamage,
  sufferCritical,
} from '../damage/criticals.js';
import { absorb, shieldsOf } from '../damage/shields.js';
import { directionOf } from '../general/arcs.js';
import { atSquadronsRule } from './targets.js';
import type { Hit } from './to-hit.js';

const squadronCriticals = atSquadronsRule.setting('squadron-criticals', oneOf(['ONE_AT_A_TIME', 'ALL_AT_ONCE']), {
  default: 'ONE_AT_A_TIME',
  description: en`ALL_AT_ONCE rolls a capital squadron's criticals before any hit lands. If the damage would pass the first ship's hits and the second's shields, those shields take plain hits first.`
    .ru`При ALL_AT_ONCE критические повреждения отряда крупных кораблей бросаются до применения попаданий. Если урон больше прочности первого корабля и щитов второго, эти щиты сначала забирают некритические попадания.`,
});

const ownerAssigns = atSquadronsRule.setting('owner-assigns-squadron-hits', flag(), {
  default: false,
  description: en`The owner picks which hits kill a capital squadron's first ship and which pass on. Criticals are then rolled all at once.`
    .ru`Владелец выбирает, какие попадания убьют первый корабль отряда, а какие перейдут дальше. Критические повреждения при этом бросаются все сразу.`,
});

const assignHit = atSquadronsRule.decision('assign-hit', {
  description: en`Which hit a doomed ship in a squadron takes next: PLAIN, or one of the criticals rolled.`
    .ru`Какое попадание обречённый корабль отряда получает следующим: PLAIN (обычное) или одно из выпавших критических.`,
  madeFor: MADE_FOR.victim,
  byDefault: en`Criticals first, in the order rolled.`.ru`Сначала критические, в порядке выпадения.`,
});

interface RolledCritical {
  readonly total: number;
  readonly result: Critical | undefined;
  readonly extra: number;
}

/** A hit, with whatever has been rolled for it already. */
export interface TrackedHit extends Hit {
  readonly saveFailed?: boolean;
  readonly critical?: RolledCritical | 'NONE';
}

const shipsOf = ({ marks }: Hit): Ship[] => marks.filter((mark): mark is Ship => mark instanceof Ship && mark.fighting);

export const victimOf = (hit: Hit): Ship | undefined => shipsOf(hit)[0];

export const nextShip = (ship: Ship, hits: readonly Hit[]): Ship | undefined =>
  hits.flatMap(shipsOf).find((other) => other !== ship);

/** Hits that share a roll must be interchangeable, since the roll says only how many succeed. */
export const alikeHits = (hits: readonly TrackedHit[]): NonEmpty<TrackedHit>[] =>
  groupBy(hits, (hit) => JSON.stringify([hit.criticalOn, shipsOf(hit).map(({ id }) => id)]));

export const rollsAhead = ({ ruling }: Battle): boolean =>
  ruling.setting(squadronCriticals) === 'ALL_AT_ONCE' || ruling.setting(ownerAssigns);

function causes({ ruling }: Battle): Cause[] {
  if (ruling.setting(squadronCriticals) === 'ALL_AT_ONCE') return [squadronCriticals];
  return ruling.setting(ownerAssigns) ? [ownerAssigns] : [];
}

const criticalOf = ({ critical }: TrackedHit): RolledCritical | undefined =>
  critical === 'NONE' ? undefined : critical;

const damageOf = (hits: readonly TrackedHit[]): number => sum(hits.map((hit) => 1 + (criticalOf(hit)?.extra ?? 0)));

/** Makes the critical checks that these hits still lack, and rolls each critical's row and extra damage. */
export function rollAhead(battle: Battle, ship: Ship, hits: readonly TrackedHit[]): TrackedHit[] {
  const checked = alikeHits(hits.filter(({ critical }) => !critical)).flatMap((alike) => {
    const criticals = checkCriticals(battle, ship, alike.length, alike[0].criticalOn, causes(battle));
    return alike.map((hit, index): TrackedHit => {
      if (index >= criticals) return { ...hit, critical: 'NONE' };
      const total = rollCriticalTable(battle, ship);
      const { row } = readCritical(battle, ship, total);
      return { ...hit, critical: { total, result: row?.result, extra: row ? rollExtraDamage(battle, ship, row) : 0 } };
    });
  });
  return [...hits.filter(({ critical }) => critical), ...checked];
}

/** The row is read again, since it may have been rolled for another ship. Returns the extra damage left over. */
export function landCritical(battle: Battle, ship: Ship, hit: TrackedHit): number {
  const critical = criticalOf(hit);
  if (!critical) return 0;
  const same = readCritical(battle, ship, critical.total).row?.result === critical.result;
  return sufferCritical(battle, ship, critical.total, same ? critical.extra : undefined);
}

export function setAsideForShields(battle: Battle, ship: Ship, hits: TrackedHit[]): TrackedHit[] {
  const next = nextShip(ship, hits);
  if (!next) return hits;
  const [damage, { up }] = [damageOf(hits), shieldsOf(battle, next)];
  const plain = hits.filter((hit) => !criticalOf(hit) && hit.marks.includes(next)).slice(0, up);
  if (damage <= ship.hitsLeft + up || !plain[0]) return hits;
  battle.ruling.say(atSquadronsRule, {
    by: ship,
    because: causes(battle),
    text: en`${damagePoints(damage)} is more than the ${counted(ship.hitsLeft, 'hit')} of ${ship} and the ${counted(up, 'shield')} of ${next}, so those shields take plain hits.`
      .ru`Урон ${damage} больше прочности ${ship} (${ship.hitsLeft}) и щитов ${next} (${up}), поэтому эти щиты забирают некритические попадания.`,
  });
  absorb(battle, next, plain.length, directionOf(next, plain[0].from));
  return hits.filter((hit) => !plain.includes(hit));
}

function describe(hit: TrackedHit): { id: string; text: Phrase } {
  const { result, extra = 0 } = criticalOf(hit) ?? {};
  if (!result) return { id: 'PLAIN', text: en`A plain hit`.ru`Обычное попадание` };
  const rolled = extra > 0 && (result === 'HULL_BREACH' || result === 'BULKHEAD_COLLAPSE');
  return {
    id: rolled ? `${result}_${extra}` : result,
    text: en`${CRITICALS[result].name}, for ${damagePoints(1 + extra)}`
      .ru`${CRITICALS[result].name}: ${damagePoints(1 + extra)}`,
  };
}

/** The hit that lands next. */
export function orderAhead(battle: Battle, ship: Ship, hits: Readonly<NonEmpty<TrackedHit>>): TrackedHit {
  const first = hits.find(criticalOf) ?? hits[0];
  if (!battle.ruling.setting(ownerAssigns) || !nextShip(ship, hits) || damageOf(hits) <= ship.hitsLeft) return first;
  const choice = battle.ruling.decide(assignHit, {
    by: ship,
    subject: ship.id,
    options: groupBy(hits.map(describe), ({ id }) => id).map(([option]) => option),
    default: describe(first).id,
    because: [ownerAssigns],
    text: en`Which hit does ${ship}, with ${ship.hitsLeft} left, take next?`
      .ru`Какое попадание ${ship} (прочность ${ship.hitsLeft}) получает следующим?`,
  });
  return present(hits.find((hit) => describe(hit).id === choice));
}
