/** The action's `offset`, against targets that a charger does not align with. */
import { dice, red, rule } from '../support/ninth-age.js';
import { charge, range, U } from '../support/ninth-age-charges.js';

/** How far a unit's Centre is to its own right of (20, 18). */
function rightOfTarget({ x, y, heading }) {
  const angle = (heading * Math.PI) / 180;
  return (x - 20) * Math.cos(angle) - (y - 18) * Math.sin(angle);
}

// A 60 mm base lies opposite four one-inch models while it is 0.319 to 0.681 inches off the middle of five.
it.each([
  [0.5, 0.5],
  [-0.5, -0.5],
  [2, 0.681],
  [-2, -0.681],
])('%s on a round base ends %s to the right, where the most models are in contact', (offset, expected) => {
  const cannon = { id: 'N', side: 'red', profile: 'cannon', x: 20, y: 18 };
  const ruling = rule('charge', [U(), cannon], { ...charge, offset }, range(6, 6));
  expect(rightOfTarget(ruling.piece('U'))).toBeCloseTo(expected, 2);
});

it.each([1.5, -1.5])('%s on a fleeing unit is met exactly, as any contact will do', (offset) => {
  const units = [U({ declaredCharge: { target: 'N', facing: 'REAR' } }), red('N', 2, 2, 20, 18, 0, { fleeing: true })];
  const script = [range(6, 6), dice('pivot-test', 6, 6)];
  expect(rightOfTarget(rule('charge', units, { unit: 'U', offset }, ...script).piece('U'))).toBeCloseTo(offset, 2);
});
