import { distance, type Point } from '../../../../engine/geometry/points.js';
import { exceeds, least } from '../../../../engine/geometry/precision.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { oneOf } from '../../../../engine/schema/builders.js';
import { en, phrase } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import { Ordnance } from '../../battle/ordnance.js';
import { book } from '../../book.js';
import * as show from '../../marks.js';
import { DIRECT_FIRE } from '../../model/stats.js';
import { cm, MADE_FOR } from '../../model/vocabulary.js';
import { shipFacts } from '../general/facts.js';
import { testLeadership } from '../general/leadership.js';
import type { Unit } from '../general/squadrons.js';
import { arcsStillOpen, type Plan } from './boundary-targets.js';
import type { Fire } from './fire-plan.js';
import { firingArcs, inReach, targetOf, type Mark, type Mounted } from './targets.js';

export const priorityRule = book.rule('target-priority', 'SOURCED', {
  title: en`Target priority`.ru`Приоритет целей`,
  statement: en`A weapon fires at the nearest enemy that it can, unless the ship passes one Leadership test for the phase. Hulks and ordnance may be ignored, and ordnance competes only with ordnance.`
    .ru`Оружие стреляет по ближайшему доступному врагу, если корабль не пройдёт одну на фазу проверку лидерства. Остовы и орднанс можно не замечать, а орднанс соперничает только с орднансом.`,
});

const priorityScope = priorityRule.setting('priority-scope', oneOf(['EACH_WEAPON', 'WHOLE_SHIP']), {
  default: 'EACH_WEAPON',
  basis: 'OUR_READING',
  description: en`Whether a weapon that cannot bear on the ship's nearest target must still prefer the nearest that it can bear on, or fires where it likes.`
    .ru`Должно ли оружие, не достающее до ближайшей цели корабля, выбирать ближайшую из доступных ему, или оно стреляет куда угодно.`,
});

const priorityTest = priorityRule.test('priority-test', {
  description: en`2D6 against Leadership, to fire past a nearer enemy.`
    .ru`2D6 против лидерства, чтобы стрелять не по ближайшему врагу.`,
  madeFor: MADE_FOR.unit,
  facts: shipFacts,
});

const nearestTarget = priorityRule.decision('nearest-target', {
  description: en`After a failed priority test, which of several equally near enemies to fire at.`
    .ru`По какому из одинаково близких врагов стрелять после провала проверки приоритета.`,
  madeFor: MADE_FOR.unit,
  byDefault: en`The first on the board's list.`.ru`По первому в списке.`,
});

const rangeFrom = ({ ships }: Unit, point: Point): number =>
  ships.length === 1 ? distance(ships[0], point) : Math.min(...ships.map((ship) => distance(ship, point)));

/** An enemy on the edge of a weapon's arc does not bind it while the firer may still count it as outside. */
const binds = (battle: Battle, mounted: Mounted, piece: Mark, plan: Plan): boolean =>
  arcsStillOpen(battle, mounted.ship, piece, plan).every((arc) => firingArcs(mounted, piece).includes(arc)) &&
  inReach(battle, mounted, targetOf(battle, piece)).includes(piece);

/** The nearest enemies that this fire passes over. */
function passedOver(
  battle: Battle,
  { shot: { unit }, gun, target }: Fire,
  plan: Plan,
  scope: 'EACH_WEAPON' | 'WHOLE_SHIP',
): Mark[] {
  const range = (piece: Mark): number => rangeFrom(unit, piece);
  const aimed = inReach(battle, gun, target);
  if (aimed.length === 0) return [];
  const limit = Math.min(...aimed.map(range));
  const enemies: readonly Mark[] = target.pieces[0] instanceof Ordnance ? battle.liveOrdnance : battle.enemiesOf(unit);
  const nearer = enemies.filter(
    (piece) => piece.side !== unit.side && exceeds(limit, range(piece)) && !target.pieces.includes(piece),
  );
  if (nearer.length === 0) return [];
  if (scope === 'EACH_WEAPON')
    return least(
      nearer.filter((piece) => binds(battle, gun, piece, plan)),
      range,
    );
  const armament = unit.ships.flatMap((ship) =>
    ship.stats.weapons.filter(({ kind }) => DIRECT_FIRE.includes(kind)).map((weapon) => ({ ship, weapon })),
  );
  const nearest = least(
    nearer.filter((piece) => armament.some((mounted) => binds(battle, mounted, piece, plan))),
    range,
  );
  return nearest.filter((piece) => binds(battle, gun, piece, plan));
}

/** Whether a unit may fire past `nearer`. It tests once a phase. */
export function mayChooseTarget(battle: Battle, unit: Unit, nearer: Mark): boolean {
  if (unit.ships.some((ship) => ship.did('PRIORITY_PASSED'))) return true;
  if (unit.ships.some((ship) => ship.did('PRIORITY_FAILED'))) return false;
  const rival = phrase`${nearer} (${cm(rangeFrom(unit, nearer))})`;
  const passed = testLeadership(battle, priorityTest, unit, {
    marks: () => show.ruler(unit.ships[0], nearer, phrase`${show.NEARER}: ${cm(distance(unit.ships[0], nearer))}`),
    text: en`${unit} tests Leadership to fire past the nearer ${rival}`
      .ru`${unit} проверяет лидерство, чтобы не стрелять по более близкому ${rival}`,
  });
  for (const ship of unit.ships) ship.mark(passed ? 'PRIORITY_PASSED' : 'PRIORITY_FAILED');
  return passed;
}

export function pickNearest<Piece extends Mark>({ ruling }: Battle, unit: Unit, tied: readonly Piece[]): Piece {
  const text = en`Which of the equally near enemies does ${unit} fire at?`
    .ru`По какому из одинаково близких врагов стреляет ${unit}?`;
  return ruling.pick(nearestTarget, unit, text, tied);
}

/** The fire as it will be made: at its own target, or at the nearest after a failed test. */
export function applyPriority(battle: Battle, fire: Fire, plan: Plan): Fire {
  const { ruling } = battle;
  const {
    shot: { unit },
    gun,
  } = fire;
  const rivals = passedOver(battle, fire, plan, ruling.setting(priorityScope));
  const [rival] = rivals;
  if (!rival) {
    const because: Cause[] = ruling.ifChanged(
      priorityScope,
      (scope) => passedOver(battle, fire, plan, scope).length > 0,
    );
    if (because.length > 0) {
      const text = en`${gun.weapon} cannot bear on the nearest enemy, and may fire at any.`
        .ru`${gun.weapon} не достаёт до ближайшего врага и может стрелять по любому.`;
      ruling.say(priorityRule, { by: gun.ship, because, text });
    }
    return fire;
  }
  if (mayChooseTarget(battle, unit, rival)) return fire;
  const target = targetOf(battle, pickNearest(battle, unit, rivals));
  ruling.say(priorityRule, {
    by: gun.ship,
    target,
    text: en`${gun.ship} must fire ${gun.weapon} at ${target} instead of ${fire.target}.`
      .ru`${gun.ship} обязан стрелять из ${gun.weapon} по ${target}, а не по ${fire.target}.`,
  });
  return { ...fire, target };
}
