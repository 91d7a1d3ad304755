/** Where each model of a unit stands. It holds no rules of play. */
import { repeat, sum, unique } from '../../../engine/collections.js';
import { blockAt, MM_PER_INCH, type Block, type Face } from '../../../engine/geometry/blocks.js';
import { relativeTo, type Pose } from '../../../engine/geometry/points.js';
import { exceeds, NOISE, ranked } from '../../../engine/geometry/precision.js';
import type { Span } from '../../../engine/geometry/spans.js';
import { scanned, spend } from '../../../engine/work.js';
import { isFlank } from '../model/vocabulary.js';
import type { HealthPool, Unit } from './unit.js';

const SKIRMISH_GAP = 12.5 / MM_PER_INCH;

export interface Size {
  readonly width: number;
  readonly depth: number;
}

/** One model's place. Ranks and files count from 0, from the front left. */
export interface Stand extends Size {
  readonly pool: HealthPool;
  readonly rank: number;
  readonly file: number;
  /** How many of each it fills. */
  readonly ranks: number;
  readonly files: number;
  /** Its centre, from the middle of the unit's front edge. */
  readonly right: number;
  readonly back: number;
  /** A mismatching base, beside the first rank. Its `ranks` are those that it hides from that flank. */
  readonly beside?: true;
}

export interface Layout extends Size {
  readonly stands: readonly Stand[];
  /** The places filled in each rank, leaving out mismatching bases. */
  readonly rankSizes: readonly number[];
  /** How far mismatching bases put the middle of the ranks to the right of the middle of the front. */
  readonly offset: number;
}

/** A stretch of a facing, from its middle, to the right as the unit looks out through it. */
export interface Exposure extends Span {
  readonly stand: Stand;
}

const spaceIn = (unit: Unit): number => (unit.skirmishing ? SKIRMISH_GAP : 0);

/** The files and ranks that a Character fills, unless its base is a mismatching one. */
export function placesFilled(unit: Unit, { base }: Unit): { files: number; ranks: number } | undefined {
  const [files, ranks] = [base.width / unit.base.width, base.depth / unit.base.depth];
  const isWhole = (count: number): boolean => Math.abs(count - Math.round(count)) < NOISE;
  if (!isWhole(files) || !isWhole(ranks) || (spaceIn(unit) > 0 && exceeds(files * ranks, 1))) return undefined;
  return { files: Math.round(files), ranks: Math.round(ranks) };
}

/** Spares a unit with no Characters the placing of every model. */
export function plainSize(unit: Unit): Size {
  const models = Math.max(1, unit.models);
  const space = spaceIn(unit);
  const files = Math.min(unit.files, models);
  return {
    width: files * (unit.base.width + space) - space,
    depth: Math.ceil(models / files) * (unit.base.depth + space) - space,
  };
}

type Place = Pick<Stand, 'pool' | 'rank' | 'file' | 'ranks' | 'files'>;

function fillGrid(unit: Unit, across: number): Place[] {
  const taken = new Set<number>();
  const places: Place[] = [];
  const nearest = (count: number, wanted: number): number[] =>
    repeat(count, (file) => file).sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
  const putForward = (pool: HealthPool, files: number, ranks: number, file: number | undefined): void => {
    const choices = nearest(across - files + 1, file === undefined ? (across - files) / 2 : file - 1);
    const cells = (rank: number, first: number): number[] =>
      repeat(files * ranks, (index) => (rank + Math.floor(index / files)) * across + first + (index % files));
    for (let rank = 0; ; rank++) {
      const free = choices.find((first) => !cells(rank, first).some((cell) => taken.has(cell)));
      if (free === undefined) continue;
      for (const cell of cells(rank, free)) taken.add(cell);
      places.push({ pool, rank, file: free, ranks, files });
      return;
    }
  };
  const leaders = unit.characters.map((one) => ({
    pool: one.troops,
    size: placesFilled(unit, one),
    file: one.data.file,
  }));
  if (unit.hasChampion)
    leaders.push({ pool: unit.champion, size: { files: 1, ranks: 1 }, file: unit.data.championFile });
  for (const { pool, size, file } of ranked(leaders, (leader) => (leader.file === undefined ? 1 : 0))) {
    if (size) putForward(pool, size.files, size.ranks, file);
  }
  const middleFirst = nearest(across, (across - 1) / 2);
  let left = unit.characters.length > 0 ? unit.troopCount : Math.max(unit.troopCount, 1 - places.length);
  for (let rank = 0; left > 0; rank++) {
    for (const file of middleFirst) {
      if (left === 0 || taken.has(rank * across + file)) continue;
      places.push({ pool: unit.troops, rank, file, ranks: 1, files: 1 });
      left--;
    }
  }
  return places;
}

