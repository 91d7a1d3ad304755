/** Boards far larger than any game's: some orderly, and some packed so as to take the most work. */
import { repeat } from '../src/engine/collections.js';
import { distance, type Point } from '../src/engine/geometry/points.js';

export interface Crowd {
  readonly board: object;
  readonly action: object;
  readonly dice: object;
  readonly undecided: 'DEFAULT';
}

const crowd = (pieces: object, action: object, rolls?: object[]): Crowd => ({
  board: { table: { width: 1000, depth: 1000 }, ...pieces },
  action,
  dice: { seed: 'keg', ...(rolls && { rolls }) },
  undecided: 'DEFAULT',
});

/** Pairs of enemies, 25 to a row. In each, the even piece faces the odd one, `apart` from it. */
const pairs = (count: number, apart: number, more: object): object[] =>
  repeat(count, (index) => ({
    id: `p${index}`,
    side: index % 2 ? 'blue' : 'red',
    x: 20 + 30 * (Math.floor(index / 2) % 25),
    y: 20 + 45 * Math.floor(index / 50) + apart * (index % 2),
    heading: index % 2 ? 180 : 0,
    ...more,
  }));

const orderly = (
  list: string,
  apart: number,
  piece: object,
  shot = {},
): { list: string; shoot(count: number): Crowd } => ({
  list,
  shoot: (count) =>
    crowd({ [list]: pairs(count, apart, piece) }, { shots: [{ shooter: 'p0', target: 'p1', ...shot }] }),
});

/** For each game: a legal `shoot` on a board of so many pieces, and the name of their list. */
export const ORDERLY = {
  bfg: orderly('ships', 20, { profile: 'murder' }, { weapons: ['prow-lances'] }),
  'hail-caesar': orderly('units', 10, { profile: 'medium-archers' }),
  'ninth-age': orderly('units', 10, { profile: 'archers', models: 10 }),
};

/** Cruisers with one hit left, `apart` cm from each other, and a shot that sets the first of them off. */
export function powderKeg(count: number, apart: number): Crowd {
  const gunner = { id: 'gunner', side: 'red', profile: 'lunar', x: 90, y: 100, heading: 0 };
  const cruisers = repeat(count, (index) => ({
    id: `p${index}`,
    side: 'blue',
    profile: 'murder',
    damage: 7,
    stats: { shields: 0 },
    x: 100 + apart * (index % 25),
    y: 100 + apart * Math.floor(index / 25),
  }));
  return crowd(
    { ships: [gunner, ...cruisers] },
    { shots: [{ shooter: 'gunner', target: 'p0', weapons: ['starboard-lances'] }] },
    [
      { for: 'lance-hit', faces: [6, 6] },
      { for: 'catastrophic-table', unit: 'p0', faces: [6, 6] },
    ],
  );
}

/** A Ninth Age charge through lone models that stand `apart` inches from each other, all around both units. */
export function crowdedCharge(count: number, apart: number): Crowd {
  const regiment = { profile: 'infantry', models: 10, files: 5 };
  const units = [
    { ...regiment, id: 'spears', side: 'red', x: 100, y: 100, heading: 0 },
    { ...regiment, id: 'raiders', side: 'blue', x: 103, y: 112, heading: 160 },
  ];
  const middle = { x: 100, y: 106 };
  const spotAt = (index: number): Point => ({
    x: middle.x + apart * ((index % 40) - 20),
    y: middle.y + apart * (Math.floor(index / 40) - 20),
  });
  const bystanders = repeat(40 * 40, spotAt)
    .filter((spot) => units.every((unit) => distance(unit, spot) > 4))
    .sort((a, b) => distance(a, middle) - distance(b, middle))
    .slice(0, count)
    .map((spot, index) => ({ id: `p${index}`, side: 'blue', profile: 'infantry', ...spot }));
  return crowd({ units: [...units, ...bystanders] }, { unit: 'spears', target: 'raiders' });
}
