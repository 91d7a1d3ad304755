import { checkOverlaps, profileNamed, reportOn, type Report } from '../../../engine/contract/board-checks.js';
import { checkFootprint, collectIds, shapeOf } from '../../../engine/contract/board.js';
import { distance } from '../../../engine/geometry/points.js';
import { JUST_BEYOND } from '../../../engine/geometry/precision.js';
import type { Ruling } from '../../../engine/ruling/ruling.js';
import { Issues } from '../../../engine/schema/bad-input.js';
import type { Board } from '../model/board.js';
import { completeStats, isWholeBase, overridden, type Stats, type WrittenStats } from '../model/stats.js';
import type { UnitData } from '../model/unit.js';
import { profiles, type Profile } from '../profiles.js';
import { Battle, type Feature } from './battle.js';
import { checkBattle } from './check-battle.js';
import { Unit, type Clock } from './unit.js';

/** Corners that rounded coordinates left a hair inside each other may go a little deeper as their units turn. */
const OVERLAP_TOLERANCES = 4;

const completed = new WeakMap<Profile, Stats>();

function statsOf(profile: Profile | undefined, own: WrittenStats | undefined): Stats {
  if (!profile) return completeStats(own);
  let stats = completed.get(profile);
  if (!stats) completed.set(profile, (stats = completeStats(profile)));
  return own ? overridden(stats, own) : stats;
}

function openUnit(data: UnitData, keepsTurn: boolean, ruling: Ruling, clock: Clock, report: Report): Unit | undefined {
  const profile = profileNamed(ruling, profiles, data.profile, report);
  if (profile === null) return undefined;
  const base = data.base ?? profile?.row.base;
  if (!base || (!profile && !data.stats)) report('profile', 'A unit needs a "profile", or "stats" and a "base".');
  else if (!isWholeBase(base)) report('base', 'Give a "width" and a "depth", or a "diameter".');
  else return new Unit(data, statsOf(profile?.row, data.stats), base, profile, keepsTurn, clock);
  return undefined;
}

function openFeature(feature: NonNullable<Board['terrain']>[number]): Feature {
  const shape = shapeOf(feature);
  const [xs, ys] = [shape.points.map(({ x }) => x), shape.points.map(({ y }) => y)];
  const centre = { x: (Math.min(...xs) + Math.max(...xs)) / 2, y: (Math.min(...ys) + Math.max(...ys)) / 2 };
  const reach = Math.max(...shape.points.map((point) => distance(centre, point))) + shape.radius;
  return { id: feature.id, kind: feature.kind, shape, x: centre.x, y: centre.y, reach };
}

export function openBattle(board: Board, ruling: Ruling, isChecked: boolean): Battle {
  const issues = new Issues();
  const { units: written, terrain = [] } = board;
  const ids = collectIds({ units: written, terrain }, issues);
  const clock = { tick: 0 };
  const pieces = written
    .map((data, index) => openUnit(data, board.turn !== undefined, ruling, clock, reportOn(issues, 'units', index)))
    .filter((unit) => unit !== undefined);
  if (!isChecked)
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
  if (!isChecked) checkBattle(battle, board, issues);
  issues.throwIfAny();
  for (const piece of pieces) if (piece.characters.length > 0) piece.reshape();
  if (!isChecked) {
    const standing = pieces.map((unit) => (unit.onTable && !unit.host ? unit : undefined));
    checkOverlaps(issues, standing, OVERLAP_TOLERANCES * battle.tolerance + JUST_BEYOND);
  }
  issues.throwIfAny();
  for (const piece of pieces) piece.creditChangesIn(ruling);
  return battle;
}
