/** The table with its grid, and what lies on it: terrain and blast markers. */
import { repeat, unique } from '../../engine/collections.js';
import { ahead, type Point } from '../../engine/geometry/points.js';
import { circle, polygon, tableOutline } from '../../engine/geometry/shapes.js';
import type { Scene, Surface } from '../../engine/picture/scene.js';
import type { System } from '../../engine/system.js';
import { en, inches } from '../../engine/text/phrase.js';
import { RANK, type Canvas } from './canvas.js';
import { COST } from './crowding.js';
import { boxAround } from './frame.js';
import { shortened, widthOf } from './lettering.js';
import { area, stroke } from './pen.js';
import { element, type Content, type Markup } from './svg.js';

/** More blast markers than this are plain discs. */
const MOST_BURSTS = 300;

const TILE = 24;
const LEAST_GRID = 56;

/** Textures are slow to paint, so together they may cover the picture only so many times. */
const MOST_TEXTURE = 3;

const SURFACES: Readonly<Record<Surface, { fill: string; line: string; texture?: string }>> = {
  WOODS: { fill: '#bcd6a4', line: '#6a9455', texture: 'M3 10l3-7 3 7zM15 22l3-7 3 7z' },
  ROUGH: { fill: '#ddd0b0', line: '#a08d60', texture: 'M3 8l3-3 3 3M15 20l3-3 3 3M17 6h1M5 18h1' },
  WALL: { fill: '#9a948a', line: '#57524a' },
  BUILDING: { fill: '#d3ac94', line: '#8c5f45', texture: 'M0 6h24M0 18h24M6 6v12M18 0v6M18 18v6' },
  HILL: { fill: '#e4d9a2', line: '#b3a155', texture: 'M2 9q4-6 8 0M14 21q4-6 8 0' },
  ROAD: { fill: '#e2d2b6', line: '#c2ad88' },
  ROCK: { fill: '#b4b1aa', line: '#66635d', texture: 'M0 12L12 0M0 24L24 0M12 24L24 12' },
  FIELD: { fill: '#ede1a0', line: '#c4af4e', texture: 'M0 4h24M0 12h24M0 20h24' },
  WATER: { fill: '#b9dcec', line: '#5fa3c4', texture: 'M1 7q3-4 5 0t5 0M13 19q3-4 5 0t5 0' },
  GAS: { fill: '#1d3b3c', line: '#3f7a72', texture: 'M1 7q3-4 5 0t5 0M13 19q3-4 5 0t5 0' },
  ASTEROIDS: { fill: '#2c2a2d', line: '#80766c', texture: 'M3 5l3-2 3 3-2 3-3-1zM15 17l4-1 1 4-4 1zM18 6h1M6 19h1' },
  RIFT: { fill: '#3a1a48', line: '#a04cc0', texture: 'M2 2l5 4-3 2 5 4M14 13l5 4-3 2 5 4' },
  PLANET: { fill: '#28506b', line: '#6fa8c8' },
  MOON: { fill: '#454a55', line: '#9098a8' },
};

const textureId = (surface: Surface): string => `umpire-${surface.toLowerCase()}`;

function gridStep(scale: number, unit: System['scale']): number {
  const steps = unit === 'INCHES' ? [1, 2, 3, 6, 12] : [1, 2, 5, 10, 15, 30];
  return steps.find((step) => step * scale >= LEAST_GRID) ?? 10 ** Math.ceil(Math.log10(LEAST_GRID / scale));
}

const multiples = (step: number, from: number, to: number): number[] =>
  repeat(Math.floor(to / step) - Math.ceil(from / step) + 1, (index) => (Math.ceil(from / step) + index) * step + 0);

/** `over` is the figures of the grid, which give way to whatever has been drawn by then. */
export function drawTable(
  canvas: Canvas,
  { table, sunward }: Scene,
  unit: System['scale'],
): { under: Content; over: () => Content } {
  const { frame, palette, crowding, locale } = canvas;
  const seen = frame.area();
  const step = gridStep(frame.scale, unit);
  const xs = multiples(step, Math.max(0, seen.x), Math.min(table.width, seen.x + seen.width));
  const ys = multiples(step, Math.max(0, seen.y), Math.min(table.depth, seen.y + seen.height));
  const outline = frame.shape(tableOutline(table));
  const line = (from: Point, to: Point): Markup => stroke([frame.point(from), frame.point(to)], {});
  const origin = frame.point({ x: 0, y: 0 });
  const figure = (value: number, { x, y }: Point, share: number): Content => {
    const text = (unit === 'INCHES' ? inches(value) : en`${value} cm`.ru`${value} см`).in(locale);
    const width = widthOf(text, { size: 10 });
    const box = { x: share === 1 ? Math.max(3, x - width) : x - width * share, y: y - 9, width, height: 11 };
    if (box.x < 0 || box.y < 0 || box.x + width > frame.width || !crowding.isClear(box, COST.rim)) return false;
    crowding.cover(box, COST.line);
    return element('text', { x: box.x, y }, text);
  };
  const sunlit =
    sunward === undefined ? [] : [0, 1].map((end) => outline.points[(6 - sunward / 90 + end) % 4] ?? origin);
  if (sunlit.length > 0) {
    const lines = [{ text: en`sunward edge`.ru`сторона солнца`.in(locale), size: 11, colour: palette.template }];
    const anchors = [polygon(sunlit)];
    canvas.labels.push({ lines, anchors, rank: RANK.terrain });
  }
  return {
    under: [
      element('rect', { width: frame.width, height: frame.height, fill: palette.beyond }),
      area(outline, { fill: palette.ground }),
      element(
        'g',
        { stroke: palette.grid },
        xs.map((x) => line({ x, y: 0 }, { x, y: table.depth })),
        ys.map((y) => line({ x: 0, y }, { x: table.width, y })),
      ),
      area(outline, { fill: 'none', stroke: palette.faint, 'stroke-width': 1.5 }),
      sunlit.length > 0 && stroke(sunlit, { stroke: palette.template, 'stroke-width': 3 }),
    ],
    over: () =>
      element(
        'g',
        { 'font-size': 10, fill: palette.faint, stroke: palette.ground, 'stroke-width': 2.5, 'paint-order': 'stroke' },
        xs.map((x) => figure(x, { x: frame.point({ x, y: 0 }).x, y: Math.min(frame.height - 5, origin.y + 14) }, 0.5)),
        ys.map((y) => figure(y, { x: origin.x - 4, y: frame.point({ x: 0, y }).y + 3.5 }, 1)),
      ),
  };
}

