/** Choosing where Characters and the Champion stand. Files count from 1 here, as on a board. */
import { repeat } from '../../../../engine/collections.js';
import { ranked } from '../../../../engine/geometry/precision.js';
import { en, type Phrase } from '../../../../engine/text/phrase.js';
import { placesFilled, type Stand } from '../../battle/formation.js';
import type { HealthPool, Unit } from '../../battle/unit.js';

export interface Seat {
  /** The unit itself stands for its Champion. */
  readonly piece: Unit;
  readonly file: number;
}

/** The files that stand for the two sides, for a mismatching base. */
const [LEFT, RIGHT] = [1, 2];

export const leadersOf = (unit: Unit): readonly Unit[] =>
  unit.hasChampion ? [unit, ...unit.characters] : unit.characters;

const poolOf = (unit: Unit, piece: Unit): HealthPool => (piece === unit ? unit.champion : piece.troops);

const standOf = (unit: Unit, piece: Unit): Stand | undefined =>
  unit.layout.stands.find(({ pool }) => pool === poolOf(unit, piece));

const fileOf = ({ beside, file }: Stand): number => (beside ? (file < 0 ? LEFT : RIGHT) : file + 1);

function put(unit: Unit, piece: Unit, file: number | undefined): void {
  piece.change(piece === unit ? { championFile: file } : { file });
}

function clash(unit: Unit, a: Seat, b: Seat): boolean {
  const [one, other] = [placesFilled(unit, a.piece), placesFilled(unit, b.piece)];
  if (!one || !other) return !one && !other && (a.file === LEFT) === (b.file === LEFT);
  return a.file < b.file + other.files && b.file < a.file + one.files;
}

/** The files in which a piece could stand at the front, clear of these others. */
export function filesFree(unit: Unit, piece: Unit, others: readonly Seat[]): number[] {
  const size = placesFilled(unit, piece);
  const across = Math.min(unit.files, unit.layout.rankSizes[0] ?? 0);
  const files = size ? repeat(Math.max(0, across - size.files + 1), (index) => index + 1) : [LEFT, RIGHT];
  return files.filter((file) => !others.some((other) => clash(unit, { piece, file }, other)));
}

/** Where these leaders now stand, of those that are at the front. */
export const seatsOf = (unit: Unit, pieces: readonly Unit[]): Seat[] =>
  pieces.flatMap((piece) => {
    const stand = standOf(unit, piece);
    return stand?.rank === 0 ? [{ piece, file: fileOf(stand) }] : [];
  });

/** Any other leader whose place is taken moves to the nearest free one, or else behind. The unit is yet to `reshape`. */
export function seatFrontRank(unit: Unit, seats: readonly Seat[]): void {
  if (seats.length === 0) return;
  const others = leadersOf(unit).flatMap((piece) => {
    const file = piece === unit ? unit.data.championFile : piece.data.file;
    return file === undefined || seats.some((seat) => seat.piece === piece) ? [] : [{ piece, file }];
  });
  const displaced = others.filter((other) => seats.some((seat) => clash(unit, seat, other)));
  const taken = [...seats, ...others.filter((other) => !displaced.includes(other))];
  for (const { piece, file } of seats) put(unit, piece, file);
  if (displaced.length > 0) unit.reshape();
  for (const { piece, file: from } of displaced) {
    const [file] = ranked(filesFree(unit, piece, taken), (free) => Math.abs(free - from));
    put(unit, piece, file);
    if (file !== undefined) taken.push({ piece, file });
  }
}

/** Refuses each leader that has not got the place asked for. */
export function checkFrontRank(unit: Unit, seats: readonly Seat[], refuse: (text: Phrase) => void): void {
  for (const { piece, file } of seats) {
    const [stand, pool] = [standOf(unit, piece), poolOf(unit, piece)];
    if (stand && fileOf(stand) === (stand.beside ? Math.min(file, RIGHT) : file)) continue;
    refuse(en`${pool} cannot stand in file ${file}.`.ru`${pool} не может встать в колонну ${file}.`);
  }
}
