/** The cost of a picture: drawing a ruling as SVG on the main thread, and painting that as PNG in a worker. */
import { BASE_RULES } from '../src/engine/rulebook/ruleset.js';
import { draw } from '../src/pictures/drawing/draw.js';
import { USUAL_WIDTH } from '../src/pictures/picture.dto.js';
import paint from '../src/pictures/png-worker.js';
import { sketchRuling } from '../src/pictures/sketch.js';
import { SHOOTING, type Case } from './cases.js';
import { roundTripOf, timeAgainst, type Row } from './row.js';

/** Of the whole table, so that every piece is drawn and named. */
function drawingOf({ action, board, input }: Case): () => string {
  const request = action.parse(JSON.parse(JSON.stringify({ board: board(1), action: input, undecided: 'DEFAULT' })));
  return () => {
    const sketch = sketchRuling(action, request, { ruleset: BASE_RULES, locale: 'en', freshSeed: () => 'picture' });
    return draw(sketch, { view: 'TABLE', width: USUAL_WIDTH, caption: true }).svg;
  };
}

export const pictureRows: readonly Row[] = SHOOTING.flatMap((one) => [
  { name: `svg/${one.name}`, measure: () => timeAgainst(roundTripOf(one.board(1)), drawingOf(one)) },
  {
    name: `png/${one.name}`,
    measure: () => {
      const svg = drawingOf(one)();
      return timeAgainst(roundTripOf(one.board(1)), () => paint(svg));
    },
  },
]);
