import { readFileSync } from 'node:fs';
import { distance } from '../../src/engine/geometry/points.js';
import { drawFigure, FIGURES, fileOf } from '../../src/pictures/figures.js';
import { projectPath } from '../../src/platform/project-root.js';
import { bfg } from '../../src/systems/bfg/index.js';
import { hailCaesar } from '../../src/systems/hail-caesar/index.js';
import { ninthAge } from '../../src/systems/ninth-age/index.js';
import { ship } from '../support/bfg.js';
import { broadside } from '../support/contract.js';
import * as ancients from '../support/hail-caesar.js';
import { blue, box, houseRule, red } from '../support/ninth-age.js';
import { exampleOf, near, rulingPicture, valuesOf } from '../support/pictures.js';

const pointsOf = (shapes) => shapes.map(({ points }) => points);

describe('Battlefleet Gothic', () => {
  const fire = (ships, terrain = []) =>
    rulingPicture(
      bfg,
      'shoot',
      {
        board: { ships, terrain },
        action: { shots: [{ shooter: 'murder', target: 'lunar', weapons: ['port-batteries'] }] },
      },
      { caption: true },
    );

  it('a broadside shows the arc and range of its guns, the line of fire, the aspect and the damage', () => {
    const { marks, words, svg } = rulingPicture(bfg, 'shoot', broadside);
    const [apex, first, ...rim] = marks('ARC')[0].points;
    const across = 45 * Math.SQRT1_2;
    expect([apex, first, rim.at(-1)]).toEqual([
      near(90, 60),
      near(90 - across, 60 + across),
      near(90 + across, 60 + across),
    ]);
    expect(pointsOf(marks('FIRE'))).toEqual([[near(90, 60), near(92, 82)]]);
    for (const label of ['left arc, 45 cm', '22.09 cm', 'closing', 'agrippa 6/8, Fire lost 2'])
      expect(words).toContain(label);
    expect(valuesOf(svg, 'data-marker')).toHaveLength(2);
  });

  it('a move shows where it began, each leg and the turn', () => {
    const action = { ship: 'lunar', path: [{ forward: 10 }, { turn: 45 }, { forward: 10 }] };
    const { marks, words, shapesOf } = rulingPicture(bfg, 'move', {
      board: { ships: [ship('lunar', 50, 50)] },
      action,
    });
    expect(pointsOf(marks('PATH'))).toEqual([
      [near(50, 50), near(50, 60)],
      [near(50, 60), near(57.07, 67.07)],
    ]);
    expect(shapesOf('data-before', 'lunar')[0]).toMatchObject(near(50, 50));
    expect(words).toContain('45°');
  });

  it('a nova cannon shows its 5 cm template and 1.2 cm hole', () => {
    const { marks } = rulingPicture(bfg, 'nova-cannon', exampleOf(bfg, 'nova-cannon'));
    expect(marks('TEMPLATE')).toEqual([2.5, 0.6].map((radius) => ({ points: [near(90, 70)], radius })));
  });

  it('a salvo shows one lane for its whole run, and where it touched the base', () => {
    const { marks } = rulingPicture(bfg, 'move-ordnance', exampleOf(bfg, 'move-ordnance'));
    expect(marks('LANE').map(({ points }) => points.map(({ y }) => Math.round(y)))).toEqual([[40, 70, 70, 40]]);
    expect(marks('PATH')).toHaveLength(1);
    expect(pointsOf(marks('CONTACT'))).toEqual([[near(90, 58.4)]]);
  });

  it('a shot out of arc shows the arc, and by how much', () => {
    const { svg, words } = fire([ship('murder', 90, 60, 90), ship('lunar', 120, 60)]);
    expect(valuesOf(svg, 'data-status')).toEqual(['ILLEGAL']);
    for (const label of ['Not allowed', 'left arc, 45 cm', 'A 45° outside']) expect(words).toContain(label);
  });

  it('a blocked shot rings what blocks it', () => {
    const moon = { id: 'Io', kind: 'MOON', circle: { x: 90, y: 75, radius: 2 } };
    const { marks, words } = fire([ship('murder', 90, 60, 90), ship('lunar', 90, 90)], [moon]);
    expect(marks('CULPRIT')).toEqual([{ points: [near(90, 75)], radius: 2 }]);
    expect(words).toContain('A blocks sight');
  });

  it('a move too far shows where the speed runs out, and leaves the ship where it stands', () => {
    const action = { ship: 'lunar', path: [{ forward: 27 }] };
    const { marks, shapesOf } = rulingPicture(bfg, 'move', { board: { ships: [ship('lunar', 50, 50)] }, action });
    expect(pointsOf([...marks('CONTACT'), ...marks('GHOST')])).toEqual([[near(50, 70)], [near(50, 77)]]);
    expect(shapesOf('data-piece', 'lunar')[0]).toMatchObject(near(50, 50));
  });

  it('a pending ruling rings the piece that is asked, and gives the question', () => {
    const { svg, words } = rulingPicture(
      bfg,
      'shoot',
      { ...broadside, decisions: [], undecided: 'ASK' },
      { caption: true },
    );
    expect(valuesOf(svg, 'data-pending')).toEqual(['agrippa']);
    expect(words).toContain('imperial: Does agrippa try to brace');
  });
});

