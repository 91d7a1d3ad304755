/** The Necrons' Star Pulse Generator and Sepulchre. */
import { sum } from '../../../../engine/collections.js';
import { distance } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, ranked } from '../../../../engine/geometry/precision.js';
import { circle, gap } from '../../../../engine/geometry/shapes.js';
import type { PoolRoll } from '../../../../engine/rulebook/parts.js';
import type { Rule } from '../../../../engine/rulebook/rulebook.js';
import { flag } from '../../../../engine/schema/builders.js';
import { hits } from '../../../../engine/text/nouns.js';
import { en, phrase, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { cm, CRAFT, MADE_FOR, ORDERS, WEAPON_KINDS } from '../../model/vocabulary.js';
import { crippledRule } from '../damage/hull.js';
import { strike } from '../damage/strike.js';
import { directionOf } from '../general/arcs.js';
import { armourTowards } from '../general/armour.js';
import { attackFacts, shipFacts, type AboutAttack } from '../general/facts.js';
import { requireEnemy, requireInPlay } from '../general/in-play.js';
import { testLeadership } from '../general/leadership.js';
import { alone } from '../general/squadrons.js';
import { fireOf, offerBrace } from '../orders/brace.js';
import { setCraft } from '../ordnance/craft.js';
import { outlineOf } from '../ordnance/markers.js';
import { objectAgain } from '../turn/sequence.js';
import { hitsCount } from './hulk-hits.js';
import { beginFire, requireWorking } from './readiness.js';

const pulseRule = book.rule('star-pulse', 'SOURCED', {
  title: WEAPON_KINDS.STAR_PULSE_GENERATOR,
  statement: en`Each generator rolls a die against every ship but Necrons whose base is within 20 cm, on its nearest armour, and against every ordnance marker in that area on 4+. It needs no line of fire, and fields do not save. It is barred when crippled or on any order.`
    .ru`Каждый генератор бросает кубик против каждого корабля, кроме некронов, база которого в пределах 20 см, по ближайшей броне, и против каждого маркера орднанса в этой области на 4+. Линия огня не нужна, поля не спасают. Не работает на искалеченном корабле и на любом приказе.`,
});

const sepulchreRule = book.rule('sepulchre', 'SOURCED', {
  title: WEAPON_KINDS.SEPULCHRE,
  statement: en`Its ship has Leadership 10. One enemy within 20 cm, stem to stem, tests Leadership, or loses 1 for good and all orders until its next turn ends. Craft and boarding torpedoes within 20 cm go on 4+. It is barred when crippled or on any order.`
    .ru`Лидерство её корабля — 10. Один враг в 20 см от пина до пина проверяет лидерство, иначе навсегда теряет 1 и лишается приказов до конца своего следующего хода. Авиация и абордажные торпеды в 20 см гибнут на 4+. Не работает на искалеченном корабле и на любом приказе.`,
});

const workOnLockOn = pulseRule.setting('necron-weapons-on-lock-on', flag(), {
  default: false,
  description: en`Whether the Star Pulse Generator and the Sepulchre work on Lock On.`
    .ru`Работают ли генератор звёздного импульса и Сепулькра на приказе «Захват цели».`,
});

const byFirer = { madeFor: MADE_FOR.firer, success: hits, facts: attackFacts };
const pulseHit = pulseRule.pool('star-pulse-hit', {
  description: en`Against each ship in turn, nearest first, and then each marker.`
    .ru`По каждому кораблю, начиная с ближнего, затем по каждому маркеру.`,
  ...byFirer,
});
const sepulchreHit = sepulchreRule.pool('sepulchre-hit', {
  description: en`Against each ordnance marker, on 4+.`.ru`По каждому маркеру орднанса, на 4+.`,
  ...byFirer,
});
const sepulchreTest = sepulchreRule.test('sepulchre-test', {
  description: en`2D6 against Leadership.`.ru`2D6 против лидерства.`,
  madeFor: MADE_FOR.ship,
  facts: shipFacts,
});

const RADIUS = 20;

/** Returns the weapon's strength. */
function unleash(battle: Battle, ship: Ship, kind: 'STAR_PULSE_GENERATOR' | 'SEPULCHRE', rule: Rule): number {
  const { ruling } = battle;
  const { order } = ship;
  beginFire(battle, ship);
  const fitted = ship.weaponsOf(kind);
  const first =
    fitted[0] ??
    ruling.forbid(rule, 'NO_SUCH_WEAPON', {
      by: ship,
      text: en`${ship} has no ${rule.title}.`.ru`На ${ship} нет оружия «${rule.title}».`,
    });
  const working = fitted.filter((weapon) => !ship.silencer(weapon));
  if (working.length === 0) requireWorking(battle, ship, first);
  const excused = order === 'LOCK_ON' && ruling.setting(workOnLockOn);
  const reason = ship.crippled ? crippledRule.title : order && !excused && ORDERS[order];
  if (reason)
    ruling.object(rule, 'CANNOT_FIRE', {
      by: ship,
      text: en`${ship} cannot use its ${rule.title}: ${reason}.`
        .ru`${ship} не может применить оружие «${rule.title}»: ${reason}.`,
    });
  if (ship.did(kind)) objectAgain(battle, ship, rule.title);
  ship.mark(kind);
  ruling.say(rule, {
    by: ship,
    because: excused ? [workOnLockOn] : [],
    marks: () => show.template(circle(ship, RADIUS), phrase`${rule.title}, ${cm(RADIUS)}`),
    text: en`${ship} uses its ${rule.title}.`.ru`${ship} применяет оружие «${rule.title}».`,
  });
  return sum(working.map(({ strength }) => strength));
}

/** The pieces of which the area touches any part, nearest first. */
function around<Piece extends Ship | Ordnance>(battle: Battle, ship: Ship, pieces: readonly Piece[]): Piece[] {
  const touched = (piece: Piece): boolean =>
    outlineOf(battle, piece).some((shape) => atMost(gap(circle(ship, 0), shape), RADIUS));
  return ranked(
    pieces.filter((piece) => piece !== ship && piece.onTable && touched(piece)),
    (piece) => distance(ship, piece),
  );
}

/** Each marker of a wave is rolled for by itself. */
function sweepAway({ ruling }: Battle, roll: PoolRoll<AboutAttack>, ship: Ship, target: Ordnance, dice: number): void {
  const isHit = (what: Phrase): boolean =>
    ruling.pool(roll, {
      by: ship,
      target,
      subject: { ship, target },
      dice,
      need: 4,
      text: en`Against ${what}`.ru`По цели ${what}`,
    }).successes > 0;
  if (!target.isSalvo)
    setCraft(
      target,
      target.craft.filter((craft) => !isHit(phrase`${target} (${CRAFT[craft]})`)),
    );
  else if (isHit(phrase`${target}`)) target.remove();
  if (!target.onTable)
    ruling.say(roll.rule, { by: ship, target, text: en`${target} is removed.`.ru`${target} снимается со стола.` });
}

export function starPulse(battle: Battle, ship: Ship): void {
  const dice = unleash(battle, ship, 'STAR_PULSE_GENERATOR', pulseRule);
  battle.ruling.proceed();
  const targets = around(battle, ship, battle.ships).filter((target) => !target.trait('pulseProof'));
  for (const target of targets) offerBrace(battle, target, fireOf(battle, ship));
  for (const target of targets) {
    const armour = armourTowards(battle, target, ship);
    const range = distance(ship, target);
    const byBase = exceeds(range, RADIUS) ? en`, by reaching its base`.ru`, доставая до его базы` : '';
    const { successes } = battle.ruling.pool(pulseHit, {
      by: ship,
      target,
      subject: { ship, target },
      dice,
      need: armour.value,
      because: armour.because,
      marks: () => show.shot(ship, target),
      text: en`The pulse strikes ${target}, ${cm(range)} away${byBase}`
        .ru`Импульс бьёт по ${target} в ${cm(range)}${byBase}`,
    });
    if (successes > 0 && hitsCount(battle, ship, target))
      strike(battle, target, [{ hits: successes }], directionOf(target, ship));
  }
  for (const piece of around(battle, ship, battle.ordnance)) sweepAway(battle, pulseHit, ship, piece, dice);
}

/** Returns whether the target is terrified. */
export function sepulchre(battle: Battle, ship: Ship, target: Ship | undefined): boolean {
  const { ruling } = battle;
  unleash(battle, ship, 'SEPULCHRE', sepulchreRule);
  if (target) {
    requireEnemy(battle, ship, target);
    requireInPlay(battle, target);
    const measured = distance(ship, target);
    if (exceeds(measured, RADIUS)) {
      const text = en`${target} is ${cm(measured)} away, and the Sepulchre reaches ${cm(RADIUS)}.`
        .ru`До ${target} ${cm(measured)}, а Сепулькра достаёт на ${cm(RADIUS)}.`;
      ruling.object(sepulchreRule, 'OUT_OF_RANGE', {
        by: ship,
        limit: { measured, allowed: RADIUS, scale: 'CENTIMETRES' },
        marks: () => show.apart(ship, target),
        text,
      });
    }
  }
  ruling.proceed();
  const terrified =
    target !== undefined &&
    !testLeadership(battle, sepulchreTest, alone(target), {
      marks: () => show.shot(ship, target),
      text: en`${target} faces the Sepulchre`.ru`${target} противостоит Сепулькре`,
    });
  if (terrified) {
    target.change({
      terrified,
      order: undefined,
      replacedOrder: undefined,
    });
    target.loseLeadership(1);
    ruling.say(sepulchreRule, {
      by: target,
      text: en`${target} loses 1 Leadership, and all orders until its next turn ends.`
        .ru`${target} теряет 1 очко лидерства и лишается приказов до конца своего следующего хода.`,
    });
  }
  for (const piece of around(battle, ship, battle.ordnance))
    if (piece.data.kind !== 'TORPEDOES') sweepAway(battle, sepulchreHit, ship, piece, 1);
  return terrified;
}