export function drawTerrain(canvas: Canvas, { terrain }: Scene): Content {
  const { frame, palette, crowding, locale } = canvas;
  const seen = terrain
    .map((feature) => ({ ...feature, shape: frame.shape(feature.shape) }))
    .filter(({ shape }) => frame.shows([shape]));
  const textures = unique(seen.map(({ surface }) => surface)).map((surface) => {
    const { line, texture } = SURFACES[surface];
    const tile = { id: textureId(surface), width: TILE, height: TILE, patternUnits: 'userSpaceOnUse' };
    return (
      texture !== undefined &&
      element('pattern', tile, element('path', { d: texture, fill: 'none', stroke: line, 'stroke-opacity': 0.6 }))
    );
  });
  let textured = 0;
  const features = seen.map(({ id, surface, name, shape }) => {
    const { fill, line, texture } = SURFACES[surface];
    const { width, height } = boxAround([shape]);
    textured += Math.min(1, width / frame.width) * Math.min(1, height / frame.height);
    if (textured <= MOST_TEXTURE) crowding.fill(shape, COST.terrain);
    const kind = name.in(locale);
    const saysKind = id.toLowerCase().replace(/[-_]/g, ' ').includes(kind);
    const lines = [shortened(id, { size: 11 }, 150), ...(saysKind ? [] : [kind])].map((text) => ({
      text,
      size: 11,
      colour: palette.faint,
    }));
    canvas.labels.push({ lines, anchors: [shape], on: { shape, cost: COST.terrain }, rank: RANK.terrain });
    return element(
      'g',
      { 'data-terrain': id },
      element('title', {}, `${id}: ${kind}`),
      area(shape, { fill, stroke: line, 'stroke-width': 1.5, 'stroke-linejoin': 'round' }),
      texture !== undefined && textured <= MOST_TEXTURE && area(shape, { fill: `url(#${textureId(surface)})` }),
    );
  });
  return [element('defs', {}, textures), features];
}

/** Those that `before` lacks are bright, and those that only it has are outlines. */
export function drawMarkers(canvas: Canvas, before: Scene, after: Scene): Content {
  const { frame, crowding, palette, locale } = canvas;
  const [old, kept] = [before, after].map(({ markers }) => new Set(markers.map(({ id }) => id)));
  const removed = before.markers.filter(({ id }) => !kept?.has(id));
  return [...removed, ...after.markers].map(({ id, shape: lying }) => {
    const shape = frame.shape(lying);
    const [centre] = shape.points;
    if (!centre || !frame.shows([shape])) return false;
    crowding.fill(shape, COST.outline);
    const rim = { fill: 'none', stroke: '#e08a4a', 'stroke-width': 0.8 };
    if (!kept?.has(id)) {
      const lines = [{ text: en`cleared`.ru`снят`.in(locale), size: 11, colour: palette.faint }];
      canvas.labels.push({ lines, anchors: [shape], rank: RANK.terrain });
      return area(shape, { ...rim, 'stroke-width': 1.5, 'stroke-dasharray': '2 3' });
    }
    const fresh = !old?.has(id);
    const burst = { fill: fresh ? '#ffc14d' : '#b5562b', 'fill-opacity': 0.85 };
    if (after.markers.length > MOST_BURSTS) return area(shape, { ...burst, 'data-marker': id });
    const spikes = repeat(16, (index) => ahead(centre, index * 22.5, shape.radius * (index % 2 === 0 ? 0.95 : 0.55)));
    return element(
      'g',
      { 'data-marker': id },
      area(circle(centre, shape.radius), { ...rim, 'stroke-opacity': 0.6 }),
      area(polygon(spikes), burst),
    );
  });
}
