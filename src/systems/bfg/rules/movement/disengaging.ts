import { keysOf, sum, type NonEmpty } from '../../../../engine/collections.js';
import { distance, turnBetween, type Point } from '../../../../engine/geometry/points.js';
import { atMost, least } from '../../../../engine/geometry/precision.js';
import { circle, gap, type Shape } from '../../../../engine/geometry/shapes.js';
import type { RuleEntry } from '../../../../engine/rulebook/parts.js';
import type { Cause, NamedModifier } from '../../../../engine/ruling/notes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en, listed, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { cm, EDGES } from '../../model/vocabulary.js';
import { putOutOfAction } from '../damage/hull.js';
import { HALF_ARC } from '../general/arcs.js';
import { markerRadius } from '../general/blast-markers.js';
import { shipFacts } from '../general/facts.js';
import { requireInPlay } from '../general/in-play.js';
import { currentLeadership, testLeadership } from '../general/leadership.js';
import { alone, movingUnit, roster, unitOf, type Unit } from '../general/squadrons.js';
import { shapesOf } from '../ordnance/markers.js';
import { isGrappled } from '../shooting/readiness.js';
import { enterStage, objectAgain } from '../turn/sequence.js';

export const disengageRule = book.rule('disengaging', 'SOURCED', {
  title: en`Disengaging`.ru`Выход из боя`,
  statement: en`After moving, a capital ship or escort squadron leaves on a Leadership test, at +1 for each blast marker within 5 cm, +3 for terrain within 15, and −1 for each enemy ship or marker within 15. Crossing the table edge needs no test. The enemy scores a tenth of its points, or a quarter if it was crippled, rounded up.`
    .ru`После движения крупный корабль или отряд эскортов уходит, пройдя проверку лидерства: +1 за каждый бласт-маркер в 5 см, +3 за местность в 15 и −1 за каждый вражеский корабль или маркер в 15. За край стола уходят без проверки. Враг получает десятую часть стоимости или четверть, если ушедший искалечен, с округлением вверх.`,
});

const fadingRule = book.rule('fading-out', 'SOURCED', {
  title: en`Fading out`.ru`Растворение`,
  statement: en`Necrons disengage without a test. The enemy scores a tenth of an undamaged capital ship, a quarter of a damaged one or of a raider, and half of a crippled one.`
    .ru`Некроны выходят из боя без проверки. Враг получает десятую часть стоимости невредимого крупного корабля, четверть — повреждённого или рейдера и половину — искалеченного.`,
});

const crippledSquadron = disengageRule.setting('crippled-squadron-rounding', oneOf(['DOWN', 'UP']), {
  default: 'DOWN',
  basis: 'OUR_READING',
  description: en`How to round half an odd escort squadron, when counting whether it has lost enough to be crippled.`
    .ru`Как округлять половину нечётного отряда эскортов, решая, достаточно ли он потерял, чтобы считаться искалеченным.`,
});

const disengageTest = disengageRule.test('disengage-test', {
  description: en`2D6 against Leadership.`.ru`2D6 против лидерства.`,
  madeFor: en`The capital ship, or the escort squadron.`.ru`Крупный корабль или отряд эскортов.`,
  facts: shipFacts,
});

const [COVER_RANGE, NEAR_RANGE, TERRAIN_BONUS] = [5, 15, 3];

/** Escorts leave as a squadron, and capital ships alone. */
export const leavingUnit = (battle: Battle, ship: Ship): Unit =>
  ship.stats.type === 'ESCORT' ? unitOf(battle, ship) : alone(ship);

const escortsWith = (battle: Battle, ship: Ship): Ship[] =>
  ship.stats.type === 'ESCORT' ? roster(battle, ship.data.squadron) : [];

const worthOf = (ships: readonly Ship[]): number => sum(ships.map(({ stats }) => stats.points));

interface Score {
  readonly rule: RuleEntry;
  readonly worth: number;
  readonly percent: number;
  readonly because?: readonly Cause[];
}

/** An escort squadron is scored whole, as its last ship leaves. */
function scoreFor(battle: Battle, ships: Readonly<NonEmpty<Ship>>): Score | undefined {
  const { ruling } = battle;
  const [ship] = ships;
  if (ship.trait('fadesOut')) {
    const percent = ship.crippled ? 50 : ship.damage > 0 || ship.stats.type === 'ESCORT' ? 25 : 10;
    return { rule: fadingRule, worth: worthOf(ships), percent };
  }
  const squadron = escortsWith(battle, ship);
  if (squadron.length === 0) return { rule: disengageRule, worth: worthOf(ships), percent: ship.crippled ? 25 : 10 };
  if (squadron.some(({ fighting }) => fighting)) return undefined;
  const lost = squadron.filter(({ state }) => state === 'DESTROYED' || state === 'LOST_IN_WARP').length;
  const crippled = (rounding: string): boolean =>
    lost > 0 && lost >= (rounding === 'UP' ? Math.ceil : Math.floor)(squadron.length / 2);
  return {
    rule: disengageRule,
    worth: worthOf(squadron),
    percent: crippled(ruling.setting(crippledSquadron)) ? 25 : 10,
    because: ruling.ifChanged(crippledSquadron, crippled),
  };
}

