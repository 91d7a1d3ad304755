import type { RulingRequest } from '../engine/contract/request.js';
import { reject } from '../engine/schema/bad-input.js';
import { parserOf } from '../engine/schema/validator.js';
import { forgiven } from '../platform/input/parameters.js';
import type { Layout } from './drawing/draw.js';
import { PictureOptions, USUAL_WIDTH } from './picture.dto.js';
import type { Subject } from './subjects.js';

const parseOptions = parserOf(PictureOptions);

export interface Order {
  readonly request: RulingRequest;
  readonly format: PictureOptions['format'];
  readonly layout: Layout;
}

/** Checks what a caller wants drawn, and how. */
export function readOrder(subject: Subject, body: unknown, options: Record<string, unknown>): Order {
  const {
    format,
    view = subject.usualView,
    width = USUAL_WIDTH,
    caption = true,
  } = parseOptions(forgiven(options, PictureOptions));
  const request = subject.parse(body);
  if (request.record) reject('/record', 'A picture records nothing. Record the ruling, and draw it with its `replay`.');
  if (request.game !== undefined)
    reject('/game', 'A game tag is kept only with a recorded ruling, and a picture records nothing.');
  return { request, format, layout: { view, width, caption } };
}
