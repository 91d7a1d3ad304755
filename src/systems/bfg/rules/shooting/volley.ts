/** Everything that one ship or squadron fires at one target at one moment. */
import { flatMap, groupBy, isNonEmpty, sum, type NonEmpty } from '../../../../engine/collections.js';
import { inBrackets } from '../../../../engine/ruling/notes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR, WEAPON_KINDS } from '../../model/vocabulary.js';
import { settleWrecks } from '../damage/catastrophic.js';
import { shieldsOf } from '../damage/shields.js';
import { canBrace, fireOf, offerBrace } from '../orders/brace.js';
import { aimVolley } from './aiming.js';
import { dicePools } from './dice-pools.js';
import { splittingRule, type Fire } from './fire-plan.js';
import { asModifiers, fullOf, strengthOf, strengthRule } from './guns.js';
import { hitsCount } from './hulk-hits.js';
import { hitShip } from './ship-hits.js';
import { hitSquadron } from './squadron-hits.js';
import { rollToHit, type Hit } from './to-hit.js';

const hitOrderRule = book.rule('order-of-hits', 'SOURCED', {
  title: en`Order of hits`.ru`Порядок попаданий`,
  statement: en`Different gunnery weapons may fire together, and the firer picks whose hits meet the shields.`
    .ru`Разные виды артиллерийского оружия могут стрелять вместе, и стреляющий выбирает, чьи попадания придутся на щиты.`,
});

const hitOrder = hitOrderRule.decision('hit-order', {
  description: en`Whether bombardment cannon hits land before or after the others.`
    .ru`Применяются ли попадания бомбардировочных орудий раньше или позже остальных.`,
  madeFor: MADE_FOR.shooter,
  options: ['BOMBARDMENT_LAST', 'BOMBARDMENT_FIRST'],
  byDefault: en`Last, so that the shields take the others.`.ru`Последними, чтобы на щиты пришлись остальные.`,
});

const atOrdnanceRule = book.rule('shooting-at-ordnance', 'SOURCED', {
  title: en`Shooting at ordnance`.ru`Стрельба по орднансу`,
  statement: en`One hit removes a whole salvo or wave.`.ru`Одно попадание снимает весь залп или всю волну.`,
});

export interface VolleyResult {
  readonly shooter: string;
  readonly target: string;
  readonly dice: number;
  readonly hits: number;
}

function explainStrength({ ruling }: Battle, fires: NonEmpty<Fire>): void {
  const [
    {
      gun: { ship, weapon, halvings },
      target,
    },
  ] = fires;
  const full = fullOf(ship, weapon.id);
  const firing = strengthOf(fires);
  if (firing === full && halvings.length === 0) return;
  const modifiers = asModifiers(halvings, full);
  const withheld = firing - full - sum(modifiers.map(({ value }) => value));
  if (withheld !== 0) {
    const pooled = ship.isSmall && halvings.length > 0 && fires.every(({ gun, strength }) => strength === gun.strength);
    modifiers.push(
      pooled
        ? {
            rule: strengthRule,
            value: withheld,
            text: en`Halved as part of the squadron's total`.ru`делится в сумме отряда`,
          }
        : {
            rule: splittingRule,
            value: withheld,
            text: en`Out of reach or aimed elsewhere`.ru`не достаёт или нацелено иначе`,
          },
    );
  }
  ruling.say(halvings.length > 0 ? strengthRule : splittingRule, {
    by: ship,
    target,
    measurement: { of: 'strength', value: firing, scale: 'COUNT' },
    modifiers,
    text: en`${ship} fires ${weapon} with ${firing} of its strength of ${full}${inBrackets(modifiers)}.`
      .ru`${ship} стреляет из ${weapon} с силой ${firing} из ${full}${inBrackets(modifiers)}.`,
  });
}

function inFirersOrder(battle: Battle, { shot, target }: Fire, hits: NonEmpty<Hit>): NonEmpty<Hit> {
  const [heavy, light] = [hits.filter(({ criticalOn }) => criticalOn), hits.filter(({ criticalOn }) => !criticalOn)];
  if (heavy.length === 0 || light.length === 0) return hits;
  const [piece, another] = target.pieces;
  const up = piece instanceof Ship ? shieldsOf(battle, piece).up : 0;
  if (!another && (up === 0 || up >= hits.length)) return hits;
  const cannon = WEAPON_KINDS.BOMBARDMENT_CANNON;
  const choice = battle.ruling.decide(hitOrder, {
    by: shot.by,
    options: [
      { id: 'BOMBARDMENT_LAST', text: en`The others, then the ${cannon}`.ru`Сначала остальные, затем ${cannon}` },
      { id: 'BOMBARDMENT_FIRST', text: en`The ${cannon}, then the others`.ru`Сначала ${cannon}, затем остальные` },
    ],
    default: 'BOMBARDMENT_LAST',
    text: en`In what order do the hits of ${shot.by} land?`.ru`В каком порядке применяются попадания ${shot.by}?`,
  });
  return (choice === 'BOMBARDMENT_LAST' ? [...light, ...heavy] : [...heavy, ...light]) as NonEmpty<Hit>;
}

function applyHits(battle: Battle, lead: Fire, hits: NonEmpty<Hit>): void {
  const [piece, another] = lead.target.pieces;
  if (piece instanceof Ordnance) {
    piece.remove();
    battle.ruling.say(atOrdnanceRule, {
      by: piece,
      text: en`${piece} is hit, and removed.`.ru`${piece} сбит и снимается со стола.`,
    });
  } else if (another) hitSquadron(battle, inFirersOrder(battle, lead, hits));
  else if (hitsCount(battle, lead.gun.ship, piece)) hitShip(battle, piece, inFirersOrder(battle, lead, hits));
}

export function recordFire({ gun: { ship, weapon }, strength, target }: Fire): void {
  ship.remember({
    fired: [...(ship.thisTurn.fired ?? []), { weapon: weapon.id, range: weapon.range, strength, target: target.id }],
  });
}

export function fireVolley(battle: Battle, fires: NonEmpty<Fire>): VolleyResult {
  const [lead] = fires;
  const { by } = lead.shot;
  const aimed = aimVolley(battle, fires);
  for (const ofShip of groupBy(fires, ({ gun }) => gun.ship)) {
    for (const ofWeapon of groupBy(ofShip, ({ gun }) => gun.weapon.id)) explainStrength(battle, ofWeapon);
  }
  const pools = dicePools(battle, aimed).filter(({ dice }) => dice > 0);
  const threatened = flatMap(pools, (pool) => flatMap(pool.fires, ({ exposed }) => exposed))
    .map(({ piece }) => piece)
    .find((piece): piece is Ship => piece instanceof Ship && canBrace(piece));
  if (threatened) offerBrace(battle, threatened, fireOf(battle, lead.gun.ship));
  const hits = flatMap(pools, (pool) => rollToHit(battle, by, pool));
  fires.forEach(recordFire);
  if (isNonEmpty(hits)) applyHits(battle, lead, hits);
  settleWrecks(battle);
  return { shooter: by.id, target: lead.target.id, dice: sum(pools.map(({ dice }) => dice)), hits: hits.length };
}
