import { losses, MADE_FOR } from '../../model/vocabulary.js';
import { present } from '../../../../engine/collections.js';
import { leavesCircle, type Travel } from '../../../../engine/geometry/sweep.js';
import type { PoolRoll } from '../../../../engine/rulebook/parts.js';
import type { Cause } from '../../../../engine/ruling/notes.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import type { Battle, Feature } from '../../battle/battle.js';
import type { Ordnance } from '../../battle/ordnance.js';
import type { Ship } from '../../battle/ship.js';
import { book } from '../../book.js';
import { ordnanceFacts, type AboutOrdnance } from '../general/facts.js';
import { isOn } from '../general/line-of-fire.js';
import { shapesOf, travelUntil } from './markers.js';

export const hazardsRule = book.rule('ordnance-hazards', 'SOURCED', {
  title: en`Ordnance and hazards`.ru`Орднанс и препятствия`,
  statement: en`Crossing blast markers, or leaving or attacking a ship that has one, removes a salvo or wave on a 6, once a move. Asteroids destroy torpedoes, and craft on a 6. A planet's edge destroys torpedoes, and a warp rift anything.`
    .ru`Проход через бласт-маркеры, как и старт с корабля с маркером или атака на него, снимает залп или волну на 6, раз за движение. Астероиды уничтожают торпеды, а авиацию — на 6. Край планеты уничтожает торпеды, а варп-разлом — всё.`,
});

const hazard = { madeFor: MADE_FOR.ordnance, success: losses, facts: ordnanceFacts };

const inMarkers = hazardsRule.pool('ordnance-in-blast-markers', {
  description: en`A 6 removes it.`.ru`На 6 снимается.`,
  ...hazard,
});
const inAsteroids = hazardsRule.pool('craft-in-asteroids', {
  description: en`A 6 removes the wave.`.ru`На 6 волна снимается.`,
  ...hazard,
});

function risk(
  { ruling }: Battle,
  roll: PoolRoll<AboutOrdnance>,
  piece: Ordnance,
  text: Phrase,
  because: readonly Cause[] = [],
): void {
  if (
    ruling.pool(roll, { by: piece, subject: { ordnance: piece }, dice: 1, limit: 1, need: 6, text, because })
      .successes > 0
  )
    piece.remove();
}

/** Each piece takes this test at most once in an action, which is at most one move. */
export function riskMarkers(battle: Battle, piece: Ordnance, because: readonly Cause[] = []): void {
  if (!piece.onTable || !battle.firstTime('blast markers', piece.id)) return;
  risk(
    battle,
    inMarkers,
    piece,
    en`${piece} runs through blast markers`.ru`${piece} идёт через бласт-маркеры`,
    because,
  );
}

/** For a fighter that was on patrol over the wreck. */
export function riskExplosion(battle: Battle, fighter: Ordnance, wreck: Ship): void {
  const text = en`${fighter} is caught in the blast markers of ${wreck}`
    .ru`${fighter} попадает в бласт-маркеры от взрыва ${wreck}`;
  risk(battle, inMarkers, fighter, text);
}

/** Taken for each field. */
export function riskAsteroids(battle: Battle, wave: Ordnance): void {
  risk(battle, inAsteroids, wave, en`${wave} flies among asteroids`.ru`${wave} летит среди астероидов`);
}

/** How far a piece flies before a feature destroys it or makes it test for asteroids; Infinity if it never does. */
export function reachOfTerrain(battle: Battle, piece: Ordnance, way: Travel, feature: Feature): number {
  const { kind, shape } = feature;
  const world = kind === 'PLANET' || kind === 'MOON';
  if (kind === 'GAS_CLOUD' || (world && !piece.isSalvo)) return Infinity;
  return world && isOn(piece, feature)
    ? leavesCircle(piece, way.heading, present(shape.points[0]), shape.radius)
    : travelUntil(battle, shapesOf(battle, piece), way, [shape]);
}
