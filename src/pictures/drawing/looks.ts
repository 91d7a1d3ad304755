/** How each kind of piece is drawn, to scale. All lengths here are pixels. */
import { present, repeat } from '../../engine/collections.js';
import { ahead, bearing, distance, relativeTo, type Point, type Pose } from '../../engine/geometry/points.js';
import { circle, nearestOnOutline, polygon, type Shape } from '../../engine/geometry/shapes.js';
import type { Figure } from '../../engine/picture/scene.js';
import { arrowhead, area, stroke } from './pen.js';
import { element, through, type Attributes, type Content } from './svg.js';
import type { Livery } from './theme.js';

export const COMMANDER_RADIUS = 9;

export interface Drawn {
  readonly pose: Pose;
  readonly outline: readonly Shape[];
  readonly models: readonly Shape[];
  readonly livery: Livery;
}

/** Right and forward, in base radii. */
const HULL = [
  [0, 0.86],
  [0.2, 0.42],
  [0.13, 0.3],
  [0.2, -0.3],
  [0.34, -0.5],
  [0.26, -0.74],
] as const;

const radiusOf = ({ outline }: Pick<Drawn, 'outline'>): number => present(outline[0]).radius;

function hull(pose: Pose, radius: number): Shape {
  const side = (sense: number): Point[] =>
    HULL.map(([right, forward]) => relativeTo(pose, sense * right * radius, forward * radius));
  return polygon([...side(1), ...side(-1).reverse()]);
}

/** A tooth on the middle of its front. */
export function nose({ pose, outline }: Pick<Drawn, 'pose' | 'outline'>, style: Attributes): Content {
  const shape = present(outline[0]);
  const [left, right] = shape.points;
  const half = left && right ? distance(left, right) / 2 : shape.radius;
  const front =
    left && right ? ahead(left, bearing(left, right), half) : nearestOnOutline(shape, ahead(pose, pose.heading, 1));
  const size = Math.min(8, Math.max(4, half / 2));
  const at = { ...front, heading: pose.heading };
  return area(polygon([relativeTo(at, -size, 0), relativeTo(at, 0, size), relativeTo(at, size, 0)]), style);
}

function ship(drawn: Drawn, look: Figure['look']): Content {
  const { pose, livery } = drawn;
  const radius = radiusOf(drawn);
  const { body, ink } = look === 'HULK' ? { body: '#30343d', ink: livery.ink } : livery;
  const arcs = [45, 135].map((way) =>
    through([ahead(pose, pose.heading + way, radius), ahead(pose, pose.heading + way, -radius)]),
  );
  const model =
    look === 'STATION'
      ? polygon(repeat(6, (index) => ahead(pose, pose.heading + index * 60, radius * 0.6)))
      : hull(pose, radius);
  return [
    area(circle(pose, radius), { fill: body, stroke: ink, 'stroke-width': 1.2 }),
    radius > 10 && element('path', { d: arcs.join(''), stroke: ink, 'stroke-opacity': 0.45 }),
    area(model, look === 'HULK' ? { fill: '#858b98' } : { fill: '#fff' }),
    nose(drawn, { fill: ink }),
  ];
}

function salvo({ pose, outline, livery: { ink } }: Drawn): Content {
  const front = present(outline[0]).points;
  const half = distance(pose, present(front[0]));
  const length = Math.max(7, half * 1.1);
  const torpedo = (right: number): Content => {
    const tip = relativeTo(pose, right * half, 0);
    return [
      stroke([ahead(tip, pose.heading, -length * 0.3), ahead(tip, pose.heading, -length * 1.4)], {
        stroke: ink,
        'stroke-width': 1.5,
      }),
      arrowhead(tip, pose.heading, length * 0.6, { fill: ink }),
    ];
  };
  return [stroke(front, { stroke: ink, 'stroke-width': 2 }), (half > 8 ? [-0.65, 0, 0.65] : [0]).map(torpedo)];
}

function craft({ pose, outline, livery }: Drawn): Content {
  const size = Math.max(5, distance(pose, present(present(outline[0]).points[0])) * 0.9);
  return [
    outline.map((shape) => area(shape, { fill: livery.body, 'fill-opacity': 0.5, stroke: livery.ink })),
    arrowhead(ahead(pose, pose.heading, size / 2), pose.heading, size, { fill: '#fff' }),
  ];
}

/** Inside its front corners, where they still show when its nose is against an enemy. */
function chevrons({ pose: { heading } }: Drawn, { points: [left, right, rear] }: Shape): Content {
  if (!left || !right || !rear || Math.min(distance(left, right) / 2, distance(right, rear)) < 18) return false;
  return [left, right].map((corner, index) => {
    const inside = ahead(corner, bearing(left, right) + 180 * index, 8);
    return arrowhead(ahead(inside, heading, -4.5), heading, 7.5, { fill: '#fff', 'fill-opacity': 0.85 });
  });
}

function troops(drawn: Drawn): Content {
  const { outline, models, livery } = drawn;
  const shape = present(outline[0]);
  const bases = models.map(({ points }) => `${through(points)}Z`).join('');
  return [
    area(shape, { fill: livery.body, 'fill-opacity': bases === '' ? undefined : 0.3 }),
    bases !== '' &&
      element('path', { d: bases, fill: livery.body, stroke: '#fff', 'stroke-opacity': 0.35, 'stroke-width': 0.8 }),
    area(shape, { fill: 'none', stroke: livery.ink, 'stroke-width': 1.2 }),
    shape.points.length > 1 && stroke(shape.points.slice(0, 2), { stroke: livery.ink, 'stroke-width': 3 }),
    chevrons(drawn, shape),
    nose(drawn, { fill: livery.ink, stroke: '#fff', 'stroke-width': 0.8 }),
  ];
}

function star({ x, y }: Pose, radius: number): Content {
  const points = repeat(10, (index) => ahead({ x, y }, 180 + index * 36, radius * (index % 2 === 0 ? 1 : 0.42)));
  return area(polygon(points), { fill: '#fff' });
}

function character({ pose, outline, livery }: Drawn): Content {
  const shape = present(outline[0]);
  const room = distance(pose, nearestOnOutline(shape, pose));
  return [area(shape, { fill: livery.ink, stroke: '#fff' }), star(pose, room * 0.75)];
}

const commander = ({ pose, livery }: Drawn): Content => [
  area(circle(pose, COMMANDER_RADIUS), { fill: livery.ink, stroke: '#fff', 'stroke-width': 1.5 }),
  star(pose, COMMANDER_RADIUS * 0.75),
];

export const LOOKS: Readonly<Record<Figure['look'], (drawn: Drawn, look: Figure['look']) => Content>> = {
  SHIP: ship,
  HULK: ship,
  STATION: ship,
  SALVO: salvo,
  CRAFT: craft,
  TROOPS: troops,
  CHARACTER: character,
  COMMANDER: commander,
};
