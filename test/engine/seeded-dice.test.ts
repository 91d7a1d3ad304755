import { seededFaces } from '../../src/engine/dice/seeded.js';

// Computed from the documented derivation with Python's hashlib. Clients pin tests to these: they must never change.
it.each([
  ['umpire', { for: 'battery-hit', unit: 'unclean', sides: 6 }, [6, 4, 2, 4, 6, 6, 2, 2, 4, 4, 4, 2]],
  ['umpire', { for: 'battery-hit', sides: 6 }, [1, 1, 3, 5]],
  ['1', { for: 'scatter-direction', unit: 'a', sides: 360 }, [117, 48, 214]],
  ['зерно', { for: 'critical-table', unit: 'агриппа', sides: 6 }, [2, 4]],
])('seed %s gives fixed faces for %j', (seed, queue, faces) => {
  expect(seededFaces(seed, queue, 0, faces.length)).toEqual(faces);
  expect(seededFaces(seed, queue, 1, faces.length - 1)).toEqual(faces.slice(1));
});

it('gives fair first dice across consecutive seeds', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) counts[seededFaces(String(seed), { for: 'x', sides: 6 }, 0, 1)[0] - 1]++;
  const chiSquared = counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  // The 99.9th percentile with five degrees of freedom.
  expect(chiSquared).toBeLessThan(20.5);
});
