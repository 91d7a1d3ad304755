import { present, unique } from '../../engine/collections.js';
import type { Scene } from '../../engine/picture/scene.js';

export interface Livery {
  readonly body: string;
  /** For lines and letters on the ground. */
  readonly ink: string;
}

export interface Theme {
  readonly beyond: string;
  readonly ground: string;
  readonly grid: string;
  readonly paper: string;
  readonly ink: string;
  readonly faint: string;
  readonly measure: string;
  readonly template: string;
  readonly fault: string;
  readonly question: string;
  readonly liveries: Readonly<Record<string, Livery>>;
}

// The first two stay apart for colour-blind readers, and neither is the red of a fault.
const THEMES: Readonly<Record<Scene['backdrop'], Theme>> = {
  LAND: {
    beyond: '#d5d3c8',
    ground: '#f1f0df',
    grid: '#dedec6',
    paper: '#ffffff',
    ink: '#22261f',
    faint: '#5f6457',
    measure: '#0b6b6b',
    template: '#22261f',
    fault: '#c8102e',
    question: '#946200',
    liveries: {
      blue: { body: '#3a6fc0', ink: '#1f4f9c' },
      orange: { body: '#d0691e', ink: '#a84a08' },
      purple: { body: '#8a56b5', ink: '#6c359a' },
      green: { body: '#3d8b4b', ink: '#256b32' },
      red: { body: '#b8433c', ink: '#8f2620' },
      yellow: { body: '#a88a12', ink: '#786000' },
      grey: { body: '#6f7780', ink: '#4b525a' },
    },
  },
  SPACE: {
    beyond: '#05070d',
    ground: '#0f1626',
    grid: '#1d2840',
    paper: '#181f30',
    ink: '#eef2fa',
    faint: '#a3aec6',
    measure: '#6fe0d0',
    template: '#ffd75e',
    fault: '#ff6b7d',
    question: '#ffd75e',
    liveries: {
      blue: { body: '#2f62b8', ink: '#8db8ff' },
      orange: { body: '#b85a14', ink: '#ffae6b' },
      purple: { body: '#7d4bb0', ink: '#d0a8ff' },
      green: { body: '#2c7d43', ink: '#86e09a' },
      red: { body: '#ad3630', ink: '#ff9c94' },
      yellow: { body: '#8f7710', ink: '#f2dc6b' },
      grey: { body: '#5c6572', ink: '#c3cad6' },
    },
  },
};

export interface Palette extends Theme {
  readonly sides: readonly string[];
  livery(side: string): Livery;
}

/** A side that is named after a colour gets it. The others get what is left, in the order of their names. */
export function paletteOf({ backdrop, figures }: Scene): Palette {
  const theme = THEMES[backdrop];
  const sides = unique(figures.map(({ side }) => side)).sort();
  const colours = Object.keys(theme.liveries);
  const named = (side: string): string | undefined => colours.find((colour) => colour === side.toLowerCase());
  const spare = colours.filter((colour) => !sides.some((side) => named(side) === colour));
  const others = sides.filter((side) => !named(side));
  const given = new Map(others.map((side, index) => [side, spare[index % spare.length]]));
  return { ...theme, sides, livery: (side) => present(theme.liveries[named(side) ?? given.get(side) ?? 'grey']) };
}
