/** The pieces, their names and states, and where they stood before. */
import { present } from '../../engine/collections.js';
import { ahead, type Pose } from '../../engine/geometry/points.js';
import { ranked } from '../../engine/geometry/precision.js';
import { circle, edgesOf, type Shape } from '../../engine/geometry/shapes.js';
import type { Figure } from '../../engine/picture/scene.js';
import { en, listed } from '../../engine/text/phrase.js';
import { placeOf } from '../witness.js';
import { RANK, type Canvas } from './canvas.js';
import { COST } from './crowding.js';
import { boxAround } from './frame.js';
import { MOST_LABELS, type Line } from './labels.js';
import { shortened, wrapped } from './lettering.js';
import { COMMANDER_RADIUS, LOOKS, nose } from './looks.js';
import { area, onPicture, stroke } from './pen.js';
import { element, type Content } from './svg.js';

const MOST_MODELS = 4000;
const LEAST_FOR_MODELS = 8;
const LABEL_WIDTH = 170;
/** The opacity of a piece that has no part in the ruling. */
const ASIDE = 0.45;

export interface Change {
  readonly now: Figure;
  /** Absent: it was not on the table. */
  readonly was: Figure | undefined;
  readonly involved: boolean;
}

export const posed = ({ frame }: Canvas, pose: Pose): Pose => ({
  ...frame.point(pose),
  heading: onPicture(pose.heading),
});

const outlineOf = ({ frame }: Canvas, { look, pose, outline }: Figure): Shape[] =>
  look === 'COMMANDER' ? [circle(frame.point(pose), COMMANDER_RADIUS)] : outline.map((shape) => frame.shape(shape));

export function drawGhost(canvas: Canvas, outline: readonly Shape[], pose: Pose | undefined, ink: string): Content {
  const style = {
    fill: ink,
    'fill-opacity': 0.08,
    stroke: ink,
    'stroke-opacity': 0.8,
    'stroke-width': 1.2,
    'stroke-dasharray': '5 3',
  };
  const casing = { fill: 'none', stroke: canvas.palette.ground, 'stroke-opacity': 0.7, 'stroke-width': 2.5 };
  for (const shape of outline) {
    canvas.crowding.fill(shape, COST.ghost);
    if (shape.radius === 0) for (const edge of edgesOf(shape)) canvas.crowding.trace(edge, COST.outline);
  }
  return [
    outline.map((shape) => [area(shape, casing), area(shape, style)]),
    pose && nose({ pose, outline }, { fill: ink, 'fill-opacity': 0.55 }),
  ];
}

function linesOf({ palette, locale, frame }: Canvas, { now, was }: Change, small: boolean): Line[] {
  const [name, note] = [{ size: small ? 10.5 : 13, bold: true }, { size: small ? 9.5 : 11 }];
  const room = Math.min(LABEL_WIDTH, frame.width / 3);
  const lost = was?.strength && now.strength && !now.gone ? was.strength.left - now.strength.left : 0;
  const status = (now.gone ?? listed(now.status)).in(locale);
  return [
    { ...name, text: shortened(now.id, name, room), colour: palette.livery(now.side).ink },
    ...wrapped(status, note, room, small ? 2 : 3).map((text) => ({ ...note, text, colour: palette.ink })),
    ...(lost > 0
      ? [{ ...note, bold: true, text: en`lost ${lost}`.ru`потеряно ${lost}`.in(locale), colour: palette.fault }]
      : []),
  ];
}

/** Where it stood, if it has moved or gone. */
export function drawOrigin(canvas: Canvas, { now, was }: Change): Content {
  if (!was) return false;
  const outline = outlineOf(canvas, was);
  if (!canvas.frame.shows(outline)) return false;
  const { ink } = canvas.palette.livery(now.side);
  const text = en`${shortened(now.id, { size: 11 }, 110)} before`.ru`${shortened(now.id, { size: 11 }, 110)} до этого`;
  const shape = present(outline[0]);
  const label = { lines: [{ text: text.in(canvas.locale), size: 11, colour: ink }], anchors: [shape] };
  // One that has turned on the spot may hide all of where it stood.
  const inPlace = placeOf(present(was.outline[0])) === placeOf(present(now.outline[0]));
  if (!inPlace) canvas.labels.push({ ...label, on: { shape, cost: COST.ghost }, rank: RANK.aside });
  const pose = was.look === 'COMMANDER' ? undefined : posed(canvas, was.pose);
  return element('g', { 'data-before': now.id }, drawGhost(canvas, outline, pose, ink));
}

