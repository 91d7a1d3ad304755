import { integer, number, oneOf, optional, record, type Static } from '../../../../engine/schema/builders.js';
import { en } from '../../../../engine/text/phrase.js';
import { book } from '../../book.js';
import { Amount, AttributeList } from '../../model/stats.js';

const shootingWeaponsRule = book.rule('shooting-weapons', 'SOURCED', {
  title: en`Shooting weapons`.ru`Стрелковое оружие`,
  statement: en`Each has a range, shots, Strength and Armour Penetration. Artillery has rules of its own, and cannot Stand and Shoot. The four guns here are samples.`
    .ru`У каждого есть дальность, число выстрелов, сила и пробитие. У артиллерии свои правила, и она не стреляет в ответ на нападение. Четыре орудия здесь даны для образца.`,
});

const Force = optional(integer(0, 10));

const ShootingWeapon = record({
  range: number(1, 1000),
  minimumRange: optional(number(0, 1000)),
  shots: optional(Amount, undefined, '1'),
  shotMultiplier: optional(integer(1, 5), 'Multiplies the shots rolled.'),
  strength: optional(integer(0, 10), "Absent: the user's."),
  armourPenetration: optional(integer(0, 10), "Absent: the user's."),
  multipleWounds: optional(Amount),
  specialRules: optional(AttributeList),
  artillery: optional(oneOf(['CANNON', 'CATAPULT', 'FLAMETHROWER', 'VOLLEY_GUN'])),
  area: optional(
    record({ hits: integer(1, 20), rows: integer(1, 20) }),
    'An Area Attack: so many hits on each of so many ranks or files.',
  ),
  heavy: optional(
    record({ strength: Force, armourPenetration: Force, multipleWounds: optional(Amount) }),
    "For one hit of an Area Attack, or for all of a flamethrower's at short range.",
  ),
});

export type ShootingWeapon = Static<typeof ShootingWeapon>;

/** Columns that the weapon's own rules would leave unread. */
function faults(weapon: ShootingWeapon): { pointer: string; message: string }[] {
  const { artillery, area, heavy, range, minimumRange = 0 } = weapon;
  const found: { pointer: string; message: string }[] = [];
  const flames = artillery === 'FLAMETHROWER';
  if (minimumRange >= range) found.push({ pointer: '/minimumRange', message: 'It must be less than "range".' });
  if (artillery === 'CATAPULT' && !area) found.push({ pointer: '/area', message: 'A CATAPULT needs an "area".' });
  if (heavy && !area && !flames) found.push({ pointer: '/heavy', message: 'It needs an "area", or a FLAMETHROWER.' });
  if (flames && area) found.push({ pointer: '/area', message: 'A FLAMETHROWER rolls for its hits instead.' });
  if (flames && ((weapon.shots ?? '1') !== '1' || (weapon.shotMultiplier ?? 1) > 1))
    found.push({ pointer: '/shots', message: 'A FLAMETHROWER fires once.' });
  return found;
}

export const shootingWeapons = shootingWeaponsRule.table('shooting-weapons', ShootingWeapon, {
  description: en`The shooting weapons. A club may change one, or add its own.`
    .ru`Стрелковое оружие. Клуб может изменить его или добавить своё.`,
  extensible: true,
  faults,
  rows: {
    bow: { range: 24, strength: 3, armourPenetration: 0, specialRules: ['VOLLEY_FIRE'] },
    longbow: { range: 30, strength: 3, armourPenetration: 0, specialRules: ['VOLLEY_FIRE'] },
    crossbow: { range: 30, strength: 4, armourPenetration: 1, specialRules: ['UNWIELDY'] },
    handgun: { range: 24, strength: 4, armourPenetration: 2, specialRules: ['UNWIELDY'] },
    pistol: { range: 12, strength: 4, armourPenetration: 2, specialRules: ['QUICK_TO_FIRE'] },
    'throwing-weapons': { range: 8, shots: '2', specialRules: ['ACCURATE', 'QUICK_TO_FIRE'] },
    cannon: {
      artillery: 'CANNON',
      range: 72,
      strength: 4,
      armourPenetration: 0,
      area: { hits: 1, rows: 5 },
      heavy: { strength: 10, armourPenetration: 10, multipleWounds: 'D3+1' },
    },
    catapult: {
      artillery: 'CATAPULT',
      range: 48,
      minimumRange: 12,
      strength: 3,
      armourPenetration: 1,
      area: { hits: 6, rows: 6 },
      heavy: { strength: 6, armourPenetration: 4, multipleWounds: 'D3' },
    },
    flamethrower: {
      artillery: 'FLAMETHROWER',
      range: 18,
      strength: 4,
      armourPenetration: 1,
      specialRules: ['FLAMING_ATTACKS'],
      heavy: { strength: 5, armourPenetration: 2, multipleWounds: 'D3' },
    },
    'volley-gun': {
      artillery: 'VOLLEY_GUN',
      range: 24,
      shots: '3D6',
      shotMultiplier: 2,
      strength: 5,
      armourPenetration: 3,
    },
  },
});
