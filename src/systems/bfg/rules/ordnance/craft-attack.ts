import { repeat, sum } from '../../../../engine/collections.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { MADE_FOR } from '../../model/vocabulary.js';
import { pastField } from '../damage/field-saves.js';
import { raid } from '../damage/hit-and-run.js';
import { strikeHull } from '../damage/strike.js';
import { directionOf } from '../general/arcs.js';
import { lowestArmour } from '../general/armour.js';
import { strikeFacts } from '../general/facts.js';
import { craftRule, isRaider } from './craft.js';
import { turretsOf } from './turrets.js';

const bombersRule = book.rule('bombers', 'SOURCED', {
  title: en`Bombers`.ru`Бомбардировщики`,
  statement: en`Each makes D6 attacks, less the ship's own turrets, against its lowest armour and past any shields.`
    .ru`Каждый делает D6 атак за вычетом собственных турелей корабля, по самой слабой броне и мимо щитов.`,
});

const suppressionRule = book.rule('turret-suppression', 'SOURCED', {
  title: en`Turret suppression`.ru`Подавление турелей`,
  statement: en`Each fighter that reaches the ship with a wave adds one attack, shot down or not, up to the number of surviving bombers.`
    .ru`Каждый истребитель, дошедший с волной до корабля, сбитый или нет, добавляет одну атаку, но не больше числа уцелевших бомбардировщиков.`,
});

const suppressionCap = suppressionRule.setting('suppression-cap', oneOf(['SURVIVING_BOMBERS', 'TURRETS']), {
  default: 'SURVIVING_BOMBERS',
  basis: 'UNVERIFIED',
  description: en`What limits the added attacks. The 2007 FAQ is believed to have TURRETS.`
    .ru`Чем ограничены добавочные атаки. По FAQ 2007, предположительно, TURRETS.`,
});

const byWave = { madeFor: MADE_FOR.ordnance, facts: strikeFacts };
const bomberAttacks = bombersRule.total('bomber-attacks', {
  description: en`One bomber's D6 attacks.`.ru`D6 атак одного бомбардировщика.`,
  ...byWave,
});
const bomberHit = bombersRule.pool('bomber-hit', {
  description: en`Attacks, against the lowest armour.`.ru`Атаки, против самой слабой брони.`,
  success: hits,
  ...byWave,
});

const rerollAttacks = bombersRule.decision('reroll-bomber-attacks', {
  description: en`Whether an Eldar or Dark Eldar bomber re-rolls its number of attacks.`
    .ru`Перебрасывает ли бомбардировщик эльдаров или тёмных эльдаров число атак.`,
  madeFor: MADE_FOR.ordnance,
  options: YES_OR_NO,
  byDefault: en`Yes on a 1, 2 or 3, or if it has no attacks.`.ru`Да, если выпало 1, 2 или 3 или атак нет.`,
});

function attacksOfBomber({ ruling }: Battle, wave: Ordnance, ship: Ship): number {
  const turrets = turretsOf(ship);
  const tryAgain = (total: number): boolean =>
    ruling.confirm(rerollAttacks, {
      by: wave,
      default: total === 0 || total + turrets <= 3,
      text: en`Does this bomber of ${wave} re-roll its attacks (${total})?`
        .ru`Перебрасывает ли этот бомбардировщик ${wave} число атак (${total})?`,
    });
  return ruling.total(bomberAttacks, {
    by: wave,
    target: ship,
    subject: { ordnance: wave, target: ship },
    dice: 1,
    modifiers: turrets > 0 ? [{ rule: bombersRule, value: -turrets, text: en`Turrets`.ru`турели` }] : [],
    because: ship.statsChangedBy('turrets'),
    tryAgain: wave.trait('bombersRerollAttacks') && tryAgain,
    text: en`A bomber of ${wave} rolls for its attacks`.ru`Бомбардировщик ${wave} бросает на число атак`,
  });
}

function suppression({ ruling }: Battle, wave: Ordnance, ship: Ship, fighters: number, bombers: number): number {
  if (fighters === 0) return 0;
  const immune = ship.trait('cannotBeSuppressed');
  const added = (cap: string): number =>
    immune ? 0 : Math.min(fighters, cap === 'TURRETS' ? turretsOf(ship) : bombers);
  const value = added(ruling.setting(suppressionCap));
  ruling.say(immune?.rule ?? suppressionRule, {
    by: wave,
    target: ship,
    modifiers: [{ rule: suppressionRule, kind: 'DICE', value }],
    because: ruling.ifChanged(suppressionCap, added),
    text: en`Escorting fighters: ${fighters}. Attacks added: ${value}.`
      .ru`Истребителей сопровождения: ${fighters}. Добавлено атак: ${value}.`,
  });
  return value;
}

function bomb(battle: Battle, wave: Ordnance, ship: Ship, bombers: number, fighters: number): void {
  const dice =
    sum(repeat(bombers, () => attacksOfBomber(battle, wave, ship))) +
    suppression(battle, wave, ship, fighters, bombers);
  if (dice === 0) return;
  const armour = lowestArmour(ship);
  const { successes } = battle.ruling.pool(bomberHit, {
    by: wave,
    target: ship,
    subject: { ordnance: wave, target: ship },
    dice,
    need: armour.value,
    because: armour.because,
    text: en`${wave} bombs ${ship}`.ru`${wave} бомбит ${ship}`,
  });
  strikeHull(battle, ship, [{ hits: pastField(battle, ship, successes, directionOf(ship, wave)) }]);
}

/** For what has survived the turrets. `fighters` is how many there were before them. */
export function craftAttack(battle: Battle, wave: Ordnance, ship: Ship, fighters: number): void {
  const bombers = wave.craft.filter((craft) => craft === 'BOMBER').length;
  if (bombers > 0) bomb(battle, wave, ship, bombers, fighters);
  raid(battle, wave, ship, wave.craft.filter(isRaider).length);
  wave.remove();
  battle.ruling.say(craftRule, { by: wave, text: en`${wave} is spent.`.ru`${wave} израсходована.` });
}
