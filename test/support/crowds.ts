/** Boards far larger than any game's: some orderly, and some packed so as to take the most work. */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const table = { width: 1000, depth: 1000 };

/** Pairs of enemies, 25 to a row. In each, the even piece faces the odd one, `apart` from it. */
const pairs = (count, [across, along, apart], more) =>
  times(count, (index) => ({
    id: `p${index}`,
    side: index % 2 ? 'blue' : 'red',
    x: 20 + across * ((index >> 1) % 25),
    y: 20 + along * Math.floor(index / 50) + apart * (index % 2),
    heading: index % 2 ? 180 : 0,
    ...more,
  }));

const firstShot = { shots: [{ shooter: 'p0', target: 'p1' }] };

/** For each game: a legal `shoot` on a board of so many pieces, and the name of their list. */
export const ORDERLY = {
  bfg: {
    list: 'ships',
    shoot: (count) => ({
      board: { table, ships: pairs(count, [30, 45, 20], { profile: 'murder' }) },
      action: { shots: [{ ...firstShot.shots[0], weapons: ['prow-lances'] }] },
    }),
  },
  'hail-caesar': {
    list: 'units',
    shoot: (count) => ({
      board: { table, units: pairs(count, [20, 40, 10], { profile: 'medium-archers' }) },
      action: firstShot,
    }),
  },
  'ninth-age': {
    list: 'units',
    shoot: (count) => ({
      board: { table, units: pairs(count, [20, 40, 10], { profile: 'archers', models: 10 }) },
      action: firstShot,
    }),
  },
};

export const star = (corners, x, y, radius) =>
  times(corners, (index) => {
    const [reach, angle] = [index % 2 ? radius : radius / 2, (2 * Math.PI * index) / corners];
    return { x: Number((x + reach * Math.sin(angle)).toFixed(4)), y: Number((y + reach * Math.cos(angle)).toFixed(4)) };
  });

/** Cruisers with one hit left, `apart` cm from each other, and a shot that sets the first of them off. */
export const powderKeg = (count, apart) => ({
  board: {
    table,
    ships: [
      { id: 'gunner', side: 'red', profile: 'lunar', x: 90, y: 100, heading: 0 },
      ...times(count, (index) => ({
        id: `p${index}`,
        side: 'blue',
        profile: 'murder',
        damage: 7,
        stats: { shields: 0 },
        x: 100 + apart * (index % 25),
        y: 100 + apart * Math.floor(index / 25),
      })),
    ],
  },
  action: { shots: [{ shooter: 'gunner', target: 'p0', weapons: ['starboard-lances'] }] },
  dice: {
    seed: 'keg',
    rolls: [
      { for: 'lance-hit', faces: [6, 6] },
      { for: 'catastrophic-table', unit: 'p0', faces: [6, 6] },
    ],
  },
  undecided: 'DEFAULT',
});

/** A Ninth Age charge through lone models that stand `apart` inches from each other, all around both units. */
export function crowdedCharge(count, apart) {
  const regiment = { profile: 'infantry', models: 10, files: 5 };
  const units = [
    { ...regiment, id: 'spears', side: 'red', x: 100, y: 100, heading: 0 },
    { ...regiment, id: 'raiders', side: 'blue', x: 103, y: 112, heading: 160 },
  ];
  const spots = times(1600, (index) => ({
    x: 100 + apart * ((index % 40) - 20),
    y: 106 + apart * (Math.floor(index / 40) - 20),
  }))
    .filter((spot) => units.every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) > 4))
    .sort((a, b) => Math.hypot(a.x - 100, a.y - 106) - Math.hypot(b.x - 100, b.y - 106));
  const bystanders = spots
    .slice(0, count)
    .map((spot, index) => ({ id: `p${index}`, side: 'blue', profile: 'infantry', ...spot }));
  return {
    board: { table, units: [...units, ...bystanders] },
    action: { unit: 'spears', target: 'raiders' },
    dice: { seed: 'crowd' },
    undecided: 'DEFAULT',
  };
}
