import { keysOf, repeat } from '../../../../engine/collections.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { oneOf, record } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { blastMarkers, halved, MADE_FOR } from '../../model/vocabulary.js';
import { shipFacts } from '../general/facts.js';
import { placeAgainst, placeCluster } from '../general/marker-placement.js';
import { riskExplosion } from '../ordnance/hazards.js';
import { patrolsOf } from '../ordnance/patrols.js';
import { explode } from './explosion.js';
import { putOutOfAction } from './hull.js';

export const catastrophicRule = book.rule('catastrophic-damage', 'SOURCED', {
  title: en`Catastrophic damage`.ru`Катастрофические повреждения`,
  statement: en`A capital ship with no hits left rolls 2D6, and becomes a hulk or explodes. A hulk has no shields, field or turrets, and rolls again once for each attacker that hits it.`
    .ru`Крупный корабль, потерявший всю прочность, бросает 2D6 и становится остовом или взрывается. У остова нет щитов, поля и турелей, и он бросает снова за каждого попавшего по нему атакующего.`,
});

const RESULTS = {
  DRIFTING_HULK: en`Drifting Hulk`.ru`дрейфующий остов`,
  BLAZING_HULK: en`Blazing Hulk`.ru`пылающий остов`,
  PLASMA_DRIVE_OVERLOAD: en`Plasma Drive Overload`.ru`перегрузка плазменного двигателя`,
  WARP_DRIVE_IMPLOSION: en`Warp Drive Implosion`.ru`схлопывание варп-двигателя`,
};

type Result = keyof typeof RESULTS;

const resultOf = (total: number): Result =>
  total <= 6
    ? 'DRIFTING_HULK'
    : total <= 8
      ? 'BLAZING_HULK'
      : total <= 11
        ? 'PLASMA_DRIVE_OVERLOAD'
        : 'WARP_DRIVE_IMPLOSION';

const table = catastrophicRule.table('catastrophic-damage', record({ result: oneOf(keysOf(RESULTS)) }), {
  description: en`The fate of a ship with no hits left, by 2D6.`.ru`Судьба корабля без прочности, по 2D6.`,
  rows: Object.fromEntries(repeat(11, (index) => [index + 2, { result: resultOf(index + 2) }])),
});

const catastrophicRoll = catastrophicRule.total('catastrophic-table', {
  description: en`2D6 on the catastrophic damage table.`.ru`2D6 по таблице катастроф.`,
  madeFor: MADE_FOR.victim,
  facts: shipFacts,
});

export const hulkRolls = catastrophicRule.setting('hulk-rolls', oneOf(['PER_ATTACKER', 'PER_DAMAGE']), {
  default: 'PER_ATTACKER',
  description: en`Whether a hulk rolls once for each attacker, or once for each point of damage and keeps the highest.`
    .ru`Бросает ли остов один раз за атакующего или за каждое очко урона, оставляя наибольший результат.`,
});

export function becomeHulk(
  battle: Battle,
  ship: Ship,
  state: 'DRIFTING_HULK' | 'BLAZING_HULK',
  because: readonly Cause[] = [],
): void {
  battle.wrecks.delete(ship);
  if (ship.isHulk) ship.change({ state });
  else {
    // A new hulk first drifts in a later Movement Phase than this.
    ship.mark('MOVE');
    putOutOfAction(battle, ship, state);
  }
  placeAgainst(battle, ship, ship.heading + 180);
  battle.ruling.say(catastrophicRule, {
    by: ship,
    because,
    text: en`${ship} is now a ${RESULTS[state]}, and gains a blast marker.`
      .ru`${ship} теперь ${RESULTS[state]} и получает бласт-маркер.`,
  });
}

/** A ship that has rolled an explosion, which is yet to be worked out. */
interface Doomed {
  readonly ship: Ship;
  readonly result: Result;
  readonly patrols: readonly Ordnance[];
  readonly because: readonly Cause[];
}

function rollFate(battle: Battle, ship: Ship, damage: number): Doomed[] {
  const { ruling } = battle;
  const rolls = ruling.setting(hulkRolls) === 'PER_DAMAGE' ? damage : 1;
  const because = rolls > 1 ? [hulkRolls] : [];
  const highest = repeat(rolls, () =>
    ruling.lookUp(catastrophicRoll, table, {
      by: ship,
      subject: { ship },
      dice: 2,
      because,
      name: ({ result }) => RESULTS[result],
      text: en`${ship} rolls for catastrophic damage`.ru`${ship} бросает по таблице катастроф`,
    }),
  ).reduce((best, next) => (next.total > best.total ? next : best));
  const { result } = highest.row;
  const causes = [...because, ...highest.changedBy()];

  if (result === 'DRIFTING_HULK' || result === 'BLAZING_HULK') {
    becomeHulk(battle, ship, result, causes);
    return [];
  }
  const patrols = patrolsOf(battle, ship);
  putOutOfAction(battle, ship, 'DESTROYED');
  return [{ ship, result, patrols, because: causes }];
}

/** Every ship that owes a roll makes it before any explodes, so that a new hulk is there to be caught. */
function rollFates(battle: Battle): Doomed[] {
  const owing = [...battle.wrecks];
  battle.wrecks.clear();
  return owing.flatMap(([ship, damage]) => (ship.onTable ? rollFate(battle, ship, damage) : []));
}

function blowUp(battle: Battle, { ship, result, patrols, because }: Doomed, entangled: readonly Ship[]): void {
  const strength = result === 'WARP_DRIVE_IMPLOSION' ? ship.stats.hits : halved(ship.stats.hits);
  placeCluster(battle, ship, strength);
  battle.ruling.say(catastrophicRule, {
    by: ship,
    because: [...because, ...ship.statsChangedBy('hits')],
    text: en`${RESULTS[result]}: ${ship} explodes with strength ${strength}, leaving ${blastMarkers(strength)}.`
      .ru`${ship} взрывается (${RESULTS[result]}) с силой ${strength}, оставляя ${blastMarkers(strength)}.`,
  });
  for (const fighter of patrols) riskExplosion(battle, fighter, ship);
  explode(battle, ship, strength, entangled);
}

/** Rolls for every ship that owes a roll. An explosion may add more, but each removes a ship, so this ends. */
export function settleWrecks(battle: Battle, entangled: readonly Ship[] = []): void {
  const doomed = rollFates(battle);
  for (const next of doomed) {
    blowUp(battle, next, entangled);
    doomed.push(...rollFates(battle));
  }
}
