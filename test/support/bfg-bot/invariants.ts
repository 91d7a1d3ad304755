/** What must hold of every ruling. Each check returns its faults as sentences. */
import { respond } from '../bfg.js';

const DIRT = /undefined|NaN|Infinity(?! Circuit)|\[object|\bnull\b/;
const CYRILLIC = /[а-яё]/i;
const GONE = ['DESTROYED', 'OFF_TABLE', 'LOST_IN_WARP'];

const piecesOf = ({ ships, ordnance = [] }) => [...ships, ...ordnance];
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const sentencesOf = ({ steps, violations = [], pending, warnings }) =>
  [...steps, ...violations, ...warnings, ...(pending ? [pending] : [])].map(({ text }) => text);

const labelsOf = ({ steps, pending }) =>
  [...steps.flatMap(({ modifiers = [] }) => modifiers), ...(pending?.options ?? [])].map(({ text }) => text);

const dirtIn = (ruling) =>
  [...sentencesOf(ruling), ...labelsOf(ruling)]
    .filter((text) => !text || DIRT.test(text))
    .map((text) => `Bad text: ${text}`);

function pieceFaults(before, after) {
  const pieces = new Map(piecesOf(after).map((piece) => [piece.id, piece]));
  return piecesOf(before).flatMap(({ id, damage = 0, state }) => {
    const piece = pieces.get(id);
    if (!piece) return [`${id} was dropped.`];
    if ((piece.damage ?? 0) < damage) return [`The damage of ${id} fell.`];
    if (GONE.includes(state) && piece.state !== state) return [`${id} was ${state}, and is ${piece.state}.`];
    if (state?.endsWith('HULK') && piece.state === 'IN_PLAY') return [`The hulk ${id} is back in play.`];
    return [];
  });
}

function inputFaults(board, ruleset) {
  const [{ id }] = board.ships;
  try {
    respond('measure', { board, action: { ship: id, target: id } }, ruleset);
    return [];
  } catch (error) {
    return [`The returned board is not valid input: ${JSON.stringify(error.issues ?? error.message)}`];
  }
}

function replayFaults({ id, request, ruling }, ruleset) {
  const russian = respond(id, { ...request, ...ruling.replay, locale: 'ru' }, ruleset);
  const result = ({ status, board, outcome, steps }) => [status, board, outcome, steps.map(({ faces }) => faces)];
  return [
    ...(same(result(russian), result(ruling)) ? [] : ['The replay differs.']),
    ...dirtIn(russian),
    ...sentencesOf(russian)
      .filter((text) => !CYRILLIC.test(text))
      .map((text) => `Not Russian: ${text}`),
  ];
}

export function faultsOf(exchange, ruleset) {
  const { request, ruling } = exchange;
  return [
    ...dirtIn(ruling),
    ...sentencesOf(ruling)
      .filter((text) => CYRILLIC.test(text))
      .map((text) => `Not English: ${text}`),
    ...ruling.warnings.map(({ text }) => `Warning: ${text}`),
    ...replayFaults(exchange, ruleset),
    ...(ruling.status === 'RESOLVED'
      ? [...pieceFaults(request.board, ruling.board), ...inputFaults(ruling.board, ruleset)]
      : same(request.board, ruling.board)
        ? []
        : [`A ruling that is ${ruling.status} changed the board.`]),
  ];
}
