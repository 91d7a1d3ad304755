/** What must hold of every ruling. Each check returns its faults as sentences. */

const DIRT =
  /(?<![\w./-])1 (hits|turns|shields|bays|files|dice|models|moves)\b|undefined|NaN|Infinity(?! Circuit)|\[object|\bnull\b/;
const CYRILLIC = /[а-яё]/i;

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const sentencesOf = ({ steps, violations = [], pending, warnings }) =>
  [...steps, ...violations, ...warnings, ...(pending ? [pending] : [])].map(({ text }) => text);

const labelsOf = ({ steps, pending }) =>
  [...steps.flatMap(({ modifiers = [] }) => modifiers), ...(pending?.options ?? [])].map(({ text }) => text);

const dirtIn = (ruling) =>
  [...sentencesOf(ruling), ...labelsOf(ruling)]
    .filter((text) => !text || DIRT.test(text))
    .map((text) => `Bad text: ${text}`);

function pieceFaults({ piecesOf }, before, after) {
  const pieces = new Map(piecesOf(after).map((piece) => [piece.id, piece]));
  return piecesOf(before).flatMap(({ id, state }) => {
    if (!pieces.has(id)) return [`${id} was dropped.`];
    return state === 'DESTROYED' && pieces.get(id).state !== state ? [`${id} was destroyed, and is back.`] : [];
  });
}

function inputFaults({ checkBoard }, board, ruleset) {
  try {
    checkBoard(board, ruleset);
    return [];
  } catch (error) {
    return [`The returned board is not valid input: ${JSON.stringify(error.issues ?? error.message)}`];
  }
}

function replayFaults({ respond }, { id, request, ruling }, ruleset) {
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

export function commonFaultsOf(referee, exchange, ruleset) {
  const { request, ruling } = exchange;
  return [
    ...dirtIn(ruling),
    ...sentencesOf(ruling)
      .filter((text) => CYRILLIC.test(text))
      .map((text) => `Not English: ${text}`),
    ...ruling.warnings.map(({ text }) => `Warning: ${text}`),
    ...replayFaults(referee, exchange, ruleset),
    ...(ruling.status === 'RESOLVED'
      ? [...pieceFaults(referee, request.board, ruling.board), ...inputFaults(referee, ruling.board, ruleset)]
      : same(request.board, ruling.board)
        ? []
        : [`A ruling that is ${ruling.status} changed the board.`]),
  ];
}
