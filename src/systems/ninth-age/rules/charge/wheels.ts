/** The search for a wheel. Within one lane, the wheel's angle fixes the whole route. */
import { present, repeat } from '../../../../engine/collections.js';
import { seenFrom } from '../../../../engine/geometry/blocks.js';
import { bearing, direction, distance, RADIANS, turnBetween } from '../../../../engine/geometry/points.js';
import { atMost, exceeds, NOISE, ranked } from '../../../../engine/geometry/precision.js';
import { MOST_WHEEL } from '../movement/wheeling.js';
import type { Charger } from './approach.js';
import type { Course, Lane } from './course.js';

const WHEEL_STEP = 5;
const FINEST_STEP = 0.05;
const SOME_WHEELS = repeat(MOST_WHEEL / WHEEL_STEP, (index) => (index + 1) * WHEEL_STEP).flatMap((one) => [one, -one]);

/** How far the unit goes before this wheel and then on to the lane's point; undefined if it cannot so join the lane. */
export function legsOf(
  { unit, from }: Charger,
  { point, aside }: Lane,
  degrees: number,
): { before: number; after: number } | undefined {
  if (exceeds(Math.abs(degrees), MOST_WHEEL)) return undefined;
  const { right, forward } = seenFrom(from, point);
  const straight = Math.abs(degrees) < NOISE;
  const pivot = straight ? 0 : (Math.sign(degrees) * unit.width) / 2;
  const { x: sin, y: cos } = direction(degrees);
  const drift = right - pivot - (aside - pivot) * cos;
  const after = straight ? 0 : drift / sin;
  const before = forward - unit.depth / 2 + (aside - pivot) * sin - after * cos;
  if ((straight && Math.abs(drift) > NOISE) || Math.min(before, after) < -10 * NOISE) return undefined;
  return { before: Math.max(0, before), after: Math.max(0, after) };
}

/** The wheels that bring the front to the lane's point with no more to go. */
export function lastWheels({ unit, from }: Charger, { point, aside }: Lane, senses = [1, -1]): number[] {
  const [{ right }, half] = [seenFrom(from, point), unit.width / 2];
  return senses
    .map((sense) => (sense * Math.acos((right - sense * half) / (aside - sense * half))) / RADIANS)
    .filter(Number.isFinite);
}

/** The wheels after which the unit is in both lanes at once. */
function wheelsJoining(heading: number, a: Lane, b: Lane): number[] {
  const skew = Math.asin((b.aside - a.aside) / distance(a.point, b.point)) / RADIANS;
  if (Number.isNaN(skew)) return [];
  const line = bearing(a.point, b.point);
  return [turnBetween(heading, line - skew), turnBetween(heading, line + skew + 180)];
}

/** What came of one wheel: what was sought, the name of what stopped it, or undefined if there is no such route. */
export type Trial<T> = T | string | undefined;

/**
 * Tries a lane at regular angles and at those where it grazes a corner. A gap that the wheel itself must thread lies
 * between two angles that different things stop, and is found by halving. `ends` are where the lane's routes run out.
 */
export function* searchLane<T extends object>(
  course: Course,
  lane: Lane,
  ends: readonly number[],
  attempt: (degrees: number) => Trial<T>,
): Generator<T> {
  const { care, charger } = course;
  if (care === 'BARE') return;
  const grazing =
    care === 'FINE' ? course.grazingLanes.flatMap((other) => wheelsJoining(charger.from.heading, lane, other)) : [];
  const angles = [...SOME_WHEELS, ...(care === 'FINE' ? ends : []), ...grazing];
  course.spend(angles.length / 20);
  const stopped: { degrees: number; hitch: string | undefined }[] = [];
  for (const degrees of ranked(angles, Math.abs)) {
    const trial = atMost(Math.abs(degrees), MOST_WHEEL) ? attempt(degrees) : undefined;
    if (typeof trial === 'object') yield trial;
    stopped.push({ degrees, hitch: typeof trial === 'string' ? trial : undefined });
  }
  stopped.sort((a, b) => a.degrees - b.degrees);
  const gaps = stopped.slice(1).map((high, index) => ({ low: present(stopped[index]), high }));
  for (const { low, high } of gaps) {
    if (course.care !== 'FINE') return;
    if (!low.hitch || !high.hitch || low.hitch === high.hitch || high.degrees - low.degrees < FINEST_STEP) continue;
    const degrees = (low.degrees + high.degrees) / 2;
    const trial = attempt(degrees);
    if (typeof trial === 'object') yield trial;
    else gaps.push({ low, high: { degrees, hitch: trial } }, { low: { degrees, hitch: trial }, high });
  }
}
