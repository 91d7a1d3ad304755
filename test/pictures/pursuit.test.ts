/** Figure 17, from cases A4 to A7. The pictures have no caption, so every word that is checked is on the table. */
import { ninthAge } from '../../src/systems/ninth-age/index.js';
import { exampleOf, near, rulingPicture, valuesOf } from '../support/pictures.js';

const panel = (name, layout?) => rulingPicture(ninthAge, 'pursue', exampleOf(ninthAge, name), layout);
const endsOf = ({ points }) => [points[0], points.at(-1)];

/** The front of the pursuer, 5 by 2 on (20, 20), once it has pivoted to its right. */
const PIVOTED_FRONT = [near(21, 22.5), near(21, 17.5)];

it('17.1: the pivot puts its front on a friend, so it turns only as far as spacing allows', () => {
  const { marks, words, svg } = panel('pursue-pivot-blocked');
  expect(marks('EDGE')[0].points).toEqual(PIVOTED_FRONT);
  // The friend's rear is at 22.4, so the front lies across it from there to 22.5.
  expect(marks('CONTACT')[0].points).toEqual([near(21, 22.45)]);
  expect(marks('RANGE')).toEqual([{ points: expect.arrayContaining([near(17, 22.4), near(23, 24.4)]), radius: 1 }]);
  for (const label of [
    'flees 12"',
    'must pivot 90°',
    'pivot puts its front on guards',
    'keep 1" clear',
    'stops 80.48° short',
  ])
    expect(words).toContain(label);
  expect(valuesOf(svg, 'data-before')).toEqual(['spears', 'raiders']);
});

it('17.2: the pivot puts its front on an enemy, so it is lifted and put down against it', () => {
  const { marks, words } = panel('pursue-pivot-into-enemy');
  expect(marks('EDGE').map(({ points }) => points)).toEqual([PIVOTED_FRONT, [near(21.1, 22.4), near(17.1, 22.4)]]);
  expect(endsOf(marks('PATH').at(-1))).toEqual([near(20, 20), near(19.6, 21.4)]);
  for (const label of ['pivot puts its front on reserve', 'is lifted and put down flush', 'charges reserve'])
    expect(words).toContain(label);
});

it('17.3: an enemy clips its lane, and is charged with a wheel and an align', () => {
  const { marks, words, svg } = panel('pursue-into-enemy');
  expect(marks('LANE')[0].points).toEqual([near(17.5, 21), near(17.5, 30), near(22.5, 30), near(22.5, 21)]);
  expect(marks('CONTACT')[0].points).toEqual([near(22.25, 29.5)]);
  expect(endsOf(marks('PATH')[0])).toEqual([near(20, 20), near(23.5, 28.5)]);
  expect(words).toMatch(/wheels .*° right, goes .*", aligns by/);
  for (const label of ['its lane of 9"', 'first obstacle: reserve', 'charges reserve', 'caught'])
    expect(words).toContain(label);
  expect(valuesOf(svg, 'data-gone')).toEqual(['raiders']);
});

it('17.4: it goes up to the terrain, and is rewound until clear of the unit beside its lane', () => {
  const { marks, words } = panel('pursue-rewind');
  expect(marks('CONTACT')[0].points).toEqual([near(19.25, 29)]);
  expect(marks('GHOST').at(-1).points).toEqual([near(17.5, 29), near(22.5, 29), near(22.5, 27), near(17.5, 27)]);
  expect(marks('REWIND')[0].points.map(({ y }) => y)).toEqual([expect.closeTo(29), expect.closeTo(26.2)]);
  expect(marks('RANGE')).toEqual([{ points: expect.arrayContaining([near(23.1, 27)]), radius: 1 }]);
  for (const label of ['goes 8"', 'first obstacle: rock', 'would end here', 'keep 1" clear', 'rewound 2.8"'])
    expect(words).toContain(label);
});

it('the labels are in Russian too, and fit a phone', () => {
  const { words } = panel('pursue-rewind', { locale: 'ru', width: 400 });
  for (const label of ['идёт 8"', 'первое препятствие: rock', 'зазор 1"', 'откат 2,8"']) expect(words).toContain(label);
});
