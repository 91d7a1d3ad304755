import type { ReactElement } from 'react';

/** Each face's pips, as places in a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieProps {
  readonly face: number;
  readonly sides?: number;
  readonly look?: 'hit' | 'miss';
}

/** For the eye alone: what holds it says the number. */
export function Die({ face, sides = 6, look }: DieProps): ReactElement {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  return (
    <svg className={`die ${look ?? ''}`} viewBox="0 0 24 24" aria-hidden="true">
      <rect x="0.75" y="0.75" width="22.5" height="22.5" rx="5" />
      {pips?.map((pip) => (
        <circle key={pip} cx={6.5 + (pip % 3) * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r="2.1" />
      ))}
      {!pips && face > 0 && (
        <text x="12" y="15.5">
          {face}
        </text>
      )}
    </svg>
  );
}
