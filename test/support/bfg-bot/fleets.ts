/** Two mixed fleets facing each other across some terrain. */
import { ahead } from '../../../src/engine/geometry/points.js';

const weapon = (mount, kind, more = {}) => ({ mount, kind, ...more });
const several = (count, ship) => Array.from({ length: count }, () => ship);

const strikeCruiser = {
  specialRules: ['SPACE_MARINE_CREW'],
  stats: {
    ...{ type: 'CRUISER', hits: 6, armour: 6, shields: 1, turrets: 2, speed: 25, turn: 90, points: 145 },
    weapons: [
      weapon('PORT', 'BATTERIES', { strength: 4 }),
      weapon('STARBOARD', 'BATTERIES', { strength: 4 }),
      weapon('DORSAL', 'BOMBARDMENT_CANNON', { strength: 5 }),
      weapon('PROW', 'TORPEDOES', { strength: 8, traits: ['BOARDING'] }),
      weapon('PROW', 'LAUNCH_BAYS', { strength: 2, craft: ['THUNDERHAWK'] }),
    ],
  },
};

const station = {
  stats: {
    ...{ type: 'DEFENCE', hits: 6, armour: 5, shields: 2, turrets: 3, points: 150 },
    weapons: [
      weapon('HULL', 'BATTERIES', { strength: 8, range: 60 }),
      weapon('HULL', 'LANCES', { strength: 2, range: 45 }),
      weapon('HULL', 'LAUNCH_BAYS', { strength: 3, craft: ['FIGHTER', 'TORPEDO_BOMBER'] }),
    ],
  },
};

const tombship = {
  specialRules: ['NECRON'],
  stats: {
    ...{ type: 'BATTLESHIP', hits: 12, armour: 6, hullSave: 4, turrets: 4, speed: 20, points: 500 },
    weapons: [
      weapon('DORSAL', 'BATTERIES', { strength: 10, traits: ['ALWAYS_CLOSING', 'IGNORES_FIELDS'] }),
      weapon('DORSAL', 'LANCES', { strength: 3, range: 45 }),
      weapon('HULL', 'STAR_PULSE_GENERATOR'),
      weapon('HULL', 'SEPULCHRE'),
    ],
  },
};

const raider = {
  profile: 'torture',
  stats: {
    weapons: [
      weapon('PROW', 'BATTERIES', { strength: 12 }),
      weapon('PROW', 'LANCES', { strength: 2, traits: ['PHANTOM'] }),
      weapon('KEEL', 'LAUNCH_BAYS', { strength: 2, craft: ['ASSAULT_BOAT', 'FIGHTER'] }),
    ],
  },
};

/** Each is one ship or one squadron. */
const UNITS = {
  line: [{ profile: 'lunar' }, { profile: 'gothic' }],
  dominator: [{ profile: 'dominator' }],
  dictator: [{ profile: 'dictator' }],
  dauntless: [{ profile: 'dauntless' }],
  swords: several(3, { profile: 'sword' }),
  cobras: several(3, { profile: 'cobra' }),
  marines: [strikeCruiser],
  station: [station],
  reavers: [{ profile: 'murder', specialRules: ['MARK_OF_KHORNE'] }, { profile: 'carnage' }],
  carriers: several(2, { profile: 'devastation' }),
  slaanesh: [{ profile: 'murder', specialRules: ['MARK_OF_SLAANESH'] }],
  nurgle: [{ profile: 'carnage', specialRules: ['MARK_OF_NURGLE'] }],
  shadow: [{ profile: 'shadow', specialRules: ['ASPECT_WARRIORS'] }],
  eclipse: [{ profile: 'eclipse' }],
  raider: [raider],
  tombship: [tombship],
};

export const SCENARIOS = {
  crusade: {
    red: ['line', 'dominator', 'marines', 'cobras'],
    blue: ['reavers', 'carriers', 'slaanesh'],
    terrain: ['GAS_CLOUD', 'WARP_RIFT', 'MOON'],
  },
  siege: {
    red: ['station', 'dominator', 'dictator', 'dauntless', 'swords'],
    blue: ['tombship', 'raider', 'nurgle', 'cobras'],
    terrain: ['PLANET', 'ASTEROID_FIELD'],
  },
  corsairs: {
    red: ['line', 'dominator', 'marines', 'swords'],
    blue: ['shadow', 'eclipse', 'raider', 'reavers'],
    terrain: ['ASTEROID_FIELD', 'GAS_CLOUD', 'WARP_RIFT'],
    sun: { battlezone: 'FLARE_REGION', flares: 3, bursts: 1 },
  },
};

function fleet(random, side, names, front) {
  const { heading } = front;
  return random.shuffled(names).flatMap((name, place) => {
    const id = `${side}-${name}`;
    const lead = ahead(ahead(front, heading + 90, 16 * (place - names.length / 2)), heading, random.between(-6, 6));
    const spacing = random.pick([3.2, 4.5]);
    return UNITS[name].map((ship, index, ships) => ({
      ...ship,
      ...(ships.length > 1 ? { id: `${id}-${index + 1}`, squadron: id } : { id }),
      side,
      ...ahead(lead, heading + 90, spacing * index),
      heading,
    }));
  });
}

function feature(random, kind, at) {
  const id = kind.toLowerCase().replace('_', '-');
  if (kind === 'PLANET' || kind === 'MOON') return { id, kind, circle: { ...at, radius: kind === 'MOON' ? 2.5 : 8 } };
  return { id, kind, outline: [0, 70, 140, 210, 280].map((angle) => ahead(at, angle, random.between(3, 8))) };
}

export function deploy(random, { red, blue, terrain, sun }, table) {
  const middle = { x: table.width / 2, y: table.depth / 2 };
  const front = (heading) => ({ ...ahead(middle, heading, -random.between(30, 40)), heading });
  const ships = [...fleet(random, 'red', red, front(90)), ...fleet(random, 'blue', blue, front(270))];
  const flagship = (side) => ships.find((ship) => ship.side === side && !ship.squadron).id;
  const place = (index) => ({ x: middle.x + random.between(-12, 12), y: middle.y + 28 * index - 28 });
  return {
    table,
    ships,
    terrain: random.shuffled(terrain).map((kind, index) => feature(random, kind, place(index))),
    ...(sun && { sun: { ...sun, edge: random.pick(['TOP', 'RIGHT', 'BOTTOM', 'LEFT']) } }),
    fleets: ['red', 'blue'].map((side) => ({ side, flagship: flagship(side), leadership: 9, rerolls: 2 })),
    turn: { activeSide: random.pick(['red', 'blue']) },
  };
}
