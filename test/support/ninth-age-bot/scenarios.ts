/** Each army is a line of units, from its left. Its first Character is the General, and its second has the Battle Standard. */

const COMMAND = ['CHAMPION', 'MUSICIAN', 'STANDARD_BEARER'];

const unit = (profile, models, files, stats = {}, ...specialRules) => ({ profile, models, files, stats, specialRules });
const lone = (profile, ...rest) => unit(profile, 1, 1, ...rest);
const led = (host, ...characters) => ({ ...host, characters });
const based = (width, depth, troops) => ({ ...troops, base: { width, depth } });

const breathAttack = { strength: 4, armourPenetration: 1, specialRules: ['FLAMING_ATTACKS'] };
const fly = { advance: 8, march: 16 };
const hounds = { type: 'BEAST', advance: 8, march: 16, discipline: 5 };
const devastatingCharge = { advance: 1, attacks: 1, strength: 1, specialRules: ['BATTLE_FOCUS'] };

export const SCENARIOS = {
  pitched: {
    terrain: ['HILL', 'FOREST', 'WALL'],
    red: [
      lone('cannon'),
      lone('hero', { engineer: 3, shootingWeapon: 'pistol' }),
      led(
        unit('infantry', 19, 5, { weapon: 'spear' }, ...COMMAND),
        lone('hero', { aegis: 5, aegisBonus: { bonus: 1, best: 4 } }),
      ),
      unit('archers', 10, 5, { shootingWeapon: 'handgun' }, 'MUSICIAN'),
      unit('cavalry', 5, 5, { devastatingCharge }, ...COMMAND),
      lone('volley-gun'),
    ],
    blue: [
      unit('cavalry', 5, 5, { weapon: 'light-lance', shootingWeapon: 'bow' }, 'LIGHT_TROOPS', 'FEIGNED_FLIGHT'),
      led(
        based(25, 25, unit('infantry', 18, 6, { weapon: 'paired-weapons' }, 'FRENZY', 'HATRED', ...COMMAND)),
        based(25, 25, lone('hero', { weapon: 'great-weapon' })),
        lone('hero', {}, 'LETHAL_STRIKE'),
      ),
      unit(
        'large-infantry',
        3,
        3,
        { fortitude: 5, fortitudeBonus: { bonus: 1, best: 3 }, stompAttacks: '1' },
        'FEAR',
        'FLAMMABLE',
      ),
      lone('chariot'),
      lone('catapult'),
    ],
  },
  monsters: {
    terrain: ['IMPASSABLE', 'RUINS', 'WATER'],
    red: [
      lone('monster', { fly, breathAttack }, 'TERROR', 'TOWERING_PRESENCE'),
      led(unit('large-infantry', 5, 3, { impactHits: '1' }, ...COMMAND), based(40, 40, lone('hero'))),
      lone('monster', { randomMovement: '3D6', grindAttacks: 'D6' }, 'UNBREAKABLE', 'CRUSH_ATTACK'),
      unit('skirmishers', 8, 4, { shootingWeapon: 'throwing-weapons' }, 'POISON_ATTACKS', 'STRIDER', 'AMBUSH'),
      lone('mounted-hero', { multipleWounds: 'D3' }, 'DIVINE_ATTACKS'),
    ],
    blue: [
      lone('flamethrower'),
      led(unit('infantry', 20, 5, { discipline: 4 }, 'UNDEAD', 'FEARLESS', ...COMMAND), lone('hero', {}, 'UNDEAD')),
      unit('infantry', 12, 6, { aegis: 5, weapon: 'halberd' }, 'SUPERNAL', 'FLAMING_ATTACKS', 'DISTRACTING'),
      led(unit('infantry', 14, 5, { weapon: 'great-weapon' }, 'STUBBORN', 'LIGHTNING_REFLEXES'), lone('hero')),
      unit('archers', 10, 10, { shootingWeapon: 'crossbow' }, 'UNWIELDY'),
    ],
  },
  raid: {
    terrain: ['FIELD', 'FOREST', 'IMPASSABLE'],
    red: [
      based(25, 50, unit('infantry', 5, 5, hounds, 'SWIFTSTRIDE', 'AMBUSH')),
      led(unit('cavalry', 8, 5, {}, 'BATTLE_FOCUS', ...COMMAND), lone('mounted-hero'), lone('mounted-hero')),
      unit('chariot', 2, 2, {}, 'CHARIOT'),
      unit('cavalry', 5, 5, { fly }, 'LIGHT_TROOPS', 'TALL', 'MAGICAL_ATTACKS'),
      unit('cavalry', 6, 3, { shootingWeapon: 'pistol' }, 'QUICK_TO_FIRE', 'MARCH_AND_SHOOT'),
    ],
    blue: [
      unit('skirmishers', 6, 3, { shootingWeapon: 'longbow', aim: 3 }, 'ACCURATE', 'VOLLEY_FIRE'),
      led(unit('infantry', 15, 5, { shield: true }, 'PARRY', 'CANNOT_BE_STOMPED', ...COMMAND), lone('hero')),
      unit('archers', 10, 5, { discipline: 5 }),
      led(unit('infantry', 16, 4, { extraRanks: 1 }, 'TOXIC_ATTACKS'), lone('mounted-hero')),
      unit('infantry', 10, 5, { discipline: 6 }, 'UNSTABLE'),
      lone('cannon'),
    ],
  },
};
