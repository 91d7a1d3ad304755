import { Resvg } from '@resvg/resvg-js';
import { bfg } from '../../src/systems/bfg/index.js';
import { hailCaesar } from '../../src/systems/hail-caesar/index.js';
import { ninthAge } from '../../src/systems/ninth-age/index.js';
import { ship } from '../support/bfg.js';
import * as ancients from '../support/hail-caesar.js';
import { blue, box, red } from '../support/ninth-age.js';
import { boardPicture, linesIn, near, rulingPicture, valuesOf } from '../support/pictures.js';

describe('pieces are to scale, where they stand, and facing their way', () => {
  it.each([
    ['TABLE', false],
    ['CLOSE', true],
  ])('a cruiser on its 32 mm base, in the %s view with caption %s', (view, caption) => {
    const picture = boardPicture(bfg, { ships: [ship('lunar', 40, 100, 90)] }, { view, caption, width: 2000 });
    const shapes = picture.shapesOf('data-piece', 'lunar');
    expect(shapes[0]).toEqual({ ...near(40, 100), radius: expect.closeTo(1.6, 2) });
    const [, tip] = shapes.at(-1);
    expect(tip.y).toBeCloseTo(100, 1);
    expect(tip.x).toBeGreaterThan(41.6);
  });

  it('a unit 6 by 2 inches that faces right', () => {
    const units = [ancients.red('cohort', 'heavy-infantry', 30, 10, { heading: 90 })];
    const shapes = boardPicture(hailCaesar, { units }).shapesOf('data-piece', 'cohort');
    expect(shapes[0]).toEqual([near(31, 13), near(31, 7), near(29, 7), near(29, 13)]);
    expect(shapes.at(-1)[1].x).toBeGreaterThan(31);
  });

  it('each model of a unit whose rear rank is short', () => {
    const units = [blue('P', 5, 2, 20, 20, 0, { models: 7 })];
    const [outline, models] = boardPicture(ninthAge, { units }).shapesOf('data-piece', 'P');
    expect(outline).toEqual([near(17.5, 21), near(22.5, 21), near(22.5, 19), near(17.5, 19)]);
    expect(models).toHaveLength(7 * 4);
  });
});

it('a ship is named with its hits, order and criticals, beside terrain, markers and ordnance', () => {
  const board = {
    ships: [ship('lunar', 40, 60, 0, { damage: 4, order: 'LOCK_ON', criticals: ['FIRE', 'FIRE'] })],
    terrain: [{ id: 'Cadia', kind: 'PLANET', circle: { x: 100, y: 60, radius: 10 } }],
    blastMarkers: [{ id: 'smoke', x: 70, y: 30 }],
    ordnance: [{ id: 'fish', side: 'chaos', kind: 'TORPEDOES', strength: 6, x: 140, y: 90, heading: 0 }],
  };
  const { words, shapesOf } = boardPicture(bfg, board);
  for (const part of ['lunar 4/8, crippled, Lock On, Fire ×2', 'Cadia planet', 'fish torpedoes ×6'])
    expect(words).toContain(part);
  expect(shapesOf('data-terrain', 'Cadia')[0]).toEqual({ ...near(100, 60), radius: expect.closeTo(10, 1) });
  expect(shapesOf('data-marker', 'smoke')[0]).toMatchObject(near(70, 30));
  expect(boardPicture(bfg, board, { locale: 'ru' }).words).toContain('fish торпеды ×6');
});

it('what is not on the table is listed, and not drawn', () => {
  const units = [blue('P', 5, 2, 20, 20), red('E', 5, 2, 40, 20, 0, { state: 'DESTROYED' })];
  const { svg, words } = boardPicture(ninthAge, { units }, { caption: true });
  expect(valuesOf(svg, 'data-piece')).toEqual(['P']);
  expect(words).toContain('Not on the table: E (destroyed).');
});

it('a side keeps its colour whichever piece is listed first', () => {
  const ships = [ship('lunar', 40, 60), ship('murder', 80, 60)];
  const colourOf = (list) => /data-piece="lunar".*? fill="(.*?)"/.exec(boardPicture(bfg, { ships: list }).svg)[1];
  expect(colourOf(ships)).toBe(colourOf(ships.toReversed()));
});

it('a board with no pieces is its table', () => {
  expect(boardPicture(bfg, { ships: [] }, { view: 'CLOSE' }).words).toContain('180 cm');
});

describe.each(['<script>x</script>', '"><a href="x">', "]]>&amp;'", '<!-- $& -->'])('the name %s', (name) => {
  const board = {
    units: [blue(name, 5, 2, 20, 20, 0, { side: name }), red('E', 5, 2, 20, 30, 180)],
    terrain: [box(`${name}!`, 'HILL', 24, 28, 22, 26)],
  };
  const { svg } = rulingPicture(ninthAge, 'measure', { board, action: { unit: 'E', target: name } }, { caption: true });

  it('stays text, as a piece, a side, terrain and in a step', () => {
    expect(linesIn(svg).filter((line) => line === name)).toHaveLength(2);
    expect(linesIn(svg)).toContain(`${name}!`);
    expect(linesIn(svg)).toContain(`${name} is 8" from E, which is Located in its front.`);
    expect(valuesOf(svg, 'data-piece')).toEqual([name, 'E']);
  });

  it('adds no element, and leaves the document well formed', () => {
    const elements = new Set([...svg.matchAll(/<\/?([^\s>/]+)/g)].map(([, tag]) => tag));
    expect([...elements].sort()).toEqual(['defs', 'g', 'path', 'pattern', 'rect', 'svg', 'text', 'title']);
    expect(new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' }).width).toBe(1000);
  });
});

it('a character that XML cannot hold, or that turns text round, is replaced', () => {
  const { svg } = boardPicture(bfg, { ships: [ship('lunar', 40, 60, 0, { id: 'a\u0001b\u202ec\ud800d\uffff' })] });
  expect(linesIn(svg)).toContain('a\ufffdb\ufffdc\ufffdd\ufffd');
  expect(new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' }).width).toBe(1000);
});
