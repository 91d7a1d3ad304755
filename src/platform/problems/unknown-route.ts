import { closest } from 'fastest-levenshtein';
import { quote } from '../../engine/schema/bad-input.js';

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
  return `Unknown route ${quote(asked)}. Did you mean ${quote(routes[nearest])}? /docs lists them all.`;
}
