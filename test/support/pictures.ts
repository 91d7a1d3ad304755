/** Pictures in-process, read back as an app would read them. */
import { BASE_RULES } from '../../src/engine/rulebook/ruleset.js';
import { draw } from '../../src/pictures/drawing/draw.js';
import { sketchBoard, sketchRuling } from '../../src/pictures/sketch.js';
import { examplesOf } from '../../src/discovery/examples.js';

const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** Every line of lettering, in the order drawn. */
export const linesIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g)].map(([, text]) => unescaped(text));

export const valuesOf = (svg, attribute) =>
  [...svg.matchAll(new RegExp(` ${attribute}="([^"]*)"`, 'g'))].map(([, value]) => unescaped(value));

function read(sketch, { view, width = 1000, caption = false }) {
  const { svg, height } = draw(sketch, { view, width, caption });
  const [left, bottom, across, down] = valuesOf(svg, 'data-view')[0].split(' ').map(Number);
  const onTable = (x, y) => ({ x: left + (x / width) * across, y: bottom + (1 - y / height) * down });

  /** The circles and paths of the first group with this attribute, in the table's measure. */
  function shapesOf(attribute, value) {
    const [, inner] = new RegExp(`<g ${attribute}="${value}"[^>]*>(.*?)</g>`).exec(svg);
    return [...inner.matchAll(/<circle cx="(.*?)" cy="(.*?)" r="(.*?)"|<path d="(.*?)"/g)].map(([, x, y, r, d]) =>
      d
        ? [...d.matchAll(/[ML](\S+) ([-\d.]+)/g)].map((point) => onTable(point[1], point[2]))
        : { ...onTable(x, y), radius: (r / width) * across },
    );
  }

  return {
    svg,
    shapesOf,
    ruling: sketch.ruling,
    words: linesIn(svg).join(' '),
    marks: (kind) => sketch.marks.filter((mark) => mark.kind === kind).map(({ shape }) => shape),
  };
}

export const boardPicture = (system, board, { ruleset = BASE_RULES, locale = 'en', ...layout } = {}) =>
  read(sketchBoard(system, board, ruleset, locale), { view: 'TABLE', ...layout });

export function rulingPicture(system, id, request, { ruleset = BASE_RULES, locale = 'en', ...layout } = {}) {
  const action = system.actions.find((one) => one.id === id);
  const parsed = action.parse({ undecided: 'DEFAULT', ...request });
  return read(sketchRuling(action, parsed, { ruleset, locale, freshSeed: () => 'fresh' }), {
    view: 'CLOSE',
    ...layout,
  });
}

export const exampleOf = (system, name) => examplesOf(system).find(({ id }) => id === name).request;

/** To within 0.05, which is about a pixel. */
export const near = (x, y) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1) });
