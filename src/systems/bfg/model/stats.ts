import { keysOf } from '../../../engine/collections.js';
import { Type } from '@sinclair/typebox';
import type { Issue } from '../../../engine/schema/bad-input.js';
import { choice, field, integer, list, model, number, optional, type Static } from '../../../engine/schema/builders.js';
import { ARCS, CRAFT, MOUNTS, SHIP_TYPES, WEAPON_KINDS, type Arc, type Mount, type WeaponKind } from './vocabulary.js';

export const ArcChoice = choice('BfgArc', keysOf(ARCS));
export const CraftChoice = choice('BfgCraft', keysOf(CRAFT));
export const Distance = number(0, 1000);

const TRAITS = {
  ALWAYS_CLOSING: 'BATTERIES',
  IGNORES_FIELDS: 'BATTERIES',
  PULSAR: 'LANCES',
  PHANTOM: 'LANCES',
  BOARDING: 'TORPEDOES',
} as const;

const WeaponSchema = model('BfgWeapon', 'Its id is its mount and kind, as in `port-batteries`.', {
  mount: choice('BfgMount', MOUNTS),
  kind: choice('BfgWeaponKind', keysOf(WEAPON_KINDS)),
  strength: optional(integer(1, 100), 'Firepower, strength, or number of bays.', 1),
  range: optional(Distance, 'Of batteries, lances and bombardment cannon.', 30),
  speed: optional(Distance, 'Of torpedoes.', 30),
  arcs: optional(list(ArcChoice, 4, 1), "Absent: the mount's usual arcs, or all round on a defence."),
  traits: optional(list(choice('BfgWeaponTrait', keysOf(TRAITS)), 2)),
  craft: optional(list(CraftChoice, 5, 1), 'What launch bays carry.', ['FIGHTER', 'BOMBER']),
});

const Score = integer(1, 7);

export const statFields = {
  type: choice('BfgShipType', SHIP_TYPES),
  hits: field(integer(1, 100), 'Starting hits.'),
  armour: field(Score, 'The score needed to hit it.'),
  frontArmour: optional(Score),
  rearArmour: optional(Score),
  shields: optional(integer(0, 20), 'Absent: none.'),
  turrets: optional(integer(0, 20), 'Absent: none.'),
  speed: optional(Distance, 'Absent: 20, or 0 for a defence.'),
  sailSpeeds: optional(
    model('BfgSailSpeeds', 'Eldar speeds, by the arc that the sunward edge is in.', {
      front: Distance,
      rear: Distance,
      side: Distance,
    }),
  ),
  turn: optional(number(0, 180), 'Degrees. Absent: 45, or 90 for an escort.'),
  allAheadFullDice: optional(integer(0, 10), 'Absent: 4. Not for Necrons or Eldar.'),
  leadership: optional(integer(1, 10), 'For a ship with no `leadership` of its own. Absent: 7.'),
  hullSave: optional(integer(2, 6), "A reactive hull's save."),
  baseSize: optional(number(10, 200), 'Millimetres across. Absent: 32, or 60 with 3 shields or more than 10 hits.'),
  points: optional(integer(0, 10_000)),
  weapons: optional(list(WeaponSchema, 24), "Replaces the profile's whole list."),
};

export const StatsSchema = model(
  'BfgStats',
  'Overrides parts of a profile. Without a profile, `type`, `hits` and `armour` are required.',
  Type.Partial(Type.Object(statFields)).properties,
);

export type WrittenStats = Static<typeof StatsSchema>;
type WrittenWeapon = Static<typeof WeaponSchema>;
type EssentialStats = WrittenStats & Required<Pick<WrittenStats, 'type' | 'hits' | 'armour'>>;

export interface Weapon extends Readonly<Required<WrittenWeapon>> {
  readonly id: string;
}

export interface Stats extends Readonly<Required<Omit<WrittenStats, 'weapons' | 'sailSpeeds' | 'hullSave'>>> {
  readonly sailSpeeds?: WrittenStats['sailSpeeds'];
  readonly hullSave?: number;
  readonly weapons: readonly Weapon[];
}

const USUAL_ARCS: Record<Mount, Arc[]> = {
  PROW: ['FRONT'],
  PORT: ['LEFT'],
  STARBOARD: ['RIGHT'],
  DORSAL: ['LEFT', 'FRONT', 'RIGHT'],
  KEEL: ['FRONT'],
  AFT: ['REAR'],
  HULL: keysOf(ARCS),
};

const LARGE_BASE = 60;
const SMALL_BASE = 32;

