/** A board for each game, with the labels and notes that an app would keep on it. Size 1 has 40 pieces, in 15 KB. */
import { repeat } from '../src/engine/collections.js';

function clientFields(side: string, index: number, piece: string, force: string): object {
  return {
    tags: ['line-of-battle', index % 2 === 0 ? 'veteran' : 'refitted'],
    meta: {
      name: `${piece} number ${index + 1} of the ${side} ${force}`,
      model: `models/${side}/${piece.toLowerCase()}-${index % 4}.glb`,
      colour: '#8a1c1c',
      player: '5f0c2b7e-93a1-4d6e-8c55-0d9b7a41e3f2',
    },
  };
}

const CLASSES = { chaos: ['murder', 'carnage', 'devastation'], imperial: ['lunar', 'gothic', 'dominator', 'dictator'] };

function fleet(size: number, side: keyof typeof CLASSES, y: number): object[] {
  return repeat(20 * size, (index) => ({
    id: `${side}-${index + 1}`,
    side,
    profile: CLASSES[side][index % CLASSES[side].length],
    x: 10.25 + index * 8.25,
    y: y + (index % 2) * (side === 'chaos' ? -7.5 : 7.5),
    heading: 90,
    state: 'IN_PLAY',
    damage: index % 3,
    criticals: index % 5 === 4 ? ['FIRE'] : [],
    leadership: 6 + (index % 4),
    moved: 20,
    ...clientFields(side, index, 'Cruiser', 'fleet'),
  }));
}

/** Two lines of cruisers, broadside on. A larger board has longer lines. */
export const bfgBoard = (size: number): object => ({
  table: { width: 180 * size, depth: 120 },
  ships: [...fleet(size, 'chaos', 50), ...fleet(size, 'imperial', 64)],
});

/** Two lines a side. The first units of the front lines are in contact, and the rest are 8 inches apart. */
function armies(size: number, depth: number, fieldsOf: (index: number, side: string) => object): object {
  const inLine = 10 * size;
  const units = ['red', 'blue'].flatMap((side, other) =>
    repeat(2 * inLine, (index) => {
      const away = depth / 2 + (index === 0 ? 0 : 4) + (index < inLine ? 0 : 8);
      return {
        id: `${side}-${index + 1}`,
        side,
        x: 4 + (index % inLine) * 7,
        y: other ? 24 + away : 24 - away,
        heading: 180 * other,
        state: 'IN_PLAY',
        ...fieldsOf(index, side),
        ...clientFields(side, index, 'Regiment', 'army'),
      };
    }),
  );
  return { table: { width: 72 * size, depth: 48 }, units };
}

export const hailCaesarBoard = (size: number): object => ({
  ...armies(size, 2, (index) => ({
    profile: index % 2 === 0 ? 'medium-infantry' : 'medium-archers',
    frontage: 152.4,
    depth: 50.8,
    casualties: index % 3,
    disordered: false,
  })),
  commanders: [{ id: 'legate', side: 'red', x: 30, y: 15 }],
});

/** `routed` breaks the blue unit that is in contact. */
export const ninthAgeBoard = (size: number, { routed = false } = {}): object =>
  armies(size, 4, (index, side) => ({
    profile: 'infantry',
    models: 20,
    files: 5,
    base: { width: 25.4, depth: 25.4 },
    damage: 0,
    ...(index % 2 === 1 && { stats: { shootingWeapon: 'bow' } }),
    ...(routed && index === 0 && side === 'blue' && { broken: true }),
  }));
