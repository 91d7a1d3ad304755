import { useLayoutEffect, useState, type RefObject } from 'react';
import { isInPlay, poseOf, type Piece, type Table } from '../scene/pieces';
import { useSize, type Size } from '../use-size';
import { bounded, closeOn, lensOf, showing, wholeTable, type Camera, type Lens } from './camera';

export interface Viewport {
  readonly ref: RefObject<HTMLDivElement>;
  readonly size: Size;
  readonly camera: Camera;
  readonly lens: Lens;
  readonly aim: (camera: Camera) => void;
  readonly zoom: (factor: number) => void;
  readonly showPieces: () => void;
  readonly showTable: () => void;
}

const UNTIL_LAID_OUT: Size = { width: 600, height: 400 };

/** It begins on the pieces, and then moves only when asked to, or to keep in view a piece that has moved. */
export function useCamera(table: Table, pieces: readonly Piece[], selected: Piece | undefined): Viewport {
  const [ref, measured] = useSize();
  const size = measured.width > 0 ? measured : UNTIL_LAID_OUT;
  const points = pieces.filter(isInPlay).map(poseOf);
  const [firstPoints] = useState(points);
  const [aimed, aim] = useState<Camera>();
  const camera = bounded(aimed ?? closeOn(firstPoints, table, size), table, size);
  const followed = selected && poseOf(selected);
  useLayoutEffect(() => {
    if (followed) aim(showing(camera, followed, size));
  }, [followed?.x, followed?.y]);
  // Undoing, or carrying on from a ruling, may put pieces anywhere.
  useLayoutEffect(() => {
    if (!followed && points.some((point) => showing(camera, point, size) !== camera)) aim(closeOn(points, table, size));
  }, [JSON.stringify(points)]);
  return {
    ref,
    size,
    camera,
    lens: lensOf(camera, size),
    aim,
    zoom: (factor) => aim({ ...camera, span: camera.span / factor }),
    showPieces: () => aim(closeOn(points, table, size)),
    showTable: () => aim(wholeTable(table, size)),
  };
}
