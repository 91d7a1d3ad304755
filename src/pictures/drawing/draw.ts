/** Lays the layers of a picture over each other. */
import { tableOutline } from '../../engine/geometry/shapes.js';
import type { Sketch } from '../sketch.js';
import { Bodies } from './bodies.js';
import type { Canvas } from './canvas.js';
import { drawCaption, titleOf } from './caption.js';
import { changesIn, closeUp, hasMoved, impliedMarks, withoutEchoes } from './changes.js';
import { Crowding } from './crowding.js';
import { boxAround, Frame, type Box } from './frame.js';
import { drawMarkers, drawTable, drawTerrain } from './ground.js';
import { drawLabels } from './labels.js';
import { FONT_FAMILY } from './lettering.js';
import { drawMarks } from './marks.js';
import { drawOrigin, drawPieces, drawQuestion } from './pieces.js';
import { element } from './svg.js';
import { paletteOf } from './theme.js';

export interface Layout {
  readonly view: 'TABLE' | 'CLOSE';
  readonly width: number;
  readonly caption: boolean;
}

export interface Drawing {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
  /** The table area under the whole picture, caption and all. */
  readonly view: Box;
}

export function draw(sketch: Sketch, { view: zoom, width, caption: captioned }: Layout): Drawing {
  const { before, after, locale, system, ruling } = sketch;
  const changes = changesIn(sketch);
  const given = withoutEchoes(sketch.marks, changes);
  const marks = [...given, ...impliedMarks({ ...sketch, marks: given }, changes)];
  const frame =
    zoom === 'TABLE'
      ? new Frame(boxAround([tableOutline(after.table)]), width, { x: Math.min(44, width / 25), y: 22 }, [0.3, 1])
      : new Frame(closeUp(sketch, changes, marks), width, { x: width / 9, y: 44 }, [0.45, width < 600 ? 1.1 : 0.72]);
  const crowding = new Crowding(width, frame.height);
  const canvas: Canvas = { frame, palette: paletteOf(after), locale, crowding, labels: [], bodies: new Bodies() };

  const table = drawTable(canvas, after, system.scale);
  const terrain = drawTerrain(canvas, after);
  const markers = drawMarkers(canvas, before, after);
  const origins = changes
    .filter((change) => hasMoved(change) && !(change.now.carried && change.was?.carried))
    .map((change) => drawOrigin(canvas, change));
  const pieces = drawPieces(canvas, changes);
  const { under, low, over, cited } = drawMarks(canvas, marks);
  const question = drawQuestion(canvas, changes, ruling?.pending?.unit);
  const figures = table.over();
  const labels = drawLabels(canvas);
  const caption = captioned ? drawCaption(canvas, sketch, cited) : undefined;

  const height = frame.height + (caption?.height ?? 0);
  const view = frame.area(height);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    lang: locale,
    'font-family': `'${FONT_FAMILY}', Verdana, sans-serif`,
    'data-view': [view.x, view.y, view.width, view.height].map((value) => Number(value.toFixed(4))).join(' '),
    'data-status': ruling?.status,
  };
  const svg = element(
    'svg',
    root,
    element('title', {}, titleOf(sketch)),
    [table.under, terrain, under, origins, markers, low, pieces],
    element('g', { 'pointer-events': 'none' }, over, question, figures, labels),
    caption?.content,
  );
  return { svg: svg.source, width, height, view };
}
