/** The things that stand on a board, in whichever of its lists, and how they move. */
import { fieldsOf, isFields, type Fields, type Schema } from '../../forms/schema';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Pose extends Point {
  readonly heading: number;
}

export interface Table {
  readonly width: number;
  readonly depth: number;
}

export interface Piece {
  readonly id: string;
  readonly list: string;
  readonly index: number;
  readonly fields: Fields;
  readonly schema: Schema;
}

export type Place = Pick<Piece, 'list' | 'index'>;

export const entriesOf = (list: unknown): readonly unknown[] => (Array.isArray(list) ? list : []);

/** A board's lists of pieces, each with the schema of one. The first holds the fighting pieces. */
export const listsOf = (board: Schema): (readonly [string, Schema])[] =>
  Object.entries(board.properties ?? {}).flatMap(([name, { items }]) => (items?.properties?.id ? [[name, items]] : []));

export const piecesOf = (board: Fields, schema: Schema): Piece[] =>
  listsOf(schema).flatMap(([list, item]) =>
    entriesOf(board[list]).flatMap((fields, index) =>
      isFields(fields) && typeof fields.id === 'string' ? [{ id: fields.id, list, index, fields, schema: item }] : [],
    ),
  );

export const pointerTo = ({ list, index }: Place): string => `/board/${list}/${index}`;

export const withPiece = (board: Fields, { list, index }: Piece, fields: Fields): Fields => ({
  ...board,
  [list]: entriesOf(board[list]).with(index, fields),
});

export const withoutPiece = (board: Fields, { list, index }: Piece): Fields => ({
  ...board,
  [list]: entriesOf(board[list]).toSpliced(index, 1),
});

export const sideOf = ({ fields }: Piece): string | undefined =>
  typeof fields.side === 'string' ? fields.side : undefined;

export const sidesOf = (pieces: readonly Piece[]): string[] => [
  ...new Set(pieces.flatMap((piece) => sideOf(piece) ?? [])),
];

export const isInPlay = ({ fields }: Piece): boolean => (fields.state ?? 'IN_PLAY') === 'IN_PLAY';

const numberOf = (value: unknown): number => (typeof value === 'number' ? value : 0);
const pointOf = (value: unknown): Point => ({ x: numberOf(fieldsOf(value).x), y: numberOf(fieldsOf(value).y) });

/** Drops the noise of floating point, and keeps far more than the tolerance of contact needs. */
const tidy = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Degrees clockwise from +y. */
export const bearing = (from: Point, to: Point): number => (Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI;

export const normalised = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** Where a point goes when what carries it moves from one pose to another. */
export function carried(point: Point, from: Pose, to: Pose): Point {
  const angle = ((to.heading - from.heading) * Math.PI) / 180;
  const [x, y, sin, cos] = [point.x - from.x, point.y - from.y, Math.sin(angle), Math.cos(angle)];
  return { x: tidy(to.x + x * cos + y * sin), y: tidy(to.y - x * sin + y * cos) };
}

/** An outline stands at the mean of its corners, and faces its first one. */
export function poseOf({ fields }: Piece): Pose {
  if (isFields(fields.circle)) return { ...pointOf(fields.circle), heading: 0 };
  const corners = entriesOf(fields.outline).map(pointOf);
  if (!corners[0]) return { ...pointOf(fields), heading: numberOf(fields.heading) };
  const mean = (axis: keyof Point): number => corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const centre = { x: mean('x'), y: mean('y') };
  return { ...centre, heading: bearing(centre, corners[0]) };
}

export const canTurn = ({ fields, schema }: Piece): boolean =>
  Boolean(schema.properties?.heading) || Array.isArray(fields.outline);

function posed(piece: Piece, to: Pose): Fields {
  const { fields } = piece;
  const centre = { x: tidy(to.x), y: tidy(to.y) };
  if (isFields(fields.circle)) return { ...fields, circle: { ...fields.circle, ...centre } };
  if (Array.isArray(fields.outline)) {
    const from = poseOf(piece);
    return { ...fields, outline: fields.outline.map((corner) => carried(pointOf(corner), from, to)) };
  }
  return { ...fields, ...centre, ...(canTurn(piece) && { heading: tidy(normalised(to.heading)) }) };
}

/** Moves a piece, and with it those that have joined it. */
export function placed(board: Fields, pieces: readonly Piece[], piece: Piece, to: Pose): Fields {
  const from = poseOf(piece);
  const riders = pieces.filter(({ fields }) => fields.joined === piece.id || fields.patrolling === piece.id);
  return riders.reduce(
    (moved, rider) => {
      const pose = poseOf(rider);
      const heading = pose.heading + to.heading - from.heading;
      return withPiece(moved, rider, posed(rider, { ...carried(pose, from, to), heading }));
    },
    withPiece(board, piece, posed(piece, to)),
  );
}

/** A size that is half typed counts as the usual one. */
export function tableOf(board: Fields, schema: Schema): Table {
  const [given, usual] = [fieldsOf(board.table), fieldsOf(schema.properties?.table?.default)];
  const size = (name: keyof Table): number => numberOf(numberOf(given[name]) > 0 ? given[name] : usual[name]);
  return { width: size('width'), depth: size('depth') };
}
