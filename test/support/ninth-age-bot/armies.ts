import { beside, MM_PER_INCH, oblong } from '../bot/footprints.js';
import { has, overlapOf, sizeOf } from './footprints.js';

/** Names a unit and its Characters. */
export const enlist = ({ characters = [], ...unit }, side, id) => ({
  ...unit,
  id,
  side,
  characters: characters.map((one, number) => ({ ...one, id: `${id}${'ab'[number]}`, side, joined: id })),
});

/** The board's `units` and `armies`, in which each Character has an entry of its own. */
export function muster(placed) {
  const units = placed.flatMap(({ characters, ...unit }) => [
    unit,
    ...characters.map((one) => ({ ...one, x: unit.x, y: unit.y })),
  ]);
  const armies = ['red', 'blue'].map((side) => {
    const [general, bearer] = units.filter((unit) => unit.side === side && has(unit, 'CHARACTER'));
    return { side, ...(general && { general: general.id }), ...(bearer && { battleStandard: bearer.id }) };
  });
  return { units, armies };
}

/** Impassable terrain is left out where it would be under a unit. */
export function featuresOf(sites, units) {
  const isClear = ({ pose, width, depth }) => {
    const site = { ...pose, base: { width: width * MM_PER_INCH, depth: depth * MM_PER_INCH } };
    return units.every((unit) => overlapOf(unit, site) < 0);
  };
  return sites
    .filter((site) => site.kind !== 'IMPASSABLE' || isClear(site))
    .map(({ kind, pose, width, depth }, number) => ({
      id: `${kind.toLowerCase()}-${number}`,
      kind,
      ...(width === depth
        ? { circle: { x: pose.x, y: pose.y, radius: width / 2 } }
        : { outline: oblong(pose, width, depth) }),
    }));
}

export function siteOf(random, kind, pose) {
  const width = random.whole(2, 6);
  return { kind, pose, width, depth: kind === 'WALL' ? 0.5 : random.pick([width, 3]) };
}

function lineUp(random, units, front, ambushes) {
  const widths = units.map((unit) => sizeOf(unit).width + random.between(1.1, 2.5));
  let right = -widths.reduce((sum, width) => sum + width) / 2;
  return units.map((unit, index) => {
    right += widths[index];
    const place = beside(front, right - widths[index] / 2, -sizeOf(unit).depth / 2);
    const hidden = ambushes && has(unit, 'AMBUSH');
    return { ...unit, ...place, heading: front.heading, ...(hidden && { state: 'IN_AMBUSH' }) };
  });
}

/** The armies face each other across the middle of the table, squarely or not, with the terrain between them. */
export function deploy(random, scenario, table, ambushes) {
  const middle = { x: table.width / 2, y: table.depth / 2 };
  const askew = random.chance(0.6);
  const placed = ['red', 'blue'].flatMap((side, index) => {
    const place = beside({ ...middle, heading: 180 * index }, random.between(-3, 3), -random.between(8, 11));
    const front = { ...place, heading: 180 * index + (askew ? random.between(-8, 8) : 0) };
    const units = scenario[side].map((unit, number) => enlist(unit, side, `${side}-${number + 1}`));
    return lineUp(random, units, front, ambushes);
  });
  const sites = random.shuffled(scenario.terrain).map((kind, index) => {
    const place = beside(middle, 11 * (index - 1), random.between(-2, 2));
    return siteOf(random, kind, { ...place, heading: random.pick([0, random.between(-30, 30)]) });
  });
  const first = random.pick(['red', 'blue']);
  return {
    table,
    ...muster(placed),
    terrain: featuresOf(sites, placed),
    turn: { number: 1, firstSide: first, activeSide: first },
  };
}
