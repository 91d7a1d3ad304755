import type { ReactElement } from 'react';
import type { Problem } from '../shell/api';
import { texts } from '../shell/text';
import { pointerTo, type Piece } from './scene/pieces';

const useText = texts({ en: { retry: 'Try again' }, ru: { retry: 'Повторить' } });

interface RefusalProps {
  readonly problem: Problem | undefined;
  readonly pieces: readonly Piece[];
  readonly onRetry: () => void;
}

/** A request's problems, each under its piece's name where the server gave a place in a list. */
export function Refusal({ problem, pieces, onRetry }: RefusalProps): ReactElement | null {
  const text = useText();
  if (!problem) return null;
  const placeOf = (pointer: string): string => {
    const piece = pieces.find((each) => `${pointer}/`.startsWith(`${pointerTo(each)}/`));
    return (piece ? `/${piece.id}${pointer.slice(pointerTo(piece).length)}` : pointer).slice(1);
  };
  return (
    <div className="note bad stack" role="alert">
      {problem.errors.map(({ pointer, message }, index) => (
        <p key={index}>
          {pointer && <strong>{placeOf(pointer)}:</strong>} {message}
        </p>
      ))}
      {problem.status !== 400 && (
        <div>
          <button className="small" onClick={onRetry}>
            {text.retry}
          </button>
        </div>
      )}
    </div>
  );
}
