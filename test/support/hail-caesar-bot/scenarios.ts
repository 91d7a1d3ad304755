/** Each army is a list of divisions, from its left. A division has a front line, and perhaps a second behind it. */

const unit = (profile, ...specialRules) => ({ profile, specialRules });
const formed = (formation, ...rest) => ({ ...unit(...rest), formation });

const scythed = {
  stats: { type: 'HEAVY_CHARIOTS', size: 'SMALL', clash: 7, sustained: 0, save: 4, stamina: 1 },
  specialRules: ['SCYTHED_CHARIOTS'],
};
const wagons = { stats: { type: 'WAGONS', clash: 2, sustained: 2, short: 1, save: 5, stamina: 3 } };

export const SCENARIOS = {
  legions: {
    terrain: ['HILL', 'WOODS', 'ROAD'],
    red: [
      [
        [unit('heavy-infantry', 'PILUM', 'DRILLED', 'ELITE'), formed('TESTUDO', 'heavy-infantry', 'PILUM', 'TESTUDO')],
        [unit('heavy-recruits', 'FRESHLY_RAISED', 'DRILLED'), unit('small-light-archers', 'SUB_UNIT')],
      ],
      [[unit('medium-cavalry', 'STEADY'), unit('light-artillery'), unit('medium-infantry', 'STUBBORN')]],
    ],
    blue: [
      [[formed('OPEN_ORDER', 'light-chariots'), unit('slingers', 'MARKSMEN'), unit('medium-cavalry', 'EAGER')]],
      [
        [formed('WARBAND', 'warband', 'WILD_FIGHTERS', 'FANATIC'), formed('WEDGE', 'warband', 'WEDGE', 'BRAVE')],
        [unit('warband', 'FRENZIED_CHARGE')],
      ],
    ],
  },
  successors: {
    terrain: ['ROUGH', 'HILL', 'IMPASSABLE'],
    red: [
      [[unit('elephant'), unit('skirmishers', 'MARAUDERS'), formed('WEDGE', 'heavy-lancers', 'WEDGE', 'VALIANT')]],
      [
        [formed('PHALANX', 'heavy-pikemen', 'DRILLED'), formed('PHALANX', 'heavy-spearmen', 'PHALANX')],
        [unit('light-infantry', 'LEVY')],
      ],
    ],
    blue: [
      [[scythed, unit('heavy-chariots'), unit('medium-infantry', 'MILITIA', 'WAVERING')], [unit('tiny-unit')]],
      [[unit('cataphracts', 'TOUGH_FIGHTERS'), unit('elephant'), unit('medium-archers', 'LEVY')]],
    ],
  },
  steppe: {
    terrain: ['ROAD', 'ROUGH'],
    red: [
      [[unit('horse-archers', 'PARTHIAN_SHOT', 'FEIGNED_FLIGHT'), unit('cataphracts')]],
      [[unit('heavy-cavalry', 'ELITE'), formed('OPEN_ORDER', 'light-cavalry', 'FEIGNED_FLIGHT')]],
      [[unit('small-medium-cavalry', 'FRENZIED_CHARGE'), unit('small-light-cavalry', 'MARAUDERS')]],
    ],
    blue: [
      [[formed('SQUARE', 'medium-crossbowmen'), unit('light-spear-chariots')]],
      [[unit('heavy-lancers', 'EAGER'), formed('COLUMN', 'medium-cavalry')], [wagons]],
      [[unit('heavy-spearmen', 'BRAVE'), unit('skirmish-archers')]],
    ],
  },
  village: {
    terrain: ['BUILDING', 'OBSTACLE', 'FORTIFICATION', 'WOODS'],
    red: [
      [
        [unit('medium-crossbowmen'), unit('heavy-artillery'), unit('small-heavy-infantry', 'VALIANT'), wagons],
        [unit('light-archers', 'WAVERING')],
      ],
      [[unit('medium-artillery'), unit('medium-infantry', 'MILITIA'), unit('skirmishers')]],
    ],
    blue: [
      [[unit('large-warband', 'EAGER'), formed('OPEN_ORDER', 'small-light-infantry')]],
      [
        [formed('PIGS_HEAD', 'heavy-axemen', 'PIGS_HEAD', 'TOUGH_FIGHTERS'), formed('COLUMN', 'heavy-infantry')],
        [unit('small-heavy-infantry', 'STUBBORN'), unit('small-light-infantry', 'FRESHLY_RAISED')],
      ],
    ],
  },
};
