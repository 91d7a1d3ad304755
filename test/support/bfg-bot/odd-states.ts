/** Fields to lay over a piece: valid by the schema, but seldom together. */
export const oddStates = (other) => [
  ...[0, 1].map((rounds) => ({ boarding: { target: other.id, rounds } })),
  ...['DRIFTING_HULK', 'BLAZING_HULK', 'DESTROYED', 'OFF_TABLE'].map((state) => ({ state })),
  ...['ALL_AHEAD_FULL', 'BRACE_FOR_IMPACT', 'BURN_RETROS'].map((order) => ({ order })),
  ...['ELDAR', 'DARK_ELDAR', 'NECRON', 'HOLOFIELD'].map((flag) => ({ specialRules: [flag] })),
  ...['ESCORT', 'DEFENCE', 'BATTLESHIP'].map((type) => ({ stats: { type } })),
  { stats: { hits: 1, speed: 0, weapons: [] } },
  { criticals: ['FIRE', 'SUPERSTRUCTURE_DAMAGED', 'ORBIT_LOST', 'WEAPONS_SYSTEMS_DAMAGED'] },
  { squadron: 'pack' },
  { x: 0, y: 0 },
  { warpExit: 0 },
  { terrified: true },
];
