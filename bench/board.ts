import { repeat } from '../src/engine/collections.js';

const CLASSES = { chaos: ['murder', 'carnage', 'devastation'], imperial: ['lunar', 'gothic', 'dominator', 'dictator'] };

/** Two lines of twenty cruisers, broadside on, with the labels and notes that an app would keep on them. */
function fleet(side: keyof typeof CLASSES, y: number, heading: number): object[] {
  return repeat(20, (index) => ({
    id: `${side}-${index + 1}`,
    side,
    profile: CLASSES[side][index % CLASSES[side].length],
    x: 10.25 + index * 8.25,
    y: y + (index % 2) * (side === 'chaos' ? -7.5 : 7.5),
    heading,
    state: 'IN_PLAY',
    damage: index % 3,
    criticals: index % 5 === 4 ? ['FIRE'] : [],
    leadership: 6 + (index % 4),
    moved: 20,
    tags: ['line-of-battle', index % 2 === 0 ? 'veteran' : 'refitted'],
    meta: {
      name: `Cruiser number ${index + 1} of the ${side} fleet`,
      model: `models/${side}/cruiser-${index % 4}.glb`,
      colour: '#8a1c1c',
      player: '5f0c2b7e-93a1-4d6e-8c55-0d9b7a41e3f2',
    },
  }));
}

/** A Carnage fires into a Lunar: shields, damage and a critical check, with seeded dice. */
export const request = {
  board: { ships: [...fleet('chaos', 50, 90), ...fleet('imperial', 64, 90)] },
  action: { shots: [{ shooter: 'chaos-5', target: 'imperial-5', weapons: ['port-batteries', 'prow-batteries'] }] },
  dice: { seed: 'bench' },
  decisions: [{ for: 'brace', choose: 'NO' }],
};
