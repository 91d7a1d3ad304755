/** Firepower 10 at a closing cruiser 22 cm away: 7 dice against armour 6, four hits, two through, and a fire. */
export const broadside = {
  board: {
    ships: [
      { id: 'unclean', side: 'chaos', profile: 'murder', x: 90, y: 60, heading: 90 },
      { id: 'agrippa', side: 'imperial', profile: 'lunar', x: 92, y: 82, heading: 180 },
    ],
  },
  action: { shots: [{ shooter: 'unclean', target: 'agrippa', weapons: ['port-batteries'] }] },
  dice: {
    rolls: [
      { for: 'battery-hit', faces: [6, 6, 6, 6, 5, 2, 1] },
      { for: 'critical-check', faces: [6, 2] },
      { for: 'critical-table', faces: [3, 4] },
    ],
  },
  decisions: [{ for: 'brace', unit: 'agrippa', choose: 'NO' }],
};

/** A copy of the broadside, changed by `edit`. */
export function broadsideWith(edit) {
  const request = JSON.parse(JSON.stringify(broadside));
  edit(request);
  return request;
}

export const veteranGunners = {
  system: 'bfg',
  title: 'Winter league',
  rules: [
    {
      id: 'veteran-gunners',
      title: 'Veteran gunners',
      reference: 'League pack, 2',
      modify: [{ roll: 'battery-hit', bonus: 1 }],
    },
  ],
};

/** With +1 the 5 hits too, so a third point of damage needs a third critical check. */
export const broadsideUnder = (ruleset) =>
  broadsideWith((request) => {
    request.ruleset = ruleset;
    request.dice.rolls[1].faces.push(1);
  });
