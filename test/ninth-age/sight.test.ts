import { blue, box, red, rule } from '../support/ninth-age.js';

const look = (units, terrain = []) => rule('measure', { units, terrain }, { unit: 'S', target: 'N' }).outcome;
const tall = (height, more = {}) => ({ stats: { height }, ...more });
const looker = (more) => blue('S', 1, 1, 20, 10, 0, more);
const target = (more) => red('N', 4, 1, 20, 20.5, 180, more);
const screen = (more) => red('X', 10, 1, 20, 15, 180, more);
const seen = ({ inSight, cover }) => (inSight ? cover : 'UNSEEN');

describe('models in the way', () => {
  it.each([
    ['STANDARD', 'STANDARD', 'STANDARD', 'UNSEEN'],
    ['LARGE', 'STANDARD', 'STANDARD', 'SOFT'],
    ['STANDARD', 'STANDARD', 'LARGE', 'SOFT'],
    ['STANDARD', 'LARGE', 'LARGE', 'UNSEEN'],
    ['STANDARD', 'STANDARD', 'GIGANTIC', 'NONE'],
    ['GIGANTIC', 'STANDARD', 'STANDARD', 'NONE'],
    ['GIGANTIC', 'LARGE', 'STANDARD', 'SOFT'],
    ['GIGANTIC', 'GIGANTIC', 'GIGANTIC', 'UNSEEN'],
  ])('%s looking past %s at %s: %s', (from, between, to, result) => {
    expect(seen(look([looker(tall(from)), screen(tall(between)), target(tall(to))]))).toBe(result);
  });

  it('a Tall model sees over its own Height, but not over another Tall model', () => {
    const Tall = { specialRules: ['TALL'] };
    expect(seen(look([looker(Tall), screen(), target()]))).toBe('SOFT');
    expect(seen(look([looker(), screen(), target(Tall)]))).toBe('SOFT');
    expect(seen(look([looker(Tall), screen(Tall), target()]))).toBe('UNSEEN');
  });

  it('skirmishers never block, and give soft cover with their gaps', () => {
    expect(seen(look([looker(), screen({ specialRules: ['SKIRMISHER'] }), target()]))).toBe('SOFT');
  });

  it('a Large Character shows his unit over a screen, though it keeps its hard cover', () => {
    const ogre = red('H', 1, 1, 0, 0, 0, { profile: 'hero', joined: 'N', stats: { height: 'LARGE' } });
    expect(seen(look([looker(), screen(), target(), ogre]))).toBe('HARD');
  });

  it.each([
    [0.01, false],
    [0.1, true],
  ])('a slit of %d inch between two units: seen is %s', (slit, inSight) => {
    const pair = [red('X', 5, 1, 17.5, 15, 180), red('Y', 5, 1, 22.5 + slit, 15, 180)];
    expect(look([looker(), ...pair, target()]).inSight).toBe(inSight);
  });
});

it("a rear rank cannot look outside its unit's front arc", () => {
  // The unit's arc ends on y = x - 10, and that of its second rank would end on y = x - 11.
  expect(look([blue('S', 2, 2, 20, 10), red('N', 1, 1, 30.5, 19)]).inSight).toBe(false);
});

describe('terrain', () => {
  const between = (kind) => box('it', kind, 10, 30, 14, 16);
  const around = (kind) => box('it', kind, 10, 30, 19, 23);

  it.each([
    ['FOREST', 'SOFT', 'SOFT'],
    ['FIELD', 'NONE', 'SOFT'],
    ['RUINS', 'NONE', 'HARD'],
    ['WATER', 'NONE', 'NONE'],
    ['HILL', 'UNSEEN', 'NONE'],
  ])('%s gives %s behind it and %s inside it', (kind, behind, inside) => {
    expect([between, around].map((place) => seen(look([looker(), target()], [place(kind)])))).toEqual([behind, inside]);
  });

  it('a wall covers only those who defend it', () => {
    expect(seen(look([looker(), target()], [between('WALL')]))).toBe('NONE');
    expect(seen(look([looker(), target()], [box('wall', 'WALL', 10, 30, 19.5, 19.99)]))).toBe('HARD');
  });

  it('Towering Presence has no cover from ruins, but has from a forest', () => {
    const units = [looker(), target({ specialRules: ['TOWERING_PRESENCE'] })];
    expect(['RUINS', 'FOREST'].map((kind) => seen(look(units, [around(kind)])))).toEqual(['NONE', 'SOFT']);
  });

  it('a model ignores the forest that it stands in', () => {
    expect(seen(look([looker(), target()], [box('wood', 'FOREST', 10, 30, 5, 25)]))).toBe('NONE');
  });

  it('a base that overlaps a rock by rounding does not see through it', () => {
    expect(seen(look([looker(), target()], [box('rock', 'IMPASSABLE', 10, 30, 10.49, 12)]))).toBe('UNSEEN');
  });

  it.each([
    [20, 'NONE'],
    [20.1, 'HARD'],
  ])('ruins that reach x = %d of a front from 18 to 22 give %s', (right, cover) => {
    expect(seen(look([looker(), target()], [box('ruin', 'RUINS', 10, right, 19.99, 23)]))).toBe(cover);
  });

  it('from a hill, models below neither block nor cover', () => {
    expect(seen(look([looker(), screen(), target()], [box('hill', 'HILL', 10, 30, 5, 12)]))).toBe('NONE');
  });

  it('a rear rank on a hill sees where the first does not', () => {
    const outcome = look([blue('S', 1, 2, 20, 10), screen(), target()], [box('hill', 'HILL', 10, 30, 5, 9.9)]);
    expect(outcome).toMatchObject({ inSight: true, inSightOfFirstRank: false });
  });
});

it('names what hides a target, and what covers it', () => {
  const words = (kind) =>
    rule(
      'measure',
      { units: [looker(), target()], terrain: [box('it', kind, 10, 30, 14, 16)] },
      { unit: 'S', target: 'N' },
    )
      .steps.map(({ text }) => text)
      .join(' ');
  expect(words('HILL')).toContain('hidden by it');
  expect(words('FOREST')).toContain('soft cover, with more than half of its facing obscured by it');
});
