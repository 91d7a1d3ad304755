import { beside, oblong } from '../bot/footprints.js';
import { sizeOf } from './footprints.js';

const DIVISION_GAP = 2;

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const widthOf = (line) => total(line.map((unit) => sizeOf(unit).width));
const depthOf = (line) => Math.max(...line.map((unit) => sizeOf(unit).depth));

/** Shoulder to shoulder, with their fronts level, so that they can support one another. */
function lineUp(line, front) {
  let right = -widthOf(line) / 2;
  return line.map((unit) => {
    const { width, depth } = sizeOf(unit);
    right += width;
    return { ...unit, ...beside(front, right - width / 2, -depth / 2), heading: front.heading };
  });
}

function drawUp(lines, front) {
  const behind = (index) => ({ ...front, ...beside(front, 0, -total(lines.slice(0, index).map(depthOf))) });
  return lines.flatMap((line, index) => lineUp(line, behind(index)));
}

/** Some units state their footprint, as a club's own bases would, and the rest take the usual one. */
function based(random, unit) {
  if (random.chance(0.7)) return unit;
  const { width, depth } = sizeOf(unit);
  return { ...unit, frontage: Math.round(width * random.between(20, 28)), depth: Math.round(depth * 25) };
}

function army(random, side, divisions, front) {
  const ranks = divisions.map((lines) => lines.map((line) => line.map((unit) => based(random, unit))));
  const widths = ranks.map((lines) => Math.max(...lines.map(widthOf)) + DIVISION_GAP);
  const raised = ranks.map((lines, index) => {
    const division = `${side}-${index + 1}`;
    const right = total(widths.slice(0, index)) + widths[index] / 2 - total(widths) / 2;
    const place = { ...beside(front, right, random.between(-1, 1)), heading: front.heading };
    const units = drawUp(lines, place).map((unit, number) => ({
      id: `${division}${'abcdefgh'[number]}`,
      side,
      division,
      ...unit,
      ...(unit.specialRules?.includes('SUB_UNIT') && { parent: `${division}a` }),
    }));
    const leader = { id: `${division}-leader`, side, division, general: index === 0, leadership: random.whole(7, 9) };
    return { units, commander: { ...leader, ...place, ...beside(place, 0, -total(lines.map(depthOf)) - 1) } };
  });
  return { units: raised.flatMap(({ units }) => units), commanders: raised.map(({ commander }) => commander) };
}

const OBLONGS = { ROAD: [2, 30], OBSTACLE: [8, 0.3], FORTIFICATION: [7, 0.6], BUILDING: [5, 4] };

function feature(random, kind, place) {
  const id = kind.toLowerCase();
  if (!OBLONGS[kind]) return { id, kind, circle: { ...place, radius: random.between(1, 2.5) } };
  const pose = { ...place, heading: random.pick([0, random.between(-30, 30)]) };
  return { id, kind, outline: oblong(pose, ...OBLONGS[kind]) };
}

/** The armies face each other across the middle of the table, squarely or not, with the terrain between them. */
export function deploy(random, scenario, table) {
  const middle = { x: table.width / 2, y: table.depth / 2 };
  const askew = random.chance(0.6);
  const armies = ['red', 'blue'].map((side, index) => {
    const place = beside({ ...middle, heading: 180 * index }, random.between(-3, 3), -random.between(8, 10));
    return army(random, side, scenario[side], { ...place, heading: 180 * index + (askew ? random.between(-8, 8) : 0) });
  });
  const terrain = random
    .shuffled(scenario.terrain)
    .map((kind, index, { length }) =>
      feature(random, kind, beside(middle, 14 * (index - (length - 1) / 2), random.between(-2, 2))),
    );
  const first = random.pick(['red', 'blue']);
  return {
    table,
    units: armies.flatMap(({ units }) => units),
    commanders: armies.flatMap(({ commanders }) => commanders),
    terrain,
    turn: { number: 1, firstSide: first, activeSide: first },
  };
}
