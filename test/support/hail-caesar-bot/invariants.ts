import { inPlay } from '../bot/client.js';
import { placeFaults } from '../bot/footprints.js';
import { commonFaultsOf } from '../bot/invariants.js';
import { referee } from '../hail-caesar.js';
import { footprints } from './footprints.js';

/** Only Rally and Brave take a casualty off. */
function pieceFaults(before, { board, steps }) {
  const pieces = new Map(referee.piecesOf(board).map((piece) => [piece.id, piece]));
  const rallied = (id) => steps.some(({ rule, unit }) => unit === id && ['rally', 'brave'].includes(rule));
  return referee.piecesOf(before).flatMap((was) => {
    const { id, state, wounded, casualties = 0, spent = [] } = was;
    const piece = pieces.get(id);
    if (!piece) return [];
    if (!inPlay(was) && piece.state !== state) return [`${id} was ${state}, and is ${piece.state}.`];
    if (piece.casualties < casualties - (rallied(id) ? 1 : 0)) return [`The casualties of ${id} fell.`];
    if (wounded && !piece.wounded) return [`The wound of ${id} healed.`];
    if (spent.some((rule) => !piece.spent?.includes(rule))) return [`${id} got back a rule that it had used up.`];
    return [];
  });
}

function commanderFaults({ units, commanders }) {
  return commanders.flatMap(({ id, joined, x, y }) => {
    const unit = units.find((one) => one.id === joined);
    return unit && Math.hypot(unit.x - x, unit.y - y) > 1e-6 ? [`${id} was left behind by ${joined}.`] : [];
  });
}

function armyFaults(before, after) {
  const brokenIn = ({ armies = [] }) => armies.flatMap(({ brokenDivisions }) => brokenDivisions);
  return brokenIn(before)
    .filter((division) => !brokenIn(after).includes(division))
    .map((division) => `The division ${division} was broken, and is whole.`);
}

export function faultsOf(exchange, ruleset) {
  const { request, ruling } = exchange;
  return [
    ...commonFaultsOf(referee, exchange, ruleset),
    ...(ruling.status === 'RESOLVED'
      ? [
          ...placeFaults(footprints, request.board.units, ruling.board.units.filter(inPlay), ruling.board),
          ...pieceFaults(request.board, ruling),
          ...commanderFaults(ruling.board),
          ...armyFaults(request.board, ruling.board),
        ]
      : []),
  ];
}