/** Returns the victory points that the enemy scores. */
export function leaveBattle(battle: Battle, ships: Readonly<NonEmpty<Ship>>): number {
  const [ship] = ships;
  for (const leaver of ships) putOutOfAction(battle, leaver, 'OFF_TABLE');
  const score = scoreFor(battle, ships);
  const points = score ? Math.ceil((score.worth * score.percent) / 100) : 0;
  const scored = score
    ? en`Victory points to the enemy: ${points} (${score.percent}% of ${score.worth}, rounded up).`
        .ru`Победных очков врагу: ${points} (${score.percent}% от ${score.worth} с округлением вверх).`
    : en`The rest of its squadron must try to follow, and is scored when the last ship leaves.`
        .ru`Остальной отряд обязан пытаться уйти следом; очки считаются, когда уйдёт последний корабль.`;
  battle.ruling.say(score?.rule ?? disengageRule, {
    by: ship,
    because: [...(score?.because ?? []), ...ship.statsChangedBy('points')],
    text: en`Disengaged: ${listed(ships)}. ${scored}`.ru`Выход из боя: ${listed(ships)}. ${scored}`,
  });
  return points;
}

function modifiersFor(battle: Battle, { ships, side }: Unit): NamedModifier[] {
  const near = (point: Point, range: number): boolean => ships.some((ship) => atMost(distance(ship, point), range));
  const close = (shape: Shape): boolean => ships.some((ship) => atMost(gap(circle(ship, 0), shape), NEAR_RANGE));
  const markers = battle.blastMarkers.filter((marker) => near(marker, COVER_RANGE + markerRadius(battle))).length;
  const storm = Boolean(battle.sun?.flaring) || Boolean(battle.sun?.interference);
  const ordnance = battle.liveOrdnance.filter((piece) => piece.side !== side && shapesOf(battle, piece).some(close));
  const enemies =
    battle.enemiesOf({ side }).filter((enemy) => near(enemy, NEAR_RANGE)).length +
    sum(ordnance.map(({ craft }) => craft.length || 1));
  const named = (value: number, text: Phrase): NamedModifier => ({ rule: disengageRule, value, text });
  return [
    named(markers, en`Blast markers`.ru`бласт-маркеры`),
    named(
      storm || battle.terrain.some(({ shape }) => close(shape)) ? TERRAIN_BONUS : 0,
      en`Celestial phenomena`.ru`небесные явления`,
    ),
    named(-enemies, en`Enemies near`.ru`враги рядом`),
  ].filter(({ value }) => value !== 0);
}

/** `immobile` is why the ship cannot move, if it cannot. */
export function checkDisengage(battle: Battle, ship: Ship, immobile: Phrase | undefined): void {
  enterStage(battle, ship, 'MOVES');
  requireInPlay(battle, ship);
  const { ships } = ship.stats.type === 'ESCORT' ? movingUnit(battle, ship) : alone(ship);
  const waiting = battle.turn && ships.find((member) => !member.did('MOVE') && !isGrappled(battle, member));
  const reason = immobile ?? (waiting && en`${waiting} has yet to move`.ru`${waiting} ещё не ходил`);
  if (reason)
    battle.ruling.object(disengageRule, 'CANNOT_DISENGAGE', {
      by: ship,
      text: en`${ship} cannot disengage: ${reason}.`.ru`${ship} не может выйти из боя: ${reason}.`,
    });
  if (ship.did('DISENGAGE_FAILED')) objectAgain(battle, ship, disengageRule.title);
}

/** Returns the victory points that the enemy scores, or undefined if the unit fails to leave. */
export function disengage(battle: Battle, unit: Unit): number | undefined {
  const text = en`${unit} tries to disengage`.ru`${unit} пытается выйти из боя`;
  const marks = (): show.Shown =>
    unit.ships.map((ship) => [
      show.around(ship, COVER_RANGE, en`markers count within ${cm(COVER_RANGE)}`.ru`маркеры в ${cm(COVER_RANGE)}`),
      show.around(
        ship,
        NEAR_RANGE,
        en`enemies and terrain within ${cm(NEAR_RANGE)}`.ru`враги и явления в ${cm(NEAR_RANGE)}`,
      ),
    ]);
  const fades = unit.ships.every((ship) => ship.trait('fadesOut'));
  if (fades || testLeadership(battle, disengageTest, unit, { text, marks, modifiers: modifiersFor(battle, unit) }))
    return leaveBattle(battle, unit.ships);
  const [ship] = unit.ships;
  const dropped = ship.stats.type !== 'ESCORT' && ship.data.squadron !== undefined;
  for (const member of unit.ships) member.mark('DISENGAGE_FAILED');
  if (dropped) ship.change({ squadron: undefined });
  const also = dropped ? en`, and drops out of its squadron for good`.ru` и навсегда выбывает из отряда` : '';
  battle.ruling.say(disengageRule, {
    by: unit,
    text: en`${unit} stays, and may not fire or launch this turn${also}.`
      .ru`${unit} остаётся, в этот ход не стреляет и не запускает орднанс${also}.`,
  });
  return undefined;
}

function facesNearestEdge({ table }: Battle, { x, y, heading }: Ship): boolean {
  const distances = { TOP: table.depth - y, RIGHT: table.width - x, BOTTOM: y, LEFT: x };
  return least(keysOf(EDGES), (edge) => distances[edge]).some((edge) =>
    atMost(Math.abs(turnBetween(heading, EDGES[edge])), HALF_ARC),
  );
}

/** Why a ship may not end its Movement Phase without trying to disengage. */
export function whyMustLeave(battle: Battle, ship: Ship): Phrase | undefined {
  if (ship.did('DISENGAGE_FAILED')) return undefined;
  if (escortsWith(battle, ship).some(({ state }) => state === 'OFF_TABLE'))
    return en`part of its squadron has left`.ru`часть его отряда уже ушла`;
  const broken = currentLeadership(battle, unitOf(battle, ship)) <= 1 && !facesNearestEdge(battle, ship);
  return broken
    ? en`its Leadership is 1 or less, and it is not facing the nearest edge`
        .ru`его лидерство не выше 1, и он не смотрит на ближайший край`
    : undefined;
}
