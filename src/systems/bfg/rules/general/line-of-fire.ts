import { distanceToSegment, type Point } from '../../../../engine/geometry/points.js';
import { atMost, exceeds } from '../../../../engine/geometry/precision.js';
import { circle, gap, segment } from '../../../../engine/geometry/shapes.js';
import { en } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';

export const lineOfFireRule = book.rule('line-of-fire', 'SOURCED', {
  title: en`Line of fire`.ru`Линия огня`,
  statement: en`Hulks, planets, moons, asteroid fields and warp rifts block a line from stem to stem. Live ships do not, nor does a planet that either stem is on, nor a field that both are in.`
    .ru`Остовы, планеты, луны, поля астероидов и варп-разломы перекрывают линию от пина до пина. Живые корабли её не перекрывают, как и планета, на которой стоит любой из пинов, и поле, в котором стоят оба.`,
});

export const isOn = (point: Point, { shape }: Feature): boolean => atMost(gap(circle(point, 0), shape), 0);

export const asteroidsAround = (battle: Battle, point: Point): Feature | undefined =>
  battle.terrain.find((feature) => feature.kind === 'ASTEROID_FIELD' && isOn(point, feature));

function blocks(feature: Feature, from: Point, to: Point): boolean {
  if (feature.kind === 'GAS_CLOUD' || exceeds(gap(segment(from, to), feature.shape), 0)) return false;
  if (feature.kind === 'WARP_RIFT') return true;
  const [first, second] = [isOn(from, feature), isOn(to, feature)];
  return feature.kind === 'ASTEROID_FIELD' ? !(first && second) : !first && !second;
}

/** What cuts the line, if anything does. Neither end ever does. */
export function blockerOf(battle: Battle, from: Point, to: Point, target: unknown = to): Ship | Feature | undefined {
  return (
    battle.ships.find(
      (ship) =>
        ship.isHulk && ship !== from && ship !== target && exceeds(ship.radius, distanceToSegment(ship, from, to)),
    ) ?? battle.terrain.find((feature) => feature !== target && blocks(feature, from, to))
  );
}

export const areaEffectsRule = book.rule('area-effects', 'SOURCED', {
  title: en`Area effects`.ru`Площадные эффекты`,
  statement: en`Explosions, the Star Pulse, the Sepulchre and the Mark of Slaanesh need no line of fire: no hulk or terrain blocks them.`
    .ru`Взрывам, звёздному импульсу, Сепулькре и метке Слаанеш не нужна линия огня: их не перекрывают ни остовы, ни местность.`,
});