function crossedOut(canvas: Canvas, figure: Figure, outline: readonly Shape[]): Content {
  const { ink } = canvas.palette.livery(figure.side);
  const pose = posed(canvas, figure.pose);
  const { width, height } = boxAround(outline);
  const arm = Math.max(5, Math.min(14, width / 2, height / 2));
  const cross = [45, 135].map((way) =>
    stroke([ahead(pose, way, arm), ahead(pose, way, -arm)], { stroke: ink, 'stroke-width': 3 }),
  );
  return [drawGhost(canvas, outline, undefined, ink), cross];
}

export function drawPieces(canvas: Canvas, changes: readonly Change[]): Content {
  const { frame, palette, crowding, locale } = canvas;
  const seen = changes
    .map((change) => ({ change, outline: outlineOf(canvas, change.now) }))
    .filter(({ change: { now, was }, outline }) => (!now.gone || was) && frame.shows(outline));
  const singledOut = changes.some(({ involved }) => involved);
  const named = new Set(
    ranked(seen, ({ change }) => -Number(change.involved))
      .slice(0, MOST_LABELS)
      .map(({ change }) => change),
  );
  const crowded = seen.length > frame.width / 60;
  let modelsLeft = frame.scale >= LEAST_FOR_MODELS ? MOST_MODELS : 0;
  return seen.map(({ change, outline }) => {
    const { now, involved } = change;
    const aside = singledOut && !involved;
    const livery = palette.livery(now.side);
    const pose = posed(canvas, now.pose);
    const shape = now.look === 'SALVO' ? circle(pose, Math.max(8, boxAround(outline).width / 2)) : present(outline[0]);
    const models = modelsLeft > 0 && !now.gone ? (now.models?.() ?? []).map((model) => frame.shape(model)) : [];
    modelsLeft -= models.length;
    const isBlock = now.look === 'TROOPS';
    for (const part of [shape, ...outline.slice(1)]) crowding.fill(part, isBlock ? COST.piece : COST.line);
    if (!now.gone) canvas.bodies.add(shape, now.id);
    if (named.has(change))
      canvas.labels.push({
        lines: linesOf(canvas, change, aside || (crowded && !involved)),
        anchors: [shape],
        ofPiece: true,
        on: isBlock && !now.gone ? { shape, fill: aside ? undefined : livery.body, cost: COST.piece } : undefined,
        rank: involved ? RANK.involved : aside ? RANK.bystander : RANK.piece,
        attributes: { 'data-label': now.id, 'fill-opacity': aside && 0.75, 'stroke-opacity': aside && 0.5 },
      });
    const about = listed([now.side, ...(now.gone ? [now.gone] : now.status)]).in(locale);
    return element(
      'g',
      {
        [now.gone ? 'data-gone' : 'data-piece']: now.id,
        'fill-opacity': aside && ASIDE,
        'stroke-opacity': aside && ASIDE,
      },
      element('title', {}, `${now.id}: ${about}`),
      now.gone ? crossedOut(canvas, now, outline) : LOOKS[now.look]({ pose, outline, models, livery }, now.look),
    );
  });
}

/** Rings the piece that a pending ruling asks about. */
export function drawQuestion(canvas: Canvas, changes: readonly Change[], id: string | undefined): Content {
  const figure = changes.find(({ now }) => now.id === id && !now.gone)?.now;
  if (!figure) return false;
  const shape = present(outlineOf(canvas, figure)[0]);
  const ring = { ...shape, radius: shape.radius + 4 };
  const colour = canvas.palette.question;
  canvas.labels.push({ lines: [], badge: { text: '?', colour }, anchors: [ring], rank: RANK.fault });
  return element('g', { 'data-pending': id }, area(ring, { fill: 'none', stroke: colour, 'stroke-width': 2 }));
}
