/** Turns a volley's strength into pools of dice that can be thrown together. */
import { flatMap, groupBy, present, sum, unique, type NonEmpty } from '../../../../engine/collections.js';
import { distance } from '../../../../engine/geometry/points.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { inBrackets, type Cause } from '../../../../engine/ruling/notes.js';
import { dice } from '../../../../engine/text/nouns.js';
import { en, listed, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import { book } from '../../book.js';
import { WEAPON_KINDS } from '../../model/vocabulary.js';
import { armourIn } from '../general/armour.js';
import { armourOf, type AimedFire, type View } from './aiming.js';
import { gunfireOf } from './direct-fire-weapons.js';
import { columnName, gunneryDice, gunneryRule } from './gunnery-table.js';
import { strengthOf } from './guns.js';
import type { Mark } from './targets.js';

const combinedFireRule = book.rule('combined-fire', 'SOURCED', {
  title: en`Combined fire`.ru`Совместный огонь`,
  statement: en`A ship or squadron adds up the firepower of each kind of weapon that sees the same aspect and shifts, and looks each total up. Each ship's share of the dice hurts only what it can reach. A volley's own blast markers do not shift it.`
    .ru`Корабль или отряд складывает огневую мощь каждого вида оружия с одинаковыми ракурсом и сдвигами и берёт по таблице каждую сумму. Доля кубиков каждого корабля задевает только досягаемое для него. Бласт-маркеры самого залпа на него не влияют.`,
});

export interface Need {
  readonly piece: Mark;
  readonly score: number;
  readonly because: readonly Cause[];
}

export interface DicePool {
  readonly fires: Readonly<NonEmpty<AimedFire>>;
  readonly dice: number;
  /** The score that hits each exposed piece, nearest first. Ask after the target's chance to brace, which can change it. */
  readonly needs: () => Need[];
}

function needsOf({ gun, exposed }: AimedFire): Need[] {
  const { againstShips, againstOrdnance } = gunfireOf(gun.weapon.kind);
  return exposed.map(({ piece, facing }) => {
    if (piece instanceof Ordnance) return { piece, score: againstOrdnance, because: [] };
    const { value, because } =
      againstShips === undefined ? armourIn(piece, facing) : { value: againstShips, because: [] };
    return { piece, score: value, because };
  });
}

/** Fires with the same key need the same scores, and the same re-rolls and house rules apply to them. */
function poolKey({ ruling }: Battle, fire: AimedFire): string {
  const {
    gun: { ship, weapon },
    piece,
  } = fire;
  const house = ruling.houseModifiers(gunfireOf(weapon.kind).roll, { ship, target: piece });
  return JSON.stringify([
    weapon.kind,
    weapon.kind === 'LANCES' && weapon.traits,
    ship.order === 'LOCK_ON',
    needsOf(fire)
      .map((need) => `${need.piece.id} ${need.score}`)
      .sort(),
    house.map(({ source, bonus, dice: extra, reroll }) => [source.houseRule, bonus, extra, reroll]),
  ]);
}

/** Fires with the same key add their firepower together, even if they reach different ships of a squadron. */
const viewKey = ({ gun: { weapon }, view, target }: AimedFire): string =>
  JSON.stringify([
    weapon.kind,
    view?.base.column,
    view?.shifts.shifts.map(({ rule, value }) => ['id' in rule && rule.id, value]),
    view && weapon.kind === 'BATTERIES' && target.pieces.map((piece) => armourOf(piece, view.facing)?.value),
  ]);

function lookUp({ ruling }: Battle, fires: Readonly<NonEmpty<AimedFire>>, view: View): number {
  const [{ gun, shot }] = fires;
  const firepower = strengthOf(fires);
  const found = gunneryDice(ruling, firepower, view.column);
  const ships = unique(fires.map((fire) => fire.gun.ship));
  const { shifts, because } = view.shifts;
  const who = phrase`${listed(ships)}, ${WEAPON_KINDS[gun.weapon.kind]}`;
  const power = found.rows.length > 1 ? phrase`${firepower} (${listed(found.rows, ' + ')})` : firepower;
  const [from, to] = [columnName(view.base.column), columnName(view.column)];
  const column =
    shifts.length > 0
      ? en`${from}, shifted${inBrackets(shifts)} to ${to}`.ru`${from}, после сдвигов${inBrackets(shifts)} ${to}`
      : from;
  ruling.say(ships.length > 1 ? combinedFireRule : gunneryRule, {
    by: ships.length > 1 ? shot.unit : gun.ship,
    target: view.piece,
    measurement: { of: 'firepower', value: firepower, scale: 'COUNT' },
    modifiers: shifts,
    because: [...because, ...found.because, ...flatMap(ships, (ship) => ship.statsChangedBy('weapons'))],
    text: en`${who}: firepower ${power} at ${view.base.reason} is column ${column}, giving ${dice(found.dice)}.`
      .ru`${who}: огневая мощь ${power}; цель — ${view.base.reason}; столбец ${column}: ${dice(found.dice)}.`,
  });
  return found.dice;
}

/** The dice that some fires, looked up together, give to each pool. Those that reach the most are counted first. */
function shareOut(battle: Battle, fires: NonEmpty<AimedFire>, pools: readonly NonEmpty<AimedFire>[]): number[] {
  const parts = pools.map((pool) => pool.filter((fire) => fires.includes(fire)));
  const [{ view }] = fires;
  if (!view) return parts.map(strengthOf);
  const total = lookUp(battle, fires, view);
  if (pools.length === 1) return [total];
  const order = ranked(parts, ([first]) => -(first?.exposed.length ?? 0));
  const diceOfFirst = (count: number): number =>
    Math.min(total, gunneryDice(battle.ruling, sum(order.slice(0, count).map(strengthOf)), view.column).dice);
  let given = 0;
  const shares = order.map((_, index) => {
    const share = Math.max(0, diceOfFirst(index + 1) - given);
    given += share;
    return share;
  });
  return parts.map((part) => present(shares[order.indexOf(part)]));
}

export function dicePools(battle: Battle, aimed: readonly AimedFire[]): DicePool[] {
  const alike = (keyOf: (fire: AimedFire) => string): NonEmpty<AimedFire>[] =>
    groupBy(aimed, aimed.length > 1 ? keyOf : () => '');
  const pools = alike((fire) => poolKey(battle, fire));
  const shares = alike(viewKey).map((fires) => shareOut(battle, fires, pools));
  const range = ({ piece }: Need): number => Math.min(...aimed.map(({ gun }) => distance(gun.ship, piece)));
  return pools.map((fires, index) => ({
    fires,
    dice: sum(shares.map((share) => present(share[index]))),
    needs: () => ranked(needsOf(fires[0]), range),
  }));
}
