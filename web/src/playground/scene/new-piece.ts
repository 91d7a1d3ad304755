import { blankOf, fieldsOf, type Fields } from '../../forms/schema';
import type { Game } from '../game';
import {
  carried,
  distance,
  entriesOf,
  listsOf,
  normalised,
  piecesOf,
  poseOf,
  sideOf,
  sidesOf,
  tableOf,
  type Piece,
  type Place,
  type Point,
  type Table,
} from './pieces';

const SIDES = ['blue', 'red'];
const STEMS: Readonly<Record<string, string>> = { blastMarkers: 'blast', ordnance: 'salvo' };

/** What a piece needs beyond its required fields, to stand on the table as players would expect. */
const USUAL: Fields = { models: 10, strength: 6 };

/** The spot nearest to `near` that is on the table and clear of every piece, or else the table's middle. */
function freeSpot(near: Point, pieces: readonly Piece[], { width, depth }: Table): Point {
  const room = Math.ceil(width / 9);
  const taken = pieces.map(poseOf);
  const offsets = Array.from({ length: 41 }, (_, index) => ((index - 20) * room) / 4);
  const spots = offsets
    .flatMap((x) => offsets.map((y) => ({ x: Math.round(near.x + x), y: Math.round(near.y + y) })))
    .filter(({ x, y }) => Math.min(x, y, width - x, depth - y) >= room / 2)
    .sort((a, b) => distance(a, near) - distance(b, near));
  return spots.find((spot) => taken.every((other) => distance(spot, other) >= room)) ?? { x: width / 2, y: depth / 2 };
}

/** Adds a piece to a list, on the side and with the profile of `like` where they apply. */
export function withNewPiece(
  game: Game,
  board: Fields,
  list: string,
  near: Point,
  like: Piece | undefined,
): { board: Fields; place: Place } {
  const pieces = piecesOf(board, game.board);
  const schema = new Map(listsOf(game.board)).get(list) ?? {};
  const table = tableOf(board, game.board);
  const model = like?.list === list ? like : pieces.find((piece) => piece.list === list);
  const friend = like && sideOf(like) !== undefined ? like : pieces.find(sideOf);
  const stem = STEMS[list] ?? list.replace(/s$/, '');
  let number = 1;
  while (pieces.some(({ id }) => id === `${stem}-${number}`)) number++;
  const id = `${stem}-${number}`;
  // The first piece that is added to a table of one army begins the other, and faces it.
  const sides = sidesOf(pieces);
  const opposes = sides.length === 1 && list === friend?.list;
  const wish = opposes ? carried({ x: 0, y: table.width / 6 }, { x: 0, y: 0, heading: 0 }, poseOf(friend)) : near;
  const spot = freeSpot(wish, pieces, table);
  const offered = {
    id,
    side: friend && !opposes ? sideOf(friend) : SIDES.find((side) => !sides.includes(side)),
    profile: model?.fields.profile ?? [...game.profiles.keys()][0],
    ...spot,
    heading: friend ? normalised(poseOf(friend).heading + (opposes ? 180 : 0)) : 0,
    circle: { ...spot, radius: Math.ceil(table.width / 30) },
    ...USUAL,
    ...(model && { models: model.fields.models, files: model.fields.files, base: model.fields.base }),
  };
  const fitting = Object.entries(offered).filter(([name, value]) => value !== undefined && schema.properties?.[name]);
  const piece = { ...fieldsOf(blankOf(schema)), ...Object.fromEntries(fitting) };
  const others = entriesOf(board[list]);
  return { place: { list, index: others.length }, board: { ...board, [list]: [...others, piece] } };
}
