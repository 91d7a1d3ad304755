/** What a schema cannot check, and every game must: that the parts of a board agree with each other. */
import { MM_PER_INCH, outlineOf, overlapOf, radiusOf, type Block } from '../geometry/blocks.js';
import { Discs } from '../geometry/discs.js';
import type { Point } from '../geometry/points.js';
import { NOISE } from '../geometry/precision.js';
import { circle, gap, type Shape } from '../geometry/shapes.js';
import type { Table } from '../rulebook/parts.js';
import type { Ruling, TableRow } from '../ruling/ruling.js';
import { quote, unknownName, type Issues } from '../schema/bad-input.js';

/** Reports on a field of one entry in one of the board's lists. */
export type Report = (field: string, message: string | (() => string)) => void;

export const reportOn =
  (issues: Issues, list: string, index: number): Report =>
  (field, message) => {
    issues.add(`/board/${list}/${index}/${field}`, message);
  };

export function checkEach<T>(
  issues: Issues,
  list: string,
  entries: readonly T[] | undefined,
  check: (entry: T, report: Report) => void,
): void {
  entries?.forEach((entry, index) => {
    check(entry, reportOn(issues, list, index));
  });
}

export function checkOnTable(
  { width, depth }: { readonly width: number; readonly depth: number },
  scale: 'cm' | 'inches',
  { x, y }: Point,
  report: Report,
): void {
  if (x < 0 || x > width) report('x', `${x} is off the table, which is ${width} ${scale} wide.`);
  if (y < 0 || y > depth) report('y', `${y} is off the table, which is ${depth} ${scale} deep.`);
}

/** The piece that a field names, if it names one. An unknown id is reported. */
export function referredTo<T extends { readonly id: string }>(
  what: string,
  pieces: readonly T[],
  id: string | undefined,
  field: string,
  report: Report,
): T | undefined {
  if (id === undefined) return undefined;
  const found = pieces.find((piece) => piece.id === id);
  const known = (): string[] => pieces.map((piece) => piece.id);
  if (!found) report(field, () => unknownName(what, id, known()));
  return found;
}

/** The row that a piece's `profile` names, if it names one. An unknown name is reported, and gives `null`. */
export function profileNamed<Row>(
  ruling: Ruling,
  profiles: Table<Row>,
  name: string | undefined,
  report: Report,
): TableRow<Row> | undefined | null {
  if (name === undefined) return undefined;
  const row = ruling.findRow(profiles, name);
  if (!row) report('profile', () => unknownName('profile', name, ruling.keysOf(profiles)));
  return row ?? null;
}

/** For a list of fleets or armies: each is of a side that is on the board, and no side has two. */
export function checkForces<T extends { readonly side: string }>(
  issues: Issues,
  list: string,
  forces: readonly T[] | undefined,
  game: { readonly sides: readonly string[] },
  check: (force: T, report: Report) => void,
): void {
  checkEach(issues, list, forces, (force, report) => {
    const [{ side }, { sides }] = [force, game];
    if (!sides.includes(side)) report('side', () => unknownName('side', side, sides));
    if (forces?.find((other) => other.side === side) !== force) report('side', `${quote(side)} is listed twice.`);
    check(force, report);
  });
}

export function checkTurnSides(
  issues: Issues,
  turn: { readonly activeSide: string; readonly firstSide?: string },
  sides: readonly string[],
): void {
  if (sides.length !== 2) {
    issues.add('/board/turn', `A turn sequence needs exactly two sides, but the board has ${sides.length}.`);
  }
  for (const field of ['activeSide', 'firstSide'] as const) {
    const side = turn[field];
    if (side !== undefined && !sides.includes(side))
      issues.add(`/board/turn/${field}`, unknownName('side', side, sides));
  }
}

interface Standing extends Block {
  readonly id: string;
  readonly isRound?: boolean;
}

const baseOf = (unit: Standing): Shape => (unit.isRound ? circle(unit, unit.width / 2) : outlineOf(unit));

const depthOf = (a: Standing, b: Standing): number =>
  a.isRound || b.isRound ? -gap(baseOf(a), baseOf(b)) : overlapOf(a, b);

/** Reports each unit that lies over an earlier one by more than `allowed` inches. Undefined entries are not on the table. */
export function checkOverlaps(issues: Issues, units: readonly (Standing | undefined)[], allowed: number): void {
  const discs = new Discs<Standing>();
  units.forEach((unit, index) => {
    if (!unit) return;
    const other = discs.add(unit, radiusOf(unit))?.find((near) => depthOf(unit, near) > allowed + 10 * NOISE);
    if (!other) return;
    const depth = (depthOf(unit, other) * MM_PER_INCH).toFixed(1);
    issues.add(`/board/units/${index}`, `This unit overlaps ${quote(other.id)} by ${depth} mm.`);
  });
}
