import { checkFootprint, collectIds, shapeOf } from '../../../engine/contract/board.js';
import { distance } from '../../../engine/geometry/points.js';
import type { Ruling } from '../../../engine/ruling/ruling.js';
import { Issues, unknownName } from '../../../engine/schema/bad-input.js';
import type { Board } from '../model/board.js';
import { completeStats, isWholeBase, type Stats, type WrittenStats } from '../model/stats.js';
import type { UnitData } from '../model/unit.js';
import { profiles, type Profile } from '../profiles.js';
import { Battle, type Feature } from './battle.js';
import { checkBattle } from './check-battle.js';
import { Unit, type Clock } from './unit.js';

const completed = new WeakMap<Profile, Stats>();

function statsOf(profile: Profile | undefined, own: WrittenStats | undefined): Stats {
  if (own || !profile) return completeStats(profile, own);
  let stats = completed.get(profile);
  if (!stats) completed.set(profile, (stats = completeStats(profile)));
  return stats;
}

function openUnit(
  data: UnitData,
  index: number,
  board: Board,
  ruling: Ruling,
  issues: Issues,
  clock: Clock,
): Unit | undefined {
  const profile = data.profile === undefined ? undefined : ruling.findRow(profiles, data.profile);
  const base = data.base ?? profile?.row.base;
  if (data.profile !== undefined && !profile) {
    issues.add(`/board/units/${index}/profile`, () =>
      unknownName('profile', data.profile ?? '', ruling.keysOf(profiles)),
    );
  } else if (!base || (!profile && !data.stats)) {
    issues.add(`/board/units/${index}/profile`, 'A unit needs a "profile", or "stats" and a "base".');
  } else if (!isWholeBase(base)) {
    issues.add(`/board/units/${index}/base`, 'Give a "width" and a "depth", or a "diameter".');
  } else return new Unit(data, statsOf(profile?.row, data.stats), base, profile, board.turn !== undefined, clock);
  return undefined;
}

function openFeature(feature: NonNullable<Board['terrain']>[number]): Feature {
  const shape = shapeOf(feature);
  const [xs, ys] = [shape.points.map(({ x }) => x), shape.points.map(({ y }) => y)];
  const centre = { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: (Math.min(...ys) + Math.max(...ys)) / 2 };
  const reach = Math.max(...shape.points.map((point) => distance(centre, point))) + shape.radius;
  return { id: feature.id, kind: feature.kind, shape, x: centre.x, y: centre.y, reach };
}

export function openBattle(board: Board, ruling: Ruling): Battle {
  const issues = new Issues();
  const { units: written, terrain = [] } = board;
  const ids = collectIds({ units: written, terrain }, issues);
  const clock = { tick: 0 };
  const pieces = written
    .map((data, index) => openUnit(data, index, board, ruling, issues, clock))
    .filter((unit) => unit !== undefined);
  terrain.forEach((feature, index) => {
    checkFootprint(feature, `/board/terrain/${index}`, issues);
  });
  issues.throwIfAny();

  const battle = new Battle(ruling, board, pieces, terrain.map(openFeature), ids, clock);
  for (const piece of pieces) {
    const host = piece.state === 'DESTROYED' ? undefined : battle.find(piece.data.joined);
    if (!host) continue;
    piece.host = host;
    host.characters = [...host.characters, piece];
  }
  checkBattle(battle, board, issues);
  issues.throwIfAny();
  for (const piece of pieces) if (piece.characters.length > 0) piece.reshape();
  return battle;
}
