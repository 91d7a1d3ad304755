import { referee } from '../bfg.js';
import { commonFaultsOf } from '../bot/invariants.js';

const GONE = ['OFF_TABLE', 'LOST_IN_WARP'];
const { piecesOf } = referee;

function pieceFaults(before, after) {
  const pieces = new Map(piecesOf(after).map((piece) => [piece.id, piece]));
  return piecesOf(before).flatMap(({ id, damage = 0, state }) => {
    const piece = pieces.get(id);
    if (!piece) return [];
    if ((piece.damage ?? 0) < damage) return [`The damage of ${id} fell.`];
    if (GONE.includes(state) && piece.state !== state) return [`${id} was ${state}, and is ${piece.state}.`];
    if (state?.endsWith('HULK') && piece.state === 'IN_PLAY') return [`The hulk ${id} is back in play.`];
    return [];
  });
}

export const faultsOf = (exchange, ruleset) => [
  ...commonFaultsOf(referee, exchange, ruleset),
  ...pieceFaults(exchange.request.board, exchange.ruling.board),
];
