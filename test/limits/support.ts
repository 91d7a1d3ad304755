export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The refusal must give the figure and say what it counts. */
export function expectNamed(said, { most, of }) {
  expect(said).toMatch(new RegExp(`(at most|limit of) ${most}\\b`));
  expect(said).toContain(of);
}

export function expectRefusal({ status, body }, limit, code, pointer?) {
  expect({ status, code: body.code }).toEqual({ status: 400, code });
  if (pointer !== undefined) expect(body.errors[0].pointer).toBe(pointer);
  expectNamed(body.errors[0].message, limit);
}

export const operationOf = (system, rest) => `${system}-${rest}`.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

export const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)]);

/** A concave outline. */
export const star = (corners, x, y, radius) =>
  times(corners, (index) => {
    const [reach, angle] = [index % 2 ? radius : radius / 2, (2 * Math.PI * index) / corners];
    return { x: x + reach * Math.sin(angle), y: y + reach * Math.cos(angle) };
  });
