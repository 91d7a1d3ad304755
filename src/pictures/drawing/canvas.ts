import type { Locale } from '../../engine/text/phrase.js';
import type { Bodies } from './bodies.js';
import type { Crowding } from './crowding.js';
import type { Frame } from './frame.js';
import type { Label } from './labels.js';
import type { Palette } from './theme.js';

/** What every layer of one picture shares. Each says what it has covered, and asks for labels, which go on last. */
export interface Canvas {
  readonly frame: Frame;
  readonly palette: Palette;
  readonly locale: Locale;
  readonly crowding: Crowding;
  readonly labels: Label[];
  /** The pieces that are drawn, in pixels. */
  readonly bodies: Bodies;
}

export const RANK = { fault: 0, involved: 1, mark: 2, piece: 3, aside: 4, bystander: 5, terrain: 6 } as const;