describe('Hail Caesar', () => {
  it('a charge shows the distance from the commander, the move and the face struck', () => {
    const units = [ancients.red('cohort', 'heavy-infantry', 30, 10), ancients.blue('foe', 'heavy-infantry', 30, 17)];
    const request = {
      board: { units, commanders: [ancients.commander(30, 6)] },
      action: { commander: 'legate', units: [{ unit: 'cohort', charge: 'foe' }] },
      dice: { seed: 'a', rolls: [{ for: 'order-test', faces: [4, 4] }] },
      decisions: [{ for: 'charge-reaction', choose: 'STAND' }],
    };
    const { marks } = rulingPicture(hailCaesar, 'order', request);
    expect(pointsOf(marks('RULER'))).toEqual([[near(30, 6), near(30, 9)]]);
    expect(marks('RANGE')).toEqual([{ points: [near(30, 6)], radius: 12 }]);
    expect(marks('PATH').at(-1).points.at(-1)).toEqual(near(30, 15));
    expect(pointsOf(marks('EDGE'))).toEqual([[near(33, 16), near(27, 16)]]);
  });

  it('a blocked move shows how far it would get, and what is in the way', () => {
    const units = [ancients.red('cohort', 'heavy-infantry', 30, 10), ancients.blue('foe', 'heavy-infantry', 30, 17)];
    const request = {
      board: { units, commanders: [ancients.commander(30, 6)] },
      action: { commander: 'legate', units: [{ unit: 'cohort', path: [{ forward: 12 }] }] },
    };
    const { marks, words } = rulingPicture(hailCaesar, 'order', request);
    expect(marks('GHOST')[0].points[0]).toEqual(near(27, 16));
    expect(marks('CULPRIT')[0].points).toContainEqual(near(27, 18));
    expect(words).toContain('A in the way');
  });
});

describe('The Ninth Age', () => {
  const advance = {
    board: { units: [blue('P', 5, 2, 20, 20), red('E', 5, 2, 20, 26.5, 180)] },
    action: { unit: 'P', path: [{ forward: 4 }] },
  };

  it('a move that ends too near shows the gap, and the spacing that it breaks', () => {
    const board = { units: [blue('P', 5, 2, 20, 20), red('E', 5, 2, 20, 26.75, 180)] };
    const { marks, words } = rulingPicture(ninthAge, 'move', { ...advance, board });
    expect(distance(...marks('RULER')[0].points)).toBeCloseTo(0.75);
    for (const label of ['A 0.75"', 'keep 1" clear', 'would end here']) expect(words).toContain(label);
  });

  it('a house rule changes the marks by itself', () => {
    const { marks } = rulingPicture(ninthAge, 'move', advance, houseRule({ set: { 'unit-spacing': 2 } }));
    expect(marks('RANGE').map(({ radius }) => radius)).toEqual([2]);
  });

  it('a charge at an unseen enemy shows the front arc, and the hill that hides it', () => {
    const board = {
      units: [blue('P', 5, 2, 20, 20), red('E', 5, 2, 20, 30, 180)],
      terrain: [box('down', 'HILL', 10, 30, 24, 26)],
    };
    const { marks, words } = rulingPicture(ninthAge, 'declare-charge', { board, action: { unit: 'P', target: 'E' } });
    expect(marks('CULPRIT')[0].points).toContainEqual(near(10, 24));
    for (const label of ['A blocks sight', 'front arc']) expect(words).toContain(label);
  });

  it('a refusal with nothing to measure rings the unit, and says why', () => {
    const board = { units: [blue('P', 5, 2, 20, 20, 0, { fleeing: true })] };
    const { svg, words } = rulingPicture(ninthAge, 'move', { ...advance, board }, { caption: true });
    expect(svg).toContain('data-mark="CULPRIT" data-violation="0"');
    expect(words).toContain('A P cannot make this move: it is fleeing.');
  });
});

it.each(FIGURES)("the docs' picture of %s is current (else run `npm run specs`)", (figure) => {
  expect(readFileSync(projectPath(fileOf(figure)), 'utf8') === drawFigure(figure)).toBe(true);
});
