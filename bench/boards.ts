/** Boards of 40 units for the two games of ranked troops, with the labels and notes that an app would keep on them. */
import { repeat } from '../src/engine/collections.js';

function clientFields(side: string, index: number): object {
  return {
    tags: ['main-line', index % 2 === 0 ? 'veteran' : 'levied'],
    meta: {
      name: `Regiment number ${index + 1} of the ${side} army`,
      model: `models/${side}/regiment-${index % 4}.glb`,
      colour: '#8a1c1c',
      player: '5f0c2b7e-93a1-4d6e-8c55-0d9b7a41e3f2',
    },
  };
}

/** Two lines of ten a side. The first units of the front lines are in contact, and the rest are 8 inches apart. */
function armies(depth: number, fieldsOf: (index: number) => object): object[] {
  return ['red', 'blue'].flatMap((side, other) =>
    repeat(20, (index) => {
      const away = depth / 2 + (index === 0 ? 0 : 4) + (index < 10 ? 0 : 8);
      return {
        id: `${side}-${index + 1}`,
        side,
        x: 4 + (index % 10) * 7,
        y: other ? 24 + away : 24 - away,
        heading: 180 * other,
        state: 'IN_PLAY',
        ...fieldsOf(index),
        ...clientFields(side, index),
      };
    }),
  );
}

export const hailCaesarBoard = {
  units: armies(2, (index) => ({
    profile: index % 2 === 0 ? 'medium-infantry' : 'medium-archers',
    frontage: 152.4,
    depth: 50.8,
    casualties: index % 3,
    disordered: false,
  })),
  commanders: [{ id: 'legate', side: 'red', x: 30, y: 15 }],
};

export const ninthAgeBoard = {
  units: armies(4, (index) => ({
    profile: 'infantry',
    models: 20,
    files: 5,
    base: { width: 25.4, depth: 25.4 },
    damage: 0,
    ...(index % 2 === 1 && { stats: { shootingWeapon: 'bow' } }),
  })),
};
