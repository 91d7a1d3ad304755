/** The parts of a board that every game shares. */
import { FACES } from '../geometry/blocks.js';
import type { TArray, TObject, TOptional, TString, TUnknown } from '@sinclair/typebox';
import { CONTACT_TOLERANCE_MM } from '../geometry/precision.js';
import { circle, crosses, edgesOf, polygon, type Shape } from '../geometry/shapes.js';
import { LIMITS } from '../limits.js';
import { quote, type Issues } from '../schema/bad-input.js';
import { choice, field, id, limited, model, number, optional, smallJson, type Static } from '../schema/builders.js';
import { spend } from '../work.js';

const FARTHEST = 100_000;

export const Coordinate = number(-FARTHEST, FARTHEST);
export const Length = number(0, FARTHEST);
export const Heading = field(number(-1e9, 1e9), 'Degrees clockwise from +y. Any value is normalised.');

export const PointSchema = model('Point', "From the table's bottom-left corner, in the game's unit.", {
  x: Coordinate,
  y: Coordinate,
});

export const TableSchema = model('Table', "The playing area, in the game's unit.", {
  width: number(1, FARTHEST),
  depth: number(1, FARTHEST),
});

export const Tolerance = optional(number(0, 10), 'Bases this close, in millimetres, touch.', CONTACT_TOLERANCE_MM);

export const clientFields: { tags: TOptional<TArray<TString>>; meta: TOptional<TUnknown> } = {
  tags: optional(limited(id(), LIMITS.tags), "The client's own labels, which house rules can test."),
  meta: optional(smallJson(LIMITS.meta.most), "The client's own small JSON value, which comes back untouched."),
};

const Circle = model('Circle', 'A round feature.', { x: Coordinate, y: Coordinate, radius: number(0.01, FARTHEST) });

export const footprintFields = {
  outline: optional(limited(PointSchema, LIMITS.corners, 3), 'A polygon, which may be concave. Give this or `circle`.'),
  circle: optional(Circle),
};

type Footprint = Static<TObject<typeof footprintFields>>;

export const shapeOf = (feature: Footprint): Shape =>
  feature.circle ? circle(feature.circle, feature.circle.radius) : polygon(feature.outline ?? []);

export function checkFootprint(feature: Footprint, pointer: string, issues: Issues): void {
  if (!feature.outline === !feature.circle) issues.add(pointer, 'Give either an `outline` or a `circle`.');
  if (!feature.outline) return;
  const edges = edgesOf(polygon(feature.outline));
  spend((edges.length * edges.length) >> 1);
  if (edges.some((edge, index) => edges.slice(index + 2).some((other) => crosses(edge, other)))) {
    issues.add(`${pointer}/outline`, 'The outline crosses itself. List its corners in order around it.');
  }
}

/** Checks that ids are unique across a board's lists, and returns them. */
export function collectIds(
  lists: Readonly<Record<string, readonly { id: string }[] | undefined>>,
  issues: Issues,
): Set<string> {
  const ids = new Set<string>();
  for (const name in lists) {
    lists[name]?.forEach(({ id: own }, index) => {
      if (ids.size < ids.add(own).size) return;
      issues.add(`/board/${name}/${index}/id`, `Duplicate id ${quote(own)}: ids are unique across the board.`);
    });
  }
  return ids;
}

/** No id is ever given back, so a run of claims need not count from 1 each time. */
const lastClaimed = new WeakMap<Set<string>, { stem: string; number: number }>();

/** The first of `stem-1`, `stem-2`, ... that is free, which is then taken. */
export function claimId(ids: Set<string>, stem: string): string {
  const last = lastClaimed.get(ids);
  let number = last?.stem === stem ? last.number : 1;
  while (ids.has(`${stem}-${number}`)) number++;
  lastClaimed.set(ids, { stem, number });
  ids.add(`${stem}-${number}`);
  return `${stem}-${number}`;
}

export const PlacementSchema = model('Placement', 'Where a piece is to stand.', {
  x: field(Coordinate, 'Of its centre.'),
  y: Coordinate,
  heading: optional(Heading, 'Degrees clockwise from +y. Absent: the heading that it has.'),
});

export const FaceChoice = choice('Face', FACES);
