import { LocaleChoice, RulesetRef } from '../engine/contract/request.js';
import { StatusChoice } from '../engine/contract/response.js';
import {
  choice,
  field,
  flag,
  integer,
  json,
  model,
  optional,
  output,
  record,
  type Static,
  type TObject,
} from '../engine/schema/builders.js';
import type { System } from '../engine/system.js';
import { capitalised } from '../engine/text/phrase.js';

export const USUAL_WIDTH = 1000;

/** The query string in REST, and arguments beside `request` in GraphQL. */
export const PictureOptions = record({
  format: optional(choice('PictureFormat', ['SVG', 'PNG']), undefined, 'SVG'),
  view: optional(
    choice('PictureView', ['TABLE', 'CLOSE']),
    '`CLOSE` shows only where the pieces are, or where the ruling happened. Absent: `TABLE` for a board, `CLOSE` for a ruling.',
  ),
  width: optional(integer(320, 2000), 'In pixels. Lettering keeps its size.', USUAL_WIDTH),
  caption: optional(flag(), 'The title, the sides and the steps, under the table.', true),
});

const { text, number } = output;

export const PictureSchema = model('Picture', 'A board or a ruling, drawn.', {
  mediaType: field(text(), '`image/svg+xml` or `image/png`.'),
  data: field(text(), 'The SVG document, or the PNG in base64.'),
  width: field(output.integer(), 'In pixels.'),
  height: output.integer(),
  view: model('PictureArea', 'The table area under the whole picture, from its bottom-left corner.', {
    x: number(),
    y: number(),
    width: number(),
    height: number(),
  }),
  status: optional(StatusChoice, 'Of a ruling.'),
  replay: optional(json(), 'Lay this over the request to get the ruling that is drawn.'),
});

export const boardOperationOf = ({ id }: System): string =>
  `${id}-picture`.replace(/-(\w+)/g, (_, word: string) => capitalised(word));

export const boardRequestOf = (system: System): TObject =>
  model(`${capitalised(boardOperationOf(system))}Request`, 'A board to draw.', {
    board: system.board,
    ruleset: optional(RulesetRef, 'It may change profiles, and the size of bases and markers.', 'base'),
    locale: optional(LocaleChoice, 'Absent: `Accept-Language`, or else `en`.'),
  });

export type PictureOptions = Static<typeof PictureOptions>;
export type Picture = Omit<Static<typeof PictureSchema>, 'data'> & {
  readonly data: string | Buffer;
  /** Set if the server picked it. */
  readonly seed?: string;
};
