/** Units as rectangles and discs, with none of the engine's geometry, so that it can be held to account. */

export const MM_PER_INCH = 25.4;

const NOISE_MM = 0.001;

function axesOf({ heading = 0 }) {
  const [sin, cos] = [Math.sin((heading * Math.PI) / 180), Math.cos((heading * Math.PI) / 180)];
  return [
    { x: cos, y: -sin },
    { x: sin, y: cos },
  ];
}

/** The point so far to the right of a pose, and so far ahead. */
export function beside(pose, right, forward) {
  const [across, along] = axesOf(pose);
  return { x: pose.x + across.x * right + along.x * forward, y: pose.y + across.y * right + along.y * forward };
}

export function oblong(pose, width, depth) {
  const corner = (right, forward) => beside(pose, (right * width) / 2, (forward * depth) / 2);
  return [corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)];
}

function axisThrough(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 };
}

function shadowOf({ points, radius }, axis) {
  const along = points.map(({ x, y }) => x * axis.x + y * axis.y);
  return { low: Math.min(...along) - radius, high: Math.max(...along) + radius };
}

/** `sizeOf(unit)` gives its `{ width, depth, round }` in inches. */
export function footprintsBy(sizeOf) {
  function shapeOf(unit) {
    const { width, depth, round } = sizeOf(unit);
    return round ? { points: [unit], radius: width / 2 } : { points: oblong(unit, width, depth), radius: 0 };
  }

  /** The inches that one must move to be clear of the other. Negative if there is a gap. */
  function overlapOf(a, b) {
    const shapes = [a, b].map(shapeOf);
    const axes = [a, b].flatMap((unit, index) =>
      shapes[index].radius > 0 ? shapes[1 - index].points.map((point) => axisThrough(unit, point)) : axesOf(unit),
    );
    const depths = axes.map((axis) => {
      const [first, second] = shapes.map((shape) => shadowOf(shape, axis));
      return Math.min(first.high - second.low, second.high - first.low);
    });
    return Math.min(...depths);
  }

  /** The inches by which its farthest point is over the table's edge. */
  function overhangOf(unit, { width, depth }) {
    const { points, radius } = shapeOf(unit);
    return radius + Math.max(...points.flatMap(({ x, y }) => [-x, -y, x - width, y - depth]));
  }

  return { sizeOf, overlapOf, overhangOf };
}

/** Each of the units now `standing` that differs from how it stood `before` must be on the table, and clear of the rest. */
export function placeFaults({ overlapOf, overhangOf }, before, standing, { table, tolerance = 0.5 }, leeway = 1) {
  const unchanged = new Set(before.map((unit) => JSON.stringify(unit)));
  const fault = (inches, text) =>
    inches * MM_PER_INCH > leeway * tolerance + NOISE_MM ? [`${text} by ${(inches * MM_PER_INCH).toFixed(2)} mm.`] : [];
  return standing
    .filter((unit) => !unchanged.has(JSON.stringify(unit)))
    .flatMap((unit) => [
      ...fault(overhangOf(unit, table), `${unit.id} is over the table's edge`),
      ...standing
        .filter((other) => other !== unit)
        .flatMap((other) => fault(overlapOf(unit, other), `${unit.id} overlaps ${other.id}`)),
    ]);
}
