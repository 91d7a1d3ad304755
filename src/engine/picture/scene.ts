/** What a game shows of a board. It says what is where, and leaves colours and lettering to whoever draws it. */
import type { Pose } from '../geometry/points.js';
import type { Shape } from '../geometry/shapes.js';
import { en, type Phrase } from '../text/phrase.js';

export interface Figure {
  readonly id: string;
  readonly side: string;
  readonly look: 'SHIP' | 'HULK' | 'STATION' | 'SALVO' | 'CRAFT' | 'TROOPS' | 'CHARACTER' | 'COMMANDER';
  readonly pose: Pose;
  /** The room that it takes up. */
  readonly outline: readonly Shape[];
  /** The base of each of its models. Called only where they are large enough to see. */
  readonly models?: () => Shape[];
  /** Why it is not on the table. */
  readonly gone?: Phrase;
  /** It moves as a part of another piece. */
  readonly carried?: boolean;
  /** What it can still lose, in the game's own measure. */
  readonly strength?: { readonly left: number; readonly full: number };
  readonly status: readonly Phrase[];
}

export type Surface =
  | 'WOODS'
  | 'ROUGH'
  | 'WALL'
  | 'BUILDING'
  | 'HILL'
  | 'ROAD'
  | 'ROCK'
  | 'FIELD'
  | 'WATER'
  | 'GAS'
  | 'ASTEROIDS'
  | 'RIFT'
  | 'PLANET'
  | 'MOON';

export interface Landmark {
  readonly id: string;
  readonly surface: Surface;
  readonly name: Phrase;
  readonly shape: Shape;
}

export interface Scene {
  readonly backdrop: 'SPACE' | 'LAND';
  readonly table: { readonly width: number; readonly depth: number };
  readonly terrain: readonly Landmark[];
  readonly markers: readonly { readonly id: string; readonly shape: Shape }[];
  /** Lowest first. */
  readonly figures: readonly Figure[];
  /** The heading of the table edge that faces the sun. */
  readonly sunward?: number;
  readonly turn?: Phrase;
}

export const GONE = {
  IN_PLAY: undefined,
  DESTROYED: en`destroyed`.ru`уничтожен`,
  OFF_TABLE: en`off the table`.ru`вне стола`,
};

export const poseOf = ({ x, y, heading }: Pose): Pose => ({ x, y, heading });

export const whichever = (...words: (Phrase | false | undefined)[]): Phrase[] =>
  words.filter((word) => word !== false && word !== undefined);

export const turnCalled = (number: number | undefined, side: string, phase: Phrase): Phrase =>
  en`Turn ${number ?? 1}, ${side}: ${phase}`.ru`Ход ${number ?? 1}, ${side}: ${phase}`;
