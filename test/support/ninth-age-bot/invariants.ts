import { turnBetween } from '../../../src/engine/geometry/points.js';
import { inPlay } from '../bot/client.js';
import { MM_PER_INCH, placeFaults } from '../bot/footprints.js';
import { commonFaultsOf } from '../bot/invariants.js';
import { referee } from '../ninth-age.js';
import { footprints, overlapOf, standingOn, statsOf } from './footprints.js';

const TOLERANCE = 0.501 / MM_PER_INCH;

const healthOf = (unit) =>
  (unit.models ?? 1) * (statsOf(unit).health ?? 1) - (unit.damage ?? 0) - (unit.championDamage ?? 0);

/** Nothing heals, and `effects` accounts for every Health Point lost. */
function pieceFaults(before, { board, outcome }) {
  return before.units.flatMap((was, index) => {
    const piece = board.units[index];
    const lost = healthOf(was) - healthOf(piece);
    const reported = outcome.effects.find(({ unit }) => unit === was.id)?.damage ?? 0;
    if (lost !== reported) return [`${was.id} lost ${lost} Health Points, and its effect says ${reported}.`];
    return ['breathUsed', 'brokenDown', 'championLost']
      .filter((field) => was[field] && !piece[field] && piece.state !== 'DESTROYED')
      .map((field) => `${was.id} is no longer ${field}.`);
  });
}

const characterFaults = (standing) =>
  standing.flatMap((unit) =>
    unit.characters
      .filter((one) => Math.abs(turnBetween(one.heading, unit.heading)) > 1e-6 || overlapOf(one, unit) <= 0)
      .map(({ id }) => `${id} was left behind by ${unit.id}.`),
  );

/** A circle is tested as a round base, and an outline as the oblong that the bot drew. */
function asUnit({ circle, outline }) {
  if (circle) return { ...circle, base: { diameter: 2 * circle.radius * MM_PER_INCH } };
  const [a, b, c] = outline;
  const side = (from, to) => Math.hypot(to.x - from.x, to.y - from.y) * MM_PER_INCH;
  const heading = (Math.atan2(b.x - a.x, b.y - a.y) * 180) / Math.PI;
  return { x: (a.x + c.x) / 2, y: (a.y + c.y) / 2, heading, base: { width: side(b, c), depth: side(a, b) } };
}

const terrainFaults = (standing, { terrain }) =>
  terrain
    .filter(({ kind }) => kind === 'IMPASSABLE')
    .flatMap((feature) =>
      standing
        .filter((unit) => overlapOf(unit, asUnit(feature)) > TOLERANCE)
        .map(({ id }) => `${id} is in ${feature.id}.`),
    );

/** What `advance` must have settled. */
const leftOvers = ({ units }) =>
  units
    .filter(inPlay)
    .flatMap((unit) =>
      ['broken', 'declaredCharge']
        .filter((field) => unit[field])
        .map((field) => `${unit.id} still has ${field} in the next phase.`),
    );

function boardFaults({ id, request, ruling }) {
  const standing = standingOn(ruling.board);
  return [
    // Each side of a unit is allowed the tolerance, so a corner is allowed its diagonal.
    ...placeFaults(footprints, standingOn(request.board), standing, ruling.board, Math.SQRT2),
    ...terrainFaults(standing, ruling.board),
    ...characterFaults(standing),
    ...pieceFaults(request.board, ruling),
    ...(id === 'advance' ? leftOvers(ruling.board) : []),
  ];
}

function refusalFaults({ ruling }) {
  return ruling.steps.some(({ faces }) => faces) ? ['Dice were rolled for an illegal action.'] : [];
}

export const faultsOf = (exchange, ruleset) => [
  ...commonFaultsOf(referee, exchange, ruleset),
  ...(exchange.ruling.status === 'RESOLVED' ? boardFaults(exchange) : []),
  ...(exchange.ruling.status === 'ILLEGAL' ? refusalFaults(exchange) : []),
];