/** Fills in the defaults. */
export function completeStats(written: EssentialStats): Stats {
  const { type, hits, armour, shields = 0 } = written;
  const weapons = (written.weapons ?? []).map(({ mount, kind, ...weapon }) => ({
    id: `${mount}-${kind}`.toLowerCase().replaceAll('_', '-'),
    mount,
    kind,
    strength: weapon.strength ?? 1,
    range: weapon.range ?? 30,
    speed: weapon.speed ?? 30,
    arcs: weapon.arcs ?? USUAL_ARCS[type === 'DEFENCE' ? 'HULL' : mount],
    traits: weapon.traits ?? [],
    craft: weapon.craft ?? ['FIGHTER' as const, 'BOMBER' as const],
  }));
  return {
    type,
    hits,
    armour,
    frontArmour: written.frontArmour ?? armour,
    rearArmour: written.rearArmour ?? armour,
    shields,
    turrets: written.turrets ?? 0,
    speed: written.speed ?? (type === 'DEFENCE' ? 0 : 20),
    sailSpeeds: written.sailSpeeds,
    turn: written.turn ?? (type === 'ESCORT' ? 90 : 45),
    allAheadFullDice: written.allAheadFullDice ?? 4,
    leadership: written.leadership ?? 7,
    hullSave: written.hullSave,
    baseSize: written.baseSize ?? (shields >= 3 || hits > 10 ? LARGE_BASE : SMALL_BASE),
    points: written.points ?? 0,
    weapons,
  };
}

export const DIRECT_FIRE: readonly WeaponKind[] = ['BATTERIES', 'BOMBARDMENT_CANNON', 'LANCES'];

const KINDS_WITH: Record<'strength' | 'range' | 'speed' | 'arcs' | 'craft', readonly WeaponKind[]> = {
  strength: [...DIRECT_FIRE, 'TORPEDOES', 'LAUNCH_BAYS', 'STAR_PULSE_GENERATOR'],
  range: DIRECT_FIRE,
  speed: ['TORPEDOES'],
  arcs: [...DIRECT_FIRE, 'TORPEDOES', 'NOVA_CANNON'],
  craft: ['LAUNCH_BAYS'],
};

function weaponFaults(weapon: WrittenWeapon, index: number): Issue[] {
  const { kind, traits = [] } = weapon;
  const at = (name: string, message: string): Issue => ({ pointer: `/weapons/${index}/${name}`, message });
  const faults = [
    ...keysOf(KINDS_WITH)
      .filter((name) => weapon[name] !== undefined && !KINDS_WITH[name].includes(kind))
      .map((name) => at(name, `"${name}" means nothing on ${kind}.`)),
    ...traits
      .filter((trait) => TRAITS[trait] !== kind)
      .map((trait) => at('traits', `${trait} is for ${TRAITS[trait]}, not ${kind}.`)),
  ];
  if (traits.includes('PULSAR') && traits.includes('PHANTOM'))
    faults.push(at('traits', 'A lance is PULSAR or PHANTOM, not both.'));
  return faults;
}

/** The special rules that change how a ship moves. */
interface Drive {
  readonly sails: boolean;
  readonly inertialess: boolean;
}

/**
 * Stats that would be accepted and then have no effect, or that the rules forbid. `own` leaves out what a ship
 * inherits, which a special rule of its own may replace.
 */
export function statFaults(stats: WrittenStats, { sails, inertialess }: Drive, own = stats): Issue[] {
  const { shields = 0, hits = 0, baseSize = LARGE_BASE } = stats;
  const faults = stats.weapons?.flatMap(weaponFaults) ?? [];
  const [, second] = (stats.weapons ?? []).flatMap(({ kind }, index) => (kind === 'NOVA_CANNON' ? [index] : []));
  if (second !== undefined)
    faults.push({ pointer: `/weapons/${second}/kind`, message: 'A second nova cannon on one ship is not covered.' });
  if ((shields >= 3 || hits > 10) && baseSize < LARGE_BASE) {
    faults.push({ pointer: '/baseSize', message: 'A ship with 3 shields or more than 10 hits needs a 60 mm base.' });
  }
  if (stats.sailSpeeds && !sails)
    faults.push({ pointer: '/sailSpeeds', message: 'Only a ship with the ELDAR rule has sails.' });
  if (stats.sailSpeeds && stats.speed !== undefined)
    faults.push({ pointer: '/speed', message: 'This ship moves by its "sailSpeeds".' });
  if (sails && own.turn !== undefined) faults.push({ pointer: '/turn', message: 'A ship with sails turns freely.' });
  if ((sails || inertialess) && own.allAheadFullDice !== undefined) {
    const message = sails ? 'A ship with sails cannot go All Ahead Full.' : 'A Necron ship always adds D6×10 cm.';
    faults.push({ pointer: '/allAheadFullDice', message });
  }
  return faults;
}
