/** The pictures that the docs show. Each is of an example, and `npm run specs` draws them afresh. */
import { examplesOf } from '../discovery/examples.js';
import { present } from '../engine/collections.js';
import { BASE_RULES } from '../engine/rulebook/ruleset.js';
import { findAction, SYSTEMS } from '../systems/index.js';
import { draw } from './drawing/draw.js';
import { sketchRuling } from './sketch.js';

export const FIGURES = [
  'bfg/shoot',
  'ninth-age/pursue-pivot-blocked',
  'ninth-age/pursue-pivot-into-enemy',
  'ninth-age/pursue-into-enemy',
  'ninth-age/pursue-rewind',
];

export const fileOf = (figure: string): string => `docs/pictures/${figure.replace('/', '-')}.svg`;

export function drawFigure(figure: string): string {
  const [game = '', name] = figure.split('/');
  const system = present(SYSTEMS.get(game));
  const example = present(examplesOf(system).find(({ id }) => id === name));
  const action = present(findAction(game, example.action));
  const sketch = sketchRuling(action, action.parse(example.request), {
    ruleset: BASE_RULES,
    locale: 'en',
    freshSeed: () => figure,
  });
  return `${draw(sketch, { view: 'CLOSE', width: 840, caption: true }).svg}\n`;
}
