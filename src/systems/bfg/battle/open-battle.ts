import { withFields } from '../../../engine/collections.js';
import { profileNamed, reportOn } from '../../../engine/contract/board-checks.js';
import { collectIds, shapeOf } from '../../../engine/contract/board.js';
import type { Ruling } from '../../../engine/ruling/ruling.js';
import { Issues } from '../../../engine/schema/bad-input.js';
import type { Board } from '../model/board.js';
import type { ShipData } from '../model/ship.js';
import { completeStats, statFaults, type Stats } from '../model/stats.js';
import { profiles, type Profile } from '../profiles.js';
import { Battle } from './battle.js';
import { checkBattle } from './check-battle.js';
import { Ship } from './ship.js';

const completed = new WeakMap<Profile, Stats>();

function statsOfProfile(profile: Profile): Stats {
  let stats = completed.get(profile);
  if (!stats) completed.set(profile, (stats = completeStats(profile)));
  return stats;
}

function openShip(data: ShipData, index: number, board: Board, ruling: Ruling, issues: Issues): Ship | undefined {
  const keepsTurn = board.turn !== undefined;
  const report = reportOn(issues, 'ships', index);
  const profile = profileNamed(ruling, profiles, data.profile, report);
  if (profile === null) return undefined;
  if (profile && !data.stats) return new Ship(data, statsOfProfile(profile.row), profile, keepsTurn);

  const written = withFields(profile?.row ?? {}, data.stats ?? {});
  const { type, hits, armour } = written;
  if (type === undefined || hits === undefined || armour === undefined) {
    report(data.stats ? 'stats' : 'profile', 'A ship needs a "profile", or "stats" with its type, hits and armour.');
    return undefined;
  }
  const ship = new Ship(data, completeStats(withFields(written, { type, hits, armour })), profile, keepsTurn);
  const drive = { sails: ship.trait('sails') !== undefined, inertialess: ship.trait('inertialess') !== undefined };
  issues.addAll(statFaults(written, drive, data.stats), `/board/ships/${index}/stats`);
  return ship;
}

export function openBattle(board: Board, ruling: Ruling, isChecked: boolean): Battle {
  const issues = new Issues();
  const { ships: written, ordnance, blastMarkers, terrain = [] } = board;
  const ids = collectIds({ ships: written, ordnance, blastMarkers, terrain }, issues);
  const ships = written
    .map((data, index) => openShip(data, index, board, ruling, issues))
    .filter((ship) => ship !== undefined);
  if (ships.length < written.length) issues.throwIfAny();

  const features = terrain.map((feature) => ({ id: feature.id, kind: feature.kind, shape: shapeOf(feature) }));
  const battle = new Battle(ruling, board, ships, features, ids);
  if (!isChecked) checkBattle(battle, board, issues);
  issues.throwIfAny();
  for (const { squadron } of written) if (squadron !== undefined) ids.add(squadron);
  return battle;
}