export function layOut(unit: Unit): Layout {
  const { base, characters } = unit;
  const space = spaceIn(unit);
  const [pitch, step] = [base.width + space, base.depth + space];
  const spans = characters.map((one) => placesFilled(unit, one)?.files ?? 0);
  const across = Math.max(characters.length > 0 ? 0 : 1, ...spans, Math.min(unit.files, unit.models + sum(spans)));
  const [first, second] = characters.filter((one) => !placesFilled(unit, one));
  const onLeft = first?.data.file === undefined ? (second?.data.file ?? 2) > 1 : first.data.file === 1;
  const [left, right] = onLeft ? [first, second] : [second, first];
  const room = (one: Unit | undefined): number => (one ? one.base.width + space : 0);
  const width = room(left) + across * pitch + room(right) - space;

  const rankSizes: number[] = [];
  spend(30 * unit.headcount);
  const stands = fillGrid(unit, across).map(({ pool, rank, file, ranks, files }): Stand => {
    for (let row = rank; row < rank + ranks; row++) rankSizes[row] = (rankSizes[row] ?? 0) + files;
    const size = pool.piece.base;
    const x = room(left) + file * pitch + (size.width - width) / 2;
    const back = rank * step + size.depth / 2;
    return { pool, rank, file, ranks, files, right: x, back, width: size.width, depth: size.depth };
  });
  for (const [one, sense] of [
    [left, -1],
    [right, 1],
  ] as const) {
    if (!one) continue;
    stands.push({
      pool: one.troops,
      rank: 0,
      file: sense < 0 ? -1 : across,
      ranks: Math.max(1, Math.floor(one.base.depth / step + NOISE)),
      files: 1,
      right: (sense * (width - one.base.width)) / 2,
      back: one.base.depth / 2,
      width: one.base.width,
      depth: one.base.depth,
      beside: true,
    });
  }
  const depth = stands.reduce((most, stand) => Math.max(most, stand.back + stand.depth / 2), -Infinity);
  return { width, depth, stands, rankSizes, offset: (room(left) - room(right)) / 2 };
}

/** One model's base, with its unit at this pose. */
export const baseAt = ({ depth }: Size, stand: Stand, pose: Pose): Block =>
  blockAt(relativeTo(pose, stand.right, depth / 2 - stand.back), pose.heading, stand);

/** The models with no friend between them and a facing. A round base lies across its whole width. */
export function exposedOn({ stands, depth }: Layout, face: Face): Exposure[] {
  const flank = isFlank(face);
  const outwards = face === 'FRONT' || face === 'LEFT' ? -1 : 1;
  const outermost = new Map<number, Stand>();
  for (const stand of scanned(stands)) {
    const first = flank ? stand.rank : stand.file;
    const count = flank ? stand.ranks : stand.files;
    for (let lane = first; lane < first + count; lane++) {
      const other = outermost.get(lane);
      if (!other || outwards * (flank ? stand.file - other.file : stand.rank - other.rank) > 0)
        outermost.set(lane, stand);
    }
  }
  return unique([...outermost.values()]).map((stand) => {
    const middle = flank ? outwards * (stand.back - depth / 2) : -outwards * stand.right;
    const half = (flank ? stand.depth : stand.width) / 2;
    return { stand, from: middle - half, to: middle + half };
  });
}
