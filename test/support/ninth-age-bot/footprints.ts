import { ninthAge } from '../../../src/systems/ninth-age/index.js';
import { inPlay } from '../bot/client.js';
import { footprintsBy, MM_PER_INCH } from '../bot/footprints.js';

const SKIRMISH_GAP = 12.5;

export const rowsOf = (table) => ninthAge.book.tables.get(table).rows;

export const statsOf = (unit) => ({ advance: 4, march: 8, ...rowsOf('profiles')[unit.profile], ...unit.stats });
export const rulesOf = (unit) => [...(statsOf(unit).specialRules ?? []), ...(unit.specialRules ?? [])];
export const has = (unit, rule) => rulesOf(unit).includes(rule);

function baseOf(unit) {
  const { diameter, width = diameter, depth = diameter } = unit.base ?? statsOf(unit).base;
  return { width, depth, round: diameter !== undefined };
}

/** The units that stand on the table in their own right, each with its joined `characters`. */
export const standingOn = ({ units }) =>
  units
    .filter((unit) => inPlay(unit) && !unit.joined)
    .map((unit) => ({ ...unit, characters: units.filter((one) => inPlay(one) && one.joined === unit.id) }));

const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** In inches. It is too shallow where a long base finds no room in the first rank, so it may miss an overlap there. */
export function sizeOf(unit) {
  const { models = 1, files = 5, characters = [] } = unit;
  const base = baseOf(unit);
  const gap = models > 0 && has(unit, 'SKIRMISHER') ? SKIRMISH_GAP : 0;
  const guests = characters.map(baseOf).map(({ width, depth }) => {
    const [across, deep] = [width / base.width, depth / base.depth];
    const matches = Number.isInteger(across) && Number.isInteger(deep) && (gap === 0 || across * deep === 1);
    return { width, depth, across, deep, matches };
  });
  const [within, outside] = [true, false].map((wanted) => guests.filter(({ matches }) => matches === wanted));
  const spans = within.map(({ across }) => across);
  const across = Math.max(...spans, Math.min(files, models + total(spans)));
  const ranks = across && Math.ceil((models + total(within.map((one) => one.across * one.deep))) / across);
  const width = across * (base.width + gap) - gap + total(outside.map((one) => one.width + gap));
  const depth = Math.max(ranks * (base.depth + gap) - gap, ...guests.map((one) => one.depth));
  return { width: width / MM_PER_INCH, depth: depth / MM_PER_INCH, round: base.round };
}

export const footprints = footprintsBy(sizeOf);

export const { overlapOf, overhangOf } = footprints;
