import { closest } from 'fastest-levenshtein';
import { unknownName } from '../../engine/schema/bad-input.js';

const MOST_COMPARED = 200;

/** Names the nearest of `routes`, which are as "GET /v1/clubs/:club". A parameter matches whatever stands in its place. */
export function unknownRoute(method: string, url: string, routes: readonly string[]): string {
  const asked = `${method} ${url.slice(0, MOST_COMPARED).replace(/\?.*/, '')}`;
  const given = asked.split('/');
  const filled = routes.map((route) =>
    route
      .split('/')
      .map((segment, index) => (segment.startsWith(':') ? (given[index] ?? segment) : segment))
      .join('/')
      .toLowerCase(),
  );
  const nearest = filled.indexOf(closest(asked.toLowerCase(), filled));
  return unknownName('route', asked, routes.slice(nearest, nearest + 1));
}
