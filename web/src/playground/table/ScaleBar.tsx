import type { ReactElement } from 'react';
import type { Scale } from '../../../../src/engine/contract/response';
import { useFigures } from '../figures';
import type { Lens } from './camera';

const LEAST_PIXELS = 50;
const LENGTHS = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** The picture's own ruler runs along the table's edges, which are often out of view. */
export function ScaleBar({ lens: { scale }, unit }: { lens: Lens; unit: Scale }): ReactElement {
  const figures = useFigures();
  const length = LENGTHS.find((each) => each * scale >= LEAST_PIXELS) ?? LEAST_PIXELS / scale;
  return (
    <div className="scale-bar" style={{ width: length * scale }} aria-hidden="true">
      {figures.measured(length, unit)}
    </div>
  );
}
