import { seenFrom, type Block } from '../../../../engine/geometry/blocks.js';
import { direction } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, ranked } from '../../../../engine/geometry/precision.js';
import { YES_OR_NO } from '../../../../engine/rulebook/parts.js';
import { en, inches } from '../../../../engine/text/phrase.js';
import type { Battle } from '../../battle/battle.js';
import type { Unit } from '../../battle/unit.js';
import { book } from '../../book.js';
import { isEngaged } from '../general/contact.js';
import { Inches, reachOf } from '../general/distances.js';
import { viewOf } from '../general/sight.js';
import type { Slide } from '../movement/passages.js';
import { isPartlyHidden, whyNotShoot } from './aiming.js';
import { fireVolley } from './volley.js';
import { bandOf, missileDice, weaponRange } from './weapons.js';

const traversingRule = book.rule('traversing-shots', 'UNVERIFIED', {
  title: en`Traversing shots`.ru`Залп по пробегающему врагу`,
  statement: en`Once a turn, a unit may shoot at an enemy that passes across its front within 12". By our reading, that is when the enemy's centre reaches the line straight ahead of it, going more across than along. A break test that moves or disorders the enemy ends its move.`
    .ru`Раз за ход отряд может выстрелить по врагу, проходящему перед его фронтом в пределах 12". В нашем прочтении центр врага должен дойти до линии прямо перед отрядом, двигаясь скорее поперёк, чем вдоль. Брейк-тест, который сдвигает врага или приводит его в беспорядок, завершает движение.`,
});

const traversingWithin = traversingRule.setting('traversing-shots-distance', Inches, {
  default: 12,
  description: en`How near the enemy must pass.`.ru`Насколько близко должен пройти враг.`,
});

const decision = traversingRule.decision('traversing-shots', {
  description: en`Whether to shoot at an enemy that is passing.`.ru`Стрелять ли по проходящему врагу.`,
  madeFor: en`The unit that would shoot.`.ru`Отряд, который может выстрелить.`,
  options: YES_OR_NO,
  byDefault: en`No.`.ru`Нет.`,
});

/** The enemies whose fronts a slide crosses, in order. A charger's own target has closing shots instead. */
export function crossingsOf(battle: Battle, unit: Unit, slide: Slide, charged?: Unit): { shooter: Unit; at: number }[] {
  const crossings = battle.enemiesOf(unit).flatMap((shooter) => {
    const way = direction(slide.heading - shooter.heading);
    if (shooter === charged || atMost(Math.abs(way.x), Math.abs(way.y))) return [];
    const { right, forward } = seenFrom(shooter, slide.from);
    const at = -right / way.x;
    // The end of a slide counts, or a path could slip by in two legs that meet on the line.
    const crosses = exceeds(at, 0) && atMost(at, slide.length) && forward + way.y * at > 0;
    return crosses ? [{ shooter, at: Math.min(at, slide.length) }] : [];
  });
  return ranked(crossings, ({ at }) => at);
}

/** Asks the shooter, if it has a shot at the unit where it passes. */
export function takesTraversingShots(battle: Battle, shooter: Unit, unit: Unit, at: Block): boolean {
  const { ruling } = battle;
  if (shooter.did('TRAVERSING_SHOTS') || shooter.trait('noReactionShots') || whyNotShoot(battle, shooter)) return false;
  const within = reachOf(ruling, traversingWithin);
  const { visible, range, engaged } = battle.supposing([unit], () => {
    unit.moveTo(at);
    return { ...viewOf(battle, shooter, unit), engaged: isEngaged(battle, unit) };
  });
  if (!visible || engaged || exceeds(range, Math.min(within.length, weaponRange(ruling, shooter).length))) return false;
  if (missileDice(battle, shooter, bandOf(ruling, range)).count === 0) return false;
  const text = en`Does ${shooter} shoot at ${unit} as it passes at ${inches(range)}?`
    .ru`Стреляет ли ${shooter} по ${unit}, проходящему в ${inches(range)}?`;
  return ruling.confirm(decision, { by: shooter, subject: unit.id, text, default: false, because: within.because });
}

/** Returns true if the shots end the move. */
export function shootAsItPasses(battle: Battle, shooter: Unit, target: Unit): boolean {
  shooter.mark('TRAVERSING_SHOTS');
  const view = viewOf(battle, shooter, target);
  const partlyHidden = isPartlyHidden(battle, shooter, target, view);
  return fireVolley(battle, target, [
    { unit: shooter, target, kind: 'TRAVERSING_SHOTS', range: view.range, partlyHidden, view },
  ]).stopped;
}
